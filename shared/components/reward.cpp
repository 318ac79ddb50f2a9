#include "shared/components/reward.h"

#include "shared/schema/describe.h"

namespace gantry {

ComponentType describeReward() {
    return Describe<Reward>("Reward", Category::Combat,
                            "Gives score, and may leave a prefab behind, when it is destroyed or "
                            "collected.")
        .field("score", &Reward::score,
               {.min = 0, .max = 1'000'000, .help = "Added to the player's score."})
        .asset("drop", &Reward::drop, AssetKind::Prefab,
               {.help = "The prefab that it leaves.", .optional = true})
        .field("chance", &Reward::chance,
               {.unit = "%", .min = 0, .max = 100, .help = "How often it leaves that."});
}

} // namespace gantry
