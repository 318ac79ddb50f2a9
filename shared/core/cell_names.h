#pragma once

#include <array>
#include <string_view>

namespace gantry {

/// In the order of Cell's values, as themes and scripts spell them.
constexpr std::array<std::string_view, 7> cellNames{
    "empty", "solid", "one-way", "slope-right", "slope-left", "ladder", "hazard"};

} // namespace gantry
