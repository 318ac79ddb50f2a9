#pragma once

#include "shared/core/problem.h"
#include "shared/sim/event.h"

#include <optional>

namespace gantry {

/// What a script printed.
struct PrintedLine {
    std::string text;
    int tick = 0; ///< The World's tick when it was printed.
    std::string file;
    int line = 0;
    std::string entity; ///< Its id, or empty for one that was spawned.
    std::string entityName;
};

/// A sound, a burst of particles or a shake that a script asked for.
struct ScriptCue {
    Event event;
    std::string sound;
    Effect effect = Effect::None;
    Fixed shake;
};

/// Words that a script puts on the screen, in place of any before them.
struct Message {
    std::string text;
    int ticks = 0; ///< How long they stay.
};

/// All that scripts had to say in one tick. Nothing in play depends on it.
struct ScriptOutput {
    Problems errors; ///< Each has turned its component off.
    std::vector<PrintedLine> printed;
    std::vector<ScriptCue> cues;
    std::optional<Message> message;
};

} // namespace gantry
