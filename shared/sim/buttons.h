#pragma once

#include <array>
#include <cstdint>
#include <initializer_list>
#include <string_view>

namespace gantry {

enum class Button : std::uint8_t { Left, Right, Up, Down, Jump, Grab, Fire };

/// In the order of Button's values.
constexpr std::array<std::string_view, 7> buttonNames{"left", "right", "up",  "down",
                                                      "jump", "grab",  "fire"};

/// The buttons that are held in one tick.
class Buttons {
public:
    constexpr Buttons() = default;
    constexpr Buttons(std::initializer_list<Button> held) {
        for (const Button button : held) {
            add(button);
        }
    }

    static constexpr Buttons fromBits(std::uint8_t bits) {
        Buttons buttons;
        buttons.bits_ = bits;
        return buttons;
    }

    constexpr bool has(Button button) const { return (bits_ & bit(button)) != 0; }
    constexpr void add(Button button) { bits_ |= bit(button); }
    constexpr Buttons operator|(Buttons other) const {
        other.bits_ |= bits_;
        return other;
    }
    constexpr std::uint8_t bits() const { return bits_; }
    constexpr bool operator==(const Buttons&) const = default;

private:
    static constexpr std::uint8_t bit(Button button) {
        return static_cast<std::uint8_t>(1U << static_cast<unsigned>(button));
    }

    std::uint8_t bits_ = 0;
};

} // namespace gantry
