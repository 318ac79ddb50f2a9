#pragma once

#include "shared/input/bindings.h"

#include <QString>

#include <map>
#include <string>
#include <vector>

// What to tell a person to press.

namespace gantry {

class World;

enum class Device : std::uint8_t { Keyboard, Gamepad };

/// What the keyboard's layout prints on keys. The others have their US names.
using KeyLabels = std::map<KeyPlace, std::string>;

std::string labelOf(KeyPlace key, const KeyLabels& labels);

struct Prompt {
    std::vector<std::string> controls; ///< Such as "Space".
    std::string action;                ///< Such as "Jump".

    bool operator==(const Prompt&) const = default;
};

/// What the players of a level can do.
struct Abilities {
    bool walks = false;
    bool flies = false;
    bool grabs = false;
    bool fires = false;
    bool dashes = false;
};

Abilities abilitiesIn(const World& world);

std::vector<Prompt> promptsFor(Abilities abilities, Device device, const Bindings& bindings,
                               const KeyLabels& labels);

/// `text` with each button's name in braces, such as `{jump}`, replaced by its key or pad button.
std::string withControls(std::string text, Device device = Device::Keyboard,
                         const Bindings& bindings = {}, const KeyLabels& labels = {});

/// One line that names the default keys.
QString controlsHint(Abilities abilities);

} // namespace gantry
