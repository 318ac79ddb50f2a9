#pragma once

#include "editor/tools/tool.h"

class QPainter;

namespace gantry {

/// Draws how a level works: camera frames and bounds, areas, paths, and arrows for links.
void paintWorkings(QPainter& painter, const ToolContext& context, std::span<const Entity> shown);

} // namespace gantry
