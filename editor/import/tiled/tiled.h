#pragma once

#include "editor/import/import.h"
#include "editor/import/map/source_map.h"

namespace gantry {

/// The cells of all a map's layers that hold a tile.
constexpr std::size_t maxMapTiles = std::size_t{1} << 24U;

/// Reads an orthogonal map in XML or JSON, with its tilesets and templates. A tileset's file gives
/// a map with no levels.
Result<SourceMap> readTiled(const ImportRequest& request);

/// Whether the text of a `.json` or `.xml` file seems to be one of these.
bool isTiledMap(std::string_view text);
bool isTiledTileset(std::string_view text);

} // namespace gantry
