#pragma once

#include "shared/scene/colours.h"
#include "shared/scene/draw_list.h"
#include "shared/scene/moment.h"

// How an entity's looks stand and are coloured. Each of these needs it to have a Transform.

namespace gantry {

/// Whether it, or what it is attached to, is waiting to respawn.
bool isHidden(const World& world, Entity entity);

glm::vec3 positionOf(const Moment& moment, Entity entity);

/// Degrees anticlockwise from the right, for an angle `upwards` from the way that it faces.
float headingOf(const World& world, Entity entity, Fixed upwards);

/// Mirrored to the way that it faces or conveys, pointed along its flight, squashed, stretched and
/// shuddering.
Pose poseOf(const Moment& moment, Entity entity);

/// `pose` for a model, which can also turn about and bank.
Pose flownPose(const Moment& moment, Entity entity, Pose pose);

/// What is done to the colours of a look.
struct Wash {
    Colour flash = noFlash;
    bool isDimmed = false;

    Colour applyTo(Colour tint) const { return isDimmed ? faded(tint, 0.35F) : tint; }
};

/// White when hurt, red while a phase warns, and blinking while invulnerable.
Wash washOf(const Moment& moment, Entity entity);

} // namespace gantry
