#include "shared/components/counter.h"

#include "shared/schema/describe.h"

namespace gantry {

ComponentType describeCounter() {
    return Describe<Counter>(
               "Counter", Category::Logic,
               "Sets off its Signal once the signals to it have come on enough times.")
        .field("goal", &Counter::goal,
               {.min = 1, .max = 1'000'000, .help = "How many times it takes."})
        .field("repeat", &Counter::repeat,
               {.help = "Is on for one tick, and then counts again from zero."})
        .field("count", &Counter::count, {.help = "How many it has counted.", .state = true})
        .needs("Signal")
        .switchable();
}

} // namespace gantry
