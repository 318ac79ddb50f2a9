#pragma once

#include "editor/tools/tool.h"

namespace gantry {

/// Keeps the point of the grid's plane that is under `pixel` where it is.
void zoomAt(View& view, glm::vec2 pixel, float factor);

/// Moves the grid's plane with the pointer.
void pan(View& view, glm::vec2 pixels);

/// Around the selection, or with none around the terrain and every entity.
std::optional<Area> areaToFrame(const OpenLevel& level, const LookSizes& sizes);

} // namespace gantry
