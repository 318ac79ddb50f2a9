#include "editor/model/hierarchy_edits.h"

#include "editor/model/component_edits.h"
#include "editor/model/entity_edits.h"
#include "editor/model/open_level.h"
#include "shared/components/transform.h"

namespace gantry {

std::vector<EntityId> topmostRecords(const OpenLevel& level, std::span<const EntityId> ids) {
    std::vector<EntityId> tops;
    for (const ResolvedEntity* entity : topmostOf(level, ids)) {
        if (level.document().findEntity(entity->id)) {
            tops.push_back(entity->id);
        }
    }
    return tops;
}

Placement placementOf(const OpenLevel& level, const EntityId& id) {
    return Placements(level)(id);
}

Placement Placements::operator()(const EntityId& id) {
    std::vector<const ResolvedEntity*> unknown;
    const ResolvedEntity* entity = level_.resolved().find(id);
    for (; entity && !known_.contains(entity); entity = level_.resolved().parentOf(*entity)) {
        unknown.push_back(entity);
    }
    Placement placed = entity ? known_.at(entity) : Placement();
    for (; !unknown.empty(); unknown.pop_back()) {
        const auto vector = [&](const char* name) {
            return transformVector(level_.registry(), *unknown.back(), name);
        };
        placed = {placed.position + vector("position") * placed.scale,
                  placed.scale * vector("scale")};
        known_[unknown.back()] = placed;
    }
    return placed;
}

bool canReparent(const OpenLevel& level, std::span<const EntityId> ids, const EntityId& parent) {
    const std::vector<EntityId> tops = topmostRecords(level, ids);
    const auto family = level.resolved().withDescendants(tops);
    // Under a parent that is scaled to nothing, no position would keep it in place.
    return !tops.empty() && (parent.empty() || level.resolved().find(parent)) &&
           std::ranges::find(family, parent, &ResolvedEntity::id) == family.end() &&
           !glm::any(glm::equal(placementOf(level, parent).scale, glm::dvec3(0)));
}

void reparentEntities(Transaction& edit, std::span<const EntityId> ids, const EntityId& parent) {
    const OpenLevel& level = edit.level();
    if (!canReparent(level, ids, parent)) {
        return;
    }
    Placements placements(level);
    const Placement above = placements(parent);
    for (const EntityId& id : topmostRecords(level, ids)) {
        const EntityId& former = level.resolved().find(id)->parent;
        if (former == parent) {
            continue;
        }
        const Placement own = placements(id);
        setField(edit, id, "Transform", "position",
                 vectorValue((own.position - above.position) / above.scale));
        if (above.scale != placements(former).scale) {
            setField(edit, id, "Transform", "scale", vectorValue(own.scale / above.scale));
        }
        edit.entity(id).parent = parent;
    }
}

EntityId groupEntities(Transaction& edit, std::span<const EntityId> ids) {
    const OpenLevel& level = edit.level();
    const std::vector<EntityId> tops = topmostRecords(level, ids);
    if (tops.empty()) {
        return {};
    }
    Placements placements(level);
    glm::dvec2 middle(0);
    EntityId shared = level.resolved().find(tops.front())->parent;
    for (const EntityId& id : tops) {
        middle += glm::dvec2(placements(id).position) / static_cast<double>(tops.size());
        if (level.resolved().find(id)->parent != shared) {
            shared.clear();
        }
    }
    // On a whole cell, so that the children's positions stay as round as they were.
    EntityId group = createEntity(edit, "Group", {}, {glm::round(middle), 0});
    if (const ResolvedEntity& first = *level.resolved().find(tops.front());
        first.parent == shared) {
        edit.entity(group).order = first.order;
    }
    edit.publish();
    reparentEntities(edit, {&group, 1}, shared);
    edit.publish();
    reparentEntities(edit, tops, group);
    return group;
}

} // namespace gantry
