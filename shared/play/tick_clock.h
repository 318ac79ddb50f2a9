#pragma once

#include "shared/core/units.h"

#include <algorithm>
#include <chrono>

namespace gantry {

/// Turns the time between frames into whole ticks, so that play is the same at any frame rate.
class TickClock {
public:
    /// How many ticks are now due. After a stall the game resumes rather than racing to catch up.
    int advance(std::chrono::nanoseconds elapsed) {
        constexpr std::chrono::nanoseconds longestFrame = std::chrono::milliseconds(250);
        owed_ += std::clamp(elapsed, {}, longestFrame).count() * ticksPerSecond;
        const auto ticks = static_cast<int>(owed_ / tickCost);
        owed_ %= tickCost;
        return ticks;
    }

    /// How far into the next tick the time has come, from 0 to 1.
    float blend() const { return static_cast<float>(owed_) / static_cast<float>(tickCost); }

private:
    /// Time is counted in sixtieths of a nanosecond, in which a tick is a whole number.
    static constexpr std::int64_t tickCost = std::nano::den;

    std::int64_t owed_ = 0;
};

} // namespace gantry
