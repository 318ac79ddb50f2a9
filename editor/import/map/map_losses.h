#pragma once

#include "editor/import/import.h"
#include "editor/import/map/mapping.h"

namespace gantry {

/// Warns of what a reader made out, but a level has no place for, or none under this mapping.
void listLosses(const Project& project, const SourceMap& map, const MapMapping& mapping,
                Import& import);

} // namespace gantry
