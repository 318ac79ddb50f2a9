#pragma once

#include "shared/core/geometry.h"
#include "shared/scene/view.h"
#include "shared/sim/world.h"

#include <cmath>

namespace gantry {

class Memory;
struct Actor;

inline glm::vec2 toGlm(Vec2 point) {
    return {point.x.toFloat(), point.y.toFloat()};
}

inline glm::vec3 toGlm(Vec3 point) {
    return {toGlm(point.xy()), point.z.toFloat()};
}

/// Anticlockwise from the right.
inline glm::vec2 directionAt(float degrees) {
    return {glm::cos(glm::radians(degrees)), glm::sin(glm::radians(degrees))};
}

inline float degreesOf(glm::vec2 direction) {
    return glm::degrees(std::atan2(direction.y, direction.x));
}

inline Area toArea(const Box& box) {
    return {toGlm(box.min), toGlm(box.max)};
}

/// A moment between two ticks.
struct Moment {
    const World& before;
    const World& after;
    float blend = 1; ///< From 0, at `before`, to 1.
    double time = 0; ///< Ticks since the start. It runs on after the level has ended.
    /// What led up to `after`. Without it, entities are at rest and their lights are lit.
    const Memory* memory = nullptr;

    /// What is remembered of an entity, if anything.
    const Actor* actor(Entity entity) const;

    /// Ticks from the start of the step that ended at `tick`.
    float since(int tick) const { return static_cast<float>(time - tick + 1); }

    /// `read(component)` at this moment, for an entity that has a T in `after`.
    template <class T, class Read>
    auto blended(Entity entity, Read read) const {
        const T& now = *after.get<T>(entity);
        const T* then = before.get<T>(entity);
        return glm::mix(read(then ? *then : now), read(now), blend);
    }

    /// The same for a place. One that has leapt far in one tick is not blended.
    template <class T, class Read>
    auto glided(Entity entity, Read read) const {
        constexpr float longestGlide = 4;
        const auto now = toGlm(read(*after.get<T>(entity)));
        const T* earlier = before.get<T>(entity);
        const auto then = earlier ? toGlm(read(*earlier)) : now;
        return glm::distance(then, now) > longestGlide ? now : glm::mix(then, now, blend);
    }
};

} // namespace gantry
