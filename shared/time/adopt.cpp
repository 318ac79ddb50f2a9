#include "shared/time/adopt.h"

#include "shared/components/door.h"
#include "shared/components/patrol.h"
#include "shared/schema/storage.h"
#include "shared/sim/bodies.h"
#include "shared/sim/script_runs.h"

#include <algorithm>
#include <cstring>
#include <map>
#include <string>

namespace gantry {
namespace {

/// Whether its bytes mean the same in every World.
bool isPlain(const Field& field) {
    return field.kind < FieldKind::Text;
}

/// A World whose entities go by keys that are the same in every version of the level.
class KeyedWorld {
public:
    KeyedWorld(const World& source, const Level& level) : world(source) {
        for (const LevelEntity& entry : level.entities) {
            if (!entry.isScenery) {
                keys_[entry.entity] = "id " + entry.id;
            }
        }
        for (const Entity entity : source.entities()) {
            // The only entity that a level starts with and its file lacks is the default camera.
            keys_.try_emplace(entity, level.start.isAlive(entity)
                                          ? "camera"
                                          : "spawn " + std::to_string(entity.index));
        }
    }

    const std::map<Entity, std::string>& keys() const { return keys_; }
    std::string keyOf(Entity entity) const {
        const auto found = keys_.find(entity);
        return found == keys_.end() ? "" : found->second;
    }
    Value valueOf(const Field& field, const std::byte* component) const {
        return loadField(field, component, world.constants(),
                         [this](Entity entity) { return keyOf(entity); });
    }

    const World& world;

private:
    std::map<Entity, std::string> keys_;
};

/// A three-way merge: the old level's start is the base, the game one side and the edit the other.
class Adoption {
public:
    /// `start` and `now` are Worlds of `old`, under the registry of `edited`.
    Adoption(const World& start, const World& now, const Level& old, const Level& edited)
        : base_(start, old), live_(now, old), edit_(edited.start, edited), merged_(edited.start) {
        for (const auto& [entity, key] : edit_.keys()) {
            handles_[key] = entity;
        }
    }

    World run() {
        for (const Entity entity : live_.world.entities()) {
            if (!base_.world.isAlive(entity)) {
                handles_[live_.keyOf(entity)] = merged_.create();
            }
        }
        for (const Entity entity : base_.world.entities()) {
            if (!live_.world.isAlive(entity) && !wasEdited(entity)) {
                merged_.destroy(newHandle(entity));
            }
        }
        for (const Entity entity : live_.world.entities()) {
            if (newHandle(entity)) {
                merge(entity);
            }
        }
        Progress& progress = merged_.progress() = live_.world.progress();
        progress.checkpoint = newHandle(progress.checkpoint);
        progress.goal = newHandle(progress.goal);
        for (auto& [entity, other] : progress.contacts) {
            entity = newHandle(entity);
            other = newHandle(other);
        }
        std::ranges::sort(progress.contacts);
        return std::move(merged_);
    }

    Entity newHandle(Entity old) const { return handleOf(live_.keyOf(old)); }

private:
    Entity handleOf(const std::string& key) const {
        const auto found = handles_.find(key);
        return found == handles_.end() ? Entity{} : found->second;
    }

    bool differs(const Field& field, const std::byte* before, const std::byte* after) const {
        return isPlain(field)
                   ? std::memcmp(before + field.offset, after + field.offset, field.size) != 0
                   : base_.valueOf(field, before) != edit_.valueOf(field, after);
    }

    bool wasEdited(Entity old) const {
        return std::ranges::any_of(merged_.registry().types(), [&](const ComponentType& type) {
            const std::byte* before = base_.world.get(old, type.name);
            const std::byte* after = edit_.world.get(newHandle(old), type.name);
            if (!before || !after) {
                return before != after;
            }
            return type.category != Category::Internal &&
                   std::ranges::any_of(type.fields, [&](const Field& field) {
                       return !field.notes.state && differs(field, before, after);
                   });
        });
    }

    void merge(Entity old) {
        const Entity entity = newHandle(old);
        for (const ComponentType& type : merged_.registry().types()) {
            const std::byte* before = base_.world.get(old, type.name);
            const std::byte* now = live_.world.get(old, type.name);
            if (!before && !now) {
                continue;
            }
            const std::byte* after = edit_.world.get(entity, type.name);
            if (!now) {
                merged_.remove(entity, type.name);
            } else if (!before && !after) {
                std::byte* added = merged_.add(entity, type.name);
                for (const Field& field : type.fields) {
                    keep(field, now, added);
                }
            } else if (before && after) {
                for (const Field& field : type.fields) {
                    if (field.notes.state || !differs(field, before, after)) {
                        keep(field, now, merged_.get(entity, type.name));
                    }
                }
            }
        }
        if (base_.world.has<Transform>(old) && merged_.has<Transform>(entity)) {
            place(old, entity);
        }
    }

    void keep(const Field& field, const std::byte* now, std::byte* merged) {
        if (isPlain(field)) {
            std::memcpy(merged + field.offset, now + field.offset, field.size);
        } else {
            storeField(field, live_.valueOf(field, now), merged, merged_.constants(),
                       [this](const std::string& key) { return handleOf(key); });
        }
    }

    void place(Entity old, Entity entity) {
        const bool stays = merged_.has<PlayerController>(entity) || isHeld(live_.world, old);
        const Vec2 moved =
            stays ? Vec2{} : centreOf(edit_.world, entity) - centreOf(base_.world, old);
        const Vec2 centre = centreOf(live_.world, old) + moved;
        Vec3& position = merged_.get<Transform>(entity)->position;
        position = {centre.x, centre.y, position.z};
        if (auto* patrol = merged_.get<Patrol>(entity)) {
            patrol->origin += patrol->vertical ? moved.y : moved.x;
        }
        // An open door holds its collider for later.
        auto* door = merged_.get<Door>(entity);
        const auto* collider = edit_.world.get<Collidable>(entity);
        if (door && !merged_.has<Collidable>(entity)) {
            door->size = collider ? collider->size : Vec2{};
        }
    }

    KeyedWorld base_;
    KeyedWorld live_;
    KeyedWorld edit_;
    World merged_;
    std::map<std::string, Entity> handles_; ///< In `merged_`, by key.
};

} // namespace

Snapshot adopt(const Snapshot& game, const std::shared_ptr<const Level>& edited) {
    const RegistryPtr& registry = edited->start.sharedRegistry();
    const World start = game.level->start.withRegistry(registry);
    const World now = game.world.withRegistry(registry);
    Adoption adoption(start, now, *game.level, *edited);
    Snapshot adopted{edited, adoption.run(), game.memory};
    // The edit may be what mends them.
    resumeScripts(*edited, adopted.world);
    adopted.memory.rename([&](Entity old) { return adoption.newHandle(old); });
    return adopted;
}

} // namespace gantry
