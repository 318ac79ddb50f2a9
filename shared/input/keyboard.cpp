#include "shared/input/keyboard.h"

#include <QKeyEvent>

namespace gantry {
namespace {

/// Whether going down is itself an action, which must not happen twice for one press.
bool actsOnPress(Button button) {
    return button == Button::Jump || button == Button::Grab;
}

} // namespace

bool Keyboard::handle(const QKeyEvent& event, const Bindings& bindings) {
    const auto place = placeOf(event);
    const auto button = place ? bindings.buttonOf(*place) : std::nullopt;
    const bool isPress = event.type() == QEvent::KeyPress;
    const bool isShortcut =
        event.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier);
    if (!button || (isPress && isShortcut)) {
        return false;
    }
    KeyState& key = keys_[*place];
    key.button = *button;
    if (isPress) {
        press(key, event);
    } else if (event.type() == QEvent::KeyRelease && !event.isAutoRepeat()) {
        key.isDown = false;
        key.releasedAt = event.timestamp();
    }
    return true;
}

void Keyboard::press(KeyState& key, const QKeyEvent& event) {
    // On X11 Qt fails to flag many repeats, but their release and press bear the same time.
    const bool isRepeat =
        event.isAutoRepeat() || (isPhysical(event) && key.releasedAt == event.timestamp());
    if (!isRepeat) {
        if (!held().has(key.button)) {
            taps_.press(key.button);
        }
        key.isDown = true;
    } else if (!actsOnPress(key.button) || taps_.isDown(key.button)) {
        // Otherwise a tick has seen the button up, and would take this for a second press.
        key.isDown = true;
    }
}

void Keyboard::releaseAll() {
    keys_.clear();
    taps_.forget();
}

Buttons Keyboard::held() const {
    Buttons buttons;
    for (const auto& [place, key] : keys_) {
        if (key.isDown) {
            buttons.add(key.button);
        }
    }
    return buttons;
}

} // namespace gantry
