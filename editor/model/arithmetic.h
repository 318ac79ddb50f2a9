#pragma once

#include <optional>
#include <string_view>

namespace gantry {

/// Works out `+ - * /` and brackets over numbers with a point or a comma, such as `(2 + 1,5) / 2`.
/// Nothing, if it is not such a sum or has no finite result.
std::optional<double> evaluate(std::string_view text);

} // namespace gantry
