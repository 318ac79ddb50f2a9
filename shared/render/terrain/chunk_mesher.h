#pragma once

#include "shared/render/geometry.h"
#include "shared/render/terrain/chunk_cells.h"
#include "shared/render/terrain/theme.h"
#include "shared/scene/view.h"

namespace gantry {

/// The depth of a cell's back, relative to its layer.
constexpr float cellBack = -1.5F;

enum class Detail : std::uint8_t { Fine, Coarse };

/// Coarse where cells at `place` are too small on screen for their details to show.
Detail detailAt(const View& view, glm::vec3 place);

/// The middle chunk's look, relative to its bottom-left corner and its layer's depth.
Geometry meshChunk(const Neighbourhood& neighbourhood, const TerrainTheme& theme, Detail detail);

} // namespace gantry
