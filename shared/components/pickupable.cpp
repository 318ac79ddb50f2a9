#include "shared/components/pickupable.h"

#include "shared/schema/describe.h"

namespace gantry {

ComponentType describePickupable() {
    return Describe<Pickupable>("Pickupable", Category::Gameplay,
                                "Can be picked up, carried and thrown.")
        .field("damage", &Pickupable::damage,
               {.min = 0,
                .max = 1'000'000,
                .help = "The points of health that it takes from what it is thrown at."})
        .field("carrier", &Pickupable::carrier, {.help = "Who holds it.", .state = true})
        .field("thrower", &Pickupable::thrower,
               {.help = "Who threw it, until it lands or strikes.", .state = true})
        .field("thrownVelocity", &Pickupable::thrownVelocity,
               {.unit = "cells/s", .help = "Sideways speed left from a throw.", .state = true})
        .needs("Collidable")
        .activity(Activity::Moving);
}

} // namespace gantry
