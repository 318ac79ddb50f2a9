#pragma once

#include "shared/format/json_reader.h"

// Writes the same JSON in the other ways that people and their programs do.

namespace gantry::test {

struct Style {
    std::string afterItem = " "; ///< After each bracket and comma.
    std::string afterKey = " ";  ///< After each colon.
    std::string afterWhole;      ///< Such as `.0`.
    bool reversesKeys = false;
    bool hasTrailingCommas = false;
};

std::string restyled(const JsonNode& node, const Style& style);

std::string asUtf16(const std::string& text, bool isBigEndian);

/// Every node below `root`, in the order of the text.
std::vector<const JsonNode*> nodesBelow(const JsonNode& root);

} // namespace gantry::test
