#pragma once

#include "shared/render/atmosphere.h"
#include "shared/render/geometry.h"
#include "shared/scene/view.h"

#include <string_view>
#include <vector>

namespace gantry {

/// How a sheet of a backdrop follows the view. Lengths are in picture heights.
struct Drift {
    float parallax = 0; ///< How far it moves for each cell that the view does.
    /// It repeats at these distances, where they are not zero. One that repeats both ways also
    /// shrinks as the view zooms out.
    glm::vec2 period{0};
    glm::vec2 travel{0};    ///< It slows down so as never to move farther, where this is not zero.
    glm::vec2 anchor{0};    ///< Its origin at rest, from the middle, as a share of the picture.
    bool stretched = false; ///< Its x is a share of the picture's width.
};

/// A flat, unlit part of a backdrop. Its shapes may reach `sheetOverhang` outside its period.
struct Sheet {
    Geometry geometry;
    Drift drift;
    bool blended = false;
    std::vector<Area> walls; ///< Parts that it fills wholly, behind which nothing need be drawn.
};

constexpr float sheetOverhang = 0.3F;

/// What lies behind a level, and the light that the level stands in.
struct Backdrop {
    std::string_view name;
    Atmosphere atmosphere;
    glm::vec3 blank;                    ///< Shows wherever no sheet does.
    std::vector<Sheet> (*makeSheets)(); ///< Nearest first.
};

/// An unknown name gives "none".
const Backdrop& findBackdrop(std::string_view name);

} // namespace gantry
