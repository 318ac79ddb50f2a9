#pragma once

#include "editor/model/layer_cells.h"
#include "editor/tools/tool.h"

#include <array>

// Between the view's pixels and the active layer's cells.

namespace gantry {

/// A copy of the active layer, or with none, a terrain layer that has no id yet.
Layer paintedLayer(const OpenLevel& level);

/// On the layer's own grid, whatever its depth, parallax, offset and cell size.
GridPoint layerCellAt(const ToolContext& context, const Pointer& pointer);

/// The longer of a drag's level and upright parts.
GridPoint straightened(GridPoint span);

/// The pixels of a range's corners, in order round it. Nothing if one is behind the eye.
std::optional<std::array<glm::vec2, 4>> cornersOf(const ToolContext& context,
                                                  const CellRange& range);
/// The pixels around those corners.
std::optional<Area> bandAround(const ToolContext& context, const CellRange& range);

/// Such as "3 × 2".
std::string sizeInWords(const CellRange& range);

} // namespace gantry
