#pragma once

#include "shared/solve/crates.h"
#include "shared/solve/survey.h"

namespace gantry::solver {

/// How far one World has got with a landmark.
struct Standing {
    bool isDone = false;
    int part = 0; ///< How far along it is: the damage done, or the crates brought.
};

Standing standingOf(const Survey& survey, const Landmark& landmark, const World& world,
                    std::span<const Crate> crates);

} // namespace gantry::solver
