#pragma once

#include "shared/input/bindings.h"
#include "shared/input/held_controls.h"

#include <QtGlobal>

#include <utility>

namespace gantry {

/// Turns key events, which come at any time, into the buttons of each tick.
///
/// Letters count by their position, so WASD is in the same place on every layout. A tap between two
/// ticks holds its button for one tick, and auto-repeat never looks like tapping.
class Keyboard {
public:
    /// Takes a press or a release, and says whether it is of a game key. A press with Ctrl, Alt or
    /// Meta is left for shortcuts.
    bool handle(const QKeyEvent& event, const Bindings& bindings = {});
    /// Takes a press that was meant for something else: it counts only while the key stays down.
    void hold(const QKeyEvent& press, const Bindings& bindings);
    /// Whether a press, of any key, is auto-repeat. handle() must have been given every release.
    bool isRepeat(const QKeyEvent& press) const;
    /// For when the focus goes, since the releases will go with it.
    void releaseAll() { held_.releaseAll(); }
    /// Call once for each tick.
    Buttons sample() { return held_.sample(); }

private:
    void press(KeyPlace place, Button button, bool repeats);

    HeldControls<KeyPlace> held_;
    std::pair<quint32, quint64> lastRelease_; ///< Its scan code, and its time by the display.
};

} // namespace gantry
