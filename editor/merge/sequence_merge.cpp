#include "editor/merge/sequence_merge.h"

#include <algorithm>
#include <set>

namespace gantry {
namespace {

using Items = std::set<std::string>;

/// Place by place, which lets the two sides move items about in different stretches.
std::optional<Sequence> agreedOrder(const Versions<Sequence>& orders) {
    Sequence merged;
    for (std::size_t place = 0; place < orders.base.size(); ++place) {
        const auto items = orders.map([&](const Sequence& order) { return order[place]; });
        if (!items.agreed()) {
            return std::nullopt;
        }
        merged.push_back(*items.agreed());
    }
    const bool isWhole = Items(merged.begin(), merged.end()).size() == merged.size();
    return isWhole ? std::optional(merged) : std::nullopt;
}

/// Runs of new items, by the item that they follow. They are sorted, so that the result is the same
/// whichever side is ours.
using Additions = std::map<std::optional<std::string>, std::set<Sequence>>;

void findAdditions(const Sequence& side, const Items& base, const Items& kept, Additions& found) {
    std::map<std::optional<std::string>, Sequence> runs;
    std::optional<std::string> previous;
    for (const std::string& item : side) {
        if (kept.contains(item)) {
            previous = item;
        } else if (!base.contains(item)) {
            runs[previous].push_back(item);
        }
    }
    for (auto& [after, run] : runs) {
        found[after].insert(std::move(run));
    }
}

Sequence withAdditions(const Sequence& order, Additions additions) {
    Sequence whole;
    Items added;
    const auto addAfter = [&](const std::optional<std::string>& item) {
        for (const Sequence& run : additions[item]) {
            std::ranges::copy_if(run, std::back_inserter(whole),
                                 [&](const std::string& one) { return added.insert(one).second; });
        }
    };
    addAfter(std::nullopt);
    for (const std::string& item : order) {
        whole.push_back(item);
        addAfter(item);
    }
    return whole;
}

} // namespace

MergedSequence mergeSequences(const Versions<Sequence>& lists) {
    const auto items =
        lists.map([](const Sequence& list) { return Items(list.begin(), list.end()); });
    Items kept = items.base;
    std::erase_if(kept, [&](const std::string& item) {
        return !items.ours.contains(item) || !items.theirs.contains(item);
    });
    const auto orders = lists.map([&](Sequence list) {
        std::erase_if(list, [&](const std::string& item) { return !kept.contains(item); });
        return list;
    });
    Additions additions;
    findAdditions(lists.ours, items.base, kept, additions);
    findAdditions(lists.theirs, items.base, kept, additions);
    const std::optional<Sequence> agreed = agreedOrder(orders);
    return {withAdditions(agreed.value_or(orders.ours), additions),
            withAdditions(agreed.value_or(orders.theirs), additions)};
}

} // namespace gantry
