#pragma once

#include "shared/sim/level.h"

#include <vector>

namespace gantry::solver {

/// A loose body: one that can be carried or pushed, or that just falls.
struct Crate {
    Entity entity;
    Box box;
    Fixed weight;
    bool isHeld = false;
    bool isPickupable = false;
};

std::vector<Crate> cratesIn(const World& world);

/// Whether the crate is in a sensor's hitbox, or is piled close above it.
bool restsOn(const Crate& crate, const Box& sensor);

/// The weight that sets off a plate or a trigger.
Fixed weightWanted(const World& world, Entity sensor);

} // namespace gantry::solver
