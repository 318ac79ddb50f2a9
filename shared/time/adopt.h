#pragma once

#include "shared/play/session.h"

namespace gantry {

/// Carries a game over to an edited version of its level.
///
/// What the designer changed takes its new value, and all else stays as play has left it. Something
/// that was moved goes by the same distance from wherever it now is, so a lift keeps its place
/// along its path. The player stays where it is. Something that is gone comes back if it was
/// edited.
Snapshot adopt(const Snapshot& game, const std::shared_ptr<const Level>& edited);

} // namespace gantry
