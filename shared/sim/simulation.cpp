#include "shared/sim/simulation.h"

#include "shared/components/respawning.h"
#include "shared/sim/script_runner.h"
#include "shared/sim/systems/systems.h"

namespace gantry {
namespace {

struct System {
    // NOLINTNEXTLINE(google-explicit-constructor): a list of systems is a list of their functions.
    constexpr System(void (*function)(const Tick&)) : run(function) {}

    void (*run)(const Tick&);
    bool callsScripts = false;
};

constexpr System scripts(System system) {
    system.callsScripts = true;
    return system;
}

/// Every system, in the order that they run in each tick.
constexpr auto systems = std::to_array<System>({
    // Begin from a sound state.
    breakLostHolds,
    freeStuckBodies,
    findFooting,
    wake,
    // Controllers write intents, and a later one overrules an earlier.
    clearIntents,
    controlPatrols,
    controlChasers,
    controlTurrets,
    controlPhases,
    controlPlayers,
    scripts(startScripts),
    scripts(updateScripts),
    controlScripted,
    // Causes become signals, and signals turn things on.
    clearCauses,
    senseBodies,
    workSwitches,
    keepCount,
    senseScripted,
    sendSignals,
    scripts(signalScripts),
    moveDoors,
    runSpawners,
    // Intents and pushes become velocities.
    grabAndThrow,
    walk,
    push,
    // Velocities become motion.
    scroll,
    followPaths,
    flyShips,
    convey,
    moveSideways,
    fall,
    bounce,
    applyFriction,
    teleport,
    keepPlayersInFrame,
    followParents,
    // Blows are dealt.
    recover,
    turnAims,
    fireWeapons,
    flyProjectiles,
    fireBeams,
    stomp,
    strikeWithThrown,
    hurtByTouch,
    crumble,
    // Where things ended up has consequences.
    scripts(touchScripts),
    removeFinished,
    collectItems,
    reachCheckpoints,
    reachGoals,
    loseLives,
    removeFallen,
    followParents, // Again, for parents that have just gone.
    moveCameras,
});

/// All that runs between the loss of a life and the player's return.
constexpr std::array<System, 2> whileRespawning{respawn, followParents};

/// What a system adds, removes, destroys or spawns takes effect when it returns. Scripts then hear
/// of the damage that it did, and of what it destroys while that is still there.
void run(std::span<const System> list, const Tick& tick) {
    for (const System& system : list) {
        if (!system.callsScripts) {
            const World::Batch batch(tick.world);
            system.run(tick);
            if (tick.scripting) {
                tick.scripting->doomed = tick.world.takePendingDeaths();
            }
        } else if (tick.scripting) {
            system.run(tick);
        }
        if (tick.scripting) {
            settleScripts(tick);
        }
        for (const Spawn& request : tick.spawns) {
            spawn(tick.level, tick.space, request);
        }
        tick.spawns.clear();
        tick.space.settle();
    }
}

} // namespace

void Simulation::step(World& world, Buttons buttons) {
    events_.clear();
    scriptOutput_ = {};
    if (world.progress().outcome != Outcome::Playing) {
        return;
    }
    if (!memory_.value) {
        memory_.value = std::make_shared<SpaceMemory>();
    }
    if (sleeping_ == Sleeping::Off) {
        world.rest().stirAll();
    }
    Space space(*level_, world, *memory_.value);
    std::vector<Spawn> spawns;
    Tick tick{*level_, world, space, buttons, hitboxGrid_, events_, spawns};
    std::optional<Scripting> scripting;
    if (!level_->scripts.empty()) {
        if (!scripts_.value) {
            scripts_.value = world.registry()[level_->scripts.front()].script->makeRunner();
        }
        scripts_.value->beginTick();
        tick.scripting = &scripting.emplace(Scripting{*scripts_.value, scriptOutput_});
    }
    if (world.count<Respawning>() > 0) {
        run(whileRespawning, tick);
    } else {
        run(systems, tick);
        world.rest().endTick();
    }
    world.progress().previousButtons = buttons;
    ++world.progress().tick;
}

TickWork Simulation::work() const {
    return memory_.value ? TickWork{memory_.value->log.visits, memory_.value->comparisons}
                         : TickWork{};
}

} // namespace gantry
