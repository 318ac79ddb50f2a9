#pragma once

#include "editor/import/map/map_files.h"
#include "editor/import/map/map_geometry.h"
#include "shared/document/prefabs.h"

namespace gantry {

/// What the levels of one map are made with.
struct Conversion {
    const SourceMap& map;
    const MapMapping& mapping;
    MapFiles& files;
    Prefabs& prefabs;
    Import& import; ///< For its warnings.
};

/// The level as the map alone gives it.
Result<Document> convertLevel(const Conversion& with, const MapLevel& level, const MapFrame& frame);

} // namespace gantry
