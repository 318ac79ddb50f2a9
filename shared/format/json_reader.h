#pragma once

#include "shared/format/json_node.h"
#include "shared/format/source_text.h"

#include <functional>

namespace gantry {

/// Offered each item of each list in the top object as soon as it is read, with the list's key.
/// An item that it takes, by returning true, is left out of the tree.
using ItemSink = std::function<bool(std::string_view key, JsonNode& item)>;

constexpr std::size_t maxJsonDepth = 128;

/// Parses the whole text. With a sink that takes the items, memory follows the largest item rather
/// than the file.
Result<JsonNode> readJson(const SourceText& source, const ItemSink& sink = {});

} // namespace gantry
