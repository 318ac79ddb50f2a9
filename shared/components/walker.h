#pragma once

#include "shared/core/fixed.h"

namespace gantry {

struct ComponentType;

/// Runs, jumps and climbs as the entity's Intent asks.
struct Walker {
    Fixed runSpeed = 11.25_fx;
    Fixed carrySpeed = 8.75_fx;
    Fixed acceleration = 125_fx;
    Fixed airControl = 0.65_fx;
    Fixed jumpSpeed = 13.125_fx;
    std::int32_t jumpHold = 12;
    std::int32_t coyoteTime = 6;
    std::int32_t jumpBuffer = 5;
    Fixed climbSpeed = 6_fx;
    std::int32_t airJumps = 0;
    bool wallJump = false;
    bool dash = false;
    Fixed dashSpeed = 30_fx;
    std::int32_t dashTime = 9;

    Fixed velocity;
    std::int32_t holdLeft = 0;
    std::int32_t coyoteLeft = 0;
    std::int32_t bufferLeft = 0;
    bool climbing = false;
    std::int32_t airJumpsUsed = 0;
    bool dashUsed = false;
    std::int32_t dashLeft = 0;
    std::int32_t kickLeft = 0;
};

ComponentType describeWalker();

} // namespace gantry
