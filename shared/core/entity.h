#pragma once

#include <compare>
#include <cstdint>

namespace gantry {

/// A handle to an entity of a World. Once that entity is destroyed the handle matches nothing,
/// even when its index is used again.
struct Entity {
    std::uint32_t index = 0;
    std::uint32_t generation = 0; ///< Zero in a handle to nothing.

    explicit operator bool() const { return generation != 0; }
    auto operator<=>(const Entity&) const = default;
};

} // namespace gantry
