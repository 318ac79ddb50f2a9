#include "shared/components/cues.h"

#include "shared/schema/describe.h"

namespace gantry {

ComponentType describeCues() {
    const Describe<Cue> row =
        Describe<Cue>()
            .choice("event", &Cue::event, {eventNames.begin(), eventNames.end()},
                    {.help = "What it answers."})
            .asset("sound", &Cue::sound, AssetKind::Sound,
                   {.help = "What is heard. Empty is silent.", .optional = true})
            .choice("effect", &Cue::effect, {effectNames.begin(), effectNames.end()},
                    {.help = "What is seen."})
            .field("shake", &Cue::shake,
                   {.unit = "cells", .min = 0, .max = 4, .help = "How far the camera shakes."});
    return Describe<Cues>("Cues", Category::Look,
                          "Changes the sound, particles and shake that answer what it does.")
        .list("cues", &Cues::cues, row,
              {.help = "One for each event that should differ from the usual."})
        .activity(Activity::Inert);
}

} // namespace gantry
