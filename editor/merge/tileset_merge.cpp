#include "editor/merge/tileset_merge.h"

#include "editor/merge/cell_runs.h"

#include <algorithm>
#include <numeric>
#include <set>

namespace gantry {
namespace {

bool isListed(const Sequence& list, const std::string& reference) {
    return std::ranges::find(list, reference) != list.end();
}

/// What `side` has put in the place of the tileset at `place`, as renaming its file does.
std::optional<std::string> replacementOf(const Sequence& base, const Sequence& side,
                                         std::size_t place) {
    const bool isReplaced =
        place < side.size() && !isListed(side, base[place]) && !isListed(base, side[place]);
    return isReplaced ? std::optional(side[place]) : std::nullopt;
}

/// So that tiles painted from a tileset follow it to its new name.
Versions<Sequence> withNewNames(Versions<Sequence> lists) {
    const Versions<Sequence> given = lists;
    for (std::size_t place = 0; place < given.base.size(); ++place) {
        const auto names =
            given.map([&](const Sequence& one) { return replacementOf(given.base, one, place); });
        if (const auto* name = names.agreed(); name && *name) {
            for (Sequence* list : {&lists.base, &lists.ours, &lists.theirs}) {
                std::ranges::replace(*list, given.base[place], name->value_or(""));
            }
        }
    }
    return lists;
}

/// Makes tiles that count `from` count `to`. Those of no listed tileset stay as they are.
void renumber(ArtGrid& grid, const Sequence& from, const Sequence& to) {
    if (from.size() <= to.size() && std::equal(from.begin(), from.end(), to.begin())) {
        return;
    }
    std::array<std::uint8_t, Tile::maxTilesets + 1> numbers{};
    std::iota(numbers.begin(), numbers.end(), 0);
    for (std::size_t place = 0; place < from.size(); ++place) {
        numbers[place + 1] =
            static_cast<std::uint8_t>(std::ranges::find(to, from[place]) - to.begin() + 1);
    }
    const ArtGrid before = grid;
    for (const auto& [place, chunk] : before.chunks()) {
        auto copy = std::make_shared<ArtChunk>(*chunk);
        for (ArtChunk::Plane& plane : copy->planes) {
            for (Tile& tile : plane) {
                tile.tileset = numbers[tile.tileset];
            }
        }
        grid.setChunk(place, std::move(copy));
    }
}

std::set<std::size_t> tilesetsInUse(const ArtGrid& grid) {
    std::set<std::size_t> numbers;
    LayerCells{.art = grid}.each([&](GridPoint, const CellContent& content) {
        for (const Tile tile : content.tiles) {
            numbers.insert(tile.tileset);
        }
    });
    return numbers;
}

} // namespace

std::optional<Sequence> shareTilesets(Versions<Sequence> lists, Versions<LayerCells>& cells) {
    lists = withNewNames(std::move(lists));
    Sequence shared = lists.ours == lists.base ? lists.theirs : lists.ours;
    for (const Sequence* list : {&lists.theirs, &lists.base}) {
        for (const std::string& reference : *list) {
            if (numberOfTileset(shared, reference) == 0) {
                return std::nullopt;
            }
        }
    }
    renumber(cells.base.art, lists.base, shared);
    renumber(cells.ours.art, lists.ours, shared);
    renumber(cells.theirs.art, lists.theirs, shared);
    return shared;
}

void dropRemovedTilesets(const Versions<Sequence>& lists, Sequence& shared, ArtGrid& grid) {
    const auto isRemoved = [&](const std::string& reference) {
        return isListed(lists.base, reference) &&
               (!isListed(lists.ours, reference) || !isListed(lists.theirs, reference));
    };
    if (std::ranges::none_of(shared, isRemoved)) {
        return;
    }
    const std::set<std::size_t> used = tilesetsInUse(grid);
    Sequence kept;
    for (std::size_t place = 0; place < shared.size(); ++place) {
        if (used.contains(place + 1) || !isRemoved(shared[place])) {
            kept.push_back(shared[place]);
        }
    }
    renumber(grid, shared, kept);
    shared = std::move(kept);
}

} // namespace gantry
