#include "shared/input/bindings.h"

#include <algorithm>

namespace gantry {
namespace {

std::size_t indexOf(Button button, int slot) {
    return static_cast<std::size_t>(button) * Bindings::keysPerButton + slot;
}

template <class Control, std::size_t count>
std::optional<Button> ownerOf(const std::array<Control, count>& table, Control control) {
    const auto index = static_cast<std::size_t>(std::ranges::find(table, control) - table.begin());
    if (index == count) {
        return std::nullopt;
    }
    return static_cast<Button>(index / (count / buttonNames.size()));
}

template <class Control, std::size_t count>
void swapIn(std::array<Control, count>& table, std::size_t index, Control control) {
    std::ranges::replace(table, control, Control(table[index]));
    table[index] = control;
}

} // namespace

Bindings::Bindings() {
    constexpr std::array names{"Left", "A",     "Right", "D", "Up", "W", "Down",
                               "S",    "Space", "Z",     "X", "E",  "C", "F"};
    std::ranges::transform(names, keys_.begin(), [](const char* name) { return *keyNamed(name); });
}

KeyPlace Bindings::key(Button button, int slot) const {
    return keys_[indexOf(button, slot)];
}

PadButton Bindings::padButton(Button button) const {
    return padButtons_[static_cast<std::size_t>(button)];
}

std::optional<Button> Bindings::buttonOf(KeyPlace key) const {
    return ownerOf(keys_, key);
}

std::optional<Button> Bindings::buttonOf(PadButton padButton) const {
    constexpr std::array stick{PadButton::StickLeft, PadButton::StickRight, PadButton::StickUp,
                               PadButton::StickDown};
    if (const auto* way = std::ranges::find(stick, padButton); way != stick.end()) {
        return static_cast<Button>(way - stick.begin());
    }
    return ownerOf(padButtons_, padButton);
}

void Bindings::bind(Button button, int slot, KeyPlace key) {
    swapIn(keys_, indexOf(button, slot), key);
}

void Bindings::bind(Button button, PadButton padButton) {
    swapIn(padButtons_, static_cast<std::size_t>(button), padButton);
}

} // namespace gantry
