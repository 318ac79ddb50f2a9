#include "editor/merge/references.h"

#include "editor/model/link_edits.h"
#include "shared/schema/links.h"

#include <algorithm>

namespace gantry {
namespace {

void findLinks(const Registry& registry, const Address& keys, const Record& components,
               std::set<Link>& links) {
    for (const auto& [name, values] : components) {
        const ComponentType* type = registry.find(name);
        if (!type || !values.as<Record>() || std::ranges::none_of(type->fields, holdsLinks)) {
            continue;
        }
        Record fields = *values.as<Record>();
        for (const Field& field : type->fields) {
            visitReferences({&field, 1}, fields, FieldKind::Entity,
                            [&, &name = name](const Field& leaf, const std::string& target) {
                                links.insert({keys / name / field.name, target, &leaf == &field});
                            });
        }
    }
}

} // namespace

EntityId ownerOf(const Document& document, const EntityId& id) {
    for (std::size_t end = id.size(); end != 0 && end != EntityId::npos;
         end = id.rfind('/', end - 1)) {
        const EntityRecord* owner = document.findEntity(id.substr(0, end));
        if (owner && (end == id.size() || !owner->prefab.empty())) {
            return id.substr(0, end);
        }
    }
    return {};
}

bool leadsInto(const EntityIds& records, const EntityId& id, const Document& document) {
    return records.contains(id) || records.contains(ownerOf(document, id));
}

EntityIds familiesOf(const Document& document, const EntityIds& tops) {
    std::multimap<EntityId, const EntityId*> children;
    for (const auto& [id, entity] : document.entities) {
        if (!entity.parent.empty()) {
            children.emplace(ownerOf(document, entity.parent), &id);
        }
    }
    EntityIds family = tops;
    for (std::vector<EntityId> waiting(tops.begin(), tops.end()); !waiting.empty();) {
        auto [child, end] = children.equal_range(waiting.back());
        for (waiting.pop_back(); child != end; ++child) {
            if (family.insert(*child->second).second) {
                waiting.push_back(*child->second);
            }
        }
    }
    return family;
}

std::set<Link> linksOf(const Registry& registry, const EntityRecord& entity) {
    std::set<Link> links;
    findLinks(registry, {"components"}, entity.components, links);
    for (const auto& [path, components] : entity.overrides) {
        findLinks(registry, {"overrides", path}, *components.as<Record>(), links);
    }
    return links;
}

EntityRecord withoutLinks(const Registry& registry, EntityRecord entity,
                          const std::function<bool(const EntityId&)>& isCut) {
    visitLinks(registry, entity, [&](const Field&, std::string& link) {
        if (isCut(link)) {
            link.clear();
        }
    });
    return entity;
}

std::vector<std::vector<EntityId>> loopsAbove(const Document& document, const EntityIds& starts) {
    std::vector<std::vector<EntityId>> loops;
    EntityIds seen;
    for (EntityId id : starts) {
        std::vector<EntityId> trail;
        while (document.findEntity(id) && seen.insert(id).second) {
            trail.push_back(id);
            id = ownerOf(document, document.findEntity(id)->parent);
        }
        if (const auto first = std::ranges::find(trail, id); first != trail.end()) {
            loops.emplace_back(first, trail.end());
        }
    }
    return loops;
}

std::vector<Difference> placementsOf(const Versions<Document>& documents, const EntityId& id) {
    std::vector<Difference> parts{differenceOf(documents, id, {"parent"})};
    for (const char* field : {"position", "scale"}) {
        Difference part = differenceOf(documents, id, {"components", "Transform", field});
        if (part.values.ours != part.values.theirs) {
            parts.push_back(std::move(part));
        }
    }
    return parts;
}

} // namespace gantry
