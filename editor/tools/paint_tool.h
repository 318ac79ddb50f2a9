#pragma once

#include "editor/model/brush.h"
#include "editor/tools/tool.h"

#include <memory>

// These paint on the active layer, and a stroke of terrain makes one if the level has none.

namespace gantry {

/// Why a stroke would paint nothing.
Result<void> checkPaintable(const OpenLevel& level, const Brush& brush);

/// Paints where the pointer goes. With Shift the stroke is a level or upright line.
std::unique_ptr<Gesture> beginBrush(const ToolContext& context, const Pointer& pointer,
                                    const Brush& brush);

std::unique_ptr<Gesture> beginLine(const ToolContext& context, const Pointer& pointer,
                                   const Brush& brush);

/// With Shift it is a square.
std::unique_ptr<Gesture> beginRectangle(const ToolContext& context, const Pointer& pointer,
                                        const Brush& brush);

/// One undo step, or the reason why nothing was filled.
Result<void> fillAt(const ToolContext& context, const Pointer& pointer, const Brush& brush,
                    const FloodLimits& limits = {});

} // namespace gantry
