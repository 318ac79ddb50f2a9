#include "editor/model/component_edits.h"

#include "shared/schema/conform.h"

namespace gantry {
namespace {

std::string pathInOwner(const ResolvedEntity& entity) {
    return entity.id.substr(entity.owner.size() + 1);
}

/// What the level itself says of an entity's components.
Record& ownComponents(EntityRecord& owner, const ResolvedEntity& entity) {
    return entity.isPartOfInstance() ? owner.overrides.recordAt(pathInOwner(entity))
                                     : owner.components;
}

/// Whether the entity would have the component if the level said nothing of it.
bool inherits(Transaction& edit, const ResolvedEntity& entity, const std::string& component) {
    const EntityRecord bare{.prefab = edit.document().findEntity(entity.owner)->prefab};
    const Expansion expansion = edit.level().prefabs().expand(entity.owner, bare);
    const auto base = std::ranges::find(expansion.entities, entity.id, &ResolvedEntity::id);
    return base != expansion.entities.end() && base->components.contains(component);
}

/// Calls `change(entity, ownComponents)` for each entity, and leaves no empty overrides behind.
template <class Edit>
void editEach(Transaction& edit, std::span<const EntityId> entities, Edit change) {
    for (const EntityId& id : entities) {
        if (const ResolvedEntity* entity = edit.level().resolved().find(id)) {
            EntityRecord& owner = edit.entity(entity->owner);
            Record& components = ownComponents(owner, *entity);
            change(*entity, components);
            if (entity->isPartOfInstance() && components.empty()) {
                owner.overrides.erase(pathInOwner(*entity));
            }
        }
    }
}

} // namespace

void addComponent(Transaction& edit, std::span<const EntityId> entities,
                  const ComponentType& type) {
    editEach(edit, entities, [&](const ResolvedEntity& entity, Record& components) {
        if (entity.components.contains(type.name)) {
            return;
        }
        if (inherits(edit, entity, type.name)) {
            components.erase(type.name);
        } else {
            components.set(type.name, Record{});
        }
    });
}

void removeComponent(Transaction& edit, std::span<const EntityId> entities,
                     const std::string& name) {
    if (const ComponentType* type = edit.level().registry().find(name); type && type->essential) {
        return;
    }
    editEach(edit, entities, [&](const ResolvedEntity& entity, Record& components) {
        if (inherits(edit, entity, name)) {
            components.set(name, {});
        } else {
            components.erase(name);
        }
    });
}

void setField(Transaction& edit, const EntityId& entity, const std::string& component,
              const std::string& field, Value value) {
    editEach(edit, {&entity, 1}, [&](const ResolvedEntity& found, Record& components) {
        if (found.components.contains(component)) {
            components.recordAt(component).set(field, std::move(value));
        }
    });
}

void revertField(Transaction& edit, std::span<const EntityId> entities,
                 const std::string& component, const std::string& field) {
    editEach(edit, entities, [&](const ResolvedEntity& entity, Record& components) {
        if (!components.findRecord(component)) {
            return;
        }
        Record& fields = components.recordAt(component);
        if (fields.erase(field) && fields.empty() && inherits(edit, entity, component)) {
            components.erase(component);
        }
    });
}

Value fieldValue(const ResolvedEntity& entity, const ComponentType& type, const Field& field) {
    const Record* fields = entity.components.findRecord(type.name);
    const Value* given = fields ? fields->find(field.name) : nullptr;
    Problems ignored;
    return given ? conform(field, *given, field.name, ignored) : field.defaultValue;
}

bool isOverridden(const Document& document, const ResolvedEntity& entity,
                  const std::string& component, const std::string& field) {
    const EntityRecord& owner = *document.findEntity(entity.owner);
    const Record* components = entity.isPartOfInstance()
                                   ? owner.overrides.findRecord(pathInOwner(entity))
                                   : &owner.components;
    const Record* fields = components ? components->findRecord(component) : nullptr;
    return fields != nullptr && fields->contains(field);
}

} // namespace gantry
