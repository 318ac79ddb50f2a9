#include "shared/components/checkpoint.h"

#include "shared/schema/describe.h"

namespace gantry {

ComponentType describeCheckpoint() {
    return Describe<Checkpoint>(
               "Checkpoint", Category::Gameplay,
               "Once the player has touched it, a lost life starts again from here.")
        .switchable();
}

} // namespace gantry
