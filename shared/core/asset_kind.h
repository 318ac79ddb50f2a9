#pragma once

#include <cstdint>

namespace gantry {

/// What a reference to a file is expected to lead to.
enum class AssetKind : std::uint8_t {
    Model,
    Image,
    Prefab,
    Level,
    Sound,
    Music,
    Tileset,
    Component, ///< A shared component.
    Replay,
    Sheet, ///< A sprite sheet, which a field for an Image may name too.
    Theme, ///< A terrain theme that is made of tiles.
    Script,
};

} // namespace gantry
