#include "shared/components/respawning.h"

#include "shared/schema/describe.h"

namespace gantry {

ComponentType describeRespawning() {
    return Describe<Respawning>("Respawning", Category::Internal,
                                "Has lost a life. Play stands still until it is back.")
        .field("ticksLeft", &Respawning::ticksLeft, {.unit = "ticks", .help = "Until it is back."});
}

} // namespace gantry
