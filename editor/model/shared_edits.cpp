#include "editor/model/shared_edits.h"

#include "editor/model/component_edits.h"
#include "editor/model/own_components.h"
#include "shared/schema/links.h"

namespace gantry {
namespace {

/// A variant may override a field of the shared component that its base uses.
bool followsShared(OpenLevel& level, const ResolvedEntity& entity, const std::string& component,
                   const std::string& field, const std::string& reference) {
    const auto values = level.prefabs().sharedValues(reference, component);
    const Value* offered = values ? values->find(field) : nullptr;
    const Value* used = entity.components.findRecord(component)->find(field);
    return values && (offered && used ? *offered == *used : offered == used);
}

/// The shared component that gives the entity this field's value, or empty if there is none or
/// something overrides it.
std::string sharedSource(OpenLevel& level, const ResolvedEntity& entity,
                         const std::string& component, const std::string& field) {
    const std::string reference(entity.shared.text(component));
    const ComponentType* type = level.registry().find(component);
    const Field* described = type ? findField(type->fields, field) : nullptr;
    const bool isSource = !reference.empty() && described && canShare(*described) &&
                          !isOverridden(level.document(), entity, component, field) &&
                          followsShared(level, entity, component, field, reference);
    return isSource ? reference : "";
}

} // namespace

bool canShare(const Field& field) {
    return !field.notes.state && !holdsLinks(field);
}

bool canShare(const ComponentType& type) {
    return !type.essential &&
           std::ranges::any_of(type.fields, [](const Field& field) { return canShare(field); });
}

std::vector<std::string> sharedComponents(OpenProject& project, const std::string& component) {
    std::vector<std::string> references = project.paths().list(AssetKind::Component);
    std::erase_if(references, [&](const std::string& reference) {
        const auto file = project.read(reference);
        return !file || file->settings.text("component") != component;
    });
    return references;
}

Result<void> shareComponent(Transaction& edit, OpenProject& project,
                            std::span<const EntityId> entities, const ComponentType& type,
                            const std::string& name) {
    // Every field is written, so that entities of different prefabs end up alike.
    Record values;
    for (const Field& field : type.fields) {
        if (canShare(field)) {
            values.set(field.name,
                       fieldValue(*edit.level().resolved().find(entities.front()), type, field));
        }
    }
    const Document file{.kind = DocumentKind::Component,
                        .settings = {{"name", name}, {"component", type.name}, {"values", values}}};
    return project.create("components", file).map([&](const std::string& reference) {
        useSharedComponent(edit, entities, type, reference);
    });
}

void useSharedComponent(Transaction& edit, std::span<const EntityId> entities,
                        const ComponentType& type, const std::string& reference) {
    editOwnComponents(edit, entities, [&](const ResolvedEntity&, Record& components) {
        Record& fields = components.recordAt(type.name);
        for (const Field& field : type.fields) {
            if (canShare(field)) {
                fields.erase(field.name);
            }
        }
        fields.set(sharedKey, reference);
    });
}

void makeComponentUnique(Transaction& edit, std::span<const EntityId> entities,
                         const ComponentType& type) {
    editOwnComponents(edit, entities, [&](const ResolvedEntity& entity, Record& components) {
        if (!entity.shared.contains(type.name)) {
            return;
        }
        const ResolvedEntity base = inherited(edit.level(), entity);
        const bool baseShares = base.shared.contains(type.name);
        Record& fields = components.recordAt(type.name);
        fields.erase(sharedKey);
        if (baseShares) {
            fields.set(sharedKey, "");
        }
        for (const Field& field : type.fields) {
            const Value value = fieldValue(entity, type, field);
            if (canShare(field) && (baseShares || value != fieldValue(base, type, field))) {
                fields.set(field.name, value);
            }
        }
    });
}

void enterField(Transaction& edit, OpenProject& project, const EntityId& entity,
                const std::string& component, const std::string& field, Value value) {
    const ResolvedEntity* resolved = edit.level().resolved().find(entity);
    const std::string source =
        resolved ? sharedSource(edit.level(), *resolved, component, field) : "";
    if (const auto file = source.empty()
                              ? nullptr
                              : project.load(source, AssetKind::Component).value_or(nullptr)) {
        edit.in(*file->level).settings().recordAt("values").set(field, std::move(value));
    } else {
        setField(edit, entity, component, field, std::move(value));
    }
}

} // namespace gantry
