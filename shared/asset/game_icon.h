#pragma once

#include "shared/asset/asset_store.h"

namespace gantry {

/// From the data folder. It is Gantry's own picture, and in a shipped game it is that game's.
constexpr std::string_view gameIconFile = "assets/icons/game.png";

/// The whole of `picture`, in the middle of a clear square of 256 pixels.
QImage asIcon(const QImage& picture);

/// The image that `reference` names, as an icon. An empty one gives that of the data folder.
Result<QImage> gameIcon(std::string_view reference, AssetStore& assets);

} // namespace gantry
