#include "shared/components/hitbox.h"

#include "shared/schema/describe.h"

namespace gantry {

ComponentType describeHitbox() {
    return Describe<Hitbox>("Hitbox", Category::Physics,
                            "The box in which it touches, hurts and is hurt. It blocks nothing.")
        .field("size", &Hitbox::size,
               {.unit = "cells", .min = 0, .help = "Width and height, before scale."})
        .activity(Activity::Inert);
}

} // namespace gantry
