#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace gantry {

/// A control of a gamepad, by its place on the usual layout. The left stick counts as four.
enum class PadButton : std::uint8_t {
    South,
    East,
    West,
    North,
    LeftShoulder,
    RightShoulder,
    LeftTrigger,
    RightTrigger,
    LeftClick,
    RightClick,
    Select,
    Left,
    Right,
    Up,
    Down,
    Start,
    StickLeft,
    StickRight,
    StickUp,
    StickDown,
};

constexpr std::size_t padButtonCount = static_cast<std::size_t>(PadButton::StickDown) + 1;

/// Of the buttons that a game may use, in the order of their values, as an Xbox pad has them. Start
/// always pauses, and the stick always moves.
constexpr std::array<std::string_view, 15> padButtonNames{
    "A",  "B",  "X",    "Y",          "LB",          "RB",       "LT",        "RT",
    "LS", "RS", "Back", "D-pad left", "D-pad right", "D-pad up", "D-pad down"};

constexpr bool isBindable(PadButton button) {
    return static_cast<std::size_t>(button) < padButtonNames.size();
}

/// `button` must be bindable.
constexpr std::string_view nameOf(PadButton button) {
    return padButtonNames[static_cast<std::size_t>(button)];
}

struct PadEvent {
    PadButton button{};
    bool isDown = false;

    bool operator==(const PadEvent&) const = default;
};

} // namespace gantry
