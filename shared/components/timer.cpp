#include "shared/components/timer.h"

#include "shared/schema/describe.h"

namespace gantry {

ComponentType describeTimer() {
    return Describe<Timer>(
               "Timer", Category::Logic,
               "Sets off its Signal by the clock. It starts again whenever it is turned on.")
        .field("delay", &Timer::delay,
               {.unit = "ticks",
                .min = 0,
                .max = 216'000,
                .help = "The time before it first goes on."})
        .field("onTime", &Timer::onTime,
               {.unit = "ticks", .min = 1, .max = 216'000, .help = "How long it stays on."})
        .field("offTime", &Timer::offTime,
               {.unit = "ticks", .min = 0, .max = 216'000, .help = "How long it then stays off."})
        .field("repeat", &Timer::repeat,
               {.help = "Goes on again after that. Without this it runs to its end even if it is "
                        "turned off."})
        .field("elapsed", &Timer::elapsed,
               {.unit = "ticks", .help = "How far it has come.", .state = true})
        .needs("Signal")
        .switchable();
}

} // namespace gantry
