#pragma once

#include "shared/scene/draw_list.h"
#include "shared/scene/moment.h"

#include <initializer_list>

// The lights and particles of a moment. Those that are added first are the last to be left out of
// a full list.

namespace gantry {

/// Beams and the glow of shots, which the player must see.
void collectHazards(const Moment& moment, DrawList& list);

/// What recent happenings threw out.
void collectBursts(const Moment& moment, DrawList& list);

void collectLights(const Moment& moment, DrawList& list);

/// Those nearest to `focus` come first.
void collectEmitters(std::initializer_list<const Moment*> moments, glm::vec2 focus, DrawList& list);

} // namespace gantry
