#pragma once

#include "editor/tools/tool.h"
#include "shared/play/session.h"

// Tools work on entities where the level has them, and a game shows them where play took them.

namespace gantry {

/// The entity in the game, if it is there and away from where the level has it.
Entity strayOf(const OpenLevel& level, const Session& game, const EntityId& id);

/// If a stray shows at `pixel`, the pixels from there to the same spot of it where it starts. With
/// those added, a pointer grabs what the designer sees.
glm::vec2 pixelsToStart(const ToolContext& context, const Session& game, glm::vec2 pixel);

} // namespace gantry
