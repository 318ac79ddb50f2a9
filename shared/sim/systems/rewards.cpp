#include "shared/components/breakable.h"
#include "shared/components/collectible.h"
#include "shared/components/health.h"
#include "shared/components/key.h"
#include "shared/components/power_up.h"
#include "shared/components/reward.h"
#include "shared/sim/power.h"
#include "shared/sim/systems/blows.h"
#include "shared/sim/systems/ground.h"
#include "shared/sim/systems/systems.h"

namespace gantry {
namespace {

void raise(int& count, int amount, int limit) {
    count = std::min(count + amount, limit);
}

/// Takes the entity out of play, and gives its Reward.
void cashIn(const Tick& tick, Entity entity, EventKind how) {
    Progress& progress = tick.world.progress();
    if (const auto* reward = tick.world.get<Reward>(entity)) {
        raise(progress.carried.score, reward->score, Carried::maxScore);
        if (reward->drop != Text{} && progress.random.between(1, 100) <= reward->chance) {
            tick.spawns.push_back({reward->drop, positionOf(tick.world, entity)});
        }
    }
    tick.announce(how, entity);
    tick.world.destroy(entity);
}

void strengthen(World& world, Entity player, const PowerUp& powerUp) {
    Carried& carried = world.progress().carried;
    raise(carried.power, powerUp.power, Carried::maxPower);
    raise(carried.lives, powerUp.lives, Carried::maxLives);
    if (auto* health = world.get<Health>(player)) {
        health->lost = std::max(health->lost - powerUp.health, 0);
    }
}

} // namespace

void collectItems(const Tick& tick) {
    World& world = tick.world;
    world.each<Collectible>([&](Entity entity, const Collectible&) {
        const Entity player = playerAt(world, entity);
        if (!player || !isOn(world, entity)) {
            return;
        }
        const auto* powerUp = world.get<PowerUp>(entity);
        if (powerUp) {
            strengthen(world, player, *powerUp);
        }
        if (const auto* key = world.get<Key>(entity)) {
            constexpr int mostKeys = 999;
            raise(world.progress().keys[static_cast<std::size_t>(key->colour)], 1, mostKeys);
        }
        cashIn(tick, entity, powerUp ? EventKind::PowerUp : EventKind::Collect);
    });
}

void removeFinished(const Tick& tick) {
    World& world = tick.world;
    world.each<Health>([&](Entity entity, const Health& health) {
        const bool isImpaled = !health.armoured && !isAsleep(world, entity) &&
                               touchesHazard(tick.space, extentOf(world, entity));
        if (!world.has<PlayerController>(entity) && (isFinished(world, entity) || isImpaled)) {
            cashIn(tick, entity, EventKind::Destroy);
        }
    });
    world.each<Breakable>([&](Entity entity, const Breakable& breakable) {
        if (breakable.broken && !world.has<PlayerController>(entity) &&
            !world.has<Health>(entity)) {
            cashIn(tick, entity, EventKind::Break);
        }
    });
}

} // namespace gantry
