#include "shared/input/taps.h"

#include <utility>

namespace gantry {

bool Taps::isDown(Button button) const {
    return unseen_[static_cast<std::size_t>(button)] || sampled_.has(button);
}

Buttons Taps::sample(Buttons held) {
    Buttons buttons;
    for (std::size_t index = 0; index < unseen_.size(); ++index) {
        const auto button = static_cast<Button>(index);
        // A new press of a button that the last tick saw down needs one tick up before it.
        const bool mustRise = unseen_[index] && sampled_.has(button);
        if (!mustRise && (std::exchange(unseen_[index], false) || held.has(button))) {
            buttons.add(button);
        }
    }
    sampled_ = buttons;
    return buttons;
}

} // namespace gantry
