#pragma once

#include "shared/input/bindings.h"
#include "shared/input/held_controls.h"

namespace gantry {

/// Turns gamepad events into the buttons of each tick, as Keyboard does for keys.
class Pad {
public:
    void handle(PadEvent event, const Bindings& bindings);
    /// Takes a press that was meant for something else: it counts only while the button stays down.
    void hold(PadButton padButton, const Bindings& bindings);
    void releaseAll() { held_.releaseAll(); }
    /// Call once for each tick.
    Buttons sample() { return held_.sample(); }

private:
    HeldControls<PadButton> held_;
};

} // namespace gantry
