#include "editor/model/overrides.h"

#include "editor/model/own_components.h"

#include <algorithm>

namespace gantry {

bool followsPrefab(const OpenLevel& level, const ResolvedEntity& entity) {
    const ResolvedEntity& instance = *level.resolved().find(entity.owner);
    return !instance.prefab.empty() && !instance.placeholder;
}

Departures departuresOf(OpenLevel& level, const ResolvedEntity& entity) {
    Departures found;
    if (!followsPrefab(level, entity)) {
        return found;
    }
    const Record base = inherited(level, entity).components;
    for (const auto& [name, fields] : ownComponents(level.document(), entity)) {
        const bool isKept = entity.components.contains(name);
        if (isKept != base.contains(name)) {
            (isKept ? found.added : found.removed).push_back(name);
        } else if (!isKept) {
            found.orphans.push_back({.entity = entity.id, .component = name});
        }
    }
    if (!entity.isPartOfInstance()) {
        for (const Member& child : level.document().findEntity(entity.id)->overrides) {
            const ResolvedEntity* part = level.resolved().find(entity.id + "/" + child.name);
            if (!part || part->owner != entity.id) {
                found.orphans.push_back({.entity = entity.id, .child = child.name});
            }
        }
    }
    return found;
}

bool isOwnPlace(const ResolvedEntity& entity, std::string_view component, std::string_view field) {
    return !entity.isPartOfInstance() && component == "Transform" && field == "position";
}

bool overridesComponent(const OpenLevel& level, const ResolvedEntity& entity,
                        const std::string& component) {
    const Value* own = ownComponents(level.document(), entity).find(component);
    if (!own || !followsPrefab(level, entity)) {
        return false;
    }
    const Record* fields = own->as<Record>();
    return !fields || fields->empty() || std::ranges::any_of(*fields, [&](const Member& field) {
        return !isOwnPlace(entity, component, field.name);
    });
}

bool hasOverrides(const OpenLevel& level, const ResolvedEntity& entity) {
    const ResolvedEntity& instance = *level.resolved().find(entity.owner);
    const EntityRecord& record = *level.document().findEntity(instance.id);
    const auto isOverridden = [&](const Member& component) {
        return overridesComponent(level, instance, component.name);
    };
    return followsPrefab(level, instance) &&
           (!record.overrides.empty() || std::ranges::any_of(record.components, isOverridden));
}

void revertComponent(Transaction& edit, std::span<const EntityId> entities,
                     const std::string& component) {
    editOwnComponents(edit, entities, [&](const ResolvedEntity& entity, Record& components) {
        if (!followsPrefab(edit.level(), entity)) {
            return;
        }
        const Record* own = components.findRecord(component);
        const Record fields = own ? *own : Record();
        components.erase(component);
        for (const Member& field : fields) {
            if (isOwnPlace(entity, component, field.name)) {
                components.recordAt(component).set(field.name, field.value);
            }
        }
    });
}

void dropOrphan(Transaction& edit, const Orphan& orphan) {
    if (orphan.child.empty()) {
        revertComponent(edit, {&orphan.entity, 1}, orphan.component);
    } else if (edit.document().findEntity(orphan.entity)) {
        edit.entity(orphan.entity).overrides.erase(orphan.child);
    }
}

} // namespace gantry
