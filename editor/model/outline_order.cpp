#include "editor/model/outline_order.h"

#include "editor/model/hierarchy_edits.h"

#include <algorithm>
#include <cmath>

namespace gantry {
namespace {

using Rows = std::vector<OutlineKey>;

bool isDigit(char letter) {
    return letter >= '0' && letter <= '9';
}

/// Takes a letter, or a whole number, from the front. What it gives sorts as people expect.
std::tuple<int, std::size_t, std::string_view> takeToken(std::string_view& text) {
    const auto first = static_cast<unsigned char>(text.front());
    if (!isDigit(text.front())) {
        text.remove_prefix(1);
        return {first >= 'A' && first <= 'Z' ? first - 'A' + 'a' : first, 0, {}};
    }
    std::string_view digits(text.begin(), std::ranges::find_if_not(text, isDigit));
    text.remove_prefix(digits.size());
    digits.remove_prefix(std::min(digits.find_first_not_of('0'), digits.size()));
    return {'0', digits.size(), digits};
}

std::strong_ordering compareNames(std::string_view left, std::string_view right) {
    while (!left.empty() && !right.empty()) {
        if (const auto order = takeToken(left) <=> takeToken(right); std::is_neq(order)) {
            return order;
        }
    }
    return left.size() <=> right.size();
}

EntityId shownParent(const OpenLevel& level, const EntityId& id) {
    const ResolvedEntity* parent = level.resolved().parentOf(*level.resolved().find(id));
    return parent ? parent->id : EntityId();
}

Rows rowsUnder(const OpenLevel& level, const EntityId& parent) {
    const ResolvedLevel& resolved = level.resolved();
    Rows rows;
    if (parent.empty()) {
        for (const auto& [id, entity] : resolved.entities()) {
            if (!resolved.parentOf(entity)) {
                rows.push_back(outlineKey(entity));
            }
        }
    }
    for (const EntityId& id : resolved.childrenOf(parent)) {
        rows.push_back(outlineKey(*resolved.find(id)));
    }
    std::ranges::sort(rows, comesBefore);
    return rows;
}

/// Those of `ids` that can be moved, from the top of the outliner down.
Rows movableRows(const OpenLevel& level, std::span<const EntityId> ids) {
    std::vector<Rows> paths;
    for (const EntityId& id : topmostRecords(level, ids)) {
        Rows& path = paths.emplace_back();
        for (const ResolvedEntity* entity = level.resolved().find(id); entity;
             entity = level.resolved().parentOf(*entity)) {
            path.push_back(outlineKey(*entity));
        }
        std::ranges::reverse(path);
    }
    std::ranges::sort(paths, [](const Rows& left, const Rows& right) {
        return std::ranges::lexicographical_compare(left, right, comesBefore);
    });
    Rows rows;
    for (Rows& path : paths) {
        rows.push_back(std::move(path.back()));
    }
    return rows;
}

/// How many rows from `first` on have its order.
template <class Iterator>
std::ptrdiff_t tiedWith(const Iterator& first, const Iterator& end) {
    const auto differs = [&](const OutlineKey& row) { return row.order != first->order; };
    return std::find_if(first, end, differs) - first;
}

/// Gives the rows from `first` to `last` orders between their neighbours'. Where there is no room,
/// it takes in more rows from the side that costs least.
void renumber(Transaction& edit, const Rows& rows, Rows::const_iterator first,
              Rows::const_iterator last) {
    // Within these, every order is exact and short to write.
    constexpr double finest = 1.0 / 1024;
    constexpr double largest = 1e9;
    while (true) {
        const auto gaps = static_cast<double>(last - first + 1);
        const double above = last == rows.end() ? gaps : last->order;
        const double low = first == rows.begin() ? above - gaps : (first - 1)->order;
        const double high = last == rows.end() ? low + gaps : above;
        const double step = std::exp2(std::floor(std::log2((high - low) / gaps)));
        if (step >= finest && low > -largest && high < largest) {
            for (double order = low; first != last; ++first) {
                edit.entity(first->id).order = order += step;
            }
            return;
        }
        const std::ptrdiff_t earlier = tiedWith(std::make_reverse_iterator(first), rows.rend());
        const std::ptrdiff_t later = tiedWith(last, rows.end());
        if (later == 0 || (earlier > 0 && earlier < later)) {
            first -= earlier;
        } else {
            last += later;
        }
    }
}

EntityId idAfter(const Rows& rows, Rows::const_iterator row) {
    return row + 1 == rows.end() ? EntityId() : (row + 1)->id;
}

std::optional<OutlinePlace> placeFor(const OpenLevel& level, const std::vector<EntityId>& siblings,
                                     OutlineStep step) {
    const EntityId parent = shownParent(level, siblings.front());
    if (step == OutlineStep::Out) {
        if (parent.empty()) {
            return std::nullopt;
        }
        const EntityId above = shownParent(level, parent);
        const Rows rows = rowsUnder(level, above);
        return OutlinePlace{above, idAfter(rows, std::ranges::find(rows, parent, &OutlineKey::id))};
    }
    const Rows rows = rowsUnder(level, parent);
    if (step == OutlineStep::Down) {
        const auto next = std::ranges::find(rows, siblings.back(), &OutlineKey::id) + 1;
        return next == rows.end() ? std::nullopt
                                  : std::optional(OutlinePlace{parent, idAfter(rows, next)});
    }
    const auto first = std::ranges::find(rows, siblings.front(), &OutlineKey::id);
    if (first == rows.begin() || (step == OutlineStep::Up && (first - 1)->isPart)) {
        return std::nullopt;
    }
    const EntityId& previous = (first - 1)->id;
    return step == OutlineStep::Up ? OutlinePlace{parent, previous} : OutlinePlace{previous, {}};
}

} // namespace

OutlineKey outlineKey(const ResolvedEntity& entity) {
    return {entity.isPartOfInstance(), entity.order, entity.label(), entity.id};
}

bool comesBefore(const OutlineKey& left, const OutlineKey& right) {
    if (left.isPart != right.isPart) {
        return left.isPart;
    }
    if (left.order != right.order) {
        return left.order < right.order;
    }
    const auto byName = compareNames(left.label, right.label);
    return std::is_neq(byName) ? std::is_lt(byName) : left.id < right.id;
}

std::vector<EntityId> childrenInOrder(const OpenLevel& level, const EntityId& parent) {
    std::vector<EntityId> ids;
    for (OutlineKey& row : rowsUnder(level, parent)) {
        ids.push_back(std::move(row.id));
    }
    return ids;
}

void placeEntities(Transaction& edit, std::span<const EntityId> ids, const OutlinePlace& place) {
    const OpenLevel& level = edit.level();
    if (!canReparent(level, ids, place.parent)) {
        return;
    }
    const Rows moved = movableRows(level, ids);
    const std::set<EntityId> moving(ids.begin(), ids.end());
    const auto stays = [&](const OutlineKey& row) {
        return !row.isPart && !moving.contains(row.id);
    };
    const Rows present = rowsUnder(level, place.parent);
    const auto gap = std::ranges::find(present, place.before, &OutlineKey::id);
    Rows wanted;
    std::copy_if(present.begin(), gap, std::back_inserter(wanted), stays);
    const std::ptrdiff_t first = std::ssize(wanted);
    wanted.insert(wanted.end(), moved.begin(), moved.end());
    std::copy_if(gap, present.end(), std::back_inserter(wanted), stays);

    reparentEntities(edit, ids, place.parent);
    if (!std::ranges::is_sorted(wanted, comesBefore)) {
        renumber(edit, wanted, wanted.begin() + first, wanted.begin() + first + std::ssize(moved));
    }
}

bool stepEntities(Transaction& edit, std::span<const EntityId> ids, OutlineStep step) {
    const OpenLevel& level = edit.level();
    std::vector<EntityId> siblings;
    for (const OutlineKey& row : movableRows(level, ids)) {
        if (siblings.empty() || shownParent(level, row.id) == shownParent(level, siblings[0])) {
            siblings.push_back(row.id);
        }
    }
    const auto place = siblings.empty() ? std::nullopt : placeFor(level, siblings, step);
    if (!place || !canReparent(level, siblings, place->parent)) {
        return false;
    }
    placeEntities(edit, siblings, *place);
    return true;
}

} // namespace gantry
