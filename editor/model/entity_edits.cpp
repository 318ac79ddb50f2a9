#include "editor/model/entity_edits.h"

#include "editor/model/component_edits.h"
#include "editor/model/link_edits.h"
#include "shared/components/transform.h"

#include <fmt/format.h>

#include <cmath>

namespace gantry {
namespace {

/// Hands out names that no entity has: "Crate", then "Crate 2".
class Namer {
public:
    explicit Namer(const ResolvedLevel& resolved) {
        for (const auto& [id, entity] : resolved.entities()) {
            taken_.insert(entity.name);
        }
    }

    std::string next(const std::string& wanted) {
        const std::size_t space = wanted.find_last_not_of("0123456789");
        const bool numbered =
            space != std::string::npos && space + 1 < wanted.size() && wanted[space] == ' ';
        const std::string stem = numbered ? wanted.substr(0, space) : wanted;
        std::string name = wanted;
        for (int& number = lastNumbers_.try_emplace(stem, 1).first->second;
             !taken_.insert(name).second;) {
            name = fmt::format("{} {}", stem, ++number);
        }
        return name;
    }

private:
    std::set<std::string> taken_;
    std::map<std::string, int> lastNumbers_;
};

/// Those of `ids` that have records of their own, with all their descendants.
std::vector<const ResolvedEntity*> ownFamilies(const OpenLevel& level,
                                               std::span<const EntityId> ids) {
    std::vector<EntityId> records;
    std::ranges::copy_if(ids, std::back_inserter(records), [&](const EntityId& id) {
        return level.document().findEntity(id) != nullptr;
    });
    return level.resolved().withDescendants(records);
}

} // namespace

Value vectorValue(glm::dvec3 vector) {
    const auto tidy = [](double cells) {
        return std::round(std::clamp<double>(cells, -worldReach, worldReach) * 1e5) / 1e5;
    };
    return ValueList{tidy(vector.x), tidy(vector.y), tidy(vector.z)};
}

EntityId createEntity(Transaction& edit, const std::string& name, const std::string& prefab,
                      glm::dvec3 position) {
    EntityId id = edit.level().newId();
    EntityRecord& record = edit.entity(id);
    record.name = Namer(edit.level().resolved()).next(name);
    record.prefab = prefab;
    record.components.recordAt("Transform").set("position", vectorValue(position));
    return id;
}

void renameEntity(Transaction& edit, const EntityId& id, std::string name) {
    if (edit.document().findEntity(id)) {
        edit.entity(id).name = std::move(name);
    }
}

void deleteEntities(Transaction& edit, std::span<const EntityId> ids) {
    std::set<EntityId> gone;
    for (const ResolvedEntity* entity : ownFamilies(edit.level(), ids)) {
        gone.insert(entity->id);
        edit.eraseEntity(entity->id);
    }
    for (const auto& [id, original] : edit.document().entities) {
        EntityRecord record = original;
        visitLinks(edit.level().registry(), record, [&](const Field&, std::string& link) {
            if (gone.contains(link)) {
                link.clear();
            }
        });
        if (record != original) {
            edit.entity(id) = std::move(record);
        }
    }
}

std::vector<EntityId> duplicateEntities(Transaction& edit, std::span<const EntityId> ids) {
    const auto originals = ownFamilies(edit.level(), ids);
    std::map<EntityId, EntityId> copies;
    for (const ResolvedEntity* entity : originals) {
        copies[entity->id] = entity->isPartOfInstance()
                                 ? copies[entity->owner] + entity->id.substr(entity->owner.size())
                                 : edit.level().newId();
    }
    const auto redirect = [&](std::string& link) {
        const auto copy = copies.find(link);
        if (copy != copies.end()) {
            link = copy->second;
        }
        return copy != copies.end();
    };
    Namer namer(edit.level().resolved());
    std::vector<EntityId> tops;
    for (const ResolvedEntity* entity : originals) {
        if (entity->isPartOfInstance()) {
            continue;
        }
        EntityRecord record = *edit.document().findEntity(entity->id);
        if (!redirect(record.parent)) {
            record.name = namer.next(entity->label());
            tops.push_back(copies[entity->id]);
        }
        visitLinks(edit.level().registry(), record,
                   [&](const Field&, std::string& link) { redirect(link); });
        edit.entity(copies[entity->id]) = std::move(record);
    }
    return tops;
}

std::vector<MoveStart> startMove(const OpenLevel& level, std::span<const EntityId> ids) {
    const ComponentType& type = *level.registry().find("Transform");
    std::set<EntityId> moving;
    std::vector<MoveStart> starts;
    for (const ResolvedEntity* entity : level.resolved().withDescendants(ids)) {
        moving.insert(entity->id);
        if (moving.contains(entity->parent)) {
            continue;
        }
        const Value value = fieldValue(*entity, type, *findField(type.fields, "position"));
        const auto axis = [&](std::size_t index) {
            return (*value.as<ValueList>())[index].number().value_or(0);
        };
        const auto* parent =
            level.stage().world().get<Transform>(level.stage().find(entity->parent));
        const Vec3 scale = (parent ? *parent : Transform{}).scale;
        starts.push_back({entity->id,
                          {axis(0), axis(1), axis(2)},
                          {shortestDecimal(scale.x), shortestDecimal(scale.y)}});
    }
    return starts;
}

void moveEntities(Transaction& edit, std::span<const MoveStart> starts, glm::dvec2 offset) {
    if (offset == glm::dvec2(0)) {
        return;
    }
    for (const MoveStart& start : starts) {
        // Under a parent that is scaled to nothing, no position would move it.
        const auto local = [&](int axis) {
            return start.parentScale[axis] == 0 ? 0 : offset[axis] / start.parentScale[axis];
        };
        setField(edit, start.id, "Transform", "position",
                 vectorValue(start.position + glm::dvec3(local(0), local(1), 0)));
    }
}

} // namespace gantry
