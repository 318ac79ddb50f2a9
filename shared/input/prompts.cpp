#include "shared/input/prompts.h"

#include "shared/components/carrier.h"
#include "shared/components/player_controller.h"
#include "shared/components/ship.h"
#include "shared/components/walker.h"
#include "shared/components/weapon.h"
#include "shared/sim/world.h"

#include <fmt/format.h>

namespace gantry {

namespace {

std::string controlOf(Button button, Device device, const Bindings& bindings,
                      const KeyLabels& labels) {
    return device == Device::Gamepad ? std::string(nameOf(bindings.padButton(button)))
                                     : labelOf(bindings.key(button, 0), labels);
}

} // namespace

std::string labelOf(KeyPlace key, const KeyLabels& labels) {
    if (const auto printed = labels.find(key); printed != labels.end()) {
        return printed->second;
    }
    static const std::map<std::string_view, std::string_view> arrows{
        {"Left", "←"}, {"Right", "→"}, {"Up", "↑"}, {"Down", "↓"}};
    const std::string_view name = describe(key).name;
    return std::string(arrows.contains(name) ? arrows.at(name) : name);
}

Abilities abilitiesIn(const World& world) {
    Abilities abilities;
    world.each<PlayerController>([&](Entity player, const PlayerController&) {
        const auto* walker = world.get<Walker>(player);
        abilities.walks |= walker != nullptr;
        abilities.dashes |= walker && walker->dash;
        abilities.flies |= world.has<Ship>(player);
        abilities.grabs |= world.has<Carrier>(player);
        abilities.fires |= world.has<Weapon>(player);
    });
    return abilities;
}

std::vector<Prompt> promptsFor(Abilities abilities, Device device, const Bindings& bindings,
                               const KeyLabels& labels) {
    std::vector<Prompt> prompts;
    const auto add = [&](bool applies, std::initializer_list<Button> buttons, const char* action) {
        if (!applies) {
            return;
        }
        Prompt& prompt = prompts.emplace_back(Prompt{.action = action});
        if (device == Device::Gamepad && buttons.size() > 1) {
            prompt.controls = {"Stick"};
            return;
        }
        for (const Button button : buttons) {
            prompt.controls.push_back(controlOf(button, device, bindings, labels));
        }
    };
    add(abilities.flies, {Button::Left, Button::Right, Button::Up, Button::Down}, "Fly");
    add(abilities.walks && !abilities.flies, {Button::Left, Button::Right}, "Move");
    add(abilities.walks, {Button::Jump}, "Jump");
    add(abilities.grabs, {Button::Grab}, "Grab, throw");
    add(abilities.fires, {Button::Fire}, "Fire");
    add(abilities.dashes, {Button::Fire}, "Dash");
    return prompts;
}

std::string withControls(std::string text, Device device, const Bindings& bindings,
                         const KeyLabels& labels) {
    for (std::size_t index = 0; index < buttonNames.size(); ++index) {
        const std::string mark = fmt::format("{{{}}}", buttonNames[index]);
        for (std::size_t at = text.find(mark); at != std::string::npos; at = text.find(mark, at)) {
            const std::string control =
                controlOf(static_cast<Button>(index), device, bindings, labels);
            text.replace(at, mark.size(), control);
            at += control.size();
        }
    }
    return text;
}

QString controlsHint(Abilities abilities) {
    std::vector<std::string> parts;
    for (const Prompt& prompt : promptsFor(abilities, Device::Keyboard, {}, {})) {
        parts.push_back(fmt::format("{}: {}", prompt.action, fmt::join(prompt.controls, " ")));
    }
    return QString::fromStdString(fmt::format("{}", fmt::join(parts, "  ·  ")));
}

} // namespace gantry
