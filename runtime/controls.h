#pragma once

#include "runtime/menus/navigator.h"
#include "shared/input/keyboard.h"
#include "shared/input/pad.h"

namespace gantry {

/// Gives keys and gamepad buttons to the level or to the menu, whichever is up. The press that
/// closes a menu is never also a move, and presses meant for a level that has just ended choose
/// nothing in the menu that follows it.
class Controls {
public:
    /// How long the game's buttons must rest before they choose in a menu that opened by itself.
    static constexpr int restTicks = ticksPerSecond / 2;

    /// Both must outlive it.
    Controls(Shell& shell, Navigator& navigator) : shell_(shell), navigator_(navigator) {}

    void handle(const QKeyEvent& event);
    void handle(PadEvent event);
    /// For when the focus goes, since the releases will go with it.
    void releaseAll();
    /// Call once for each tick. It also repeats a direction that is held on a gamepad in a menu.
    Buttons sample();

    /// The one that was last pressed.
    Device device() const { return device_; }

private:
    struct Repeat {
        PadButton button;
        int ticks = 0;
    };

    const Bindings& bindings() const { return shell_.profile().preferences().bindings; }
    void pause();
    /// Says whether the game's buttons have yet to rest, and if so starts their rest again.
    bool breakRest();
    void pressInMenu(const QKeyEvent& event, bool isRepeat);
    void pressInMenu(PadButton button);

    Shell& shell_;
    Navigator& navigator_;
    Keyboard keyboard_;
    Pad pad_;
    Device device_ = Device::Keyboard;
    int restLeft_ = 0; ///< In ticks.
    std::optional<Repeat> repeat_;
};

} // namespace gantry
