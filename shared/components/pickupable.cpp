#include "shared/components/pickupable.h"

#include "shared/schema/describe.h"

namespace gantry {

ComponentType describePickupable() {
    return Describe<Pickupable>("Pickupable", Category::Gameplay,
                                "Can be picked up, carried and thrown.")
        .field("carrier", &Pickupable::carrier, {.help = "Who holds it.", .state = true})
        .field("thrownVelocity", &Pickupable::thrownVelocity,
               {.unit = "cells/s", .help = "Sideways speed left from a throw.", .state = true})
        .needs("Collidable")
        .activity(Activity::Moving);
}

} // namespace gantry
