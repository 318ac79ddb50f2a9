#pragma once

namespace gantry {

struct ComponentType;

/// Flips its Signal when the player presses Up or Grab at it.
struct Switch {
    bool flipped = false;
    bool byBlows = true;
    bool springBack = false;
};

ComponentType describeSwitch();

} // namespace gantry
