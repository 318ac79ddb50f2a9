#pragma once

#include "editor/tools/tool.h"

#include <memory>

// Both paint on the active layer, and make one if the level has none. Cell::Empty erases.

namespace gantry {

/// Paints where the pointer goes. With Shift the stroke is a level or upright line.
std::unique_ptr<Gesture> beginBrush(const ToolContext& context, const Pointer& pointer, Cell cell);

std::unique_ptr<Gesture> beginRectangle(const ToolContext& context, const Pointer& pointer,
                                        Cell cell);

} // namespace gantry
