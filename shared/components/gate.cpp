#include "shared/components/gate.h"

#include "shared/schema/describe.h"

namespace gantry {

ComponentType describeGate() {
    return Describe<Gate>("Gate", Category::Logic,
                          "Combines the signals to it into its own Signal.")
        .choice("mode", &Gate::mode, {"and", "or", "not"},
                {.help = "And needs all of them on, or needs one, and not needs none."})
        .needs("Signal")
        .switchable();
}

} // namespace gantry
