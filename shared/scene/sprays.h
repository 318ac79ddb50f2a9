#pragma once

#include "shared/components/event_kind.h"
#include "shared/scene/draw_list.h"

#include <array>
#include <cstdint>
#include <span>

namespace gantry {

/// One kind of particle in an effect. Lengths are cells and times are seconds, for an effect of
/// size 1.
struct Spray {
    int count = 1; ///< In a burst. An emitter gives each spray this share of its particles.
    ParticleShape shape = ParticleShape::Glow;
    bool additive = true;
    float life = 0.5F; ///< The longest. Each particle lives at least half of it.
    float delay = 0;   ///< The longest that a particle of a burst waits.
    float scatter = 0; ///< How far from the middle each may start.
    float speed = 0;   ///< The fastest.
    float fan = 180;   ///< Degrees to either side of up, in a burst.
    float rise = 1;    ///< Multiplies the upward speed, in a burst.
    float drag = 1;    ///< The rate at which speed is lost, each second. Above zero.
    float lift = 0;    ///< Upward acceleration.
    float spin = 0;    ///< The fastest, in degrees a second.
    float streak = 0;  ///< Seconds of its travel that are added to its length.
    /// At birth, a quarter of the way through life, and at death.
    std::array<float, 3> sizes{1, 1, 1};
    std::array<std::uint32_t, 3> colours{}; ///< As 0xRRGGBBAA.
};

/// What an effect is made of.
struct Recipe {
    std::span<const Spray> sprays; ///< From the back to the front.
    float smallest = 1;            ///< The limits of a burst's size.
    float largest = 1;
    glm::vec3 light{0}; ///< What a burst casts at first, in linear colour.
    float lightRange = 0;
    float lightLife = 0;
    int aftershocks = 0; ///< Smaller bursts that follow one from something of the largest size.
};

const Recipe& recipeOf(Effect effect);

} // namespace gantry
