#include "shared/sim/world.h"

#include "shared/components/attachment.h"
#include "shared/components/builtin.h"
#include "shared/components/collidable.h"
#include "shared/components/gravity.h"
#include "shared/components/transform.h"
#include "shared/schema/storage.h"

#include <cstring>

namespace gantry {
namespace {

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

} // namespace gantry
