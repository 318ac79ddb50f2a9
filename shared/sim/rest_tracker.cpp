#include "shared/sim/rest_tracker.h"

#include <algorithm>
#include <bit>
#include <utility>

namespace gantry {

RestTracker::Watch& RestTracker::Watch::operator=(const Watch& other) {
    if (this != &other) {
        hasUnseenWrites = other.mayBeWritten();
    }
    return *this;
}

std::uint32_t RestTracker::nextUnlike(std::uint32_t index, std::uint64_t stirring) const {
    std::uint64_t wanted = allBits << index % wordBits;
    for (std::uint32_t word = index / wordBits; word < words_.size(); ++word) {
        if (const std::uint64_t found =
                (words_[word].stirring ^ stirring) & std::exchange(wanted, allBits)) {
            return word * wordBits + std::countr_zero(found);
        }
    }
    return WriteLog::everything;
}

void RestTracker::stirAll() {
    std::ranges::fill(words_, Word{allBits, allBits});
    isAllStirred_ = true;
}

void RestTracker::endTick() {
    for (Word& word : words_) {
        word.stirring = std::exchange(word.stirredInTick, 0);
    }
    isAllStirred_ = false;
}

void RestTracker::noteWriteToAll(WriteEffect effect) {
    stirAll();
    if (!watch_.log) {
        watch_.lent.assign(words_.size(), allBits);
    } else if (effect == WriteEffect::Shape) {
        watch_.log->writes.push_back({WriteLog::everything, effect});
    }
}

void RestTracker::lend(std::uint32_t index) {
    watch_.lent.resize(words_.size());
    watch_.lent[index / wordBits] |= bitOf(index);
}

void RestTracker::noteLoans() {
    for (std::uint32_t word = 0; word < std::min(watch_.lent.size(), words_.size()); ++word) {
        for (std::uint64_t bits = watch_.lent[word]; bits != 0; bits &= bits - 1) {
            noteWrite(word * wordBits + std::countr_zero(bits), WriteEffect::Shape);
        }
    }
}

void RestTracker::open(WriteLog& log, const SerialNumber& level) {
    const bool goesOn = log_ == log.serial.value() && opening_ == log.openings &&
                        level_ == level.value() && log.writes.empty() && !watch_.hasUnseenWrites;
    // Only a log that goes on knows where a collider was, and so what stood on it.
    if (level_ != level.value() || (!goesOn && watch_.mayBeWritten())) {
        stirAll();
    }
    log.writes.clear();
    log.woken.clear();
    log.visits = 0;
    watch_.log = &log;
    watch_.hasUnseenWrites = false;
    level_ = level.value();
    log_ = log.serial.value();
    opening_ = ++log.openings;
    if (goesOn) {
        noteLoans();
    } else {
        log.writes.push_back({WriteLog::everything, WriteEffect::Shape});
    }
}

} // namespace gantry
