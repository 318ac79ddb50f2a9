#pragma once

#include "shared/core/entity.h"

#include <cstddef>
#include <vector>

namespace gantry {

/// The components of one type, packed in the order of their entities.
///
/// That order does not depend on the history of additions and removals, so equal Worlds play alike.
/// Removing leaves a vacant slot, which the next addition nearby takes.
class Pool {
public:
    explicit Pool(std::size_t stride) : stride_(stride) {}

    std::size_t count() const { return count_; }
    std::size_t slotCount() const { return owners_.size(); }
    bool isVacant(std::size_t slot) const { return owners_[slot].generation == vacant; }
    Entity owner(std::size_t slot) const { return owners_[slot]; }

    const std::byte* find(Entity entity) const {
        const std::size_t slot =
            entity.index < slots_.size() ? slots_[entity.index] : owners_.size();
        return slot < owners_.size() && owners_[slot] == entity ? &bytes_[slot * stride_] : nullptr;
    }
    std::byte* find(Entity entity) {
        return const_cast<std::byte*>(static_cast<const Pool&>(*this).find(entity));
    }

    /// Zeroed bytes for an entity that has none here.
    std::byte* insert(Entity entity);
    void erase(Entity entity);

private:
    /// No living entity has this generation. A vacant slot keeps its index, and so its order.
    static constexpr std::uint32_t vacant = ~std::uint32_t{0};

    void moveSlot(std::size_t from, std::size_t to);
    void compact();

    std::size_t stride_;
    std::size_t count_ = 0;
    std::vector<Entity> owners_;
    std::vector<std::byte> bytes_;
    std::vector<std::uint32_t> slots_; ///< By entity index. May be stale, so `owners_` decides.
};

} // namespace gantry
