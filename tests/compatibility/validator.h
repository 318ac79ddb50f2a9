#pragma once

#include "editor/schemas/schema.h"

#include <functional>

namespace gantry::test {

/// Gives the first thing that is wrong with a JSON value, or nothing.
using Validator = std::function<std::string(const Value&)>;

/// By Valijson, which knows nothing of Gantry.
Validator validatorFor(const Schema& schema);

} // namespace gantry::test
