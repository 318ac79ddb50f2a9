#pragma once

#include "shared/core/entity.h"
#include "shared/core/fixed.h"

namespace gantry {

struct ComponentType;

/// Pulls an entity down until it lands on something solid.
struct Gravity {
    Fixed acceleration = 112.5_fx;
    Fixed maxFallSpeed = 20_fx;
    Fixed yVelocity;
    Fixed weight = 1_fx;
    Fixed pull = 1_fx;
    Entity support;
    bool grounded = false;

    /// Leaves the ground with this upward speed.
    void launch(Fixed speed) {
        yVelocity = speed;
        support = {};
        grounded = false;
    }
};

ComponentType describeGravity();

} // namespace gantry
