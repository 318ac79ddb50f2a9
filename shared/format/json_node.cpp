#include "shared/format/json_node.h"

#include <algorithm>

namespace gantry {

const JsonNode* JsonNode::find(std::string_view name) const {
    const auto found = std::ranges::find(children, name, &JsonNode::key);
    return isObject() && found != children.end() ? &*found : nullptr;
}

Value JsonNode::takeValue() {
    if (isObject()) {
        std::vector<Member> members;
        members.reserve(children.size());
        for (JsonNode& child : children) {
            members.push_back({std::move(child.key), child.takeValue()});
        }
        return Record(std::move(members));
    }
    if (auto* items = value.as<ValueList>()) {
        items->reserve(children.size());
        for (JsonNode& child : children) {
            items->push_back(child.takeValue());
        }
    }
    return std::move(value);
}

const JsonNode* findRepeatedKey(const JsonNode& object) {
    const std::vector<JsonNode>& members = object.children;
    // Nearly every object is small, and then comparing each pair is quicker than sorting.
    if (constexpr std::size_t few = 8; members.size() <= few) {
        const auto twice = std::ranges::find_if(
            members, [&](const JsonNode& member) { return object.find(member.key) != &member; });
        return twice == members.end() ? nullptr : &*twice;
    }
    std::vector<const JsonNode*> sorted;
    sorted.reserve(members.size());
    for (const JsonNode& member : members) {
        sorted.push_back(&member);
    }
    std::ranges::stable_sort(sorted, {}, &JsonNode::key);
    const auto first = std::ranges::adjacent_find(sorted, {}, &JsonNode::key);
    return first == sorted.end() ? nullptr : *std::next(first);
}

} // namespace gantry
