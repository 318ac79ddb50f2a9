#pragma once

#include "editor/tools/tool.h"

class QPainter;

namespace gantry {

/// Draws how a level works: camera frames and bounds, areas, paths, and arrows for links.
void paintWorkings(QPainter& painter, const ToolContext& context, std::span<const Entity> shown);

/// Where lasers will shine. Over a game, these lines would pass for lasers that are on.
void paintBeams(QPainter& painter, const ToolContext& context, std::vector<Entity> shown);

} // namespace gantry
