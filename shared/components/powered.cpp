#include "shared/components/powered.h"

#include "shared/schema/describe.h"

namespace gantry {

ComponentType describePowered() {
    return Describe<Powered>("Powered", Category::Internal, "Has signals linked to it.")
        .field("links", &Powered::links, {.help = "How many lead to it."})
        .field("live", &Powered::live, {.help = "How many of those are on."})
        .field("rises", &Powered::rises, {.help = "How many came on in this tick."})
        .field("held", &Powered::held, {.help = "How many are on for good."});
}

} // namespace gantry
