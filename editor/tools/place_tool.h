#pragma once

#include "editor/tools/specimen.h"
#include "editor/tools/tool.h"

namespace gantry {

/// Where a prefab would go for this pointer: on the grid, out of anything solid, and resting on the
/// surface if one is close below.
glm::dvec3 placement(const ToolContext& context, const Specimen& specimen, const Pointer& pointer);

/// Makes an instance there, as one undo step, and selects it.
void place(const ToolContext& context, const Specimen& specimen, const Pointer& pointer);

} // namespace gantry
