#include "editor/ui/painting/region_commands.h"

namespace gantry {

bool hasRegion(Editor&) {
    return false;
}
void copyRegion(Editor&) {}
void deleteRegion(Editor&) {}
void flipRegion(Editor&, bool) {}
bool pasteRegion(Editor&) {
    return false;
}

} // namespace gantry
