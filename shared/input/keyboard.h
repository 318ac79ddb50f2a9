#pragma once

#include "shared/input/bindings.h"
#include "shared/input/taps.h"

#include <QtGlobal>

#include <map>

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
    /// For when the focus goes, since the releases will go with it.
    void releaseAll();
    /// Call once for each tick.
    Buttons sample() { return taps_.sample(held()); }

private:
    struct KeyState {
        Button button{};
        bool isDown = false;
        std::optional<quint64> releasedAt; ///< Milliseconds, by the display's clock.
    };

    void press(KeyState& key, const QKeyEvent& event);
    Buttons held() const;

    std::map<KeyPlace, KeyState> keys_;
    Taps taps_;
};

} // namespace gantry
