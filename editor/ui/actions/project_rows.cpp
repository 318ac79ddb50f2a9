#include "editor/ui/actions/table.h"

namespace gantry {

void addProjectRows(Table&) {}

} // namespace gantry
