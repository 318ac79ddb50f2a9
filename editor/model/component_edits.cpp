#include "editor/model/component_edits.h"

#include "editor/model/own_components.h"
#include "shared/schema/conform.h"

namespace gantry {

void addComponent(Transaction& edit, std::span<const EntityId> entities,
                  const ComponentType& type) {
    editOwnComponents(edit, entities, [&](const ResolvedEntity& entity, Record& components) {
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
    editOwnComponents(edit, entities, [&](const ResolvedEntity& entity, Record& components) {
        if (inherits(edit, entity, name)) {
            components.set(name, {});
        } else {
            components.erase(name);
        }
    });
}

void setField(Transaction& edit, const EntityId& entity, const std::string& component,
              const std::string& field, Value value) {
    editOwnComponents(edit, {&entity, 1}, [&](const ResolvedEntity& found, Record& components) {
        if (found.components.contains(component)) {
            components.recordAt(component).set(field, std::move(value));
        }
    });
}

void revertField(Transaction& edit, std::span<const EntityId> entities,
                 const std::string& component, const std::string& field) {
    editOwnComponents(edit, entities, [&](const ResolvedEntity& entity, Record& components) {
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
    const Record* fields = ownComponents(document, entity).findRecord(component);
    return fields != nullptr && fields->contains(field);
}

} // namespace gantry
