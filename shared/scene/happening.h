#pragma once

#include "shared/sim/event.h"
#include "shared/sim/world.h"

#include <string>

namespace gantry {

/// An event, and what answers it.
struct Happening {
    Event event;
    int tick = 0;      ///< The World's tick once it had happened.
    std::string sound; ///< An asset, or empty.
    Effect effect = Effect::None;
    float shake = 0; ///< Cells.
};

/// The sound that answers an event unless its entity has a Cue for it: `builtin:` and its name.
std::string usualSound(EventKind kind);

/// `before` and `after` are the World on either side of the tick in which `event` happened.
Happening happeningOf(const Event& event, const World& before, const World& after);

} // namespace gantry
