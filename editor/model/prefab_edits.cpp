#include "editor/model/prefab_edits.h"

#include "editor/model/component_edits.h"
#include "editor/model/entity_edits.h"
#include "editor/model/link_edits.h"
#include "editor/model/open_level.h"

namespace gantry {
namespace {

/// The id that each of the family will have as a part of the instance `root`.
std::map<EntityId, EntityId> idsInInstance(const OpenLevel& level, const EntityId& root) {
    std::map<EntityId, EntityId> ids;
    for (const ResolvedEntity* entity : level.resolved().withDescendants({&root, 1})) {
        const bool isKept = entity->id == root || entity->id.starts_with(root + "/");
        ids[entity->id] = isKept ? entity->id : root + "/" + entity->id;
    }
    return ids;
}

/// Overrides each field of the entity `id` that is not as `wanted` has it.
void overrideFields(Transaction& edit, const EntityId& id, const Record& wanted) {
    const ResolvedEntity* entity = edit.level().resolved().find(id);
    for (const auto& [component, fields] : wanted) {
        const Record* inherited = entity ? entity->components.findRecord(component) : nullptr;
        for (const auto& [field, value] : *fields.as<Record>()) {
            if (inherited && (!inherited->contains(field) || *inherited->find(field) != value)) {
                setField(edit, id, component, field, value);
            }
        }
    }
}

/// Turns resolved values that came from a shared component back into a use of it.
void keepSharing(Record& components, const Record& shared, Prefabs& prefabs) {
    for (const auto& [component, reference] : shared) {
        Record& fields = components.recordAt(component);
        for (const auto& [name, value] :
             prefabs.sharedValues(*reference.as<std::string>(), component).value_or(Record())) {
            if (fields.contains(name) && *fields.find(name) == value) {
                fields.erase(name);
            }
        }
        fields.set(sharedKey, reference);
    }
}

} // namespace

Document prefabOf(const OpenLevel& level, const EntityId& root) {
    const std::map<EntityId, EntityId> family = idsInInstance(level, root);
    Document prefab{.kind = DocumentKind::Prefab};
    for (const auto& [id, inInstance] : family) {
        if (const EntityRecord* record = level.document().findEntity(id)) {
            visitLinks(level.registry(), prefab.entities[id] = *record,
                       [&](const Field&, std::string& link) {
                           if (!family.contains(link)) {
                               link.clear();
                           }
                       });
        }
    }
    EntityRecord& top = prefab.entities[root];
    top.parent.clear();
    top.name.clear();
    top.order = 0;
    top.hidden = top.locked = false;
    const double depth =
        transformVector(level.registry(), *level.resolved().find(root), "position").z;
    top.components.recordAt("Transform").set("position", vectorValue({0, 0, depth}));
    return prefab;
}

Document variantOf(const std::string& reference) {
    return {.kind = DocumentKind::Prefab, .entities = {{"root", {.prefab = reference}}}};
}

void replaceByInstance(Transaction& edit, const EntityId& root, const std::string& reference) {
    const OpenLevel& level = edit.level();
    const std::map<EntityId, EntityId> family = idsInInstance(level, root);
    const ReferenceVisitor follow = [&](const Field&, std::string& link) {
        if (const auto part = family.find(link); part != family.end()) {
            link = part->second;
        }
    };
    const EntityRecord& former = *edit.document().findEntity(root);
    const EntityRecord instance{.name = former.name,
                                .parent = former.parent,
                                .prefab = reference,
                                .order = former.order,
                                .hidden = former.hidden,
                                .locked = former.locked};
    const glm::dvec3 position =
        transformVector(level.registry(), *level.resolved().find(root), "position");
    std::map<EntityId, Record> wanted;
    for (const auto& [id, inInstance] : family) {
        level.registry().visitReferences(wanted[inInstance] = level.resolved().find(id)->components,
                                         FieldKind::Entity, follow);
        edit.eraseEntity(id);
    }
    visitLinks(edit, follow);
    edit.entity(root) = instance;
    edit.publish();
    for (const auto& [id, components] : wanted) {
        overrideFields(edit, id, components);
    }
    setField(edit, root, "Transform", "position", vectorValue(position));
}

void unpackInstances(Transaction& edit, std::span<const EntityId> ids) {
    const ResolvedLevel& resolved = edit.level().resolved();
    for (const EntityId& id : ids) {
        const EntityRecord* record = edit.document().findEntity(id);
        auto parts = resolved.withDescendants({&id, 1});
        std::erase_if(parts, [&](const ResolvedEntity* part) { return part->owner != id; });
        if (!record || record->prefab.empty() ||
            std::ranges::any_of(parts, &ResolvedEntity::placeholder)) {
            continue;
        }
        for (const ResolvedEntity* part : parts) {
            EntityRecord& plain = edit.entity(part->id);
            plain = {.name = part->name,
                     .parent = part->parent,
                     .components = part->components,
                     .order = part->order,
                     .hidden = plain.hidden,
                     .locked = plain.locked,
                     .unknown = plain.unknown};
            keepSharing(plain.components, part->shared, edit.level().prefabs());
        }
    }
}

} // namespace gantry
