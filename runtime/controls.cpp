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

bool isDirection(MenuCommand command) {
    return command != MenuCommand::Confirm && command != MenuCommand::Back;
}

std::optional<MenuCommand> commandOf(std::optional<Button> button) {
    constexpr std::array commands{MenuCommand::Left, MenuCommand::Right, MenuCommand::Up,
                                  MenuCommand::Down, MenuCommand::Confirm};
    const auto index = static_cast<std::size_t>(button.value_or(Button::Fire));
    return index < commands.size() ? std::optional(commands[index]) : std::nullopt;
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
        const auto place = placeOf(event);
        return commandOf(place ? bindings.buttonOf(*place) : std::nullopt);
    }
}

std::optional<MenuCommand> commandOf(PadButton button) {
    return button == PadButton::East ? MenuCommand::Back : commandOf(Bindings().buttonOf(button));
}

} // namespace

void Controls::handle(const QKeyEvent& event) {
    if (event.type() == QEvent::KeyRelease) {
        keyboard_.handle(event, bindings());
        lastRelease_ = {event.key(), event.timestamp()};
        return;
    }
    device_ = Device::Keyboard;
    // Qt fails to flag many repeats, which bear the time of the release before them.
    const bool isRepeat =
        event.isAutoRepeat() ||
        (isPhysical(event) && lastRelease_ == std::pair(event.key(), event.timestamp()));
    if (event.key() == Qt::Key_F11 ||
        (isEnter(event) && event.modifiers().testFlag(Qt::AltModifier))) {
        if (!isRepeat) {
            navigator_.setFullScreen(!shell_.profile().preferences().fullScreen);
        }
    } else if (shell_.menu()) {
        pressInMenu(event, isRepeat);
    } else if (event.key() == Qt::Key_Escape && !isRepeat) {
        shell_.pause();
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
        shell_.pause();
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
    if (repeat_ && ++repeat_->ticks == repeatDelay) {
        repeat_->ticks -= repeatInterval;
        navigator_.command(*commandOf(repeat_->button));
    }
    return keyboard_.sample() | pad_.sample();
}

void Controls::pressInMenu(const QKeyEvent& event, bool isRepeat) {
    const auto command = commandOf(event, bindings());
    if (navigator_.isWaiting() && event.key() != Qt::Key_Escape) {
        if (!isRepeat) {
            navigator_.offer(placeOf(event));
        }
    } else if (command && (!isRepeat || isDirection(*command))) {
        navigator_.command(*command);
    }
}

void Controls::pressInMenu(PadButton button) {
    if (navigator_.isWaiting()) {
        navigator_.offer(button);
    } else if (button == PadButton::Start) {
        navigator_.command(shell_.isAt(Screen::Paused) ? MenuCommand::Back : MenuCommand::Confirm);
    } else if (const auto command = commandOf(button)) {
        navigator_.command(*command);
        if (isDirection(*command)) {
            repeat_ = Repeat{button};
        }
    }
}

} // namespace gantry
