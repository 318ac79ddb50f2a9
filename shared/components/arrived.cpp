#include "shared/components/arrived.h"

#include "shared/schema/describe.h"

namespace gantry {

ComponentType describeArrived() {
    return Describe<Arrived>("Arrived", Category::Internal,
                             "Has been teleported, and has not yet left where it came out.")
        .field("place", &Arrived::place, {.help = "Where it came out."});
}

} // namespace gantry
