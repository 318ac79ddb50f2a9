#pragma once

#include "shared/core/entity.h"
#include "shared/core/geometry.h"
#include "shared/schema/constants.h"

#include <cstdint>

namespace gantry {

struct ComponentType;

enum class PhaseMove : std::uint8_t { Stay, Chase, Flee, Level, Charge };

/// One row of the timetable.
struct Phase {
    Text name;
    std::int32_t duration = 60;
    PhaseMove move = PhaseMove::Stay;
    Fixed speed;
    bool jump = false;
    bool fire = false;
    Entity target;
    bool warn = false;
    bool shielded = false;
    Vec2 size;
    Text animation;
    bool loop = true;
    std::int32_t belowHealth = 100;
};

/// A controller that follows a timetable.
struct Phases {
    ListOf<Phase> phases;

    std::int32_t current = -1;
    std::int32_t elapsed = 0;
    std::int32_t heading = 0;

    /// The row that it is on, if any.
    const Phase* now(const Constants& constants) const {
        const std::span<const Phase> rows = constants[phases];
        return current >= 0 && current < std::ssize(rows) ? &rows[current] : nullptr;
    }
};

ComponentType describePhases();

} // namespace gantry
