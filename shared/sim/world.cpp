#include "shared/sim/world.h"

#include "shared/components/attachment.h"
#include "shared/components/builtin.h"
#include "shared/components/collidable.h"
#include "shared/components/gravity.h"
#include "shared/components/transform.h"
#include "shared/schema/conform.h"
#include "shared/schema/storage.h"

#include <cstring>

namespace gantry {
namespace {

/// Copies a value to another version of its field, if that can hold it.
void carryOver(const Field& old, const std::byte* from, const Field& field, std::byte* to,
               Constants& constants) {
    std::map<std::string, Entity> links;
    const Value value = loadField(old, from, constants, [&](Entity entity) {
        return links.emplace(std::to_string(links.size()), entity).first->first;
    });
    Problems ignored; // The default stands in.
    storeField(field, conform(field, value, {}, ignored), to, constants,
               [&](const std::string& key) { return links[key]; });
}

/// These are all that one body's collisions read of another.
WriteEffect effectOf(const ComponentType& type) {
    for (const std::size_t slot :
         {nativeSlot<Transform>(), nativeSlot<Collidable>(), nativeSlot<Attachment>()}) {
        if (type.nativeSlot == slot) {
            return WriteEffect::Shape;
        }
    }
    return type.nativeSlot == nativeSlot<Gravity>() ? WriteEffect::Contact : WriteEffect::Own;
}

} // namespace

World::World() : World(builtinRegistry()) {}

World::World(RegistryPtr registry) : registry_(std::move(registry)) {
    for (const ComponentType& type : registry_->types()) {
        pools_.emplace_back(type.size, effectOf(type));
    }
}

Entity World::create() {
    auto index = static_cast<std::uint32_t>(lives_.size());
    if (freeIndices_.empty()) {
        lives_.emplace_back();
        rest_.resize(lives_.size());
    } else {
        std::ranges::pop_heap(freeIndices_, std::greater{});
        index = freeIndices_.back();
        freeIndices_.pop_back();
    }
    lives_[index].alive = true;
    return {index, ++lives_[index].generation};
}

void World::destroy(Entity entity) {
    if (!isAlive(entity)) {
        return;
    }
    if (openBatches_ > 0) {
        pendingDeaths_.push_back(entity);
        return;
    }
    for (TypeIndex type = 0; type < pools_.size(); ++type) {
        erase(entity, type);
    }
    lives_[entity.index].alive = false;
    freeIndices_.push_back(entity.index);
    std::ranges::push_heap(freeIndices_, std::greater{});
}

std::vector<Entity> World::entities() const {
    std::vector<Entity> found;
    for (std::uint32_t index = 0; index < lives_.size(); ++index) {
        if (lives_[index].alive) {
            found.push_back({index, lives_[index].generation});
        }
    }
    return found;
}

std::vector<Entity> World::entitiesWith(std::initializer_list<std::string_view> types) const {
    std::vector<const Pool*> pools;
    for (const std::string_view type : types) {
        const auto index = registry_->indexOf(type);
        if (!index) {
            return {};
        }
        pools.push_back(&pools_[*index]);
    }
    if (pools.empty()) {
        return entities();
    }
    std::vector<Entity> found;
    const Pool& smallest = **std::ranges::min_element(pools, {}, &Pool::slotCount);
    smallest.eachOwner([&](Entity entity) {
        const auto holds = [&](const Pool* pool) { return pool->find(entity) != nullptr; };
        if (std::ranges::all_of(pools, holds)) {
            found.push_back(entity);
        }
    });
    return found;
}

Entity World::firstIn(const Pool& pool) {
    for (std::size_t slot = 0; slot < pool.slotCount(); ++slot) {
        if (!pool.isVacant(slot)) {
            return pool.owner(slot);
        }
    }
    return {};
}

std::byte* World::add(Entity entity, std::string_view type) {
    const auto index = registry_->indexOf(type);
    if (!index) {
        return nullptr;
    }
    std::byte* place = reserve(entity, *index);
    if (place) {
        for (const Field& field : (*registry_)[*index].fields) {
            storeField(field, field.defaultValue, place, constants_);
        }
    }
    return place;
}

std::byte* World::get(Entity entity, std::string_view type) {
    const auto index = registry_->indexOf(type);
    return index ? get(entity, *index) : nullptr;
}

const std::byte* World::get(Entity entity, std::string_view type) const {
    const auto index = registry_->indexOf(type);
    return index ? pools_[*index].find(entity) : nullptr;
}

bool World::remove(Entity entity, std::string_view type) {
    const auto index = registry_->indexOf(type);
    return index && release(entity, *index);
}

std::byte* World::reserve(Entity entity, TypeIndex type) {
    if (!isAlive(entity) || pools_[type].find(entity)) {
        return nullptr;
    }
    if (openBatches_ == 0) {
        return insert(entity, type);
    }
    const auto [pending, isNew] =
        pendingAdditions_.try_emplace({type, entity}, (*registry_)[type].size);
    return isNew ? pending->second.data() : nullptr;
}

bool World::release(Entity entity, TypeIndex type) {
    if (!isAlive(entity) ||
        (!pools_[type].find(entity) && !pendingAdditions_.contains({type, entity}))) {
        return false;
    }
    if (openBatches_ == 0) {
        erase(entity, type);
    } else {
        pendingRemovals_.emplace_back(type, entity);
    }
    return true;
}

std::byte* World::insert(Entity entity, TypeIndex type) {
    rest_.noteWrite(entity.index, pools_[type].effect());
    return pools_[type].insert(entity);
}

void World::erase(Entity entity, TypeIndex type) {
    if (pools_[type].erase(entity)) {
        rest_.noteWrite(entity.index, pools_[type].effect());
    }
}

void World::noteWrites(const Pool& owners, WriteEffect effect) {
    constexpr std::size_t many = 1024;
    if (owners.count() > std::max(many, lives_.size() / 2)) {
        rest_.noteWriteToAll(effect);
        return;
    }
    owners.eachOwner([&](Entity entity) { rest_.noteWrite(entity.index, effect); });
}

void World::applyPending() {
    for (const auto& [part, bytes] : pendingAdditions_) {
        std::ranges::copy(bytes, insert(part.second, part.first));
    }
    for (const auto& [type, entity] : pendingRemovals_) {
        erase(entity, type);
    }
    for (const Entity entity : pendingDeaths_) {
        destroy(entity);
    }
    pendingAdditions_.clear();
    pendingRemovals_.clear();
    pendingDeaths_.clear();
}

void World::restore(Entity entity, const World& earlier) {
    for (TypeIndex type = 0; type < pools_.size(); ++type) {
        std::byte* now = get(entity, type);
        const std::byte* then = earlier.pools_[type].find(entity);
        if (now && then) {
            std::memcpy(now, then, (*registry_)[type].size);
        }
    }
}

void World::copyComponents(Entity entity, const World& source, Entity original) {
    for (TypeIndex type = 0; type < pools_.size(); ++type) {
        const std::byte* from = source.pools_[type].find(original);
        if (std::byte* to = from ? reserve(entity, type) : nullptr) {
            std::memcpy(to, from, (*registry_)[type].size);
        }
    }
}

World World::withRegistry(const RegistryPtr& registry) const {
    if (registry == registry_) {
        return *this;
    }
    World world(registry);
    world.lives_ = lives_;
    world.rest_.resize(lives_.size());
    world.freeIndices_ = freeIndices_;
    world.constants_ = constants_;
    world.progress_ = progress_;
    world.progress_.stoppedScripts.clear();
    for (TypeIndex index = 0; index < pools_.size(); ++index) {
        const ComponentType& old = (*registry_)[index];
        const auto found = registry->indexOf(old.name);
        if (!found) {
            continue;
        }
        const ComponentType& type = (*registry)[*found];
        if (old.nativeSlot && old.nativeSlot == type.nativeSlot) {
            world.pools_[*found] = pools_[index];
            continue;
        }
        for (const Entity entity : entitiesWith({old.name})) {
            std::byte* component = world.add(entity, type.name);
            for (const Field& field : type.fields) {
                if (const Field* was = findField(old.fields, field.name)) {
                    carryOver(*was, pools_[index].find(entity), field, component, world.constants_);
                }
            }
        }
    }
    return world;
}

std::uint64_t World::hash() const {
    Hasher hasher;
    hasher.addNumber(static_cast<std::uint64_t>(progress_.tick));
    hasher.addNumber(static_cast<std::uint64_t>(progress_.outcome));
    for (const int count :
         {progress_.carried.lives, progress_.carried.score, progress_.carried.power}) {
        hasher.addNumber(static_cast<std::uint64_t>(count));
    }
    for (const int count : progress_.keys) {
        hasher.addNumber(static_cast<std::uint64_t>(count));
    }
    for (const Entity entity : {progress_.checkpoint, progress_.goal}) {
        hasher.addNumber(std::uint64_t{entity.index} << 32U | entity.generation);
    }
    hasher.addNumber(progress_.previousButtons.bits());
    hasher.addNumber(progress_.random.state());
    for (const auto& [entity, other] : progress_.contacts) {
        hasher.addNumber(std::uint64_t{entity.index} << 32U | other.index);
    }
    for (const TypeIndex script : progress_.stoppedScripts) {
        hasher.addText((*registry_)[script].name);
    }
    for (const Life& life : lives_) {
        hasher.addNumber(std::uint64_t{life.generation} * 2 + (life.alive ? 1 : 0));
    }
    for (TypeIndex type = 0; type < pools_.size(); ++type) {
        const Pool& pool = pools_[type];
        // Types that are not in use are left out, so that registering another changes no hash.
        if (pool.count() == 0) {
            continue;
        }
        hasher.addText((*registry_)[type].name);
        pool.eachOwner([&](Entity entity) {
            hasher.addNumber(entity.index);
            for (const Field& field : (*registry_)[type].fields) {
                hashField(field, pool.find(entity), constants_, hasher);
            }
        });
    }
    return hasher.result();
}

} // namespace gantry
