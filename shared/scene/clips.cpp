#include "shared/scene/clips.h"

#include "shared/components/aim.h"
#include "shared/components/beam.h"
#include "shared/components/conveyor.h"
#include "shared/components/door.h"
#include "shared/core/units.h"
#include "shared/scene/memory.h"
#include "shared/sim/bodies.h"

#include <algorithm>
#include <optional>

namespace gantry {
namespace {

constexpr float fadeTicks = 6;
/// No gesture is followed for longer.
constexpr float longestGesture = 5 * ticksPerSecond;
/// Seconds between the idles of entities that were made one after another.
constexpr double idleStagger = 0.37;

/// A conveyor's clip shows a belt of the usual speed and length.
float paceOf(const World& world, Entity entity) {
    const auto* conveyor = world.get<Conveyor>(entity);
    if (!conveyor) {
        return 1;
    }
    const float stretch = std::max(abs(world.get<Transform>(entity)->scale.x).toFloat(), 0.1F);
    return abs(conveyor->speed / Conveyor{}.speed).toFloat() / stretch;
}

float openShare(const Door& door) {
    return static_cast<float>(door.opened) / static_cast<float>(std::max(door.time, 1));
}

/// A phase that is over stays at its end while the next fades in.
float phaseShare(const Moment& moment, Entity entity, const Role& role) {
    const Phase* phase = currentPhase(moment.after, entity);
    if (!phase || phase->animation != role.clip) {
        return 1;
    }
    const auto elapsed = static_cast<float>(moment.after.get<Phases>(entity)->elapsed);
    return std::max(elapsed - 1 + moment.blend, 0.0F) /
           static_cast<float>(std::max(phase->duration, 1));
}

ClipLayer layerOf(const Moment& moment, Entity entity, const Stint& stint, float stride) {
    const float seconds = moment.since(stint.start) / ticksPerSecond;
    const std::string_view named = moment.after.constants()[stint.role.clip];
    switch (stint.role.act) {
    case Act::Idle:
        break;
    case Act::Run:
        return {"run", "walk", Timing::Cycles, stride};
    case Act::Jump:
        return {"jump", {}, Timing::Hold, seconds};
    case Act::Fall:
        return {"fall", {}, Timing::Loop, seconds};
    case Act::Climb:
        return {"climb", {}, Timing::Cycles, stride};
    case Act::Dash:
        return {"dash", {}, Timing::Loop, seconds};
    case Act::CarryIdle:
        return {"carry-idle", {}, Timing::Loop, seconds};
    case Act::CarryRun:
        return {"carry-run", "run", Timing::Cycles, stride};
    case Act::CarryJump:
        return {"carry-jump", "jump", Timing::Hold, seconds};
    case Act::On:
        return {"on", {}, Timing::Loop, seconds * paceOf(moment.after, entity)};
    case Act::Off:
        return {"off", {}, Timing::Loop, seconds};
    case Act::Open:
        return {"open",
                {},
                Timing::Fitted,
                moment.after.has<Door>(entity) ? moment.blended<Door>(entity, openShare) : 0};
    case Act::LoopedPhase:
        return named == "run" ? ClipLayer{named, {}, Timing::Cycles, stride}
                              : ClipLayer{named, {}, Timing::Loop, seconds};
    case Act::FittedPhase:
        return {named, {}, Timing::Fitted, phaseShare(moment, entity, stint.role)};
    }
    return {};
}

void addLayers(const Moment& moment, const Actor& actor, std::vector<ClipLayer>& layers) {
    const auto stride = static_cast<float>(glm::fract(actor.stride.at(moment.blend)));
    const float fade = moment.since(actor.stint.start) / fadeTicks;
    if (fade < 1 && actor.lastStint.role != actor.stint.role) {
        layers.push_back(layerOf(moment, actor.entity, actor.lastStint, stride));
        layers.push_back(layerOf(moment, actor.entity, actor.stint, stride));
        layers.back().weight = fade;
    } else if (actor.stint.role.act != Act::Idle) {
        layers.push_back(layerOf(moment, actor.entity, actor.stint, stride));
    }
    if (const float age = moment.since(actor.gesturedAt); age < longestGesture) {
        layers.push_back({eventNames[static_cast<std::size_t>(actor.gesture)],
                          {},
                          Timing::Gesture,
                          age / ticksPerSecond});
    }
}

/// In the world: its Aim's direction, or else its Beam's.
std::optional<glm::vec2> aimOf(const Moment& moment, Entity entity) {
    if (const auto* aim = moment.after.get<Aim>(entity); aim && aim->started) {
        return moment.blended<Aim>(entity, [&](const Aim& each) {
            return directionAt((each.started ? each : *aim).angle.toFloat());
        });
    }
    if (const auto* beam = moment.after.get<Beam>(entity)) {
        return directionAt(beam->angle.toFloat()) * glm::vec2(facingOf(moment.after, entity), 1);
    }
    return std::nullopt;
}

} // namespace

Animation animationOf(const Moment& moment, Entity entity, const Pose& pose) {
    const double stagger = moment.time > 0 ? entity.index % 64 * idleStagger : 0;
    Animation animation{.idleTime = static_cast<float>(moment.time / ticksPerSecond + stagger)};
    if (const Actor* actor = moment.actor(entity)) {
        addLayers(moment, *actor, animation.layers);
    } else if (const Role role = restingRoleOf(moment.after, entity); role.act != Act::Idle) {
        animation.layers.push_back(layerOf(moment, entity, {role, 1}, 0));
    }
    if (const auto direction = aimOf(moment, entity)) {
        // Into the model's own space, which may be mirrored, turned about or upside down.
        const Pose turned{.rotation = pose.rotation, .scale = glm::sign(pose.scale)};
        animation.aim = degreesOf(glm::transpose(turned.basis()) * glm::vec3(*direction, 0));
    }
    return animation;
}

} // namespace gantry
