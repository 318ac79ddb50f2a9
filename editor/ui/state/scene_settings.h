#pragma once

#include "editor/tools/specimen.h"
#include "editor/tools/tool.h"

#include <memory>

namespace gantry {

/// Those from Brush on work on cells, and the others on entities.
enum class Tool : std::uint8_t {
    Select,
    Rotate,
    Scale,
    Link,
    Place,
    Brush,
    Rectangle,
    Line,
    Fill,
    Erase,
    Pick,
    Region
};

constexpr bool worksOnCells(Tool tool) {
    return tool >= Tool::Brush;
}

/// Whether it paints the chosen kind of cell.
constexpr bool paintsCells(Tool tool) {
    return tool == Tool::Brush || tool == Tool::Rectangle || tool == Tool::Line ||
           tool == Tool::Fill;
}

/// What the painting tools hold, beyond a kind of terrain.
struct PaintState;

/// How the scene view shows the level and answers the mouse.
struct SceneSettings {
    Tool tool = Tool::Select;
    Cell cell = Cell::Solid;
    std::shared_ptr<const Specimen> specimen; ///< What Tool::Place places.
    std::shared_ptr<const PaintState> paint;  ///< Null until it is first changed.
    Snap snap;
    bool showGrid = true;
    bool showOverlays = true;
    bool showReach = false; ///< The player's jump and throw from the surface under the cursor.
};

} // namespace gantry
