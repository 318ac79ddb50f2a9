#include "shared/format/repeated_key.h"

#include <algorithm>

namespace gantry {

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
