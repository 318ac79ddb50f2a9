#pragma once

#include "shared/components/transform.h"
#include "shared/scene/draw_list.h"
#include "shared/scene/moment.h"
#include "shared/scene/view.h"
#include "shared/sim/level.h"

// From the simulation's fixed point to what is drawn.

namespace gantry {

/// The model that a moving body without a look is drawn as. Every shipped game carries it.
constexpr std::string_view standInModel = "builtin:block";

/// Whether a level is drawn as a 2D game: it is set to be, or it has a flat Camera and no terrain
/// with depth.
bool looksFlat(const Environment& environment, const World& world);

/// Adds the models and sprites of one entity.
void collectLooks(const Moment& moment, Entity entity, DrawList& list);
/// Adds those of every entity, and their lights and particles.
void collectLooks(const Moment& moment, DrawList& list);

/// Adds the visible terrain and art layers of a level that is being edited.
void collectLayers(const Document& document, DrawList& list);

/// Around the cells of the visible art layers. Parallax is as for a camera at the origin.
std::optional<Area> artArea(const Document& document);

/// The layers, the scenery and all that is in play.
DrawList collect(const Level& level, const Moment& moment);

/// What the game's camera sees in a picture of `size` pixels. One narrower than the camera's 16:9
/// frame shows more above and below it, so that nothing in play is out of sight.
View cameraView(const Moment& moment, glm::vec2 size);
/// The same, but without perspective if the level is set to be flat.
View cameraView(const Level& level, const Moment& moment, glm::vec2 size);

/// A flat view of the whole level.
View overview(const Level& level, const World& world, glm::vec2 size);

} // namespace gantry
