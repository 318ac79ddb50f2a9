#include "shared/components/gate.h"
#include "shared/components/phases.h"
#include "shared/components/pressure_plate.h"
#include "shared/components/signal.h"
#include "shared/components/switch.h"
#include "shared/sim/power.h"
#include "shared/sim/systems/systems.h"

namespace gantry {
namespace {

/// A chain of more gates than this takes further ticks to settle, and a loop that never would
/// cannot hang the game.
constexpr int mostRounds = 32;

bool outputOf(const Signal& signal) {
    return (signal.cause || signal.holdLeft > 0) != signal.invert;
}

/// Its targets remember this themselves, so that it outlasts the signal's entity.
bool isOnForGood(const Signal& signal) {
    return signal.once && !signal.invert && signal.holdLeft > 0;
}

/// Calls `visit(Entity target, bool isLive, bool isRising)` for each link.
template <class Visit>
void eachLink(const World& world, Visit visit) {
    world.each<Signal>([&](Entity, const Signal& signal) {
        for (const Entity target : world.constants()[signal.targets]) {
            visit(target, outputOf(signal) && !isOnForGood(signal), outputOf(signal) && !signal.on);
        }
    });
    world.each<Phases>([&](Entity entity, const Phases& phases) {
        for (const Phase& phase : world.constants()[phases.phases]) {
            const bool isNow = &phase == phases.now(world.constants());
            // One that waited for itself would never start.
            if (phase.target != entity) {
                visit(phase.target, isNow, isNow && phases.elapsed == 0);
            }
        }
    });
}

void tally(World& world) {
    world.each<Powered>([](Entity, Powered& powered) {
        powered.live = powered.held;
        powered.rises = 0;
    });
    eachLink(world, [&](Entity target, bool isLive, bool isRising) {
        if (auto* powered = world.get<Powered>(target)) {
            powered->live += isLive ? 1 : 0;
            powered->rises += isRising ? 1 : 0;
        }
    });
}

/// All at once, from the last tally, so that the order of the gates plays no part.
bool updateGates(World& world) {
    bool changed = false;
    world.each<Gate, Signal>([&](Entity entity, const Gate& gate, Signal& signal) {
        const auto* found = world.get<Powered>(entity);
        const Powered inputs = found ? *found : Powered{};
        const bool any = inputs.live > 0;
        const bool passes = gate.mode == GateMode::And ? any && inputs.live >= inputs.links
                                                       : any == (gate.mode == GateMode::Or);
        changed = std::exchange(signal.cause, passes) != passes || changed;
    });
    return changed;
}

void hold(World& world, Signal& signal) {
    const bool wasOnForGood = isOnForGood(signal);
    if (signal.cause) {
        signal.holdLeft = signal.once ? 1 : signal.holdTime;
    } else if (!signal.once) {
        signal.holdLeft = std::max(signal.holdLeft - 1, 0);
    }
    if (isOnForGood(signal) && !wasOnForGood) {
        for (const Entity target : world.constants()[signal.targets]) {
            if (auto* powered = world.get<Powered>(target)) {
                powered->held = std::min(powered->held + 1, powered->links);
            }
        }
    }
}

} // namespace

void markLinked(World& world) {
    std::map<Entity, int> links;
    eachLink(world, [&](Entity target, bool, bool) { ++links[target]; });
    for (const auto& [target, count] : links) {
        world.add<Powered>(target, count);
    }
}

void sendSignals(const Tick& tick) {
    World& world = tick.world;
    tally(world);
    for (int round = 0; round < mostRounds && updateGates(world); ++round) {
        tally(world);
    }
    world.each<Signal>([&](Entity entity, Signal& signal) {
        const bool wasOn = std::exchange(signal.on, outputOf(signal));
        if (signal.on != wasOn && world.progress().tick > 0 &&
            (world.has<Switch>(entity) || world.has<PressurePlate>(entity))) {
            tick.announce(signal.on != signal.invert ? EventKind::TurnOn : EventKind::TurnOff,
                          entity);
        }
        hold(world, signal);
    });
}

} // namespace gantry
