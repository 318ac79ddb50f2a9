#pragma once

#include "editor/tools/tool.h"

// What is hidden or locked is never picked.

namespace gantry {

/// The entity that shows at `pixel`, or empty. A part of a prefab instance gives the instance,
/// unless the part itself is selected.
EntityId pickEntity(const ToolContext& context, glm::vec2 pixel);

/// All that lie at `pixel`, the one that shows first.
std::vector<EntityId> pickAll(const ToolContext& context, glm::vec2 pixel);

/// The entities whose middles lie in a rectangle of pixels.
std::vector<EntityId> pickEntities(const ToolContext& context, const Area& pixels);

/// The depth of the active layer's front face, where the grid lies.
float gridDepth(const OpenLevel& level);

/// The cell whose front face, at `depth`, is under `pixel`.
GridPoint cellAt(const View& view, glm::vec2 pixel, float depth);

} // namespace gantry
