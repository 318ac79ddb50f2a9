#pragma once

#include "editor/tools/tool.h"

namespace gantry {

/// The Stage's entities that may show in a rectangle of pixels, less what the designer has hidden.
std::vector<Entity> shownEntities(const ToolContext& context, const Area& pixels);

/// Where so many are in view that their outlines and icons would pile up, only one in each spot of
/// the picture, and those that are larger than a spot.
std::vector<Entity> thinnedOut(const ToolContext& context, std::vector<Entity> entities);

/// The selection, less what is locked.
std::vector<EntityId> movableSelection(const OpenLevel& level);

/// Whether the pointer can take hold of it: it is neither hidden nor locked.
bool isWithinReach(const OpenLevel& level, const EntityId& id);

} // namespace gantry
