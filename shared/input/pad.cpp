#include "shared/input/pad.h"

namespace gantry {

void Pad::handle(PadEvent event, const Bindings& bindings) {
    if (!event.isDown) {
        held_.release(event.button);
    } else if (const auto button = bindings.buttonOf(event.button)) {
        held_.press(event.button, *button);
    }
}

void Pad::hold(PadButton padButton, const Bindings& bindings) {
    if (const auto button = bindings.buttonOf(padButton)) {
        held_.hold(padButton, *button);
    }
}

} // namespace gantry
