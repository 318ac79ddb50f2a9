#include "shared/components/health.h"

#include "shared/schema/describe.h"

namespace gantry {

ComponentType describeHealth() {
    return Describe<Health>(
               "Health", Category::Combat,
               "Can be hurt. With no points left it is destroyed, or as the player loses"
               " a life.")
        .field("points", &Health::points,
               {.min = 1, .max = 1'000'000, .help = "How much damage it takes to finish it."})
        .field("invulnerableTime", &Health::invulnerableTime,
               {.unit = "ticks",
                .min = 0,
                .max = 3600,
                .help = "How long it is safe after being hurt."})
        .field("stompable", &Health::stompable,
               {.help = "An opponent that lands on it hurts it, and bounces off unharmed."})
        .field("armoured", &Health::armoured, {.help = "Only thrown things hurt it."})
        .field("barLabel", &Health::barLabel,
               {.help = "Shows a health bar with this name while it is awake."})
        .field("lost", &Health::lost, {.help = "How many points it has lost.", .state = true})
        .field("invulnerableLeft", &Health::invulnerableLeft,
               {.unit = "ticks", .help = "How long it is still safe.", .state = true});
}

} // namespace gantry
