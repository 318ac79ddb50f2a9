#include "shared/components/trigger.h"

#include "shared/schema/describe.h"

namespace gantry {

ComponentType describeTrigger() {
    return Describe<Trigger>("Trigger", Category::Logic,
                             "Sets off its Signal while something is in its Hitbox.")
        .choice("senses", &Trigger::senses, {"player", "enemies", "bodies"},
                {.help = "What counts: the player, its opponents, or any loose body."})
        .needs("Signal")
        .switchable();
}

} // namespace gantry
