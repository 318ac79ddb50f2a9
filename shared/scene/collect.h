#pragma once

#include "shared/components/transform.h"
#include "shared/scene/draw_list.h"
#include "shared/scene/framing.h"

// From the simulation's fixed point to what is drawn.

namespace gantry {

/// The model that a moving body without a look is drawn as. Every shipped game carries it.
constexpr std::string_view standInModel = "builtin:block";

/// Adds the models and sprites of one entity.
void collectLooks(const Moment& moment, Entity entity, DrawList& list);
/// Adds those of every entity, and their lights and particles.
void collectLooks(const Moment& moment, DrawList& list);

/// Adds the visible terrain and art layers of a level that is being edited.
void collectLayers(const Document& document, DrawList& list);

/// The layers, the scenery and all that is in play.
DrawList collect(const Level& level, const Moment& moment);

} // namespace gantry
