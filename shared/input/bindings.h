#pragma once

#include "shared/input/keys.h"
#include "shared/input/pad_button.h"
#include "shared/sim/buttons.h"

namespace gantry {

/// The keys and the gamepad button that hold each of the game's buttons. No key serves two, and no
/// slot is ever empty: taking a key from another slot gives that slot the old one in exchange.
class Bindings {
public:
    static constexpr int keysPerButton = 2;

    /// The defaults.
    Bindings();

    KeyPlace key(Button button, int slot) const;
    PadButton padButton(Button button) const;
    std::optional<Button> buttonOf(KeyPlace key) const;
    /// The stick gives the directions, whatever is bound.
    std::optional<Button> buttonOf(PadButton padButton) const;

    void bind(Button button, int slot, KeyPlace key);
    /// `padButton` must be bindable.
    void bind(Button button, PadButton padButton);

    bool operator==(const Bindings&) const = default;

private:
    std::array<KeyPlace, buttonNames.size() * keysPerButton> keys_{};
    std::array<PadButton, buttonNames.size()> padButtons_{
        PadButton::Left,  PadButton::Right, PadButton::Up,  PadButton::Down,
        PadButton::South, PadButton::East,  PadButton::West};
};

} // namespace gantry
