#pragma once

#include "editor/tools/tool.h"

#include <memory>

// These paint on the active layer, and a stroke makes one if the level has none. Cell::Empty
// erases.

namespace gantry {

/// Paints where the pointer goes. With Shift the stroke is a level or upright line.
std::unique_ptr<Gesture> beginBrush(const ToolContext& context, const Pointer& pointer, Cell cell);

std::unique_ptr<Gesture> beginLine(const ToolContext& context, const Pointer& pointer, Cell cell);

/// One undo step, or the reason why nothing was filled.
Result<void> fillAt(const ToolContext& context, const Pointer& pointer, Cell cell);

/// On the active layer.
Cell cellUnder(const ToolContext& context, const Pointer& pointer);

std::unique_ptr<Gesture> beginRectangle(const ToolContext& context, const Pointer& pointer,
                                        Cell cell);

} // namespace gantry
