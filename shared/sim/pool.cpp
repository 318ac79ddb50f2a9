#include "shared/sim/pool.h"

#include <algorithm>
#include <cstring>

namespace gantry {

std::byte* Pool::insert(Entity entity) {
    const auto place = std::ranges::lower_bound(owners_, entity.index, {}, &Entity::index);
    const auto slot = static_cast<std::size_t>(place - owners_.begin());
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
    slots_.resize(std::max<std::size_t>(slots_.size(), entity.index + 1));
    slots_[entity.index] = static_cast<std::uint32_t>(slot);
    owners_[slot] = entity;
    ++count_;
    std::memset(&bytes_[slot * stride_], 0, stride_);
    return &bytes_[slot * stride_];
}

void Pool::erase(Entity entity) {
    if (!find(entity)) {
        return;
    }
    owners_[slots_[entity.index]].generation = vacant;
    --count_;
    if (count_ < owners_.size() / 2) {
        compact();
    }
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
