#include "shared/components/stand_in.h"

#include "shared/schema/describe.h"

namespace gantry {

ComponentType describeStandIn() {
    return Describe<StandIn>("StandIn", Category::Internal, "Is drawn as a plain block.");
}

} // namespace gantry
