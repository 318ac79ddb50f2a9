#pragma once

#include "shared/render/terrain/cell_brush.h"
#include "shared/render/terrain/palette.h"

#include <string_view>

namespace gantry {

/// How far a cell's shapes may reach outside it, in x and y.
constexpr float cellOverhang = 0.5F;

/// A look for every kind of cell. It may depend only on what the brush tells of the cell and its
/// neighbours, since meshes are cached by those.
struct TerrainTheme {
    std::string_view name;
    Palette palette;
    void (*drawSolid)(const CellBrush&);
    void (*drawSlope)(const CellBrush&, glm::ivec2 uphill); ///< step::left or step::right.
    void (*drawOneWay)(const CellBrush&);
    void (*drawLadder)(const CellBrush&);
    void (*drawHazard)(const CellBrush&);
};

/// Null for "none", which draws nothing.
const TerrainTheme* findTheme(std::string_view name);

} // namespace gantry
