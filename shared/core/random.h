#pragma once

#include "shared/core/hash.h"

#include <cstdint>

namespace gantry {

/// SplitMix64: one word of state, and the same sequence on every machine, which the standard
/// library's distributions do not promise.
class Random {
public:
    explicit Random(std::uint64_t seed = 0) : state_(seed) {}

    std::uint64_t next() { return mixBits(state_ += 0x9e3779b97f4a7c15U); }
    /// From `lowest` to `highest`, both included.
    int between(int lowest, int highest) {
        const auto count = static_cast<std::uint64_t>(std::int64_t{highest} - lowest + 1);
        return static_cast<int>(lowest + static_cast<std::int64_t>(next() % count));
    }
    std::uint64_t state() const { return state_; }

private:
    std::uint64_t state_;
};

} // namespace gantry
