#pragma once

#include "shared/sim/space.h"

// The systems, by file. simulation.cpp gives their order.

namespace gantry {

/// All that a system may touch.
struct Tick {
    const Level& level;
    World& world;
    Space& space;
    Buttons buttons;
};

// control.cpp
void clearIntents(const Tick& tick);
void controlPlayers(const Tick& tick);

// carry.cpp
void breakLostHolds(const Tick& tick);
void grabAndThrow(const Tick& tick);

// unstick.cpp
void freeStuckBodies(const Tick& tick);

// walk.cpp
void walk(const Tick& tick);

// push.cpp
void push(const Tick& tick);

// sideways.cpp
void moveSideways(const Tick& tick);
void applyFriction(const Tick& tick);

// fall.cpp
void findFooting(const Tick& tick);
void fall(const Tick& tick);

// paths.cpp
void followPaths(const Tick& tick);

// surfaces.cpp
void convey(const Tick& tick);
void bounce(const Tick& tick);

// attach.cpp
void followParents(const Tick& tick);

// outcome.cpp
void reachGoals(const Tick& tick);
void loseLives(const Tick& tick);
void removeFallen(const Tick& tick);

// camera.cpp
void moveCameras(const Tick& tick);
/// The point that an entity's Camera would look at if it never lagged.
Vec2 cameraAim(const Level& level, const World& world, Entity entity);

} // namespace gantry
