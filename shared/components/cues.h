#pragma once

#include "shared/components/event_kind.h"
#include "shared/core/fixed.h"
#include "shared/schema/constants.h"

namespace gantry {

struct ComponentType;

/// The answer to one kind of event.
struct Cue {
    EventKind event = EventKind::Destroy;
    Text sound;
    Effect effect = Effect::None;
    Fixed shake;
};

/// Changes the sound, particles and shake that answer what it does.
struct Cues {
    ListOf<Cue> cues;
};

ComponentType describeCues();

} // namespace gantry
