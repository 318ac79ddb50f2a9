#pragma once

#include "shared/sim/space.h"

// Moves bodies through a Space. A body takes what it carries with it, and the two collide as one.
// An entity without a collider is stopped by nothing.

namespace gantry {

/// How far the body could go, without moving it.
Sweep probe(const Space& space, Entity entity, Axis axis, Fixed distance);

/// Goes straight, as far as it can.
Sweep move(Space& space, Entity entity, Axis axis, Fixed distance);

/// The same for a body and a load that is known already.
Sweep move(Space& space, Movers movers, Axis axis, Fixed distance);

/// Goes there with no test for collisions.
void shiftWithLoad(Space& space, Entity entity, Vec2 offset);

/// Goes sideways and then up or down, each as far as it can. Returns how far that was.
Vec2 moveBy(Space& space, Entity entity, Vec2 offset);

/// Puts it elsewhere, whatever is in the way. It lets go of a load that has no room there.
void carryTo(Space& space, Entity entity, Vec2 offset);

/// Goes sideways along the ground: up and down slopes, stopping over a hole that it fits, and with
/// whatever rides on it. Reports an obstacle only if that cut the move short.
Sweep slide(Space& space, Entity entity, Fixed distance);

/// Takes along the `riders` of something that has just gone `distance` sideways.
void slideRiders(Space& space, std::vector<Entity> riders, Fixed distance);

/// Slides sideways round the corner of `obstacle` if that takes at most `limit` and opens the way
/// up or down (`direction` 1 or -1). `part` is the box that met it.
bool slipPast(Space& space, Entity entity, const Box& part, const Obstacle& obstacle, int direction,
              Fixed limit);

/// The bodies that stand on the entity or on its load, and count it as their support.
std::vector<Entity> ridersOf(const Space& space, Entity entity);

/// Those riders, their riders and so on, each after the one that it stands on.
std::vector<Entity> stackOn(const Space& space, Entity entity);

} // namespace gantry
