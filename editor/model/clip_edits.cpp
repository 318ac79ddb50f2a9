#include "editor/model/clip_edits.h"

#include "editor/model/entity_edits.h"
#include "editor/model/hierarchy_edits.h"
#include "editor/model/link_edits.h"
#include "editor/model/open_level.h"

namespace gantry {
namespace {

std::map<EntityId, glm::dvec3> placesOfTops(const ResolvedLevel& clip, const Registry& registry) {
    std::map<EntityId, glm::dvec3> places;
    for (const auto& [id, entity] : clip.entities()) {
        if (!clip.parentOf(entity)) {
            places.emplace_hint(places.end(), id, transformVector(registry, entity, "position"));
        }
    }
    return places;
}

} // namespace

Document clipOf(const OpenLevel& level, std::span<const EntityId> ids) {
    const std::vector<EntityId> tops = topmostRecords(level, ids);
    Document clip;
    for (const ResolvedEntity* entity : level.resolved().withDescendants(tops)) {
        if (const EntityRecord* record = level.document().findEntity(entity->id)) {
            clip.entities[entity->id] = *record;
        }
    }
    Placements placements(level);
    for (const EntityId& id : tops) {
        EntityRecord& record = clip.entities[id];
        if (const EntityId parent = std::exchange(record.parent, {}); !parent.empty()) {
            const Placement placed = placements(id);
            Record& transform = record.components.recordAt("Transform");
            transform.set("position", vectorValue(placed.position));
            if (placements(parent).scale != glm::dvec3(1)) {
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
    // Worked out first, since moving them afterwards would resolve and stage them all again.
    const std::map<EntityId, glm::dvec3> places = placesOfTops(pasted, level.registry());
    glm::dvec2 offset = middle;
    for (const auto& [id, place] : places) {
        offset -= glm::dvec2(place) / static_cast<double>(places.size());
    }
    const glm::dvec3 shift(glm::round(offset), 0);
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
        if (const auto place = places.find(id); place != places.end() && shift != glm::dvec3(0)) {
            record.components.recordAt("Transform")
                .set("position", vectorValue(place->second + shift));
        }
        edit.entity(copies[id]) = std::move(record);
    }
    edit.publish();
    return tops;
}

} // namespace gantry
