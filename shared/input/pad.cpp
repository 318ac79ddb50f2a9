#include "shared/input/pad.h"

namespace gantry {

void Pad::handle(PadEvent event, const Bindings& bindings) {
    if (!event.isDown) {
        down_.erase(event.button);
    } else if (const auto button = bindings.buttonOf(event.button)) {
        if (!held().has(*button)) {
            taps_.press(*button);
        }
        down_[event.button] = *button;
    }
}

void Pad::hold(PadButton padButton, const Bindings& bindings) {
    if (const auto button = bindings.buttonOf(padButton)) {
        down_[padButton] = *button;
    }
}

void Pad::releaseAll() {
    down_.clear();
    taps_.forget();
}

Buttons Pad::held() const {
    Buttons buttons;
    for (const auto& [padButton, button] : down_) {
        buttons.add(button);
    }
    return buttons;
}

} // namespace gantry
