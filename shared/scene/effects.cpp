#include "shared/scene/effects.h"

#include "shared/components/emitter.h"
#include "shared/components/light.h"
#include "shared/core/hash.h"
#include "shared/core/units.h"
#include "shared/scene/colours.h"
#include "shared/scene/memory.h"
#include "shared/scene/particles.h"
#include "shared/scene/posture.h"
#include "shared/sim/bodies.h"
#include "shared/sim/power.h"

#include <algorithm>
#include <ranges>

namespace gantry {
namespace {

/// Square cells, or some twenty usual pictures. A frame's time follows the area, not the count.
constexpr float maxEmittedArea = 7000;

/// `offset` is mirrored and scaled with the entity.
glm::vec3 pointOn(const Moment& moment, Entity entity, Vec3 offset) {
    const glm::vec3 mirror(facingOf(moment.after, entity), 1, 1);
    return positionOf(moment, entity) +
           toGlm(offset) * mirror * toGlm(moment.after.get<Transform>(entity)->scale);
}

Stream streamOf(const Moment& moment, Entity entity, const Emitter& emitter) {
    Stream stream{.effect = emitter.effect,
                  .position = pointOn(moment, entity, emitter.offset),
                  .rate = emitter.rate.toFloat(),
                  .angle = headingOf(moment.after, entity, emitter.angle),
                  .size = emitter.size.toFloat(),
                  .tint = emitter.tint,
                  .seed = entity.index};
    if (moment.memory) {
        // What it gave off before it was turned off lives out its time.
        const Actor* actor = moment.actor(entity);
        const bool on = actor ? actor->isOn : isOn(moment.after, entity);
        (on ? stream.start : stream.end) =
            static_cast<double>(actor ? actor->switchedAt - 1 : longAgo) / ticksPerSecond;
    }
    return stream;
}

void addLight(const Moment& moment, Entity entity, const Light& light, DrawList& list) {
    if (!isHidden(moment.after, entity) && (!moment.memory || isOn(moment.after, entity))) {
        list.lights.push_back({pointOn(moment, entity, light.offset),
                               lightOf(light.colour) * light.intensity.toFloat(),
                               light.range.toFloat()});
    }
}

void addStreams(std::vector<Stream> streams, double ticks, glm::vec2 focus, DrawList& list) {
    std::ranges::stable_sort(streams, {}, [&](const Stream& stream) {
        return glm::distance(glm::vec2(stream.position), focus);
    });
    std::size_t counted = list.particles.size();
    float area = 0;
    for (const Stream& stream : streams) {
        addStream(stream, ticks / ticksPerSecond, list);
        for (; counted < list.particles.size(); ++counted) {
            area += list.particles[counted].size.x * list.particles[counted].size.y;
            if (area > maxEmittedArea) {
                list.particles.resize(counted);
                return;
            }
        }
    }
}

} // namespace

void collectBursts(const Moment& moment, DrawList& list) {
    if (!moment.memory) {
        return;
    }
    for (const Echo& echo : std::views::reverse(moment.memory->echoes())) {
        const Event& event = echo.event;
        glm::vec3 position = toGlm(event.position) + inFront;
        // Large things are deep as well, and would hide what comes from their middle.
        if (event.kind == EventKind::Hurt) {
            position.z += std::min(event.size.x, event.size.y).toFloat() / 2;
        }
        // A muzzle flash stays on its gun.
        if (event.kind == EventKind::Shoot && moment.after.has<Transform>(event.entity)) {
            position += positionOf(moment, event.entity) - toGlm(echo.entityPosition);
        }
        Hasher seed;
        seed.addNumber(echo.start);
        seed.addNumber(event.entity.index);
        seed.addNumber(static_cast<std::uint64_t>(event.kind));
        const Colour tint = event.kind == EventKind::Warn ? dangerColour : Colour{};
        addBurst({echo.effect, position, echo.extent, tint, seed.result()},
                 moment.since(echo.start) / ticksPerSecond, list);
    }
}

void collectLights(const Moment& moment, DrawList& list) {
    moment.after.each<Light, Transform>([&](Entity entity, const Light& light, const Transform&) {
        addLight(moment, entity, light, list);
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
    addStreams(std::move(streams), (*moments.begin())->time, focus, list);
}

void collectEffects(const Moment& moment, std::span<const Entity> entities, glm::vec2 focus,
                    DrawList& list) {
    std::vector<Stream> streams;
    for (const Entity entity : entities) {
        if (const auto* light = moment.after.get<Light>(entity)) {
            addLight(moment, entity, *light, list);
        }
        if (const auto* emitter = moment.after.get<Emitter>(entity);
            emitter && !isHidden(moment.after, entity)) {
            streams.push_back(streamOf(moment, entity, *emitter));
        }
    }
    addStreams(std::move(streams), moment.time, focus, list);
}

} // namespace gantry
