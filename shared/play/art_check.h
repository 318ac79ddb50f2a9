#pragma once

#include "shared/document/tile_theme.h"
#include "shared/document/tileset.h"
#include "shared/project/asset_paths.h"
#include "shared/sim/compile.h"

namespace gantry {

/// Reads the tilesets of the art layers and the level's theme, and adds what they name to the
/// assets in use. Reports each that is there but unreadable, and what is painted but has no tile.
void checkArt(const Document& document, const AssetPaths& paths, Compiled& compiled);

/// A warning if the theme that is called `name` uses a tile that `tileset` lacks.
std::optional<Problem> strayThemeTile(const TileTheme& theme, const Tileset& tileset,
                                      const std::string& name);

/// As checkArt(), for the sprite sheets among the assets in use, which get the kind Sheet.
void checkSheets(const AssetPaths& paths, Compiled& compiled);

} // namespace gantry
