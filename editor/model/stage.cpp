#include "editor/model/stage.h"

#include "shared/components/transform.h"
#include "shared/sim/instantiate.h"

namespace gantry {

Stage::Stage(const ResolvedLevel& resolved, const RegistryPtr& registry) : world_(registry) {
    for (const ResolvedEntity* source : resolved.topDown()) {
        place(resolved, *source);
    }
}

void Stage::update(const ResolvedLevel& resolved, std::span<const EntityId> changed) {
    std::vector<EntityId> stale(changed.begin(), changed.end());
    std::set<EntityId> parents;
    for (const EntityId& id : changed) {
        // Whether a parent needs a stand-in look depends on its children.
        if (const Entity old = find(id)) {
            parents.insert(parents_[old.index]);
        }
        if (const ResolvedEntity* source = resolved.find(id)) {
            parents.insert(source->parent);
        } else {
            world_.destroy(find(id));
            entities_.erase(id);
            std::ranges::copy(resolved.childrenOf(id), std::back_inserter(stale));
        }
    }
    for (const ResolvedEntity* source : resolved.withDescendants(stale)) {
        place(resolved, *source);
    }
    for (const EntityId& id : parents) {
        if (const ResolvedEntity* parent = resolved.find(id)) {
            place(resolved, *parent);
        }
    }
}

Entity Stage::find(const EntityId& id) const {
    const auto found = entities_.find(id);
    return found == entities_.end() ? Entity{} : found->second;
}

void Stage::place(const ResolvedLevel& resolved, const ResolvedEntity& source) {
    world_.destroy(find(source.id));
    const Entity entity = entities_[source.id] = world_.create();
    ids_.resize(std::max<std::size_t>(ids_.size(), entity.index + 1));
    parents_.resize(ids_.size());
    ids_[entity.index] = source.id;
    parents_[entity.index] = source.parent;
    Problems ignored; // The Problems panel finds them again, with everything else.
    instantiate(resolved, source, world_, entity, {}, ignored);
    if (const auto* parent = world_.get<Transform>(find(source.parent))) {
        Transform& own = *world_.get<Transform>(entity);
        own = inWorld(*parent, own);
    }
}

} // namespace gantry
