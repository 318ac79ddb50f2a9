#include "tests/play/restyling.h"

#include "shared/format/json_writer.h"

#include <QString>

#include <algorithm>

namespace gantry::test {

std::string restyled(const JsonNode& node, const Style& style) {
    if (!node.isObject() && !node.isList()) {
        return toJson(node.value) + (node.value.as<std::int64_t>() ? style.afterWhole : "");
    }
    std::vector<std::string> items;
    for (const JsonNode& child : node.children) {
        const std::string key = node.isObject() ? toJson(child.key) + ":" + style.afterKey : "";
        items.push_back(style.afterItem + key + restyled(child, style));
    }
    if (node.isObject() && style.reversesKeys) {
        std::ranges::reverse(items);
    }
    std::string text = node.isObject() ? "{" : "[";
    for (const std::string& item : items) {
        text += item + (&item != &items.back() || style.hasTrailingCommas ? "," : "");
    }
    return text + style.afterItem + (node.isObject() ? "}" : "]");
}

std::string asUtf16(const std::string& text, bool isBigEndian) {
    // Qt would drop a byte-order mark at the very start.
    const QString wide = QString::fromStdString(" " + text).mid(1);
    std::string bytes;
    for (const QChar unit : wide) {
        bytes += static_cast<char>(isBigEndian ? unit.row() : unit.cell());
        bytes += static_cast<char>(isBigEndian ? unit.cell() : unit.row());
    }
    return bytes;
}

std::vector<const JsonNode*> nodesBelow(const JsonNode& root) {
    std::vector<const JsonNode*> nodes;
    for (const JsonNode& child : root.children) {
        nodes.push_back(&child);
        std::ranges::copy(nodesBelow(child), std::back_inserter(nodes));
    }
    return nodes;
}

} // namespace gantry::test
