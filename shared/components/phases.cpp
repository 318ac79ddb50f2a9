#include "shared/components/phases.h"

#include "shared/schema/describe.h"

namespace gantry {

ComponentType describePhases() {
    const Describe<Phase> row =
        Describe<Phase>()
            .field("name", &Phase::name, {.help = "What the step is for. It has no effect."})
            .field("duration", &Phase::duration,
                   {.unit = "ticks", .min = 1, .max = 216'000, .help = "How long the step lasts."})
            .choice("move", &Phase::move, {"stay", "chase", "flee", "level", "charge"},
                    {.help = "Stay and watch, chase or flee the nearest opponent, keep level with "
                             "it, or charge straight on until a wall or a ledge ends the step."})
            .field("speed", &Phase::speed,
                   {.unit = "cells/s",
                    .min = 0,
                    .max = 1000,
                    .help = "How fast it moves. Zero is its Walker's or Ship's own speed."})
            .field("jump", &Phase::jump, {.help = "Jumps whenever it can."})
            .field("fire", &Phase::fire, {.help = "Fires its own Weapon or Beam."})
            .field("target", &Phase::target,
                   {.help = "Something that is on during this step, such as another gun.",
                    .turnsOn = true})
            .field("warn", &Phase::warn,
                   {.help = "Flashes and sounds an alarm, to announce what comes next."})
            .field("shielded", &Phase::shielded, {.help = "Cannot be hurt."})
            .field("size", &Phase::size,
                   {.unit = "cells",
                    .min = 0,
                    .max = 1000,
                    .help = "The size that its collider reaches by the end, feet in place. Zero "
                            "leaves it."})
            .field(
                "animation", &Phase::animation,
                {.help = "A clip of its model to play. Empty leaves the choice to its movement."})
            .field("loop", &Phase::loop,
                   {.help = "Repeats the clip, instead of fitting it to the step."})
            .field("belowHealth", &Phase::belowHealth,
                   {.unit = "%",
                    .min = 0,
                    .max = 100,
                    .help = "The step is skipped while it has more health than this."});
    return Describe<Phases>("Phases", Category::Control,
                            "Acts out a list of steps, over and over, as a boss does.")
        .list("phases", &Phases::phases, row, {.help = "The steps, in order."})
        .field("current", &Phases::current,
               {.help = "The step that it is on, from 0, or -1 before the first.", .state = true})
        .field("elapsed", &Phases::elapsed,
               {.unit = "ticks", .help = "How long it has been on that step.", .state = true})
        .field("heading", &Phases::heading,
               {.help = "The way that it faced when the step began.", .state = true})
        .switchable();
}

} // namespace gantry
