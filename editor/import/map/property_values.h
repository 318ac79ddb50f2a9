#pragma once

#include "shared/core/files.h"
#include "shared/schema/value.h"

namespace gantry {

/// What a property of the type "file" names.
struct NamedFile {
    Path folder; ///< From which the path starts.
    std::string written;
};

/// A value that stands for the file until the import has settled where it will be. No file at all
/// gives empty text.
Value toValue(NamedFile file);
std::optional<NamedFile> asNamedFile(const Value& value);

/// Keeps `value` under `name`, or `name 2` and so on where the designer has used that for another.
void addBeside(Record& properties, const std::string& name, Value value);

} // namespace gantry
