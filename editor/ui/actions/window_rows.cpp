#include "editor/ui/actions/table.h"

namespace gantry {

void addWindowRows(Table&) {}

} // namespace gantry
