#pragma once

#include "shared/document/resolved_level.h"
#include "shared/sim/world.h"

#include <unordered_map>

namespace gantry {

/// A level's entities as a World that is never stepped and follows every edit. The editor draws and
/// picks from it with the same code as the game, so the two cannot look different.
class Stage {
public:
    Stage(const ResolvedLevel& resolved, const RegistryPtr& registry);

    /// `changed` is what ResolvedLevel::update returned.
    void update(const ResolvedLevel& resolved, std::span<const EntityId> changed);

    /// Transforms are in world space.
    const World& world() const { return world_; }
    /// A handle to nothing if there is no such entity.
    Entity find(const EntityId& id) const;
    const EntityId& idOf(Entity entity) const { return ids_[entity.index]; }

private:
    void place(const ResolvedLevel& resolved, const ResolvedEntity& source);

    World world_;
    std::unordered_map<EntityId, Entity> entities_;
    std::vector<EntityId> ids_; ///< By entity index, as is `parents_`.
    std::vector<EntityId> parents_;
};

} // namespace gantry
