#include "shared/solve/score_table.h"

#include <utility>

namespace gantry::solver {
namespace {

constexpr unsigned scoreBits = 16;

/// The top bit is set so that no entry looks vacant.
std::uint64_t entryOf(std::uint64_t hash, std::uint16_t score) {
    return (hash >> scoreBits << scoreBits) | std::uint64_t{1} << 63U | score;
}

} // namespace

std::size_t ScoreTable::slotOf(std::uint64_t hash) const {
    const std::uint64_t wanted = entryOf(hash, 0) >> scoreBits;
    const std::size_t mask = entries_.size() - 1;
    std::size_t slot = wanted & mask;
    while (entries_[slot] != vacant && entries_[slot] >> scoreBits != wanted) {
        slot = (slot + 1) & mask;
    }
    return slot;
}

bool ScoreTable::isBeatenBy(std::uint64_t hash, std::uint16_t score) const {
    return entries_[slotOf(hash)] < entryOf(hash, score);
}

bool ScoreTable::raise(std::uint64_t hash, std::uint16_t score) {
    std::uint64_t& entry = entries_[slotOf(hash)];
    if (entry >= entryOf(hash, score)) {
        return false;
    }
    size_ += entry == vacant ? 1 : 0;
    entry = entryOf(hash, score);
    if (size_ * 4 > entries_.size() * 3) {
        grow();
    }
    return true;
}

void ScoreTable::grow() {
    std::vector<std::uint64_t> larger(entries_.size() * 2);
    for (const std::uint64_t entry : std::exchange(entries_, std::move(larger))) {
        if (entry != vacant) {
            entries_[slotOf(entry)] = entry;
        }
    }
}

} // namespace gantry::solver
