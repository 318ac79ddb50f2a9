#include "shared/scene/posture.h"

#include "shared/components/attachment.h"
#include "shared/components/breakable.h"
#include "shared/components/conveyor.h"
#include "shared/components/health.h"
#include "shared/components/projectile.h"
#include "shared/components/respawning.h"
#include "shared/components/ship.h"
#include "shared/components/walker.h"
#include "shared/scene/memory.h"
#include "shared/sim/bodies.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace gantry {
namespace {

constexpr float pi = std::numbers::pi_v<float>;

// In ticks.
constexpr float springTime = 14;
constexpr float flashTime = 6;
constexpr double blinkPeriod = 8;
constexpr float warningPeriod = 20;

/// Cells. Taller bodies give by no more than one of this height does.
constexpr float supplestHeight = 1.8F;
/// How much less than a Walker other bodies give.
constexpr float stiffness = 0.35F;
/// Cells, at the moment of breaking.
constexpr float widestShudder = 0.07F;

// Degrees, for a flyer whose path goes straight up.
constexpr float pathBank = 30;
constexpr float pathPitch = 20;

/// Keeps its volume, and its feet in place.
void spring(const Moment& moment, const Actor& actor, Pose& pose) {
    const float share = moment.since(actor.sprungAt) / springTime;
    if (share >= 1) {
        return;
    }
    const float height = toArea(hitboxOf(moment.after, actor.entity)).size().y;
    const float give = (moment.after.has<Walker>(actor.entity) ? 1 : stiffness) * supplestHeight /
                       std::max(height, supplestHeight);
    // It swings a little past its own shape before it settles.
    const float gain = actor.spring * give * (1 - share) * std::cos(share * share * 1.5F * pi);
    const float girth = 1 / std::sqrt(1 + gain);
    pose.scale *= glm::vec3(girth, 1 + gain, girth);
    pose.position.y += gain * height / 2;
}

void shudder(const Moment& moment, Entity entity, const Breakable& breakable, Pose& pose) {
    const float share = std::min(
        static_cast<float>(breakable.crumbled) / static_cast<float>(breakable.crumbleTime), 1.0F);
    const double phase = moment.time * 1.9 + entity.index;
    pose.position += widestShudder * (0.3F + 0.7F * share) *
                     glm::vec3(std::sin(phase), std::cos(phase * 1.4) / 2, 0);
}

/// From -1, diving at top speed, to 1.
float climbOf(const Ship& ship) {
    return ship.speed > Fixed{}
               ? std::clamp(ship.velocity.y.toFloat() / ship.speed.toFloat(), -1.0F, 1.0F)
               : 0;
}

} // namespace

bool isHidden(const World& world, Entity entity) {
    const auto* attachment = world.get<Attachment>(entity);
    return world.has<Respawning>(entity) ||
           (attachment && world.has<Respawning>(attachment->anchor));
}

glm::vec3 positionOf(const Moment& moment, Entity entity) {
    return moment.glided<Transform>(entity, [](const Transform& each) { return each.position; });
}

float headingOf(const World& world, Entity entity, Fixed upwards) {
    return facingOf(world, entity) < 0 ? 180 - upwards.toFloat() : upwards.toFloat();
}

Pose poseOf(const Moment& moment, Entity entity) {
    const World& world = moment.after;
    const Transform& transform = *world.get<Transform>(entity);
    const auto facing = static_cast<float>(facingOf(world, entity));
    Pose pose{positionOf(moment, entity), toGlm(transform.rotation), toGlm(transform.scale)};
    pose.scale.x *= facing;
    if (const auto* conveyor = world.get<Conveyor>(entity); conveyor && conveyor->speed < Fixed{}) {
        pose.scale.x = -pose.scale.x;
    }
    if (const auto* projectile = world.get<Projectile>(entity)) {
        pose.rotation.z += projectile->angle.toFloat() * facing;
    }
    if (const Actor* actor = moment.actor(entity)) {
        spring(moment, *actor, pose);
    }
    if (const auto* breakable = world.get<Breakable>(entity);
        breakable && breakable->crumbled > 0 && breakable->crumbleTime > 0) {
        shudder(moment, entity, *breakable, pose);
    }
    return pose;
}

Pose flownPose(const Moment& moment, Entity entity, Pose pose) {
    const Actor* actor = moment.actor(entity);
    const auto* ship = moment.after.get<Ship>(entity);
    if (!ship && !actor) {
        return pose;
    }
    const auto facing = static_cast<float>(facingOf(moment.after, entity));
    const float lean = actor ? actor->lean.at(moment.blend).y : 0;
    pose.rotation.z += lean * pathPitch * facing;
    if (!ship) {
        pose.rotation.x += lean * pathBank;
        return pose;
    }
    const float turn = glm::smoothstep(0.0F, 1.0F, actor ? actor->turn.at(moment.blend) : -facing);
    const float climb = std::clamp(moment.blended<Ship>(entity, climbOf) + lean, -1.0F, 1.0F);
    pose.scale.x *= facing;
    // Whichever way it faces, it shows its back as it climbs, and its nose as it turns.
    pose.rotation.x += climb * ship->bank.toFloat() * (1 - 2 * turn);
    pose.rotation.y -= 180 * turn;
    return pose;
}

Wash washOf(const Moment& moment, Entity entity) {
    const World& world = moment.after;
    // A part that cannot be hurt itself shows what happens to the whole.
    if (const auto* attachment = world.get<Attachment>(entity);
        attachment && !world.has<Health>(entity) && !world.has<Phases>(entity)) {
        entity = attachment->anchor;
    }
    if (const Actor* actor = moment.actor(entity)) {
        if (const float share = moment.since(actor->hurtAt) / flashTime; share < 1) {
            // Under a hail of shots, full flashes would be a strobe.
            return {faded({}, (actor->isUnderHail ? 0.35F : 0.9F) * (1 - share * share))};
        }
    }
    Wash wash;
    if (const Phase* phase = currentPhase(world, entity); phase && phase->warn) {
        const float ticks = static_cast<float>(world.get<Phases>(entity)->elapsed) + moment.blend;
        wash.flash = faded(dangerColour, 0.55F * std::abs(std::sin(pi * ticks / warningPeriod)));
    }
    const auto* health = world.get<Health>(entity);
    wash.isDimmed = health && health->invulnerableLeft > 0 &&
                    world.progress().outcome == Outcome::Playing &&
                    glm::fract(moment.time / blinkPeriod) >= 0.5;
    return wash;
}

} // namespace gantry
