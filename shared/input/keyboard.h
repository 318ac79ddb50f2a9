#pragma once

#include "shared/sim/buttons.h"

#include <QString>

#include <cstddef>
#include <map>
#include <optional>

class QKeyEvent;

namespace gantry {

/// Turns key events, which come at any time, into the buttons of each tick.
///
/// Letters count by their position, so WASD is in the same place on every layout. A tap between two
/// ticks holds its button for one tick, and auto-repeat never looks like tapping.
class Keyboard {
public:
    /// Takes a press or a release, and says whether it is of a game key. A press with Ctrl, Alt or
    /// Meta is left for shortcuts.
    bool handle(const QKeyEvent& event);
    /// For when the focus goes, since the releases will go with it.
    void releaseAll();
    /// Call once for each tick.
    Buttons sample();

private:
    struct Key {
        Button button{};
        bool isDown = false;
        std::optional<quint64> releasedAt; ///< Milliseconds, by the display's clock.
    };

    void press(Key& key, const QKeyEvent& event);
    bool isHeld(Button button) const;

    std::map<std::size_t, Key> keys_; ///< By their place in the table of bindings.
    std::array<bool, buttonNames.size()> unseenPress_{};
    Buttons sampled_;
};

/// One line that names the keys.
QString controlsHint();

} // namespace gantry
