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
};

} // namespace gantry
