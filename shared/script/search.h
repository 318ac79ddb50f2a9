#pragma once

#include <cstdint>
#include <string_view>

namespace gantry::script {

/// A search with one of Lua's patterns.
struct Search {
    std::string_view text; ///< All of it, since a frontier looks back.
    std::string_view pattern;
    std::size_t start = 0;
    bool isAnchored = false;
    std::int64_t mostMatches = 1;
};

struct SearchWork {
    std::int64_t tries = 0; ///< Each is about one byte held against one item of the pattern.
    std::int64_t matches = 0;
};

/// Goes the way that Lua's matcher will, which has no hook and cannot be stopped, and counts. It
/// gives up once it is past `mostTries`. For a faulty pattern it counts at least as far as the
/// fault.
SearchWork rehearse(const Search& search, std::int64_t mostTries);

} // namespace gantry::script
