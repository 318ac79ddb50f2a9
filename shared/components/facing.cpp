#include "shared/components/facing.h"

#include "shared/schema/describe.h"

namespace gantry {

ComponentType describeFacing() {
    return Describe<Facing>("Facing", Category::Basics,
                            "Looks left or right, and turns as it walks.")
        .choice("direction", &Facing::direction, {"left", "right"},
                {.help = "Facing left mirrors its model and sprite."})
        .activity(Activity::Inert);
}

} // namespace gantry
