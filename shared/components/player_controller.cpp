#include "shared/components/player_controller.h"

#include "shared/schema/describe.h"

namespace gantry {

ComponentType describePlayerController() {
    return Describe<PlayerController>(
        "PlayerController", Category::Control,
        "Answers the player's buttons. Add it to anything that walks, flies, carries or shoots.");
}

} // namespace gantry
