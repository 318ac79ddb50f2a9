#pragma once

#include "shared/document/document.h"
#include "shared/document/environment.h"
#include "shared/scene/moment.h"
#include "shared/scene/view.h"
#include "shared/sim/level.h"

#include <optional>

// What part of a level a picture shows, and through what lens.

namespace gantry {

/// The camera's own 16:9 frame, unshaken.
View steadyView(const Moment& moment);

/// Whether a level is drawn as a 2D game: it is set to be, or it has a flat Camera and no terrain
/// with depth.
bool looksFlat(const Environment& environment, const World& world);

/// Around the cells of the visible art layers. Parallax is as for a camera at the origin.
std::optional<Area> artArea(const Document& document);

/// What the game's camera sees in a picture of `size` pixels. One narrower than the camera's 16:9
/// frame shows more above and below it, so that nothing in play is out of sight.
View cameraView(const Moment& moment, glm::vec2 size);
/// The same, but without perspective if the level is set to be flat.
View cameraView(const Level& level, const Moment& moment, glm::vec2 size);

/// A flat view of the whole level.
View overview(const Level& level, const World& world, glm::vec2 size);

} // namespace gantry
