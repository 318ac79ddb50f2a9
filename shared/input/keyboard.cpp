#include "shared/input/keyboard.h"

#include <QKeyEvent>

namespace gantry {
namespace {

/// Whether going down is itself an action, which must not happen twice for one press.
bool actsOnPress(Button button) {
    return button == Button::Jump || button == Button::Grab;
}

bool isShortcut(const QKeyEvent& event) {
    return event.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier);
}

} // namespace

bool Keyboard::handle(const QKeyEvent& event, const Bindings& bindings) {
    const auto place = placeOf(event);
    const auto button = place ? bindings.buttonOf(*place) : std::nullopt;
    if (event.type() == QEvent::KeyPress) {
        if (!button || isShortcut(event)) {
            return false;
        }
        press(*place, *button, isRepeat(event));
    } else if (event.type() == QEvent::KeyRelease) {
        lastRelease_ = {event.nativeScanCode(), event.timestamp()};
        // The key may have been unbound while it was down.
        if (place && !event.isAutoRepeat()) {
            down_.erase(*place);
        }
    }
    return button.has_value();
}

void Keyboard::hold(const QKeyEvent& press, const Bindings& bindings) {
    const auto place = placeOf(press);
    const auto button = place ? bindings.buttonOf(*place) : std::nullopt;
    if (button && !isShortcut(press)) {
        down_[*place] = *button;
    }
}

bool Keyboard::isRepeat(const QKeyEvent& press) const {
    // On X11 Qt fails to flag many repeats, but their release and press bear the same time.
    return press.isAutoRepeat() ||
           (isPhysical(press) &&
            lastRelease_ == std::pair(press.nativeScanCode(), press.timestamp()));
}

void Keyboard::press(KeyPlace place, Button button, bool repeats) {
    if (repeats && actsOnPress(button) && !taps_.isDown(button)) {
        // A tick has seen the button up, and would take this for a second press.
        return;
    }
    if (!repeats && !held().has(button)) {
        taps_.press(button);
    }
    down_[place] = button;
}

void Keyboard::releaseAll() {
    down_.clear();
    taps_.forget();
}

Buttons Keyboard::held() const {
    Buttons buttons;
    for (const auto& [place, button] : down_) {
        buttons.add(button);
    }
    return buttons;
}

} // namespace gantry
