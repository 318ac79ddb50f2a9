#pragma once

#include <fmt/format.h>

#include <cmath>
#include <string>

// For the numbers that gestures show.

namespace gantry {

constexpr const char* axisNames = "xyz";

/// To three places at most, and without a sign on zero.
inline std::string readable(double number) {
    return fmt::format("{}", std::round(number * 1e3) / 1e3 + 0.0);
}

} // namespace gantry
