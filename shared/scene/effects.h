#pragma once

#include "shared/scene/draw_list.h"
#include "shared/scene/moment.h"

#include <initializer_list>

// The lights and particles of a moment.

namespace gantry {

/// What recent happenings threw out.
void collectBursts(const Moment& moment, DrawList& list);

void collectLights(const Moment& moment, DrawList& list);

/// Those nearest to `focus` come first.
void collectEmitters(std::initializer_list<const Moment*> moments, glm::vec2 focus, DrawList& list);

/// The lights and emitters of some of its entities.
void collectEffects(const Moment& moment, std::span<const Entity> entities, glm::vec2 focus,
                    DrawList& list);

} // namespace gantry
