#pragma once

#include "shared/components/event_kind.h"
#include "shared/scene/draw_list.h"

#include <cstdint>
#include <limits>

// Particles have no state: where each one is follows from a seed and the time, so any moment can
// be drawn without those before it.

namespace gantry {

/// Nothing here fills a list beyond this.
constexpr std::size_t maxParticles = 4096;

/// Adds it if there is room.
void addParticle(const ParticleDraw& particle, DrawList& list);

/// Seconds for which a burst from something of `extent` can be seen.
float burstDuration(Effect effect, glm::vec2 extent);

/// Adds the particles and the light of a burst that is `age` seconds old.
void addBurst(Effect effect, glm::vec3 position, glm::vec2 extent, float age, std::uint64_t seed,
              DrawList& list);

/// A steady flow of particles.
struct Stream {
    Effect effect = Effect::None;
    glm::vec3 position{0};
    float rate = 0;  ///< Particles each second.
    float angle = 0; ///< Degrees anticlockwise from the right.
    float fan = 14;  ///< Degrees to either side of that.
    float size = 1;
    Colour tint;
    std::uint64_t seed = 0;
    /// It gives off particles only between these times, in seconds.
    double start = std::numeric_limits<double>::lowest();
    double end = std::numeric_limits<double>::max();
};

void addStream(const Stream& stream, double seconds, DrawList& list);

} // namespace gantry
