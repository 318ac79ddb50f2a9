#include "shared/components/spawner.h"

#include "shared/schema/describe.h"

namespace gantry {

ComponentType describeSpawner() {
    return Describe<Spawner>(
               "Spawner", Category::Gameplay,
               "Makes copies of a prefab while it is on: one at a time, or a wave along "
               "a path.")
        .asset("prefab", &Spawner::prefab, AssetKind::Prefab, {.help = "What it makes."})
        .field(
            "count", &Spawner::count,
            {.min = 0, .max = 1'000'000, .help = "How many it makes in all. Zero never runs out."})
        .field("interval", &Spawner::interval,
               {.unit = "ticks", .min = 1, .max = 216'000, .help = "The time between two."})
        .field("delay", &Spawner::delay,
               {.unit = "ticks", .min = 0, .max = 216'000, .help = "The time before the first."})
        .field("maxAlive", &Spawner::maxAlive,
               {.min = 1, .max = 1000, .help = "It waits while this many of its own are left."})
        .list("path", &Spawner::path,
              {.unit = "cells",
               .min = -10'000,
               .max = 10'000,
               .help = "Replaces the points of each copy's PathFollower."})
        .field("made", &Spawner::made, {.help = "How many it has made.", .state = true})
        .field("waited", &Spawner::waited,
               {.unit = "ticks", .help = "Since it last made one.", .state = true})
        .switchable();
}

} // namespace gantry
