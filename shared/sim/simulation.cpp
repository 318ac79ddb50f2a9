#include "shared/sim/simulation.h"

#include "shared/sim/systems/systems.h"

namespace gantry {
namespace {

/// Every system, in the order that they run in each tick.
constexpr std::array systems{
    // Begin from a sound state.
    breakLostHolds,
    freeStuckBodies,
    findFooting,
    // Controllers write intents.
    clearIntents,
    controlPlayers,
    // Intents and pushes become velocities.
    grabAndThrow,
    walk,
    push,
    // Velocities become motion.
    followPaths,
    convey,
    moveSideways,
    fall,
    bounce,
    applyFriction,
    followParents,
    // Where things ended up has consequences.
    reachGoals,
    loseLives,
    removeFallen,
    followParents, // Again, for parents that have just respawned or gone.
    moveCameras,
};

} // namespace

void Simulation::step(World& world, Buttons buttons) {
    if (world.progress().outcome != Outcome::Playing) {
        return;
    }
    Space space(*level_, world, grid_);
    const Tick tick{*level_, world, space, buttons};
    for (const auto system : systems) {
        // What a system adds, removes or destroys takes effect when it returns.
        const World::Batch batch(world);
        system(tick);
    }
    world.progress().previousButtons = buttons;
    ++world.progress().tick;
}

} // namespace gantry
