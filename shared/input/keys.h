#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

class QKeyEvent;

namespace gantry {

/// A place on the keyboard, whatever the layout prints on it. The value is its XKB code.
enum class KeyPlace : std::uint8_t {};

struct KeyDescription {
    KeyPlace place;
    std::string_view name; ///< What a US keyboard prints on it, which is how files name it.
    int meaning = 0;       ///< Its Qt::Key on a US keyboard.

    /// Whether layouts differ in what they put there.
    bool typesCharacter() const { return name.size() == 1; }
};

/// The keys that a game may use. Escape, Enter, F11, Ctrl, Alt and Meta are not among them.
std::span<const KeyDescription> gameKeys();

std::optional<KeyPlace> keyNamed(std::string_view name);
const KeyDescription& describe(KeyPlace place);

/// Empty unless it is one of gameKeys().
std::optional<KeyPlace> placeOf(const QKeyEvent& event);

/// Events that a program made up have no place, and no clock to rely on.
bool isPhysical(const QKeyEvent& event);

} // namespace gantry
