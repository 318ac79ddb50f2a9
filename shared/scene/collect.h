#pragma once

#include "shared/components/transform.h"
#include "shared/scene/draw_list.h"
#include "shared/scene/view.h"
#include "shared/sim/level.h"

// From the simulation's fixed point to what is drawn.

namespace gantry {

/// The model that a moving body without a look is drawn as. Every shipped game carries it.
constexpr std::string_view standInModel = "builtin:block";

inline glm::vec2 toGlm(Vec2 point) {
    return {point.x.toFloat(), point.y.toFloat()};
}

inline glm::vec3 toGlm(Vec3 point) {
    return {toGlm(point.xy()), point.z.toFloat()};
}

inline Area toArea(const Box& box) {
    return {toGlm(box.min), toGlm(box.max)};
}

/// A moment between two ticks.
struct Moment {
    const World& before;
    const World& after;
    float blend = 1; ///< From 0, at `before`, to 1.
};

/// Adds the looks of one entity, or of them all.
void collectLooks(const Moment& moment, Entity entity, DrawList& list);
void collectLooks(const Moment& moment, DrawList& list);

/// The terrain, the scenery and all that is in play.
DrawList collect(const Level& level, const Moment& moment);

/// What the game's camera sees in a picture of `size` pixels.
View cameraView(const Moment& moment, glm::vec2 size);

/// A flat view of the whole level.
View overview(const Level& level, const World& world, glm::vec2 size);

} // namespace gantry
