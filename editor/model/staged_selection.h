#pragma once

#include "editor/model/stage.h"

#include <glm/glm.hpp>

namespace gantry {

/// What every picture and every move of the pointer must know of a selection, which may be large.
struct StagedSelection {
    std::vector<Entity> family; ///< With all that lies below it, in entity order.
    std::size_t movable = 0;    ///< How many of it are not locked.
    bool isWithinReach = false; ///< Some of it is neither hidden nor locked.
    glm::vec3 pivot{0};         ///< The mean position of the topmost that are not locked.
};

/// `selection` is in id order, and all of it exists.
StagedSelection stageSelection(const ResolvedLevel& resolved, const Stage& stage,
                               std::span<const EntityId> selection);

} // namespace gantry
