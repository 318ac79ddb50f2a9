#pragma once

#include "shared/core/entity.h"
#include "shared/sim/write_log.h"

#include <cstddef>
#include <span>
#include <vector>

namespace gantry {

/// The components of one type, packed in the order of their entities.
///
/// That order does not depend on the history of additions and removals, so equal Worlds play alike.
/// Removing leaves a vacant slot, which the next addition nearby takes.
class Pool {
public:
    /// Its components as Ts, for a loop during which none is added or removed.
    template <class T>
    class View {
    public:
        explicit View(const Pool& pool)
            : pool_(pool), owners_(pool.owners_),
              items_(reinterpret_cast<T*>(const_cast<std::byte*>(pool.bytes_.data()))) {}

        std::span<const Entity> owners() const { return owners_; }
        T& operator[](std::size_t slot) const { return items_[slot]; }
        /// Pools of the same entities have them in the same slots, which saves looking one up.
        T* find(Entity entity, std::size_t likelySlot) const {
            if (likelySlot < owners_.size() && owners_[likelySlot] == entity) [[likely]] {
                return items_ + likelySlot;
            }
            return reinterpret_cast<T*>(const_cast<std::byte*>(pool_.find(entity)));
        }

    private:
        const Pool& pool_;
        std::span<const Entity> owners_;
        T* items_;
    };

    Pool(std::size_t stride, WriteEffect effect) : stride_(stride), effect_(effect) {}

    /// Of a write to one of its components.
    WriteEffect effect() const { return effect_; }
    std::size_t count() const { return count_; }
    std::size_t slotCount() const { return owners_.size(); }
    static bool isVacant(Entity owner) { return owner.generation == vacant; }
    bool isVacant(std::size_t slot) const { return isVacant(owners_[slot]); }
    std::span<const Entity> owners() const { return owners_; }
    Entity owner(std::size_t slot) const { return owners_[slot]; }
    /// Calls `visit(Entity)` for each that has a component here, in order.
    template <class Visit>
    void eachOwner(Visit visit) const {
        for (const Entity entity : owners_) {
            if (!isVacant(entity)) {
                visit(entity);
            }
        }
    }
    /// The first slot from `start` on whose entity's index is at least this, or else slotCount().
    std::size_t slotFrom(std::uint32_t index, std::size_t start = 0) const;

    const std::byte* find(Entity entity) const {
        if (entity.index >= slots_.size()) {
            return nullptr;
        }
        const std::size_t slot = slots_[entity.index];
        const bool isOwn = slot != none && owners_[slot].generation == entity.generation;
        return isOwn ? &bytes_[slot * stride_] : nullptr;
    }
    std::byte* find(Entity entity) {
        return const_cast<std::byte*>(static_cast<const Pool&>(*this).find(entity));
    }

    /// Zeroed bytes for an entity that has none here.
    std::byte* insert(Entity entity);
    /// Whether it had one.
    bool erase(Entity entity);

private:
    /// No living entity has this generation. A vacant slot keeps its index, and so its order.
    static constexpr std::uint32_t vacant = ~std::uint32_t{0};

    static constexpr std::uint32_t none = ~std::uint32_t{0};

    void moveSlot(std::size_t from, std::size_t to);
    void compact();

    std::size_t stride_;
    WriteEffect effect_;
    std::size_t count_ = 0;
    std::vector<Entity> owners_;
    std::vector<std::byte> bytes_;
    std::vector<std::uint32_t> slots_; ///< By entity index.
};

} // namespace gantry
