#include "editor/model/staged_selection.h"

#include "shared/scene/moment.h"
#include "shared/sim/bodies.h"

namespace gantry {

StagedSelection stageSelection(const ResolvedLevel& resolved, const Stage& stage,
                               std::span<const EntityId> selection) {
    StagedSelection staged;
    for (const EntityId& id : selection) {
        if (const Entity entity = stage.find(id); !stage.isLocked(entity)) {
            ++staged.movable;
            staged.isWithinReach = staged.isWithinReach || !stage.isHidden(entity);
        }
    }
    const std::vector<const ResolvedEntity*> family = resolved.withDescendants(selection);
    for (const ResolvedEntity* member : family) {
        staged.family.push_back(stage.find(member->id));
    }
    std::ranges::sort(staged.family);
    glm::dvec3 sum(0);
    double count = 0;
    // The topmost come first.
    for (const ResolvedEntity* top : family) {
        if (std::ranges::binary_search(staged.family, stage.find(top->parent))) {
            break;
        }
        if (const Entity entity = stage.find(top->id); !stage.isLocked(entity)) {
            sum += toGlm(positionOf(stage.world(), entity));
            ++count;
        }
    }
    staged.pivot = sum / std::max(count, 1.0);
    return staged;
}

} // namespace gantry
