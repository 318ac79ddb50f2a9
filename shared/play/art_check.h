#pragma once

#include "shared/project/asset_paths.h"
#include "shared/sim/compile.h"

namespace gantry {

/// Reads the tilesets of the art layers and the level's theme, and adds what they name to the
/// assets in use. Reports each that is there but unreadable, and what is painted but has no tile.
void checkArt(const Document& document, const AssetPaths& paths, Compiled& compiled);

/// The same for the sprite sheets among the assets in use, which get the kind Sheet.
void checkSheets(const AssetPaths& paths, Compiled& compiled);

} // namespace gantry
