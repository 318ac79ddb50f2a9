#include "shared/components/lock.h"

#include "shared/schema/describe.h"

namespace gantry {

ComponentType describeLock() {
    return Describe<Lock>("Lock", Category::Gameplay,
                          "Takes a Key from the player who touches it. That opens its Door, and "
                          "turns its Signal on.")
        .choice("colour", &Lock::colour, {keyColourNames.begin(), keyColourNames.end()},
                {.help = "Which keys fit it."})
        .field("unlocked", &Lock::unlocked, {.help = "Whether it has had its key.", .state = true});
}

} // namespace gantry
