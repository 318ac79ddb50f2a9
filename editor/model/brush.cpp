#include "editor/model/brush.h"

#include "shared/core/hash.h"

#include <algorithm>
#include <cmath>
#include <set>

namespace gantry {
namespace {

/// The remainder that is never negative.
GridPoint wrapped(GridPoint cell, GridPoint size) {
    return {(cell.x % size.x + size.x) % size.x, (cell.y % size.y + size.y) % size.y};
}

/// From one end to the other, each touching the last by a side or a corner.
std::vector<GridPoint> cellsAlong(GridPoint from, GridPoint to) {
    const GridPoint span = to - from;
    const int steps = std::max(std::abs(span.x), std::abs(span.y));
    std::vector<GridPoint> cells{from};
    for (int step = 1; step <= steps; ++step) {
        const auto part = [&](int whole) {
            return static_cast<int>(std::lround(static_cast<double>(whole) * step / steps));
        };
        cells.push_back(from + GridPoint{part(span.x), part(span.y)});
    }
    return cells;
}

/// Collects cells of the endless pattern that a brush makes when one of its stamps is at `origin`.
class Tiling {
public:
    Tiling(const Brush& brush, GridPoint origin)
        : brush_(brush), origin_(origin), marks_{.tilesets = brush.stamp.tilesets} {
        if (brush.randomSeed) {
            choices_ = brush.stamp.contents();
        }
    }

    void mark(GridPoint cell) {
        if (choices_.empty()) {
            const Stamp& stamp = brush_.stamp;
            marks_.cells.set(cell, stamp.cells.at(wrapped(cell - origin_, stamp.size)));
            return;
        }
        Hasher dice;
        dice.addNumber(*brush_.randomSeed);
        dice.addNumber(static_cast<std::uint64_t>(cell.x));
        dice.addNumber(static_cast<std::uint64_t>(cell.y));
        marks_.cells.set(cell, choices_[dice.result() % choices_.size()]);
    }

    /// Marks the whole of the stamp that covers `cell`.
    void press(GridPoint cell) {
        if (brush_.randomSeed || brush_.stamp.isSingle()) {
            mark(cell);
            return;
        }
        const GridPoint corner = cell - wrapped(cell - origin_, brush_.stamp.size);
        if (pressed_.insert(corner).second) {
            brush_.stamp.cells.each([&](GridPoint part, const CellContent& content) {
                marks_.cells.set(corner + part, content);
            });
        }
    }

    const Stamp& marks() const { return marks_; }

private:
    const Brush& brush_;
    GridPoint origin_;
    Stamp marks_;
    std::vector<CellContent> choices_;
    std::set<GridPoint> pressed_;
};

} // namespace

Brush::Brush(Cell cell)
    : Brush(terrainStamp(cell == Cell::Empty ? Cell::Solid : cell),
            cell == Cell::Empty ? Blend::Erase : Blend::Replace) {}

CellRange Brush::footprint(GridPoint cell) const {
    const GridPoint size = randomSeed ? GridPoint{1, 1} : stamp.size;
    return CellRange::at(cell - GridPoint{(size.x - 1) / 2, (size.y - 1) / 2}, size);
}

Stamp lineMarks(const Brush& brush, GridPoint anchor, GridPoint from, GridPoint to) {
    Tiling pattern(brush, brush.footprint(anchor).low);
    for (const GridPoint cell : cellsAlong(from, to)) {
        pattern.press(cell);
    }
    return pattern.marks();
}

Stamp rectangleMarks(const Brush& brush, GridPoint from, GridPoint to) {
    // A drag to the left or downwards starts with the stamp's right or top edge.
    Tiling pattern(brush, from + GridPoint{to.x < from.x ? 1 : 0, to.y < from.y ? 1 : 0});
    const auto [low, high] = CellRange::between(from, to);
    for (int y = low.y; y <= high.y; ++y) {
        for (int x = low.x; x <= high.x; ++x) {
            pattern.mark({x, y});
        }
    }
    return pattern.marks();
}

Result<Stamp> fillMarks(const Brush& brush, const LayerCells& cells, GridPoint start,
                        const FloodLimits& limits) {
    if (erases(brush.blend) && cells.at(start).empty()) {
        return Stamp{};
    }
    return floodFrom(cells, start, limits).map([&](const std::vector<GridPoint>& reached) {
        Tiling pattern(brush, brush.footprint(start).low);
        for (const GridPoint cell : reached) {
            pattern.mark(cell);
        }
        return pattern.marks();
    });
}

} // namespace gantry
