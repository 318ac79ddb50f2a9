#pragma once

#include "shared/schema/value.h"

// Remedies for a value that is right but for its quotes. Each is empty where that is not the fault.

namespace gantry {

/// For text where a number is needed.
std::string unquotedNumber(const Value& given);
/// For text, 0 or 1 where true or false is needed.
std::string unquotedFlag(const Value& given);
/// For a number where text is needed.
std::string quotedNumber(const Value& given);

} // namespace gantry
