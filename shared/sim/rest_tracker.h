#pragma once

#include "shared/sim/write_log.h"

#include <cstddef>
#include <vector>

namespace gantry {

/// Which entities of a World are at rest, and what has been written to. It is derived, and is in no
/// hash.
///
/// The World notes each pointer that it gives out for writing, so nothing can change unnoticed.
/// That *stirs* the entity, and so does a change to what it stands on. One that goes through a
/// whole tick unstirred *rests* until it is stirred again.
class RestTracker {
public:
    /// Makes room for this many entities.
    void resize(std::size_t entities) { words_.resize((entities + wordBits - 1) / wordBits); }

    bool isResting(std::uint32_t index) const {
        return (words_[index / wordBits].stirring & bitOf(index)) == 0;
    }
    /// The first index from this one on that is not resting, or else one that no entity has.
    std::uint32_t nextStirring(std::uint32_t index) const { return nextUnlike(index, 0); }
    std::uint32_t nextResting(std::uint32_t index) const { return nextUnlike(index, allBits); }
    /// Whether nothing can rest in this tick or the next, whatever happens.
    bool isAllStirred() const { return isAllStirred_; }

    void stir(std::uint32_t index) {
        if (watch_.log && isResting(index)) {
            watch_.log->woken.push_back(index);
        }
        Word& word = words_[index / wordBits];
        word.stirring |= bitOf(index);
        word.stirredInTick |= bitOf(index);
    }
    void stirAll();
    /// Lets those rest that have not been stirred since the previous call.
    void endTick();

    void noteWrite(std::uint32_t index, WriteEffect effect) {
        stir(index);
        if (!watch_.log) {
            lend(index);
        } else if (effect != WriteEffect::Own) {
            watch_.log->writes.push_back({index, effect});
        }
    }
    void noteWriteToAll(WriteEffect effect);
    void noteVisits(std::size_t count) const {
        if (watch_.log) {
            watch_.log->visits += count;
        }
    }

    /// Reports to `log` until close(), starting with how this World differs from the latest one
    /// that the log watched. Rest counts only in the level where it began.
    void open(WriteLog& log, const SerialNumber& level);
    void close() { watch_.log = nullptr; }

private:
    static constexpr std::uint32_t wordBits = 64;
    static constexpr std::uint64_t allBits = ~std::uint64_t{0};

    struct Word {
        std::uint64_t stirring = 0; ///< Stirred in this tick or in the previous one.
        std::uint64_t stirredInTick = 0;
    };

    /// What belongs to one World object rather than to its value.
    struct Watch {
        Watch() = default;
        Watch(const Watch& other) : hasUnseenWrites(other.mayBeWritten()) {}
        Watch(Watch&&) = default;
        Watch& operator=(const Watch& other);
        Watch& operator=(Watch&&) = default;

        bool mayBeWritten() const { return hasUnseenWrites || log || !lent.empty(); }

        WriteLog* log = nullptr;
        /// A bit for each entity that was given out for writing between ticks. Its holder may write
        /// at any later time, so it counts as written before every tick.
        std::vector<std::uint64_t> lent;
        bool hasUnseenWrites = false;
    };

    static std::uint64_t bitOf(std::uint32_t index) { return std::uint64_t{1} << index % wordBits; }
    std::uint32_t nextUnlike(std::uint32_t index, std::uint64_t stirring) const;
    void lend(std::uint32_t index);
    void noteLoans();

    std::vector<Word> words_;
    bool isAllStirred_ = false;
    Watch watch_;
    // As they were at the latest open().
    std::uint64_t level_ = 0;
    std::uint64_t log_ = 0;
    std::uint64_t opening_ = 0;
};

} // namespace gantry
