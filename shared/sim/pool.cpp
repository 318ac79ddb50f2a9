#include "shared/sim/pool.h"

#include <algorithm>
#include <cstring>
#include <utility>

namespace gantry {

std::size_t Pool::slotFrom(std::uint32_t index, std::size_t start) const {
    const std::span<const Entity> rest = owners().subspan(start);
    return start + (std::ranges::lower_bound(rest, index, {}, &Entity::index) - rest.begin());
}

std::byte* Pool::insert(Entity entity) {
    const std::size_t slot = slotFrom(entity.index);
    std::size_t gap = slot;
    while (gap < owners_.size() && !isVacant(gap)) {
        ++gap;
    }
    if (gap == owners_.size()) {
        owners_.emplace_back();
        bytes_.resize(bytes_.size() + stride_);
    }
    for (; gap > slot; --gap) {
        moveSlot(gap - 1, gap);
    }
    slots_.resize(std::max<std::size_t>(slots_.size(), entity.index + 1), none);
    slots_[entity.index] = static_cast<std::uint32_t>(slot);
    owners_[slot] = entity;
    ++count_;
    std::memset(&bytes_[slot * stride_], 0, stride_);
    return &bytes_[slot * stride_];
}

bool Pool::erase(Entity entity) {
    if (!find(entity)) {
        return false;
    }
    owners_[std::exchange(slots_[entity.index], none)].generation = vacant;
    --count_;
    if (count_ < owners_.size() / 2) {
        compact();
    }
    return true;
}

void Pool::moveSlot(std::size_t from, std::size_t to) {
    owners_[to] = owners_[from];
    slots_[owners_[to].index] = static_cast<std::uint32_t>(to);
    std::memmove(&bytes_[to * stride_], &bytes_[from * stride_], stride_);
}

void Pool::compact() {
    std::size_t kept = 0;
    for (std::size_t slot = 0; slot < owners_.size(); ++slot) {
        if (!isVacant(slot)) {
            moveSlot(slot, kept++);
        }
    }
    owners_.resize(kept);
    bytes_.resize(kept * stride_);
}

} // namespace gantry
