#pragma once

#include "shared/solve/solver.h"
#include "tests/support/test_level.h"

namespace gantry::test {

inline Solution solved(TestLevel& level, const SolveOptions& options = {}) {
    return solve(compileWithBuiltins(level.document()).level, options);
}

/// Whether the route, played on a fresh copy, wins in its last tick with every life.
inline bool wins(const TestLevel& level, const Inputs& route) {
    TestGame game = level.play();
    game.hold(route.toText());
    return game.outcome() == Outcome::Won && game.lives() == Carried().lives &&
           game.world().progress().tick == route.length();
}

} // namespace gantry::test
