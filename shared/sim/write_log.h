#pragma once

#include "shared/sim/serial_number.h"

#include <cstddef>
#include <vector>

namespace gantry {

/// Whom a write to a component can affect, from fewest to most.
enum class WriteEffect : std::uint8_t {
    Own,     ///< Only its entity.
    Contact, ///< Also what stands on the entity.
    Shape,   ///< It may change the entity's collider, or whom that blocks.
};

/// What a World tells the Space that watches it. Entities go by their indices.
struct WriteLog {
    /// In place of an index: any entity may have changed.
    static constexpr std::uint32_t everything = ~std::uint32_t{0};

    struct Write {
        std::uint32_t index;
        WriteEffect effect;
    };

    std::vector<Write> writes;        ///< Those that can affect other entities.
    std::vector<std::uint32_t> woken; ///< The entities that have stopped resting.
    std::size_t visits = 0;           ///< How many entities the World's loops have come to.

    SerialNumber serial;
    std::uint64_t openings = 0; ///< With `serial`, names the latest World that it watched.
};

} // namespace gantry
