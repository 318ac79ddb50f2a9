#pragma once

#include <span>
#include <string>
#include <string_view>

namespace gantry {

/// The candidate that `typed` most likely misspells, or empty if none is near.
std::string nearestName(std::string_view typed, std::span<const std::string> candidates);

} // namespace gantry
