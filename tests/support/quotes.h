#pragma once

#include <algorithm>
#include <string>

// JSON in a test is written with single quotes, which need no escaping.

namespace gantry::test {

inline std::string doubleQuoted(std::string text) {
    std::ranges::replace(text, '\'', '"');
    return text;
}

/// The text of one of Gantry's files, in whose `members` single quotes stand for double ones.
inline std::string fileText(const std::string& kind, const std::string& members) {
    return doubleQuoted("{'format': 'gantry-" + kind + "', 'version': 1, " + members + "}");
}

} // namespace gantry::test
