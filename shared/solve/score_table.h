#pragma once

#include <cstdint>
#include <vector>

namespace gantry::solver {

/// The best score seen for each of millions of hashes, in eight bytes an entry. Only the top 48
/// bits of a hash count, so they must be well mixed.
class ScoreTable {
public:
    /// Whether `hash` is new, or was seen only with lower scores.
    bool isBeatenBy(std::uint64_t hash, std::uint16_t score) const;
    bool contains(std::uint64_t hash) const { return entries_[slotOf(hash)] != vacant; }
    /// Keeps the score if it beats the table, and says whether it did.
    bool raise(std::uint64_t hash, std::uint16_t score);
    std::size_t size() const { return size_; }

private:
    static constexpr std::uint64_t vacant = 0;

    /// Where `hash` is, or else where it would go.
    std::size_t slotOf(std::uint64_t hash) const;
    void grow();

    std::vector<std::uint64_t> entries_ = std::vector<std::uint64_t>(1024);
    std::size_t size_ = 0;
};

} // namespace gantry::solver
