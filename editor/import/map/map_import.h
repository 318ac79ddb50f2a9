#pragma once

#include "editor/import/import.h"
#include "editor/import/map/mapping.h"

// Importing a map in three steps, between which a dialog can show the mapping. None of them writes.

namespace gantry {

/// Reads `request.source`, whose importer is of the kind Map.
Result<SourceMap> readMap(const ImportRequest& request);

struct ProposedMapping {
    MapMapping mapping;
    /// The levels that an earlier import of this map made, which this one will bring up to date.
    /// They are merged as they are on disk.
    std::vector<std::string> earlierLevels;
};

/// The choices that were saved when the map was last imported, and guesses for the rest.
Result<ProposedMapping> proposeMapping(const ImportRequest& request, const SourceMap& map);

/// Levels, tilesets, images, and the file that saves `mapping`.
Result<Import> convertMap(const ImportRequest& request, const SourceMap& map,
                          const MapMapping& mapping);

/// All three steps, with the proposed mapping.
Result<Import> importMap(const ImportRequest& request);

} // namespace gantry
