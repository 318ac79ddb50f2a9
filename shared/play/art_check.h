#pragma once

#include "shared/project/asset_paths.h"
#include "shared/sim/compile.h"

namespace gantry {

/// Reads the tilesets of the art layers, and adds their images to the assets in use. Reports each
/// that is there but unreadable, and the tiles that are painted but that no tileset has.
void checkArt(const Document& document, const AssetPaths& paths, Compiled& compiled);

} // namespace gantry
