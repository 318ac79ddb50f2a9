#include "shared/components/collidable.h"

#include "shared/schema/describe.h"

namespace gantry {

ComponentType describeCollidable() {
    return Describe<Collidable>("Collidable", Category::Physics,
                                "A solid box: it blocks others and is blocked by them.")
        .field("size", &Collidable::size,
               {.unit = "cells", .min = 0.001, .help = "Width and height, before scale."})
        .activity(Activity::Inert);
}

} // namespace gantry
