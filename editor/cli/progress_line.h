#pragma once

#include <string_view>

namespace gantry {

/// Keeps one line of a terminal up to date, and says nothing to a pipe. Empty text wipes it.
void showProgress(std::string_view text);

} // namespace gantry
