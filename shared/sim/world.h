#pragma once

#include "shared/schema/constants.h"
#include "shared/schema/registry.h"
#include "shared/sim/pool.h"
#include "shared/sim/progress.h"

#include <algorithm>
#include <array>
#include <map>
#include <new>
#include <utility>

namespace gantry {

/// Everything that changes in play, as one value: a copy is a snapshot.
///
/// A pointer to a component stays valid until a component of its type is next added or removed.
/// Inside each(), and inside any other Batch, additions, removals and destructions wait until the
/// outermost one ends, so nothing that a system holds can dangle. Copy a World only outside one.
class World {
public:
    class Batch {
    public:
        explicit Batch(World& world) : world_(world) { ++world_.openBatches_; }
        Batch(const Batch&) = delete;
        Batch& operator=(const Batch&) = delete;
        ~Batch() { world_.endBatch(); }

    private:
        World& world_;
    };

    /// With the built-in components.
    World();
    explicit World(RegistryPtr registry);

    Entity create();
    /// Removes the entity and its components. Does nothing if it is already gone.
    void destroy(Entity entity);
    bool isAlive(Entity entity) const {
        return entity.index < lives_.size() && lives_[entity.index].alive &&
               lives_[entity.index].generation == entity.generation;
    }
    /// The living entities, in order.
    std::vector<Entity> entities() const;

    /// Adds `T{arguments...}`. Null if the entity is gone or has a T, which is left untouched.
    template <class T, class... Arguments>
    T* add(Entity entity, Arguments&&... arguments) {
        // Made first, because the arguments may refer into the pool that is about to grow.
        const T component{std::forward<Arguments>(arguments)...};
        std::byte* place = reserve(entity, registry_->indexOf<T>());
        return place ? new (place) T(component) : nullptr;
    }
    template <class T>
    T* get(Entity entity) {
        return as<T>(pools_[registry_->indexOf<T>()].find(entity));
    }
    template <class T>
    const T* get(Entity entity) const {
        return as<const T>(pools_[registry_->indexOf<T>()].find(entity));
    }
    template <class T>
    bool has(Entity entity) const {
        return get<T>(entity) != nullptr;
    }
    /// Whether there was one to remove.
    template <class T>
    bool remove(Entity entity) {
        return release(entity, registry_->indexOf<T>());
    }

    // The same by type name. The bytes are laid out as the type's description says, and an
    // unknown name gives null or false.
    std::byte* add(Entity entity, std::string_view type);
    std::byte* get(Entity entity, std::string_view type);
    const std::byte* get(Entity entity, std::string_view type) const;
    bool has(Entity entity, std::string_view type) const { return get(entity, type) != nullptr; }
    bool remove(Entity entity, std::string_view type);

    // And by a type's position in the registry.
    std::byte* get(Entity entity, TypeIndex type) { return pools_[type].find(entity); }
    const Pool& pool(TypeIndex type) const { return pools_[type]; }

    /// Calls off the destructions that wait for the Batch to end, and gives their entities.
    std::vector<Entity> takePendingDeaths() { return std::exchange(pendingDeaths_, {}); }

    /// The same entities under another version of the project's scripts. A field keeps its value
    /// if it keeps its name and can still hold it.
    World withRegistry(const RegistryPtr& registry) const;

    /// Calls `visit(Entity, Ts&...)` for each entity that has all of Ts, in entity order.
    template <class... Ts, class Visit>
    void each(Visit visit) {
        const Batch batch(*this);
        join<Ts...>(*this, visit, std::index_sequence_for<Ts...>{});
    }
    template <class... Ts, class Visit>
    void each(Visit visit) const {
        join<const Ts...>(*this, visit, std::index_sequence_for<Ts...>{});
    }
    /// The entities that have all the named components, in order.
    std::vector<Entity> entitiesWith(std::initializer_list<std::string_view> types) const;
    template <class T>
    std::size_t count() const {
        return pools_[registry_->indexOf<T>()].count();
    }
    /// The first entity that has a T, or a handle to nothing.
    template <class T>
    Entity first() const {
        return firstIn(pools_[registry_->indexOf<T>()]);
    }

    /// Gives each component of `entity` the value that it has in `earlier`, if it is there too.
    void restore(Entity entity, const World& earlier);

    /// Gives `entity` a copy of each component that `original` has in `source`, whose registry and
    /// constants must be this World's.
    void copyComponents(Entity entity, const World& source, Entity original);

    /// Equal for Worlds that hold the same state, on any machine.
    std::uint64_t hash() const;

    const Registry& registry() const { return *registry_; }
    const RegistryPtr& sharedRegistry() const { return registry_; }
    Constants& constants() { return constants_; }
    const Constants& constants() const { return constants_; }
    Progress& progress() { return progress_; }
    const Progress& progress() const { return progress_; }

private:
    struct Life {
        std::uint32_t generation = 0;
        bool alive = false;
    };
    using Part = std::pair<TypeIndex, Entity>;

    template <class T, class Byte>
    static T* as(Byte* bytes) {
        return reinterpret_cast<T*>(bytes);
    }

    template <class... Ts, class Self, class Visit, std::size_t... Index>
    static void join(Self& self, Visit& visit, std::index_sequence<Index...> /*indices*/) {
        const std::array pools{
            &self.pools_[self.registry_->template indexOf<std::remove_const_t<Ts>>()]...};
        const Pool& smallest = **std::ranges::min_element(pools, {}, &Pool::slotCount);
        for (std::size_t slot = 0; slot < smallest.slotCount(); ++slot) {
            const Entity entity = smallest.owner(slot);
            const std::array parts{pools[Index]->find(entity)...};
            if (!smallest.isVacant(slot) && (parts[Index] && ...)) {
                visit(entity, *as<Ts>(parts[Index])...);
            }
        }
    }

    static Entity firstIn(const Pool& pool);
    std::byte* reserve(Entity entity, TypeIndex type);
    bool release(Entity entity, TypeIndex type);
    void endBatch();

    RegistryPtr registry_;
    std::vector<Pool> pools_; ///< By TypeIndex.
    std::vector<Life> lives_;
    std::vector<std::uint32_t> freeIndices_; ///< A heap: the lowest is used first.
    Constants constants_;
    Progress progress_;

    int openBatches_ = 0;
    std::map<Part, std::vector<std::byte>> pendingAdditions_;
    std::vector<Part> pendingRemovals_;
    std::vector<Entity> pendingDeaths_;
};

} // namespace gantry
