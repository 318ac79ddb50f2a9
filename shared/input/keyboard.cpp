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
            held_.release(*place);
        }
    }
    return button.has_value();
}

void Keyboard::hold(const QKeyEvent& press, const Bindings& bindings) {
    const auto place = placeOf(press);
    const auto button = place ? bindings.buttonOf(*place) : std::nullopt;
    if (button && !isShortcut(press)) {
        held_.hold(*place, *button);
    }
}

bool Keyboard::isRepeat(const QKeyEvent& press) const {
    // On X11 Qt fails to flag many repeats, but their release and press bear the same time.
    return press.isAutoRepeat() ||
           (isPhysical(press) &&
            lastRelease_ == std::pair(press.nativeScanCode(), press.timestamp()));
}

void Keyboard::press(KeyPlace place, Button button, bool repeats) {
    // Once a tick has seen the button up, it would take a repeat for a second press.
    if (!repeats) {
        held_.press(place, button);
    } else if (!actsOnPress(button) || held_.isDown(button)) {
        held_.hold(place, button);
    }
}

} // namespace gantry
