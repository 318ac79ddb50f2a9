#pragma once

#include "shared/schema/constants.h"
#include "shared/schema/registry.h"
#include "shared/sim/pool.h"
#include "shared/sim/progress.h"
#include "shared/sim/rest_tracker.h"

#include <algorithm>
#include <array>
#include <map>
#include <new>
#include <tuple>
#include <utility>

namespace gantry {

/// Everything that changes in play, as one value: a copy is a snapshot.
///
/// A pointer to a component stays valid until a component of its type is next added or removed.
/// Inside each(), and inside any other Batch, additions, removals and destructions wait until the
/// outermost one ends, so nothing that a system holds can dangle. Copy a World only outside one.
///
/// Asking for a component that can be written stirs its entity (see RestTracker). To only read, use
/// a const World, or take a const reference in each().
class World {
public:
    class Batch {
    public:
        explicit Batch(World& world) : world_(world) { ++world_.openBatches_; }
        Batch(const Batch&) = delete;
        Batch& operator=(const Batch&) = delete;
        ~Batch() {
            if (--world_.openBatches_ == 0 && world_.hasPending()) {
                world_.applyPending();
            }
        }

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
    /// The living entity with this index, or a handle to nothing.
    Entity entityAt(std::uint32_t index) const {
        return index < lives_.size() && lives_[index].alive
                   ? Entity{index, lives_[index].generation}
                   : Entity{};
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
        return as<T>(get(entity, registry_->indexOf<T>()));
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
    std::byte* get(Entity entity, TypeIndex type) {
        std::byte* component = pools_[type].find(entity);
        if (component) {
            rest_.noteWrite(entity.index, pools_[type].effect());
        }
        return component;
    }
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
        visitAll<Ts...>(visit, std::index_sequence_for<Ts...>{});
    }
    template <class... Ts, class Visit>
    void each(Visit visit) const {
        join<const Ts...>(poolsOf<Ts...>(), visit, std::index_sequence_for<Ts...>{});
    }
    /// Calls `visit(Entity, const T&)` for each entity that has a T and is not resting, in order.
    /// That is the same as each() if the visit, unless it stirs the entity, does nothing and goes
    /// only by the entity's own components and by what it stands on or is inside.
    template <class T, class Visit>
    void eachStirring(Visit visit) {
        const Batch batch(*this);
        const Pool& pool = pools_[registry_->indexOf<T>()];
        const Pool::View<const T> view(pool);
        const std::span<const Entity> owners = view.owners();
        // In runs of entities that stir, and then past those that rest.
        for (std::size_t slot = 0; slot < owners.size();) {
            const std::size_t end = pool.slotFrom(rest_.nextResting(owners[slot].index), slot);
            rest_.noteVisits(end - slot);
            for (; slot < end; ++slot) {
                if (const Entity entity = owners[slot]; !Pool::isVacant(entity)) {
                    visit(entity, view[slot]);
                }
            }
            if (slot < owners.size()) {
                slot = pool.slotFrom(rest_.nextStirring(owners[slot].index), slot);
            }
        }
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

    bool isResting(Entity entity) const { return isAlive(entity) && rest_.isResting(entity.index); }
    RestTracker& rest() { return rest_; }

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

    /// Whether a visitor of Ts takes the one at `Place` as const. Of a generic one there is no
    /// telling.
    template <class Visit, std::size_t Place, class... Ts, std::size_t... Index>
    static constexpr bool onlyReads(std::index_sequence<Index...> /*indices*/) {
        if constexpr (requires { &Visit::operator(); }) {
            return std::is_invocable_v<Visit&, Entity,
                                       std::conditional_t<Index == Place, const Ts&, Ts&>...>;
        }
        return false;
    }

    template <class... Ts>
    std::array<const Pool*, sizeof...(Ts)> poolsOf() const {
        return {&pools_[registry_->indexOf<std::remove_const_t<Ts>>()]...};
    }

    template <class... Ts, class Visit, std::size_t... Index>
    void visitAll(Visit& visit, std::index_sequence<Index...> indices) {
        const auto pools = poolsOf<Ts...>();
        const Pool& visited = join<Ts...>(pools, visit, indices);
        if constexpr (!(onlyReads<Visit, Index, Ts...>(indices) && ...)) {
            if (visited.count() > 0) {
                noteWrites(visited, std::max({onlyReads<Visit, Index, Ts...>(indices)
                                                  ? WriteEffect::Own
                                                  : pools[Index]->effect()...}));
            }
        }
    }

    /// Goes through the smallest of the pools, and gives that.
    template <class... Ts, class Visit, std::size_t... Index>
    const Pool& join(const std::array<const Pool*, sizeof...(Ts)>& pools, Visit& visit,
                     std::index_sequence<Index...> /*indices*/) const {
        const Pool& smallest = **std::ranges::min_element(pools, {}, &Pool::slotCount);
        const std::size_t end = smallest.slotCount();
        if (end == 0) {
            return smallest;
        }
        const std::tuple views{Pool::View<Ts>(*pools[Index])...};
        const std::span<const Entity> owners = smallest.owners();
        for (std::size_t slot = 0; slot < end; ++slot) {
            const Entity entity = owners[slot];
            const std::tuple parts{std::get<Index>(views).find(entity, slot)...};
            if (!Pool::isVacant(entity) && (std::get<Index>(parts) && ...)) {
                visit(entity, *std::get<Index>(parts)...);
            }
        }
        rest_.noteVisits(end);
        return smallest;
    }

    static Entity firstIn(const Pool& pool);
    std::byte* reserve(Entity entity, TypeIndex type);
    bool release(Entity entity, TypeIndex type);
    std::byte* insert(Entity entity, TypeIndex type);
    void erase(Entity entity, TypeIndex type);
    void noteWrites(const Pool& owners, WriteEffect effect);
    bool hasPending() const {
        return !pendingAdditions_.empty() || !pendingRemovals_.empty() || !pendingDeaths_.empty();
    }
    void applyPending();

    RegistryPtr registry_;
    std::vector<Pool> pools_; ///< By TypeIndex.
    std::vector<Life> lives_;
    std::vector<std::uint32_t> freeIndices_; ///< A heap: the lowest is used first.
    Constants constants_;
    Progress progress_;
    RestTracker rest_;

    int openBatches_ = 0;
    std::map<Part, std::vector<std::byte>> pendingAdditions_;
    std::vector<Part> pendingRemovals_;
    std::vector<Entity> pendingDeaths_;
};

} // namespace gantry
