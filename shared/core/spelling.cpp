#include "shared/core/spelling.h"

#include "shared/core/text.h"

#include <algorithm>
#include <numeric>
#include <utility>
#include <vector>

namespace gantry {
namespace {

/// Swapping two neighbours, the commonest slip of all, counts as one edit.
std::size_t editDistance(std::string_view from, std::string_view to) {
    std::vector<std::size_t> row(to.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    std::vector<std::size_t> above;
    for (std::size_t line = 0; line < from.size(); ++line) {
        const std::vector<std::size_t> twoAbove = std::exchange(above, row);
        row[0] = line + 1;
        for (std::size_t at = 0; at < to.size(); ++at) {
            const std::size_t replaced = above[at] + (from[line] == to[at] ? 0 : 1);
            row[at + 1] = std::min({replaced, above[at + 1] + 1, row[at] + 1});
            if (line > 0 && at > 0 && from[line] == to[at - 1] && from[line - 1] == to[at]) {
                row[at + 1] = std::min(row[at + 1], twoAbove[at - 1] + 1);
            }
        }
    }
    return row.back();
}

} // namespace

std::string nearestName(std::string_view typed, std::span<const std::string> candidates) {
    const std::string lowered = lowerCase(typed);
    const std::string* best = nullptr;
    std::size_t bestDistance = std::min<std::size_t>(typed.size() / 3, 2) + 1;
    for (const std::string& candidate : candidates) {
        // The lengths alone rule most out, however long the text.
        if (std::max(typed.size(), candidate.size()) - std::min(typed.size(), candidate.size()) >=
            bestDistance) {
            continue;
        }
        const std::size_t distance = editDistance(lowered, lowerCase(candidate));
        if (distance < bestDistance) {
            best = &candidate;
            bestDistance = distance;
        }
    }
    return best ? *best : std::string();
}

} // namespace gantry
