#include "shared/components/signal.h"

#include "shared/schema/describe.h"

namespace gantry {

ComponentType describeSignal() {
    return Describe<Signal>(
               "Signal", Category::Logic,
               "Turns other entities on. A trigger, switch, plate, timer, counter, gate,"
               " lock or watcher decides when.")
        .list("targets", &Signal::targets,
              {.help = "What it turns on. Whatever is linked is off unless a signal to it is on.",
               .needed = true,
               .turnsOn = true})
        .field("invert", &Signal::invert,
               {.help = "Is on when it would be off, and off when it would be on."})
        .field("once", &Signal::once, {.help = "Once it has been set off, it stays so."})
        .field("holdTime", &Signal::holdTime,
               {.unit = "ticks",
                .min = 0,
                .max = 216'000,
                .help = "How long it stays set off after the cause has gone."})
        .field("cause", &Signal::cause,
               {.help = "Whether something sets it off in this tick.", .state = true})
        .field("holdLeft", &Signal::holdLeft,
               {.unit = "ticks", .help = "What remains of the hold.", .state = true})
        .field("on", &Signal::on, {.help = "What its targets get.", .state = true});
}

} // namespace gantry
