#pragma once

#include "editor/import/map/map_geometry.h"
#include "editor/import/map/named_files.h"
#include "shared/document/prefabs.h"

namespace gantry {

/// What the levels of one map are made with.
struct Conversion {
    const SourceMap& map;
    const MapMapping& mapping;
    MapFiles& files;
    NamedFiles& namedFiles;
    Prefabs& prefabs;
    Import& import; ///< For its warnings.
};

/// The level as the map alone gives it.
Result<Document> convertLevel(const Conversion& with, const MapLevel& level, const MapFrame& frame);

} // namespace gantry
