#pragma once

#include "editor/model/open_level.h"

namespace gantry {

/// Whether the editor leaves it out of the scene, for its own sake or an ancestor's.
bool isHidden(const OpenLevel& level, const EntityId& id);

/// Whether it, or an ancestor, is locked against picking and moving in the scene.
bool isLocked(const OpenLevel& level, const EntityId& id);

} // namespace gantry
