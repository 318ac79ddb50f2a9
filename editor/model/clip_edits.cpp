#include "editor/model/clip_edits.h"

#include "editor/model/entity_edits.h"
#include "editor/model/hierarchy_edits.h"
#include "editor/model/link_edits.h"
#include "editor/model/open_level.h"

#include <algorithm>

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

/// They sort as their originals do. So the copies play in the same order, and are added to the
/// level's trees from one end to the other, which is far quicker than at random.
std::map<EntityId, EntityId> idsOfCopies(OpenLevel& level, const Document& clip) {
    std::vector<EntityId> ids(clip.entities.size());
    std::ranges::generate(ids, [&] { return level.newId(); });
    std::ranges::sort(ids);
    std::map<EntityId, EntityId> copies;
    for (auto next = ids.begin(); const auto& [id, record] : clip.entities) {
        copies.emplace_hint(copies.end(), id, std::move(*next++));
    }
    return copies;
}

/// The resolved clip is let go before the level resolves the copies, as both may be large.
std::vector<EntityId> addCopies(Transaction& edit, const Document& clip, glm::dvec2 middle) {
    OpenLevel& level = edit.level();
    const ResolvedLevel pasted(clip, level.prefabs());
    const std::map<EntityId, EntityId> copies = idsOfCopies(level, clip);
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
        const EntityId& copy = copies.at(id);
        record.parent = copyOf(record.parent);
        visitLinks(level.registry(), record, [&](const Field&, std::string& link) {
            if (pasted.find(link) || !level.resolved().find(link)) {
                link = copyOf(link);
            }
        });
        if (record.parent.empty()) {
            tops.push_back(copy);
        }
        if (const auto place = places.find(id); place != places.end() && shift != glm::dvec3(0)) {
            record.components.recordAt("Transform")
                .set("position", vectorValue(place->second + shift));
        }
        edit.entity(copy) = std::move(record);
    }
    return tops;
}

} // namespace

Document clipOf(const OpenLevel& level, std::span<const EntityId> ids) {
    const std::vector<EntityId> tops = topmostRecords(level, ids);
    Document clip;
    for (const ResolvedEntity* entity : level.resolved().withDescendants(tops)) {
        if (const EntityRecord* record = level.document().findEntity(entity->id)) {
            clip.entities.emplace_hint(clip.entities.end(), entity->id, *record);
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
    std::vector<EntityId> tops = addCopies(edit, clip, middle);
    edit.publish();
    return tops;
}

} // namespace gantry
