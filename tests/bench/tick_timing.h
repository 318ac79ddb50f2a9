#pragma once

#include <benchmark/benchmark.h>

// How both sides of a pair are run: an iteration is one tick, from a fresh start.

namespace gantry::test {

/// One second of play, in which the crates drop and then stand.
constexpr int timedTicks = 60;
/// Long enough for Box2D, too, to put the stacks to sleep.
constexpr int settlingTicks = 240;

/// Which way the player runs: back and forth, clear of the stacks.
constexpr int runningDirection(int tick) {
    return tick / 30 % 2 == 0 ? 1 : -1;
}

inline void tickByTick(benchmark::internal::Benchmark* measure) {
    measure->Iterations(timedTicks)->Unit(benchmark::kMicrosecond);
}

} // namespace gantry::test
