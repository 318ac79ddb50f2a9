#include "shared/components/player_controller.h"
#include "shared/sim/systems/systems.h"

namespace gantry {

void clearIntents(const Tick& tick) {
    tick.world.each<Intent>([](Entity, Intent& intent) { intent = {}; });
}

void controlPlayers(const Tick& tick) {
    const Buttons before = tick.world.progress().previousButtons;
    const auto held = [&](Button button) { return tick.buttons.has(button) ? 1 : 0; };
    const auto pressed = [&](Button button) {
        return tick.buttons.has(button) && !before.has(button);
    };
    const Intent wanted{.moveX = held(Button::Right) - held(Button::Left),
                        .moveY = held(Button::Up) - held(Button::Down),
                        .jumpHeld = tick.buttons.has(Button::Jump),
                        .jump = pressed(Button::Jump),
                        .grab = pressed(Button::Grab),
                        .fire = pressed(Button::Fire)};
    tick.world.each<PlayerController>([&](Entity entity, const PlayerController&) {
        if (auto* intent = tick.world.get<Intent>(entity)) {
            *intent = wanted;
        } else {
            tick.world.add<Intent>(entity, wanted);
        }
    });
}

} // namespace gantry
