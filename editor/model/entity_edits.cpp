#include "editor/model/entity_edits.h"

#include "editor/model/component_edits.h"
#include "editor/model/link_edits.h"
#include "shared/components/transform.h"

#include <fmt/format.h>

#include <cmath>
#include <unordered_set>

namespace gantry {
namespace {

/// Hands out names that no entity has: "Crate", then "Crate 2".
class Namer {
public:
    explicit Namer(const Stage& stage) : stage_(stage) {}

    std::string next(const std::string& wanted) {
        const std::size_t space = wanted.find_last_not_of("0123456789");
        const bool numbered =
            space != std::string::npos && space + 1 < wanted.size() && wanted[space] == ' ';
        const std::string stem = numbered ? wanted.substr(0, space) : wanted;
        std::string name = wanted;
        for (int& number = lastNumbers_.try_emplace(stem, 1).first->second;
             stage_.hasName(name) || !given_.insert(name).second;) {
            name = fmt::format("{} {}", stem, ++number);
        }
        return name;
    }

private:
    const Stage& stage_;
    std::set<std::string> given_;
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

glm::dvec3 transformVector(const Registry& registry, const ResolvedEntity& entity,
                           std::string_view field) {
    const ComponentType& type = registry[registry.indexOf<Transform>()];
    const Value value = fieldValue(entity, type, *findField(type.fields, field));
    const ValueList& axes = *value.as<ValueList>();
    return {axes[0].number().value_or(0), axes[1].number().value_or(0),
            axes[2].number().value_or(0)};
}

EntityId createEntity(Transaction& edit, const std::string& name, const std::string& prefab,
                      glm::dvec3 position) {
    EntityId id = edit.level().newId();
    EntityRecord& record = edit.entity(id);
    record.name = Namer(edit.level().stage()).next(name);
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
    std::unordered_set<std::string_view> gone;
    for (const ResolvedEntity* entity : ownFamilies(edit.level(), ids)) {
        gone.insert(entity->id);
        edit.eraseEntity(entity->id);
    }
    visitLinks(edit, [&](const Field&, std::string& link) {
        if (gone.contains(link)) {
            link.clear();
        }
    });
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
    Namer namer(edit.level().stage());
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

std::vector<const ResolvedEntity*> topmostOf(const OpenLevel& level,
                                             std::span<const EntityId> ids) {
    std::vector<const ResolvedEntity*> family = level.resolved().withDescendants(ids);
    std::unordered_set<std::string_view> tops;
    // The topmost come first.
    auto below = family.begin();
    for (; below != family.end() && !tops.contains((*below)->parent); ++below) {
        tops.insert((*below)->id);
    }
    family.erase(below, family.end());
    return family;
}

std::vector<MoveStart> startMove(const OpenLevel& level, std::span<const EntityId> ids) {
    std::vector<MoveStart> starts;
    for (const ResolvedEntity* entity : topmostOf(level, ids)) {
        const auto* parent =
            level.stage().world().get<Transform>(level.stage().find(entity->parent));
        const Vec3 scale = (parent ? *parent : Transform{}).scale;
        starts.push_back({entity->id,
                          transformVector(level.registry(), *entity, "position"),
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
