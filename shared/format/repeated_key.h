#pragma once

#include "shared/format/json_reader.h"

namespace gantry {

/// A member of `object` whose key an earlier one has too, or null.
const JsonNode* findRepeatedKey(const JsonNode& object);

} // namespace gantry
