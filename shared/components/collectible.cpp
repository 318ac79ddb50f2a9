#include "shared/components/collectible.h"

#include "shared/schema/describe.h"

namespace gantry {

ComponentType describeCollectible() {
    return Describe<Collectible>(
               "Collectible", Category::Gameplay,
               "Vanishes when the player touches it. Add Reward, PowerUp or Key to make "
               "that count.")
        .switchable();
}

} // namespace gantry
