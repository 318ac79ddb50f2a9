#pragma once

#include "shared/input/taps.h"

#include <map>

namespace gantry {

/// The keys, or the gamepad's buttons, that are down, and the game's buttons that they hold.
template <class Control>
class HeldControls {
public:
    /// It counts for a tick, however soon it is released.
    void press(Control control, Button button) {
        if (!held().has(button)) {
            taps_.press(button);
        }
        hold(control, button);
    }
    /// It counts only while it stays down.
    void hold(Control control, Button button) { down_[control] = button; }
    void release(Control control) { down_.erase(control); }
    void releaseAll() {
        down_.clear();
        taps_.forget();
    }

    /// See Taps::isDown().
    bool isDown(Button button) const { return taps_.isDown(button); }
    /// Call once for each tick.
    Buttons sample() { return taps_.sample(held()); }

private:
    Buttons held() const {
        Buttons buttons;
        for (const auto& [control, button] : down_) {
            buttons.add(button);
        }
        return buttons;
    }

    std::map<Control, Button> down_;
    Taps taps_;
};

} // namespace gantry
