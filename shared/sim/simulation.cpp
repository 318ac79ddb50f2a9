#include "shared/sim/simulation.h"

#include "shared/components/respawning.h"
#include "shared/sim/systems/systems.h"

namespace gantry {
namespace {

using System = void (*)(const Tick&);

/// Every system, in the order that they run in each tick.
constexpr std::array systems{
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
    // Causes become signals, and signals turn things on.
    clearCauses,
    senseBodies,
    workSwitches,
    keepCount,
    sendSignals,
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
    removeFinished,
    collectItems,
    reachCheckpoints,
    reachGoals,
    loseLives,
    removeFallen,
    followParents, // Again, for parents that have just gone.
    moveCameras,
};

/// All that runs between the loss of a life and the player's return.
constexpr std::array whileRespawning{respawn, followParents};

void run(std::span<const System> list, const Tick& tick) {
    for (const System system : list) {
        // What a system adds, removes, destroys or spawns takes effect when it returns.
        {
            const World::Batch batch(tick.world);
            system(tick);
        }
        for (const Spawn& request : std::exchange(tick.spawns, {})) {
            spawn(tick.level, tick.space, request);
        }
    }
}

} // namespace

void Simulation::step(World& world, Buttons buttons) {
    events_.clear();
    if (world.progress().outcome != Outcome::Playing) {
        return;
    }
    Space space(*level_, world, grid_);
    std::vector<Spawn> spawns;
    const Tick tick{*level_, world, space, buttons, victimGrid_, events_, spawns};
    if (world.count<Respawning>() > 0) {
        run(whileRespawning, tick);
    } else {
        run(systems, tick);
    }
    world.progress().previousButtons = buttons;
    ++world.progress().tick;
}

} // namespace gantry
