#include "editor/merge/entity_merge.h"

#include "editor/merge/deletions.h"
#include "editor/merge/value_merge.h"

#include <algorithm>

namespace gantry {
namespace {

bool isListOfLinks(const Address& at, const Registry& registry) {
    const std::optional<FieldAddress> place = fieldAt(at);
    if (!place || place->depth != 2) {
        return false;
    }
    const ComponentType* type = registry.find(place->component);
    const Field* field = type ? findField(type->fields, place->field) : nullptr;
    return field && field->kind == FieldKind::List && field->item().kind == FieldKind::Entity;
}

/// The fields that a component has if the entity's record does not name it. Nothing if the entity
/// would then lack the component.
std::optional<Record> inheritedAt(const FieldAddress& place, const std::string& prefab,
                                  Prefabs& prefabs) {
    const Expansion bare = prefabs.expand(place.entity, {.prefab = prefab});
    const EntityId id = place.part.empty() ? place.entity : place.entity + "/" + place.part;
    const auto entity = std::ranges::find(bare.entities, id, &ResolvedEntity::id);
    const Record* fields =
        entity == bare.entities.end() ? nullptr : entity->components.findRecord(place.component);
    return fields ? std::optional(*fields) : std::nullopt;
}

/// Reverting the last override of a component drops its key, and that is not removing it.
Slot impliedAt(const Address& at, const std::string& prefab, Prefabs& prefabs) {
    const std::optional<FieldAddress> place = fieldAt(at);
    if (!place) {
        return std::nullopt;
    }
    if (place->depth == 0 || (place->depth == 1 && inheritedAt(*place, prefab, prefabs))) {
        return Record();
    }
    if (isListOfLinks(at, *prefabs.registry())) {
        const Record fields = inheritedAt(*place, prefab, prefabs).value_or(Record());
        return slotOf(fields, place->field).value_or(ValueList());
    }
    return std::nullopt;
}

class EntityMerger {
public:
    EntityMerger(const Versions<Document>& documents, Prefabs& prefabs, Document& merged,
                 Conflicts& conflicts)
        : documents_(documents), prefabs_(prefabs), merged_(merged), conflicts_(conflicts),
          gone_(deletedIn(documents)) {}

    void run() {
        auto& entities = merged_.entities;
        for (const auto& [id, ours] : documents_.ours.entities) {
            if (!gone_.contains(id)) {
                entities.emplace_hint(entities.end(), id, ours);
            }
        }
        for (const auto& [id, theirs] : documents_.theirs.entities) {
            if (!gone_.contains(id)) {
                takeIn(id, theirs);
            }
        }
    }

private:
    void takeIn(const EntityId& id, const EntityRecord& theirs) {
        EntityRecord& ours = merged_.entities.try_emplace(id, theirs).first->second;
        if (ours == theirs) {
            return;
        }
        const EntityRecord* was = documents_.base.findEntity(id);
        if (was && ours == *was) {
            ours = theirs;
        } else if (!was || theirs != *was) {
            const std::size_t earlier = conflicts_.size();
            ours = mergeFields(id, {was ? *was : EntityRecord(), ours, theirs});
            joinPlacement(id, earlier);
        }
    }

    EntityRecord mergeFields(const EntityId& id, Versions<EntityRecord> entities) {
        // The outliner renumbers siblings as it sees fit, so an order is never worth a question.
        if (entities.ours.order != entities.base.order) {
            const bool isTheirMove = entities.ours.parent == entities.base.parent &&
                                     entities.theirs.parent != entities.base.parent;
            entities.on(isTheirMove ? MergeSide::Ours : MergeSide::Theirs).order =
                entities.base.order;
        }
        const Registry& registry = *prefabs_.registry();
        // A link that a deletion cut was not changed by choice, so it is cut in all three.
        const auto records = entities.map([&](const EntityRecord& entity) {
            return recordOf(withoutLinks(registry, entity, [&](const EntityId& link) {
                return leadsInto(gone_, link, documents_.base);
            }));
        });
        const bool isSamePrefab = entities.ours.prefab == entities.theirs.prefab;
        const std::string prefab = isSamePrefab ? entities.ours.prefab : "";
        const ValueRules rules{[&](const Address& at) { return impliedAt(at, prefab, prefabs_); },
                               [&](const Address& at) { return isListOfLinks(at, registry); }};
        return entityFrom(mergeRecords({inEntities, id}, records, rules, conflicts_));
    }

    /// A position means nothing under another parent, so the two are chosen together.
    void joinPlacement(const EntityId& id, std::size_t earlier) {
        if (conflicts_.size() == earlier ||
            documents_.ours.findEntity(id)->parent == documents_.theirs.findEntity(id)->parent) {
            return;
        }
        const std::vector<Difference> placement = placementsOf(documents_, id);
        const auto joined = std::remove_if(
            conflicts_.begin() + static_cast<std::ptrdiff_t>(earlier), conflicts_.end(),
            [&](const Conflict& conflict) {
                return std::ranges::count(placement, conflict.subject().at, &Difference::at) > 0;
            });
        if (joined == conflicts_.end()) {
            return;
        }
        conflicts_.erase(joined, conflicts_.end());
        conflicts_.push_back({ConflictKind::Moved, placement});
        for (const Difference& part : placement) {
            putValue(merged_, part.at, part.values.ours);
        }
    }

    const Versions<Document>& documents_;
    Prefabs& prefabs_;
    Document& merged_;
    Conflicts& conflicts_;
    EntityIds gone_;
};

} // namespace

void mergeEntities(const Versions<Document>& documents, Prefabs& prefabs, Document& merged,
                   Conflicts& conflicts) {
    EntityMerger(documents, prefabs, merged, conflicts).run();
}

} // namespace gantry
