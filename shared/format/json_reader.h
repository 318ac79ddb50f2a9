#pragma once

#include "shared/format/source_text.h"
#include "shared/schema/value.h"

#include <functional>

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

/// Offered each item of each list in the top object as soon as it is read, with the list's key.
/// An item that it takes, by returning true, is left out of the tree.
using ItemSink = std::function<bool(std::string_view key, JsonNode& item)>;

constexpr std::size_t maxJsonDepth = 128;

/// Parses the whole text. With a sink that takes the items, memory follows the largest item rather
/// than the file.
Result<JsonNode> readJson(const SourceText& source, const ItemSink& sink = {});

} // namespace gantry
