#pragma once

#include "shared/sim/buttons.h"

namespace gantry {

/// Keeps presses, which come at any time, until a tick has seen them.
class Taps {
public:
    /// For a button that was up.
    void press(Button button) { unseen_[static_cast<std::size_t>(button)] = true; }
    void forget() { unseen_ = {}; }
    /// Whether the latest tick saw the button down, or a press of it is waiting.
    bool isDown(Button button) const;

    /// Call once for each tick, with the buttons that are down now.
    Buttons sample(Buttons held);

private:
    std::array<bool, buttonNames.size()> unseen_{};
    Buttons sampled_;
};

} // namespace gantry
