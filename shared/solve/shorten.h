#pragma once

#include "shared/solve/trial.h"

#include <stop_token>

namespace gantry::solver {

/// Cuts pauses and detours out of a winning route, for a fixed and small amount of effort. What it
/// returns has been played from `start`, and wins without losing a life.
std::vector<Step> shortened(std::vector<Step> route, const World& start, Runner& runner,
                            const std::stop_token& stop);

} // namespace gantry::solver
