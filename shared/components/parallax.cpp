#include "shared/components/parallax.h"

#include "shared/schema/describe.h"

namespace gantry {

ComponentType describeParallax() {
    return Describe<Parallax>("Parallax", Category::Look,
                              "In play, its look slides with the camera, as if it were far off.")
        .field("factor", &Parallax::factor,
               {.min = -100,
                .max = 100,
                .help = "1 moves with the level, and 0 stays with the camera."})
        .field("origin", &Parallax::origin,
               {.unit = "cells", .help = "It is drawn at its position when the camera is here."})
        .activity(Activity::Inert);
}

} // namespace gantry
