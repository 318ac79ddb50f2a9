#pragma once

#include "shared/components/event_kind.h"
#include "shared/scene/draw_list.h"
#include "shared/scene/view.h"

#include <cstdint>
#include <limits>

// Particles have no state: where each one is follows from a seed and the time, so any moment can
// be drawn without those before it.

namespace gantry {

/// Nothing here fills a list beyond this.
constexpr std::size_t maxParticles = 4096;

/// From the plane of play to just clear of the terrain's face, which would cut particles off.
constexpr glm::vec3 inFront{0, 0, cellFront + 0.05F};

/// Adds it if there is room.
void addParticle(const ParticleDraw& particle, DrawList& list);

/// Seconds for which a burst from something of `extent` can be seen.
float burstDuration(Effect effect, glm::vec2 extent);

/// Particles that are all thrown out at once.
struct Burst {
    Effect effect = Effect::None;
    glm::vec3 position{0};
    glm::vec2 extent{1}; ///< Of what threw them out.
    Colour tint;
    std::uint64_t seed = 0;
};

/// Adds its particles and its light as they are after `age` seconds.
void addBurst(const Burst& burst, float age, DrawList& list);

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
