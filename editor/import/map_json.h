#pragma once

#include "shared/format/json_reader.h"

#include <map>
#include <set>
#include <span>

// Other programs' JSON. Designers name their own properties, so a key means something only in its
// place, and is never looked for in the text at large.

namespace gantry {

/// The keys of the outermost object, as far as `bytes` can be made out.
std::set<std::string> topKeysOf(std::string_view bytes);

/// The keys that lead from the outermost object to a value. A list adds none.
using JsonPath = std::span<const std::string_view>;

/// A map's file. Its lists of cells stay text, as nodes would take fifty times the room.
struct MapJson {
    SourceText source;
    JsonNode root;
    std::map<std::size_t, std::string> cellLists; ///< By the offset of each one's bracket.

    /// The digits, commas and white space of a list of cells, whose node is empty. Null for any
    /// other node, and for a list that holds more than plain whole numbers.
    const std::string* cellsOf(const JsonNode& list) const;
};

Result<MapJson> readMapJson(const Path& file, std::string bytes, bool (*holdsCells)(JsonPath));

} // namespace gantry
