#include "shared/components/transform.h"

#include "shared/schema/describe.h"

namespace gantry {

ComponentType describeTransform() {
    return Describe<Transform>("Transform", Category::Basics,
                               "Where it is, and how it is turned and sized.")
        .field("position", &Transform::position,
               {.unit = "cells",
                .help = "Its centre, relative to its parent. z is depth, towards the viewer."})
        .field("rotation", &Transform::rotation,
               {.unit = "°",
                .min = -3600,
                .max = 3600,
                .help = "Turns its look. Collisions do not turn."})
        .field("scale", &Transform::scale,
               {.min = -1000,
                .max = 1000,
                .help = "Multiplies its look, its collider and its children."})
        .activity(Activity::Inert)
        .essential();
}

} // namespace gantry
