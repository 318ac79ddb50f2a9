#include "runtime/controls.h"

#include <QKeyEvent>

namespace gantry {
namespace {

// In ticks.
constexpr int repeatDelay = 24;
constexpr int repeatInterval = 5;

bool isEnter(const QKeyEvent& event) {
    return event.key() == Qt::Key_Return || event.key() == Qt::Key_Enter;
}

bool isDirection(std::optional<MenuCommand> command) {
    return command && command != MenuCommand::Confirm && command != MenuCommand::Back;
}

std::optional<MenuCommand> commandOf(std::optional<Button> button) {
    if (!button) {
        return std::nullopt;
    }
    switch (*button) {
    case Button::Left:
        return MenuCommand::Left;
    case Button::Right:
        return MenuCommand::Right;
    case Button::Up:
        return MenuCommand::Up;
    case Button::Down:
        return MenuCommand::Down;
    case Button::Jump:
        return MenuCommand::Confirm;
    case Button::Grab:
    case Button::Fire:
        break;
    }
    return std::nullopt;
}

std::optional<Button> buttonOf(const QKeyEvent& event, const Bindings& bindings) {
    const auto place = placeOf(event);
    return place ? bindings.buttonOf(*place) : std::nullopt;
}

/// The arrows, Enter and Escape always work, so no rebinding can lock a person out.
std::optional<MenuCommand> commandOf(const QKeyEvent& event, const Bindings& bindings) {
    switch (event.key()) {
    case Qt::Key_Left:
        return MenuCommand::Left;
    case Qt::Key_Right:
        return MenuCommand::Right;
    case Qt::Key_Up:
        return MenuCommand::Up;
    case Qt::Key_Down:
        return MenuCommand::Down;
    case Qt::Key_Return:
    case Qt::Key_Enter:
        return MenuCommand::Confirm;
    case Qt::Key_Escape:
        return MenuCommand::Back;
    default:
        return commandOf(buttonOf(event, bindings));
    }
}

std::optional<MenuCommand> commandOf(PadButton button) {
    return button == PadButton::East ? MenuCommand::Back : commandOf(Bindings().buttonOf(button));
}

} // namespace

void Controls::handle(const QKeyEvent& event) {
    if (event.type() == QEvent::KeyRelease) {
        keyboard_.handle(event, bindings());
        return;
    }
    device_ = Device::Keyboard;
    const bool isRepeat = keyboard_.isRepeat(event);
    if (event.key() == Qt::Key_F11 ||
        (isEnter(event) && event.modifiers().testFlag(Qt::AltModifier))) {
        if (!isRepeat) {
            navigator_.setFullScreen(!shell_.profile().preferences().fullScreen);
        }
    } else if (shell_.menu()) {
        pressInMenu(event, isRepeat);
    } else if (event.key() == Qt::Key_Escape && !isRepeat) {
        pause();
    } else {
        keyboard_.handle(event, bindings());
    }
}

void Controls::handle(PadEvent event) {
    if (!event.isDown) {
        pad_.handle(event, bindings());
        if (repeat_ && repeat_->button == event.button) {
            repeat_.reset();
        }
        return;
    }
    device_ = Device::Gamepad;
    if (shell_.menu()) {
        pressInMenu(event.button);
    } else if (event.button == PadButton::Start) {
        pause();
    } else {
        pad_.handle(event, bindings());
    }
}

void Controls::releaseAll() {
    keyboard_.releaseAll();
    pad_.releaseAll();
    repeat_.reset();
}

Buttons Controls::sample() {
    const Buttons buttons = keyboard_.sample() | pad_.sample();
    if (!shell_.menu()) {
        restLeft_ = restTicks;
        repeat_.reset();
    } else if (restLeft_ > 0) {
        restLeft_ = buttons == Buttons() ? restLeft_ - 1 : restTicks;
    }
    if (repeat_ && ++repeat_->ticks == repeatDelay) {
        repeat_->ticks -= repeatInterval;
        navigator_.command(*commandOf(repeat_->button));
    }
    return buttons;
}

void Controls::pause() {
    shell_.pause();
    restLeft_ = 0;
}

bool Controls::breakRest() {
    restLeft_ = restLeft_ > 0 ? restTicks : 0;
    return restLeft_ > 0;
}

void Controls::pressInMenu(const QKeyEvent& event, bool isRepeat) {
    if (navigator_.isWaiting() && event.key() != Qt::Key_Escape) {
        if (!isRepeat) {
            navigator_.offer(placeOf(event));
        }
        return;
    }
    const auto button = buttonOf(event, bindings());
    const auto command = commandOf(event, bindings());
    const bool isTooSoon = button && breakRest();
    if (isDirection(commandOf(button))) {
        keyboard_.hold(event, bindings());
    }
    if (isDirection(command) || (command && !isRepeat && !isTooSoon)) {
        navigator_.command(*command);
    }
}

void Controls::pressInMenu(PadButton button) {
    if (navigator_.isWaiting()) {
        navigator_.offer(button);
        return;
    }
    if (button == PadButton::Start) {
        navigator_.command(shell_.isAt(Screen::Paused) ? MenuCommand::Back : MenuCommand::Confirm);
        return;
    }
    const auto command = commandOf(button);
    const bool isTooSoon = breakRest();
    if (command && !isDirection(command)) {
        if (!isTooSoon) {
            navigator_.command(*command);
        }
        return;
    }
    if (isDirection(commandOf(bindings().buttonOf(button)))) {
        pad_.hold(button, bindings());
    }
    if (command) {
        navigator_.command(*command);
        repeat_ = Repeat{button};
    }
}

} // namespace gantry
