#include "editor/model/own_components.h"

#include "editor/model/open_level.h"

namespace gantry {
namespace {

std::string pathInOwner(const ResolvedEntity& entity) {
    return entity.id.substr(entity.owner.size() + 1);
}

} // namespace

const Record& ownComponents(const Document& document, const ResolvedEntity& entity) {
    static const Record nothing;
    const EntityRecord& owner = *document.findEntity(entity.owner);
    const Record* components = entity.isPartOfInstance()
                                   ? owner.overrides.findRecord(pathInOwner(entity))
                                   : &owner.components;
    return components ? *components : nothing;
}

ResolvedEntity inherited(OpenLevel& level, const ResolvedEntity& entity) {
    const EntityRecord bare{.prefab = level.document().findEntity(entity.owner)->prefab};
    Expansion expansion = level.prefabs().expand(entity.owner, bare);
    const auto base = std::ranges::find(expansion.entities, entity.id, &ResolvedEntity::id);
    return base == expansion.entities.end() ? ResolvedEntity() : std::move(*base);
}

bool inherits(Transaction& edit, const ResolvedEntity& entity, const std::string& component) {
    return inherited(edit.level(), entity).components.contains(component);
}

void editOwnComponents(Transaction& edit, std::span<const EntityId> entities,
                       const std::function<void(const ResolvedEntity&, Record&)>& change) {
    for (const EntityId& id : entities) {
        const ResolvedEntity* entity = edit.level().resolved().find(id);
        if (!entity) {
            continue;
        }
        EntityRecord& owner = edit.entity(entity->owner);
        if (!entity->isPartOfInstance()) {
            change(*entity, owner.components);
            continue;
        }
        Record& components = owner.overrides.recordAt(pathInOwner(*entity));
        change(*entity, components);
        if (components.empty()) {
            owner.overrides.erase(pathInOwner(*entity));
        }
    }
}

} // namespace gantry
