#include "shared/components/switch.h"

#include "shared/schema/describe.h"

namespace gantry {

ComponentType describeSwitch() {
    return Describe<Switch>("Switch", Category::Logic,
                            "Flips its Signal when the player presses Up or Grab at it.")
        .field("flipped", &Switch::flipped, {.help = "Starts in the on position."})
        .field("byBlows", &Switch::byBlows, {.help = "A shot or a thrown thing flips it too."})
        .field("springBack", &Switch::springBack,
               {.help = "Is a button, which is on for one tick. Give its Signal a hold time."})
        .needs("Signal")
        .switchable();
}

} // namespace gantry
