#pragma once

#include "editor/model/open_level.h"

namespace gantry {

// As the Stage's, by id.
bool isHidden(const OpenLevel& level, const EntityId& id);
bool isLocked(const OpenLevel& level, const EntityId& id);

} // namespace gantry
