#include "shared/components/spawned.h"

#include "shared/schema/describe.h"

namespace gantry {

ComponentType describeSpawned() {
    return Describe<Spawned>("Spawned", Category::Internal, "Was made in play.")
        .field("prefab", &Spawned::prefab, {.help = "What it is a part of."})
        .field("source", &Spawned::source,
               {.help = "The Spawner that made it. Set only on the root of the prefab."});
}

} // namespace gantry
