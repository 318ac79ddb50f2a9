#pragma once

#include "shared/sim/systems/tick.h"

// The systems, by file. simulation.cpp gives their order.

namespace gantry {

// control.cpp
void clearIntents(const Tick& tick);
void controlPatrols(const Tick& tick);
void controlChasers(const Tick& tick);
void controlTurrets(const Tick& tick);
void controlPlayers(const Tick& tick);
void controlScripted(const Tick& tick);

// scripts.cpp. These run outside any Batch, and only in a level with scripts.
void startScripts(const Tick& tick);
void updateScripts(const Tick& tick);
void signalScripts(const Tick& tick);
void touchScripts(const Tick& tick);
/// Tells scripts of the damage and the destructions that wait, and then carries out the latter.
void settleScripts(const Tick& tick);

// phases.cpp
void controlPhases(const Tick& tick);

// senses.cpp
void clearCauses(const Tick& tick);
void senseBodies(const Tick& tick);
void workSwitches(const Tick& tick);
void keepCount(const Tick& tick);
void senseScripted(const Tick& tick);

// signals.cpp
void sendSignals(const Tick& tick);
/// Gives Powered to whatever a signal leads to, so that it starts off.
void markLinked(World& world);

// doors.cpp
void moveDoors(const Tick& tick);

// wake.cpp
void wake(const Tick& tick);

// spawners.cpp
void runSpawners(const Tick& tick);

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

// flight.cpp
void scroll(const Tick& tick);
void flyShips(const Tick& tick);
void keepPlayersInFrame(const Tick& tick);
/// Whether a scrolling camera has gone on without it.
bool isLeftBehind(const World& world, Entity entity);

// surfaces.cpp
void convey(const Tick& tick);
void bounce(const Tick& tick);

// attach.cpp
void followParents(const Tick& tick);

// guns.cpp
void turnAims(const Tick& tick);
void fireWeapons(const Tick& tick);
void fireBeams(const Tick& tick);

// projectiles.cpp
void flyProjectiles(const Tick& tick);

// contact.cpp
void recover(const Tick& tick);
void stomp(const Tick& tick);
void strikeWithThrown(const Tick& tick);
void hurtByTouch(const Tick& tick);
void crumble(const Tick& tick);

// rewards.cpp
void collectItems(const Tick& tick);
void removeFinished(const Tick& tick);

// teleport.cpp
void teleport(const Tick& tick);

// respawn.cpp
void reachCheckpoints(const Tick& tick);
void respawn(const Tick& tick);

// outcome.cpp
void reachGoals(const Tick& tick);
void loseLives(const Tick& tick);
void removeFallen(const Tick& tick);

// camera.cpp
void moveCameras(const Tick& tick);
/// Puts each camera where it starts.
void placeCameras(const Level& level, World& world);

} // namespace gantry
