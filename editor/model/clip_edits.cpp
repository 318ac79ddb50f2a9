#include "editor/model/clip_edits.h"

#include "editor/model/entity_edits.h"
#include "editor/model/hierarchy_edits.h"
#include "editor/model/link_edits.h"
#include "editor/model/open_level.h"

namespace gantry {

Document clipOf(const OpenLevel& level, std::span<const EntityId> ids) {
    const std::vector<EntityId> tops = topmostRecords(level, ids);
    Document clip;
    for (const ResolvedEntity* entity : level.resolved().withDescendants(tops)) {
        if (const EntityRecord* record = level.document().findEntity(entity->id)) {
            clip.entities[entity->id] = *record;
        }
    }
    for (const EntityId& id : tops) {
        EntityRecord& record = clip.entities[id];
        if (const EntityId parent = std::exchange(record.parent, {}); !parent.empty()) {
            const Placement placed = placementOf(level, id);
            Record& transform = record.components.recordAt("Transform");
            transform.set("position", vectorValue(placed.position));
            if (placementOf(level, parent).scale != glm::dvec3(1)) {
                transform.set("scale", vectorValue(placed.scale));
            }
        }
    }
    return clip;
}

std::vector<EntityId> paste(Transaction& edit, const Document& clip, glm::dvec2 middle) {
    OpenLevel& level = edit.level();
    const ResolvedLevel pasted(clip, level.prefabs());
    std::map<EntityId, EntityId> copies;
    for (const auto& [id, record] : clip.entities) {
        copies[id] = level.newId();
    }
    const auto copyOf = [&](const EntityId& id) {
        const ResolvedEntity* entity = pasted.find(id);
        return entity ? copies.at(entity->owner) + id.substr(entity->owner.size()) : EntityId();
    };
    std::vector<EntityId> tops;
    for (auto [id, record] : clip.entities) {
        record.parent = copyOf(record.parent);
        visitLinks(level.registry(), record, [&](const Field&, std::string& link) {
            if (pasted.find(link) || !level.resolved().find(link)) {
                link = copyOf(link);
            }
        });
        if (record.parent.empty()) {
            tops.push_back(copies[id]);
        }
        edit.entity(copies[id]) = std::move(record);
    }
    edit.publish();
    glm::dvec2 offset = middle;
    for (const EntityId& id : tops) {
        offset -= glm::dvec2(placementOf(level, id).position) / static_cast<double>(tops.size());
    }
    moveEntities(edit, startMove(level, tops), glm::round(offset));
    return tops;
}

} // namespace gantry
