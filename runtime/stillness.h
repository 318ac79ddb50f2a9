#pragma once

#include "shared/play/session.h"

namespace gantry {

/// Tells when a game's picture has stopped changing, so that it need not be drawn again.
class Stillness {
public:
    /// Call after playing `ticks`.
    void observe(const Session& session, int ticks);
    bool isStill() const { return quietTicks_ >= settlingTicks; }

private:
    /// Long enough that the top of a jump, or turning round, does not count.
    static constexpr int settlingTicks = ticksPerSecond / 2;

    std::uint64_t picture_ = 0;
    int quietTicks_ = 0;
};

} // namespace gantry
