#pragma once

#include "editor/tools/tool.h"

namespace gantry {

enum class ViewMode : std::uint8_t {
    Flat,  ///< No parallax.
    Game,  ///< Through the game camera's lens.
    Orbit, ///< The same lens, carried round the level.
};

/// Where an orbit begins: far enough round to show all three axes.
constexpr glm::vec2 firstOrbit{32, 16};

ViewMode modeOf(const View& view);

/// The lens is that of the level's own Camera, if it has one with any parallax.
void setMode(View& view, ViewMode mode, const OpenLevel& level);

/// Degrees to the right and up. It stops short of the level's edge, since terrain has no back, and
/// never comes to rest in another mode.
void orbitBy(View& view, glm::vec2 degrees);

/// Keeps the point of the grid's plane that is under `pixel` where it is.
void zoomAt(View& view, glm::vec2 pixel, float factor);

/// Moves the grid's plane with the pointer.
void pan(View& view, glm::vec2 pixels);

/// Shows the selection, or with none every layer and entity. An empty level leaves it as it is.
void frameOn(View& view, const OpenLevel& level, const LookSizes& sizes);

} // namespace gantry
