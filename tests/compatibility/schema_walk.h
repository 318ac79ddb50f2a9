#pragma once

#include "editor/schemas/file_kinds.h"

// Each place in a schema has a label, such as `sheet.clips[].to` or `Gravity.weight`. One starts
// with a kind of file or with one of the schema's definitions.

namespace gantry::test {

/// The keywords of each place, by label.
Record placesOf(const FileKind& kind, const Schema& schema);

/// One value of a file, with what the schema says of it.
struct Spot {
    std::string label;
    const Record* keywords; ///< Null if it says nothing.
    Value* value;
};

/// Every value in `content`, outermost first. Each is valid until what holds it is changed.
std::vector<Spot> spotsIn(Value& content, const FileKind& kind, const Schema& schema);

} // namespace gantry::test
