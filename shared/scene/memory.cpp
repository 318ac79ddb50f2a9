#include "shared/scene/memory.h"

#include "shared/components/emitter.h"
#include "shared/components/health.h"
#include "shared/components/model.h"
#include "shared/components/path_follower.h"
#include "shared/components/respawning.h"
#include "shared/components/ship.h"
#include "shared/components/walker.h"
#include "shared/core/units.h"
#include "shared/scene/moment.h"
#include "shared/scene/particles.h"
#include "shared/scene/shake.h"
#include "shared/sim/bodies.h"
#include "shared/sim/power.h"

#include <algorithm>
#include <cmath>

namespace gantry {
namespace {

// Cells that one cycle of a clip covers.
constexpr float runCycle = 3;
constexpr float climbCycle = 2;

constexpr float turnTicks = 14;
/// The share of the way to its path's direction that a flyer leans in each tick.
constexpr float leanRate = 0.15F;

constexpr float jumpStretch = 0.22F;
constexpr float deepestSquash = 0.3F;
/// Cells a second: the landing that squashes deepest.
constexpr float hardLanding = 20;
/// Ticks. A role that is left sooner has hardly been seen, so the next fades in over the last.
constexpr int briefStint = 3;
/// Ticks. Blows that are closer together are a hail.
constexpr int hailGap = 20;

float turnOf(const World& world, Entity entity) {
    return facingOf(world, entity) < 0 ? 1 : 0;
}

glm::vec2 travelOf(const World& before, const World& after, Entity entity) {
    const auto* from = before.get<Transform>(entity);
    const auto* to = after.get<Transform>(entity);
    return from && to ? toGlm(to->position.xy() - from->position.xy()) : glm::vec2(0);
}

/// A lift with Health must stay level under its riders.
bool leansIntoItsPath(const World& world, Entity entity) {
    return world.has<Ship>(entity) || (world.has<Health>(entity) && world.has<Hitbox>(entity) &&
                                       !world.has<Collidable>(entity));
}

} // namespace

const Actor* Moment::actor(Entity entity) const {
    return memory ? memory->actor(entity) : nullptr;
}

Actor& Memory::cast(const World& world, Entity entity) {
    actors_.resize(std::max<std::size_t>(actors_.size(), entity.index + 1));
    Actor& actor = actors_[entity.index];
    if (actor.entity != entity) {
        const Stint stint{roleOf(world, entity), clock_};
        const float turn = turnOf(world, entity);
        actor = {.entity = entity,
                 .stint = stint,
                 .lastStint = stint,
                 .turn = {turn, turn},
                 .isOn = isOn(world, entity)};
    }
    return actor;
}

void Memory::takeRoles(const World& world) {
    world.each<Model>([&](Entity entity, const Model&) {
        const Role role = roleOf(world, entity);
        if (role.act == Act::Idle && !actor(entity)) {
            return;
        }
        Actor& performer = cast(world, entity);
        if (role != performer.stint.role) {
            if (clock_ - performer.stint.start >= briefStint) {
                performer.lastStint = performer.stint;
            }
            performer.stint = {role, clock_};
        }
    });
    world.each<Emitter>([&](Entity entity, const Emitter&) {
        Actor& emitter = cast(world, entity);
        if (emitter.isOn != isOn(world, entity)) {
            emitter.isOn = !emitter.isOn;
            emitter.switchedAt = clock_;
        }
    });
}

void Memory::followMotion(const World& before, const World& after) {
    const bool isFrozen = &before == &after || before.count<Respawning>() > 0;
    after.each<Walker, Transform>([&](Entity entity, const Walker& walker, const Transform& place) {
        // Its own speed, so that being carried along does not move its legs.
        const float cycles = walker.climbing
                                 ? travelOf(before, after, entity).y / climbCycle
                                 : std::abs(walker.velocity.toFloat()) / ticksPerSecond / runCycle;
        const float size = std::max(std::abs(place.scale.y.toFloat()), 0.1F);
        Tween<double>& stride = cast(after, entity).stride;
        stride.moveTo(stride.after + (isFrozen ? 0 : cycles / size));
    });
    after.each<Ship>([&](Entity entity, const Ship&) {
        Tween<float>& turn = cast(after, entity).turn;
        turn.moveTo(std::clamp(turnOf(after, entity), turn.after - 1 / turnTicks,
                               turn.after + 1 / turnTicks));
    });
    after.each<PathFollower>([&](Entity entity, const PathFollower&) {
        if (leansIntoItsPath(after, entity)) {
            const glm::vec2 travel = travelOf(before, after, entity);
            const glm::vec2 heading = travel == glm::vec2(0) ? travel : glm::normalize(travel);
            Tween<glm::vec2>& lean = cast(after, entity).lean;
            lean.moveTo(isFrozen ? lean.after : glm::mix(lean.after, heading, leanRate));
        }
    });
}

void Memory::addEcho(const Happening& happening, const World& world) {
    const Event& event = happening.event;
    // Bursts from the middle of something under a hail of shots would pile up into a glare.
    const Actor* victim = event.kind == EventKind::Hurt ? actor(event.entity) : nullptr;
    const Effect effect = victim && victim->isUnderHail ? Effect::None : happening.effect;
    if (effect == Effect::None && happening.shake <= 0) {
        return;
    }
    // A blow touches only a part of it.
    const bool isBlow = event.kind == EventKind::Hurt || event.kind == EventKind::Impact;
    const glm::vec2 extent = toGlm(event.size) * (isBlow ? 0.4F : 1.0F);
    const float seconds = std::max(burstDuration(effect, extent), shakeDuration(happening.shake));
    const auto* transform = world.get<Transform>(event.entity);
    echoes_.push_back({.event = event,
                       .start = clock_,
                       .end = clock_ + static_cast<int>(std::ceil(seconds * ticksPerSecond)),
                       .effect = effect,
                       .shake = happening.shake,
                       .extent = extent,
                       .entityPosition = transform ? transform->position : event.position});
}

void Memory::react(const Event& event, const World& before, const World& after) {
    if (!after.isAlive(event.entity)) {
        return;
    }
    const auto spring = [&](float share) {
        Actor& body = cast(after, event.entity);
        body.sprungAt = clock_;
        body.spring = share;
    };
    if (event.kind == EventKind::Hurt) {
        Actor& victim = cast(after, event.entity);
        victim.isUnderHail = clock_ - victim.hurtAt < hailGap;
        victim.hurtAt = clock_;
    } else if (event.kind == EventKind::Beam) {
        cast(after, event.entity).beamedAt = clock_;
    } else if (event.kind == EventKind::Jump) {
        spring(jumpStretch);
    } else if (event.kind == EventKind::Land) {
        const auto* gravity = before.get<Gravity>(event.entity);
        const float speed = gravity ? -gravity->yVelocity.toFloat() : 0;
        spring(-deepestSquash * std::clamp(speed / hardLanding, 0.0F, 1.0F));
    } else if (event.kind == EventKind::Shoot || event.kind == EventKind::Bounce) {
        Actor& doer = cast(after, event.entity);
        doer.gesturedAt = clock_;
        doer.gesture = event.kind;
    }
}

void Memory::rename(const std::function<Entity(Entity)>& newHandle) {
    for (Actor& actor : std::exchange(actors_, {})) {
        actor.entity = newHandle(actor.entity);
        if (actor.entity) {
            actors_.resize(std::max<std::size_t>(actors_.size(), actor.entity.index + 1));
            actors_[actor.entity.index] = actor;
        }
    }
    for (Echo& echo : echoes_) {
        echo.event.entity = newHandle(echo.event.entity);
    }
}

void Memory::observe(const World& before, const World& after,
                     std::span<const Happening> happenings) {
    ++clock_;
    takeRoles(after);
    followMotion(before, after);
    std::erase_if(echoes_, [&](const Echo& echo) { return clock_ > echo.end; });
    for (const Happening& happening : happenings) {
        react(happening.event, before, after);
        addEcho(happening, after);
    }
    if (echoes_.size() > maxEchoes) {
        echoes_.erase(echoes_.begin(), echoes_.end() - maxEchoes);
    }
}

} // namespace gantry
