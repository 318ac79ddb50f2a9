#include "editor/model/live_values.h"

#include "shared/components/transform.h"
#include "shared/schema/storage.h"

namespace gantry {
namespace {

const World& homeOf(const LevelEntity& entity, const Level& level, const World& world) {
    return entity.isScenery ? level.scenery : world;
}

/// The reverse of inWorld(). Along an axis that is scaled to nothing, it leaves the number alone.
Transform relativeTo(const Transform& parent, Transform own) {
    for (const auto axis : {&Vec3::x, &Vec3::y, &Vec3::z}) {
        if (const Fixed scale = parent.scale.*axis; scale != Fixed()) {
            own.position.*axis = (own.position.*axis - parent.position.*axis) / scale;
            own.scale.*axis = own.scale.*axis / scale;
        }
    }
    return own;
}

} // namespace

bool isInGame(const Level& level, const World& world, const EntityId& id) {
    const LevelEntity* placed = level.find(id);
    return placed != nullptr && homeOf(*placed, level, world).isAlive(placed->entity);
}

std::optional<Record> liveValues(const Level& level, const World& world,
                                 const ResolvedEntity& entity, const std::string& component) {
    if (!isInGame(level, world, entity.id)) {
        return std::nullopt;
    }
    const LevelEntity& placed = *level.find(entity.id);
    const World& home = homeOf(placed, level, world);
    const ComponentType* type = home.registry().find(component);
    const std::byte* bytes = type ? home.get(placed.entity, component) : nullptr;
    if (!bytes) {
        return std::nullopt;
    }
    Transform local;
    if (type->nativeSlot == nativeSlot<Transform>() && isInGame(level, world, entity.parent)) {
        const LevelEntity& parent = *level.find(entity.parent);
        local = relativeTo(*homeOf(parent, level, world).get<Transform>(parent.entity),
                           *home.get<Transform>(placed.entity));
        bytes = reinterpret_cast<const std::byte*>(&local);
    }
    const IdOfEntity idOf = [&](Entity target) {
        const auto found = std::ranges::find_if(level.entities, [&](const LevelEntity& one) {
            return !one.isScenery && one.entity == target;
        });
        return found == level.entities.end() ? EntityId("(spawned)") : found->id;
    };
    Record values;
    for (const Field& field : type->fields) {
        values.set(field.name, loadField(field, bytes, home.constants(), idOf));
    }
    return values;
}

} // namespace gantry
