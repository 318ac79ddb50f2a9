#include "shared/scene/gunfire.h"

#include "shared/components/beam.h"
#include "shared/components/light.h"
#include "shared/components/projectile.h"
#include "shared/components/team.h"
#include "shared/core/units.h"
#include "shared/scene/colours.h"
#include "shared/scene/memory.h"
#include "shared/scene/particles.h"
#include "shared/scene/posture.h"
#include "shared/sim/bodies.h"

#include <algorithm>
#include <cmath>

namespace gantry {
namespace {

/// Ticks in which a beam narrows from its first burst to the width that hurts.
constexpr float swellTime = 8;
/// A shot's glow trails over the way that it came in this many ticks, up to `longestTrail` cells.
constexpr int trailTicks = 3;
constexpr float longestTrail = 3;

/// A Beam at one moment.
struct Shaft {
    glm::vec3 start;
    glm::vec3 end;
    float width = 0;
    Colour colour;
    float flicker = 0; ///< From 0 to 1.

    float length() const { return glm::distance(start, end); }
    float angle() const { return degreesOf(end - start); }
    float glowSize() const { return 0.9F + 4 * width; }
    float lightRange() const { return 3 + 4 * width; }

    ParticleDraw strip(float thickness, float opacity, ParticleShape shape, bool additive) const {
        return {(start + end) / 2.0F,
                {length(), thickness},
                angle(),
                faded(colour, opacity),
                shape,
                additive};
    }
};

Shaft shaftOf(const Moment& moment, Entity entity, const Beam& beam) {
    // Before its first tick, its ends are wherever it last fired.
    const auto* earlier = moment.before.get<Beam>(entity);
    const Moment steady{earlier && earlier->charge > 0 ? moment.before : moment.after, moment.after,
                        moment.blend};
    const float depth = positionOf(moment, entity).z + beam.offset.z.toFloat();
    const double wave = std::sin(moment.time * 1.1 + entity.index) * std::cos(moment.time * 0.43);
    return {{steady.glided<Beam>(entity, [](const Beam& each) { return each.start; }), depth},
            {steady.glided<Beam>(entity, [](const Beam& each) { return each.end; }), depth},
            beam.width.toFloat(),
            beam.colour,
            static_cast<float>(0.5 + wave / 2)};
}

/// White in the middle.
void addGlow(glm::vec3 position, float size, Colour colour, DrawList& list) {
    addParticle({.position = position, .size = glm::vec2(size), .colour = colour}, list);
    addParticle(
        {.position = position, .size = glm::vec2(size / 2), .colour = {.alpha = colour.alpha}},
        list);
}

/// `charge` grows from 0 to 1.
void addWarning(const Shaft& shaft, float charge, DrawList& list) {
    const float strength = 0.35F + 0.3F * charge + 0.35F * shaft.flicker;
    addParticle(shaft.strip(0.2F, 0.25F * strength, ParticleShape::Ray, true), list);
    addParticle(shaft.strip(0.05F, strength, ParticleShape::Chip, false), list);
    addGlow(shaft.start, shaft.glowSize() * (0.35F + charge) * (0.9F + 0.2F * shaft.flicker),
            shaft.colour, list);
    list.lights.push_back(
        {shaft.start + inFront, lightOf(shaft.colour) * 1.5F * charge, shaft.lightRange()});
}

void addRay(const Shaft& shaft, float swell, DrawList& list) {
    addParticle(shaft.strip((0.4F + 3.5F * shaft.width) * swell, 0.2F, ParticleShape::Ray, true),
                list);
    addParticle(shaft.strip((0.1F + 1.6F * shaft.width) * swell, 1, ParticleShape::Ray, false),
                list);
    addGlow(shaft.start, shaft.glowSize() * swell, shaft.colour, list);
    list.lights.push_back(
        {shaft.start + inFront, lightOf(shaft.colour) * 1.5F, shaft.lightRange()});
}

void addBeam(const Moment& moment, Entity entity, const Beam& beam, DrawList& list) {
    const Shaft shaft = shaftOf(moment, entity, beam);
    if (beam.charge <= beam.warnTime) {
        const float ticks = static_cast<float>(beam.charge - 1) + moment.blend;
        addWarning(shaft, ticks / static_cast<float>(beam.warnTime), list);
        return;
    }
    const Actor* actor = moment.actor(entity);
    const int firedAt = actor ? actor->beamedAt : longAgo;
    const float swell =
        1 + 0.2F * shaft.flicker + 0.8F * std::max(1 - moment.since(firedAt) / swellTime, 0.0F);
    addRay(shaft, swell, list);
    const bool isStopped = shaft.length() < beam.length.toFloat() - 0.1F;
    if (!isStopped) {
        return;
    }
    glm::vec3 spot = shaft.end;
    spot.z = std::max(spot.z, (positionOf(moment, entity) + inFront).z);
    addGlow(spot, shaft.glowSize() * swell, shaft.colour, list);
    addStream({.effect = Effect::Sparks,
               .position = spot,
               .rate = 80,
               .angle = shaft.angle() + 180,
               .fan = 75,
               .size = 1 + shaft.width,
               .seed = entity.index,
               .start = static_cast<double>(firedAt - 1) / ticksPerSecond},
              moment.time / ticksPerSecond, list);
    list.lights.push_back(
        {spot, lightOf(shaft.colour) * (1.2F + 0.6F * shaft.flicker), shaft.lightRange()});
}

Colour shotColour(const World& world, Entity entity) {
    if (const auto* light = world.get<Light>(entity)) {
        return light->colour;
    }
    const auto* team = world.get<Team>(entity);
    return team && team->side == Side::Player ? friendlyColour : dangerColour;
}

} // namespace

void collectBeams(const Moment& moment, DrawList& list) {
    moment.after.each<Beam, Transform>([&](Entity entity, const Beam& beam, const Transform&) {
        if (beam.charge > 0 && !isHidden(moment.after, entity)) {
            addBeam(moment, entity, beam, list);
        }
    });
}

void collectShots(const Moment& moment, DrawList& list) {
    const World& world = moment.after;
    world.each<Projectile, Transform>([&](Entity entity, const Projectile& shot, const Transform&) {
        const float angle = headingOf(world, entity, shot.angle);
        const glm::vec2 extent = toArea(hitboxOf(world, entity)).size();
        const float girth = 0.7F + 1.6F * std::min(extent.x, extent.y);
        const float trail = std::min(
            (perTick(shot.speed) * std::clamp(shot.age, 0, trailTicks)).toFloat(), longestTrail);
        addParticle({positionOf(moment, entity) - glm::vec3(directionAt(angle) * trail / 4.0F, 0),
                     {girth + trail, girth},
                     angle,
                     faded(shotColour(world, entity), 0.85F)},
                    list);
    });
}

} // namespace gantry
