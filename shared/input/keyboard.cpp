#include "shared/input/keyboard.h"

#include <QKeyEvent>

#include <algorithm>
#include <utility>

namespace gantry {
namespace {

struct Binding {
    Button button;
    Qt::Key key;          ///< What it means on a US keyboard.
    quint32 scanCode = 0; ///< Its XKB position; zero for a key that no layout moves.
};

constexpr std::array bindings{
    Binding{Button::Left, Qt::Key_Left},   Binding{Button::Left, Qt::Key_A, 38},
    Binding{Button::Right, Qt::Key_Right}, Binding{Button::Right, Qt::Key_D, 40},
    Binding{Button::Up, Qt::Key_Up},       Binding{Button::Up, Qt::Key_W, 25},
    Binding{Button::Down, Qt::Key_Down},   Binding{Button::Down, Qt::Key_S, 39},
    Binding{Button::Jump, Qt::Key_Space},  Binding{Button::Jump, Qt::Key_Z, 52},
    Binding{Button::Grab, Qt::Key_X, 53},  Binding{Button::Grab, Qt::Key_E, 26},
    Binding{Button::Fire, Qt::Key_C, 54},  Binding{Button::Fire, Qt::Key_F, 41},
};

/// Events that a program made up have no position, and no clock to rely on.
bool isPhysical(const QKeyEvent& event) {
    return event.nativeScanCode() != 0;
}

bool matches(const Binding& binding, const QKeyEvent& event) {
    return binding.scanCode != 0 && isPhysical(event) ? binding.scanCode == event.nativeScanCode()
                                                      : binding.key == event.key();
}

/// Whether going down is itself an action, which must not happen twice for one press.
bool actsOnPress(Button button) {
    return button == Button::Jump || button == Button::Grab;
}

} // namespace

bool Keyboard::handle(const QKeyEvent& event) {
    const auto* binding = std::ranges::find_if(
        bindings, [&](const Binding& candidate) { return matches(candidate, event); });
    const bool isPress = event.type() == QEvent::KeyPress;
    const bool isShortcut =
        event.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier);
    if (binding == bindings.end() || (isPress && isShortcut)) {
        return false;
    }
    Key& key = keys_.try_emplace(binding - bindings.begin(), Key{binding->button}).first->second;
    if (isPress) {
        press(key, event);
    } else if (event.type() == QEvent::KeyRelease && !event.isAutoRepeat()) {
        key.isDown = false;
        key.releasedAt = event.timestamp();
    }
    return true;
}

void Keyboard::press(Key& key, const QKeyEvent& event) {
    bool& unseen = unseenPress_[static_cast<std::size_t>(key.button)];
    // On X11 Qt fails to flag many repeats, but their release and press bear the same time.
    const bool isRepeat =
        event.isAutoRepeat() || (isPhysical(event) && key.releasedAt == event.timestamp());
    if (!isRepeat) {
        unseen = unseen || !isHeld(key.button);
        key.isDown = true;
    } else if (!actsOnPress(key.button) || unseen || sampled_.has(key.button)) {
        // Otherwise a tick has seen the button up, and would take this for a second press.
        key.isDown = true;
    }
}

void Keyboard::releaseAll() {
    keys_.clear();
    unseenPress_ = {};
}

Buttons Keyboard::sample() {
    Buttons buttons;
    for (std::size_t index = 0; index < unseenPress_.size(); ++index) {
        const auto button = static_cast<Button>(index);
        // A new press of a button that the last tick saw down needs one tick up before it.
        const bool mustRise = unseenPress_[index] && sampled_.has(button);
        if (!mustRise && (std::exchange(unseenPress_[index], false) || isHeld(button))) {
            buttons.add(button);
        }
    }
    sampled_ = buttons;
    return buttons;
}

bool Keyboard::isHeld(Button button) const {
    return std::ranges::any_of(keys_, [&](const auto& entry) {
        return entry.second.button == button && entry.second.isDown;
    });
}

QString controlsHint() {
    return QStringLiteral("Arrows or WASD move  ·  Space jumps  ·  X or E picks up and throws");
}

} // namespace gantry
