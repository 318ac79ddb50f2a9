#include "shared/components/builtin.h"

#include "shared/components/attachment.h"
#include "shared/components/camera.h"
#include "shared/components/carrier.h"
#include "shared/components/collidable.h"
#include "shared/components/facing.h"
#include "shared/components/goal.h"
#include "shared/components/gravity.h"
#include "shared/components/horizontal_velocity.h"
#include "shared/components/intent.h"
#include "shared/components/model.h"
#include "shared/components/pickupable.h"
#include "shared/components/player_controller.h"
#include "shared/components/pushable.h"
#include "shared/components/sprite.h"
#include "shared/components/stand_in.h"
#include "shared/components/transform.h"
#include "shared/components/walker.h"

namespace gantry {

// An explicit list, because the linker drops self-registering objects from a static library.
std::vector<ComponentType> builtinComponents() {
    // clang-format off
    return {
        describeTransform(),
        describeFacing(),
        describeCollidable(),
        describeGravity(),
        describeHorizontalVelocity(),
        describePushable(),
        describePickupable(),
        describeWalker(),
        describeCarrier(),
        describePlayerController(),
        describeGoal(),
        describeModel(),
        describeSprite(),
        describeCamera(),
        describeIntent(),
        describeAttachment(),
        describeStandIn(),
    };
    // clang-format on
}

const RegistryPtr& builtinRegistry() {
    static const RegistryPtr registry = std::make_shared<const Registry>(builtinComponents());
    return registry;
}

} // namespace gantry
