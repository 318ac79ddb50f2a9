#include "shared/time/reach.h"

#include "shared/components/attachment.h"
#include "shared/components/respawning.h"
#include "shared/components/walker.h"
#include "shared/sim/bodies.h"
#include "shared/sim/simulation.h"
#include "shared/time/start_place.h"

#include <algorithm>

namespace gantry {
namespace {

constexpr int longestFlight = 240;

Vec2 feetOf(const World& world, Entity entity) {
    const Box box = extentOf(world, entity);
    return {box.centre().x, box.min.y};
}

/// The player at `place`, and of the rest only what can be stood on or run into.
World practiceGround(const World& start, Entity player, Vec2 place) {
    World world = start;
    for (const Entity entity : start.entities()) {
        const auto* attachment = start.get<Attachment>(entity);
        if (entity == player) {
            continue;
        }
        if (!start.has<Collidable>(entity) || start.has<Walker>(entity) ||
            (attachment && attachment->anchor == player)) {
            world.destroy(entity);
            continue;
        }
        for (const ComponentType& type : world.registry().types()) {
            if (type.name != "Transform" && type.name != "Collidable") {
                world.remove(entity, type.name);
            }
        }
    }
    Vec3& position = world.get<Transform>(player)->position;
    position = {place.x, place.y, position.z};
    return world;
}

/// Follows `body` until it comes down. `buttonsAt` gives those of each tick.
template <class ButtonsAt>
Arc fly(Arc arc, Simulation& simulation, World& world, Entity body, ButtonsAt buttonsAt) {
    arc.points.push_back(feetOf(world, body));
    for (int tick = 0; tick < longestFlight; ++tick) {
        simulation.step(world, buttonsAt(tick));
        if (!world.isAlive(body)) {
            break;
        }
        arc.points.push_back(feetOf(world, body));
        if (world.has<Respawning>(body)) {
            break;
        }
        if (!isAirborne(world, body)) {
            arc.lands = true;
            break;
        }
    }
    return arc;
}

Arc jump(ArcKind kind, int direction, Simulation& simulation, World world, Entity player) {
    Walker& walker = *world.get<Walker>(player);
    walker.velocity = walker.runSpeed * direction;
    const Buttons run{direction < 0 ? Button::Left : Button::Right};
    return fly({kind, direction}, simulation, world, player, [&](int tick) {
        return kind == ArcKind::Jump || tick == 0 ? run | Buttons{Button::Jump} : run;
    });
}

Entity nearestLoad(const World& start, Vec2 place) {
    Entity nearest;
    const auto distance = [&](Entity entity) {
        const Vec2 offset = centreOf(start, entity) - place;
        return abs(offset.x) + abs(offset.y);
    };
    start.each<Pickupable, Collidable, Gravity>([&](Entity entity, const auto&...) {
        if (!start.has<Walker>(entity) && (!nearest || distance(entity) < distance(nearest))) {
            nearest = entity;
        }
    });
    return nearest;
}

Arc hurl(int direction, Simulation& simulation, World world, Entity player) {
    const World& start = simulation.level().start;
    const Box box = extentOf(world, player);
    const Entity load = world.create();
    world.copyComponents(load, start, nearestLoad(start, box.centre()));
    world.add<Transform>(load);
    world.add<Collidable>(load);
    world.add<Gravity>(load);
    world.add<Pickupable>(load);
    world.get<Transform>(load)->position = {box.centre().x,
                                            box.max.y + extentOf(world, load).size().y / 2};
    world.get<Pickupable>(load)->carrier = player;
    world.get<Carrier>(player)->load = load;
    face(world, player, direction);
    return fly({ArcKind::Throw, direction}, simulation, world, load,
               [](int tick) { return tick == 0 ? Buttons{Button::Grab} : Buttons{}; });
}

} // namespace

std::optional<Reach> reachFrom(const std::shared_ptr<const Level>& level, Vec2 point) {
    const Entity player = level->start.first<PlayerController>();
    const bool walks = level->start.has<Walker>(player) && level->start.has<Gravity>(player);
    const auto place = walks ? standingPlace(*level, point) : std::nullopt;
    if (!place) {
        return {};
    }
    const World world = practiceGround(level->start, player, *place);
    Simulation simulation(level);
    Reach reach{extentOf(world, player)};
    for (const int direction : {-1, 1}) {
        reach.arcs.push_back(jump(ArcKind::Jump, direction, simulation, world, player));
        reach.arcs.push_back(jump(ArcKind::Hop, direction, simulation, world, player));
        if (world.has<Carrier>(player)) {
            reach.arcs.push_back(hurl(direction, simulation, world, player));
        }
    }
    return reach;
}

} // namespace gantry
