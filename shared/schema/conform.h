#pragma once

#include "shared/core/problem.h"
#include "shared/schema/field.h"

namespace gantry {

/// `given` as `field` can hold it: complete, of the right kind and within range.
///
/// Each difference adds a problem whose message starts with `path`. It is a warning where the
/// value has one sensible reading, and an error where the default had to stand in.
Value conform(const Field& field, const Value& given, const std::string& path, Problems& problems);

/// The same for a component's or a record's values: every field, and nothing else.
Record conform(std::span<const Field> fields, const Record& given, const std::string& path,
               Problems& problems);

/// Reads `1.5` or `1,5`, whatever the locale.
std::optional<double> parseNumber(std::string_view text);

} // namespace gantry
