#pragma once

#include "shared/core/random.h"

#include <glm/glm.hpp>

namespace gantry {

/// Random numbers for scenery and particles, which are the same every time that they are made.
class Dice {
public:
    explicit Dice(std::uint64_t seed) : random_(seed) {}

    /// For one of the many things that come of one seed.
    static Dice of(std::uint64_t seed, std::uint64_t index) {
        return Dice(mixBits(seed) ^ mixBits(~index));
    }

    /// Each `purpose` gives a place another sequence.
    static Dice at(glm::ivec2 place, std::uint64_t purpose = 0) {
        Hasher hasher;
        hasher.addNumber(static_cast<std::uint32_t>(place.x));
        hasher.addNumber(static_cast<std::uint32_t>(place.y));
        return Dice(hasher.result() + purpose);
    }

    /// Both ends are included.
    int between(int low, int high) { return random_.between(low, high); }
    float between(float low, float high) {
        return glm::mix(low, high, static_cast<float>(between(0, 999)) / 999);
    }
    bool oneIn(int chances) { return between(1, chances) == 1; }

private:
    Random random_;
};

} // namespace gantry
