#include "editor/model/component_values.h"

#include "editor/model/component_edits.h"
#include "editor/model/own_components.h"
#include "shared/format/document_file.h"
#include "shared/schema/conform.h"

namespace gantry {

void resetComponent(Transaction& edit, std::span<const EntityId> entities,
                    const ComponentType& type) {
    editOwnComponents(edit, entities, [&](const ResolvedEntity& entity, Record& components) {
        if (!entity.components.contains(type.name)) {
            return;
        }
        const ResolvedEntity base = inherited(edit.level(), entity);
        Record fields;
        if (base.shared.contains(type.name)) {
            fields.set(sharedKey, "");
        }
        for (const Field& field : type.fields) {
            if (fieldValue(base, type, field) != field.defaultValue) {
                fields.set(field.name, field.defaultValue);
            }
        }
        if (fields.empty() && base.components.contains(type.name)) {
            components.erase(type.name);
        } else {
            components.set(type.name, std::move(fields));
        }
    });
}

std::string writeComponentClip(const ResolvedEntity& entity, const std::string& component) {
    const Record* values = entity.components.findRecord(component);
    return writeDocument(
        {.kind = DocumentKind::Component,
         .settings = {{"component", component}, {"values", values ? *values : Record()}}});
}

std::optional<ComponentClip> readComponentClip(std::string text) {
    const auto read =
        readDocument(SourceText("the clipboard", std::move(text)), DocumentKind::Component);
    if (!read || read->document.settings.text("component").empty()) {
        return std::nullopt;
    }
    const Record& settings = read->document.settings;
    const Record* values = settings.findRecord("values");
    return ComponentClip{std::string(settings.text("component")), values ? *values : Record()};
}

void pasteComponent(Transaction& edit, std::span<const EntityId> entities, ComponentClip clip) {
    const OpenLevel& level = edit.level();
    const ComponentType* type = level.registry().find(clip.component);
    if (!type) {
        editOwnComponents(edit, entities, [&](const ResolvedEntity&, Record& components) {
            components.set(clip.component, clip.values);
        });
        return;
    }
    Problems ignored; // A value that does not fit gives way to the default.
    clip.values = conform(type->fields, clip.values, type->name, ignored);
    visitReferences(type->fields, clip.values, FieldKind::Entity,
                    [&](const Field&, std::string& link) {
                        if (!level.resolved().find(link)) {
                            link.clear();
                        }
                    });
    addComponent(edit, entities, *type);
    edit.publish();
    for (const EntityId& id : entities) {
        const ResolvedEntity* entity = level.resolved().find(id);
        for (const Field& field : type->fields) {
            const Value& value = *clip.values.find(field.name);
            if (entity && !field.notes.state && value != fieldValue(*entity, *type, field)) {
                setField(edit, id, type->name, field.name, value);
            }
        }
    }
}

} // namespace gantry
