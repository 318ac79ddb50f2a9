#include "editor/model/link_edits.h"

#include "editor/model/component_edits.h"
#include "editor/model/open_level.h"

namespace gantry {
namespace {

struct Socket {
    const ComponentType* type;
    const Field* field;
    ValueList links; ///< Those that are set.
};

std::vector<Socket> socketsOf(const OpenLevel& level, const EntityId& id) {
    const ResolvedEntity* entity = level.resolved().find(id);
    std::vector<Socket> sockets;
    for (const ComponentType& type : level.registry().types()) {
        if (!entity || !level.registry().find(type.name) ||
            !entity->components.contains(type.name)) {
            continue;
        }
        for (const Field& field : type.fields) {
            const bool isList = field.kind == FieldKind::List;
            if (!field.notes.state && (isList ? field.item() : field).kind == FieldKind::Entity) {
                const Value value = fieldValue(*entity, type, field);
                sockets.push_back(
                    {&type, &field, isList ? *value.as<ValueList>() : ValueList{value}});
                std::erase(sockets.back().links, Value(""));
            }
        }
    }
    return sockets;
}

} // namespace

void visitLinks(const Registry& registry, EntityRecord& record, const ReferenceVisitor& visit) {
    registry.visitReferences(record.components, FieldKind::Entity, visit);
    for (const Member& child : record.overrides) {
        registry.visitReferences(record.overrides.recordAt(child.name), FieldKind::Entity, visit);
    }
}

void visitLinks(Transaction& edit, const ReferenceVisitor& visit) {
    const Registry& registry = edit.level().registry();
    const std::vector<const ComponentType*> linkingTypes = linkingTypesOf(registry);
    const auto canLink = [&](const Member& component) {
        return std::ranges::count(linkingTypes, component.name, &ComponentType::name) > 0;
    };
    for (const auto& [id, original] : edit.document().entities) {
        if (original.overrides.empty() && std::ranges::none_of(original.components, canLink)) {
            continue;
        }
        EntityRecord record = original;
        visitLinks(registry, record, visit);
        if (record != original) {
            edit.entity(id) = std::move(record);
        }
    }
}

bool canLinkFrom(const OpenLevel& level, const EntityId& source) {
    return !socketsOf(level, source).empty();
}

void toggleLink(Transaction& edit, const EntityId& source, const EntityId& target) {
    std::vector<Socket> sockets = socketsOf(edit.level(), source);
    if (sockets.empty()) {
        return;
    }
    auto socket = std::ranges::find_if(sockets, [&](const Socket& one) {
        return std::ranges::count(one.links, Value(target)) > 0;
    });
    if (socket == sockets.end()) {
        socket = std::find_if(sockets.begin(), sockets.end() - 1, [](const Socket& one) {
            return one.field->notes.needed && one.links.empty();
        });
    }
    ValueList& links = socket->links;
    const bool isRemoval = std::erase(links, Value(target)) > 0;
    if (!isRemoval) {
        links.emplace_back(target);
    }
    const Value single = isRemoval ? EntityId() : target;
    setField(edit, source, socket->type->name, socket->field->name,
             socket->field->kind == FieldKind::List ? Value(links) : single);
}

} // namespace gantry
