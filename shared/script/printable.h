#pragma once

#include <string>
#include <string_view>

namespace gantry::script {

/// Valid UTF-8 of a bounded length, with no control characters but tabs and line ends.
std::string printable(std::string_view text);

} // namespace gantry::script
