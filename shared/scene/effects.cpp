#include "shared/scene/effects.h"

#include "shared/components/beam.h"
#include "shared/components/emitter.h"
#include "shared/components/light.h"
#include "shared/components/projectile.h"
#include "shared/components/team.h"
#include "shared/core/hash.h"
#include "shared/core/units.h"
#include "shared/scene/memory.h"
#include "shared/scene/particles.h"
#include "shared/scene/posture.h"
#include "shared/sim/bodies.h"
#include "shared/sim/power.h"

#include <glm/gtc/color_space.hpp>

#include <algorithm>
#include <cmath>
#include <ranges>

namespace gantry {
namespace {

/// Just clear of the terrain's face, which would cut particles off.
constexpr glm::vec3 inFront{0, 0, cellFront + 0.05F};

constexpr Colour friendlyShot{80, 210, 255};
constexpr Colour hostileShot{255, 70, 70};

glm::vec3 toLinear(Colour colour) {
    return glm::convertSRGBToLinear(glm::vec3(colour.red, colour.green, colour.blue) / 255.0F);
}

Colour faded(Colour colour, float share) {
    colour.alpha = static_cast<std::uint8_t>(static_cast<float>(colour.alpha) * share);
    return colour;
}

/// `offset` is mirrored and scaled with the entity.
glm::vec3 pointOn(const Moment& moment, Entity entity, Vec3 offset) {
    const glm::vec3 mirror(facingOf(moment.after, entity), 1, 1);
    return positionOf(moment, entity) +
           toGlm(offset) * mirror * toGlm(moment.after.get<Transform>(entity)->scale);
}

void addGlow(glm::vec3 position, float size, Colour colour, DrawList& list) {
    addParticle({.position = position, .size = glm::vec2(size), .colour = colour}, list);
    addParticle(
        {.position = position, .size = glm::vec2(size * 0.45F), .colour = {.alpha = colour.alpha}},
        list);
}

void addBeam(const Moment& moment, Entity entity, const Beam& beam, DrawList& list) {
    // Until it is charged, its ends are wherever it last fired.
    const auto* earlier = moment.before.get<Beam>(entity);
    const Moment steady{earlier && earlier->charge > 0 ? moment.before : moment.after, moment.after,
                        moment.blend};
    const float depth = positionOf(moment, entity).z + beam.offset.z.toFloat();
    const glm::vec3 start(steady.glided<Beam>(entity, [](const Beam& each) { return each.start; }),
                          depth);
    const glm::vec3 end(steady.glided<Beam>(entity, [](const Beam& each) { return each.end; }),
                        depth);
    const float length = glm::distance(start, end);
    const float angle = glm::degrees(std::atan2(end.y - start.y, end.x - start.x));
    const auto addRay = [&](float width, float strength) {
        addParticle({(start + end) / 2.0F,
                     {length, width},
                     angle,
                     faded(beam.colour, strength),
                     ParticleShape::Ray},
                    list);
    };
    const float width = beam.width.toFloat();
    const auto flicker = static_cast<float>(0.5 + 0.5 * std::sin(moment.time * 1.1 + entity.index) *
                                                      std::cos(moment.time * 0.43));
    const glm::vec3 light = toLinear(beam.colour);

    if (beam.charge <= beam.warnTime) {
        const float share = (static_cast<float>(beam.charge - 1) + moment.blend) /
                            static_cast<float>(beam.warnTime);
        addRay(0.09F, 0.3F + 0.3F * share + 0.3F * flicker);
        addGlow(start, (0.8F + 4 * width) * (0.35F + share) * (0.9F + 0.2F * flicker), beam.colour,
                list);
        list.lights.push_back({start + inFront, light * 1.5F * share, 3 + 4 * width});
        return;
    }
    // It bursts out wide, and then narrows to the width that hurts.
    const float age = static_cast<float>(beam.charge - beam.warnTime - 1) + moment.blend;
    const float swell = 1 + 0.2F * flicker + 0.8F * std::max(1 - age / 8, 0.0F);
    addRay((0.5F + 4 * width) * swell, 0.22F);
    addRay((0.1F + 1.7F * width) * swell, 1);
    addGlow(start, (0.9F + 4 * width) * swell, beam.colour, list);
    list.lights.push_back({start + inFront, light * 1.5F, 3 + 4 * width});
    if (length < beam.length.toFloat() - 0.1F) {
        const glm::vec3 spot(glm::vec2(end),
                             std::max(depth, depth - beam.offset.z.toFloat() + inFront.z));
        const double seconds = moment.time / ticksPerSecond;
        addGlow(spot, (0.9F + 4 * width) * swell, beam.colour, list);
        addStream({.effect = Effect::Sparks,
                   .position = spot,
                   .rate = 70,
                   .angle = angle + 180,
                   .fan = 75,
                   .size = 0.8F + width / 2,
                   .seed = entity.index,
                   .start = seconds - age / ticksPerSecond},
                  seconds, list);
        list.lights.push_back({spot, light * (2 + flicker), 3.5F + 4 * width});
    }
}

Colour shotColour(const World& world, Entity entity) {
    if (const auto* light = world.get<Light>(entity)) {
        return light->colour;
    }
    const auto* team = world.get<Team>(entity);
    return team && team->side == Side::Player ? friendlyShot : hostileShot;
}

void addShotGlow(const Moment& moment, Entity entity, const Projectile& shot, DrawList& list) {
    const World& world = moment.after;
    const float upwards = shot.angle.toFloat();
    const float angle = facingOf(world, entity) < 0 ? 180 - upwards : upwards;
    const glm::vec3 heading(std::cos(glm::radians(angle)), std::sin(glm::radians(angle)), 0);
    const glm::vec2 extent = toArea(hitboxOf(world, entity)).size();
    const float girth = 0.7F + 1.6F * std::min(extent.x, extent.y);
    // The way that it came in the last few ticks.
    const float trail = std::min(
        shot.speed.toFloat() * static_cast<float>(std::clamp(shot.age, 0, 3)) / ticksPerSecond,
        3.0F);
    addParticle({positionOf(moment, entity) - heading * trail / 4.0F,
                 {girth + trail, girth},
                 angle,
                 faded(shotColour(world, entity), 0.85F)},
                list);
}

Stream streamOf(const Moment& moment, Entity entity, const Emitter& emitter) {
    const float upwards = emitter.angle.toFloat();
    Stream stream{.effect = emitter.effect,
                  .position = pointOn(moment, entity, emitter.offset),
                  .rate = emitter.rate.toFloat(),
                  .angle = facingOf(moment.after, entity) < 0 ? 180 - upwards : upwards,
                  .size = emitter.size.toFloat(),
                  .tint = emitter.tint,
                  .seed = entity.index};
    if (moment.memory) {
        // What it gave off before it was turned off lives out its time.
        const Actor* actor = moment.memory->actor(entity);
        const bool on = actor ? actor->isOn : isOn(moment.after, entity);
        (on ? stream.start : stream.end) =
            static_cast<double>(actor ? actor->switchedAt - 1 : longAgo) / ticksPerSecond;
    }
    return stream;
}

} // namespace

void collectHazards(const Moment& moment, DrawList& list) {
    moment.after.each<Beam, Transform>([&](Entity entity, const Beam& beam, const Transform&) {
        if (beam.charge > 0 && !isHidden(moment.after, entity)) {
            addBeam(moment, entity, beam, list);
        }
    });
    moment.after.each<Projectile, Transform>(
        [&](Entity entity, const Projectile& shot, const Transform&) {
            addShotGlow(moment, entity, shot, list);
        });
}

void collectBursts(const Moment& moment, DrawList& list) {
    if (!moment.memory) {
        return;
    }
    for (const Burst& burst : std::views::reverse(moment.memory->bursts())) {
        const Event& event = burst.event;
        glm::vec3 position = toGlm(event.position) + inFront;
        // A muzzle flash stays on its gun.
        if (event.kind == EventKind::Shoot && moment.after.has<Transform>(event.entity)) {
            position += positionOf(moment, event.entity) - toGlm(burst.entityPosition);
        }
        Hasher seed;
        seed.addNumber(burst.start);
        seed.addNumber(event.entity.index);
        seed.addNumber(static_cast<std::uint64_t>(event.kind));
        addBurst(burst.effect, position, toGlm(event.size),
                 moment.since(burst.start) / ticksPerSecond, seed.result(), list);
    }
}

void collectLights(const Moment& moment, DrawList& list) {
    const World& world = moment.after;
    world.each<Light, Transform>([&](Entity entity, const Light& light, const Transform&) {
        if (!isHidden(world, entity) && (!moment.memory || isOn(world, entity))) {
            list.lights.push_back({pointOn(moment, entity, light.offset),
                                   toLinear(light.colour) * light.intensity.toFloat(),
                                   light.range.toFloat()});
        }
    });
}

void collectEmitters(std::initializer_list<const Moment*> moments, glm::vec2 focus,
                     DrawList& list) {
    std::vector<Stream> streams;
    for (const Moment* moment : moments) {
        moment->after.each<Emitter, Transform>(
            [&](Entity entity, const Emitter& emitter, const Transform&) {
                if (!isHidden(moment->after, entity)) {
                    streams.push_back(streamOf(*moment, entity, emitter));
                }
            });
    }
    std::ranges::stable_sort(streams, {}, [&](const Stream& stream) {
        return glm::distance(glm::vec2(stream.position), focus);
    });
    for (const Stream& stream : streams) {
        addStream(stream, (*moments.begin())->time / ticksPerSecond, list);
    }
}

} // namespace gantry
