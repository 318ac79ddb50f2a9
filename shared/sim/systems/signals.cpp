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

/// Calls `visit(Entity target, bool isLive, bool isRising)` for each link.
template <class Visit>
void eachLink(const World& world, Visit visit) {
    world.each<Signal>([&](Entity, const Signal& signal) {
        for (const Entity target : world.constants()[signal.targets]) {
            visit(target, outputOf(signal), outputOf(signal) && !signal.on);
        }
    });
    world.each<Phases>([&](Entity, const Phases& phases) {
        for (const Phase& phase : world.constants()[phases.phases]) {
            const bool isNow = &phase == phases.now(world.constants());
            visit(phase.target, isNow, isNow && phases.elapsed == 0);
        }
    });
}

void tally(World& world) {
    world.each<Powered>([](Entity, Powered& powered) { powered = {}; });
    eachLink(world, [&](Entity target, bool isLive, bool isRising) {
        if (auto* powered = world.get<Powered>(target)) {
            ++powered->links;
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
        const bool passes = gate.mode == GateMode::And ? any && inputs.live == inputs.links
                                                       : any == (gate.mode == GateMode::Or);
        changed = std::exchange(signal.cause, passes) != passes || changed;
    });
    return changed;
}

} // namespace

void markLinked(World& world) {
    const World::Batch batch(world);
    eachLink(world, [&](Entity target, bool, bool) { world.add<Powered>(target); });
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
        if (signal.cause) {
            signal.holdLeft = signal.once ? 1 : signal.holdTime;
        } else if (!signal.once) {
            signal.holdLeft = std::max(signal.holdLeft - 1, 0);
        }
    });
}

} // namespace gantry
