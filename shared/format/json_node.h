#pragma once

#include "shared/schema/value.h"

namespace gantry {

/// Part of a JSON file, with the offsets that messages need.
struct JsonNode {
    Value value; ///< Empty of its kind for a list or an object, whose content is `children`.
    std::vector<JsonNode> children;
    std::string key; ///< Of an object's member.
    std::size_t keyOffset = 0;
    std::size_t offset = 0;

    bool isList() const { return value.as<ValueList>() != nullptr; }
    bool isObject() const { return value.as<Record>() != nullptr; }
    const JsonNode* find(std::string_view name) const;
    /// Moves the content out, without the offsets.
    Value takeValue();
};

/// A member of `object` whose key an earlier one has too, or null.
const JsonNode* findRepeatedKey(const JsonNode& object);

} // namespace gantry
