#include "shared/sim/body_index.h"

#include <utility>

namespace gantry {
namespace {

std::int64_t rawLength(const Box& box, Axis axis) {
    return std::int64_t{box.max[axis].raw()} - box.min[axis].raw();
}

} // namespace

void BodyIndex::clear() {
    items_.clear();
    for (; gridsInUse_ != 0; gridsInUse_ &= gridsInUse_ - 1) {
        Grid& grid = grids_[std::countr_zero(gridsInUse_)];
        grid.count = 0;
        std::ranges::fill(grid.heads, end);
    }
}

void BodyIndex::set(const Body& body) {
    const std::uint32_t index = body.entity.index;
    if (const Body* old = find(index)) {
        // Most moves are short, and leave it in its square.
        const Grid& grid = grids_[items_[index].grid];
        if (grid.squareOf(old->box.min.x) == grid.squareOf(body.box.min.x) &&
            grid.squareOf(old->box.min.y) == grid.squareOf(body.box.min.y) &&
            rawLength(old->box, Axis::X) == rawLength(body.box, Axis::X) &&
            rawLength(old->box, Axis::Y) == rawLength(body.box, Axis::Y)) {
            items_[index].body = body;
            return;
        }
        erase(index);
    }
    if (index >= items_.size()) {
        items_.resize(index + 1);
    }
    const int number = gridFor(body.box);
    items_[index] = {.body = body, .grid = static_cast<std::uint8_t>(number)};
    Grid& grid = grids_[number];
    grid.bits = bitsOf(number);
    for (const Axis axis : {Axis::X, Axis::Y}) {
        Grid::Extent& extent = axis == Axis::X ? grid.x : grid.y;
        const std::int64_t square = grid.squareOf(body.box.min[axis]);
        const Grid::Extent known = grid.count > 0 ? extent : Grid::Extent{{square, square}};
        extent = {{std::min(known.squares.low, square), std::max(known.squares.high, square)},
                  std::max(known.longest, rawLength(body.box, axis))};
    }
    if (++grid.count * 2 > grid.heads.size()) {
        widen(grid);
    }
    gridsInUse_ |= 1U << number;
    link(index);
}

void BodyIndex::erase(std::uint32_t index) {
    if (!find(index)) {
        return;
    }
    Item& item = items_[index];
    Grid& grid = grids_[item.grid];
    std::uint32_t* from = &grid.headFor(item.body.box);
    while (*from != index) {
        from = &items_[*from].next;
    }
    *from = item.next;
    if (--grid.count == 0) {
        gridsInUse_ &= ~(1U << item.grid);
    }
    item = {};
}

bool BodyIndex::fits(const Box& box, int grid) {
    return std::max(rawLength(box, Axis::X), rawLength(box, Axis::Y)) <= std::int64_t{1}
                                                                             << bitsOf(grid);
}

int BodyIndex::gridFor(const Box& box) {
    int grid = usualGrid;
    while (!fits(box, grid)) {
        ++grid;
    }
    while (grid > 0 && fits(box, grid - 1) && isCrowded(grid, box)) {
        --grid;
    }
    return grid;
}

bool BodyIndex::isCrowded(int grid, const Box& box) {
    constexpr int crowd = 4;
    int listed = 0;
    std::uint32_t index = grids_[grid].count > 0 ? grids_[grid].headFor(box) : end;
    for (; index != end && listed < crowd; index = items_[index].next) {
        ++listed;
    }
    return listed == crowd;
}

void BodyIndex::widen(Grid& grid) {
    const std::vector<std::uint32_t> lists =
        std::exchange(grid.heads, std::vector(std::bit_ceil(grid.count * 2), end));
    grid.last = std::ssize(grid.heads) - 1;
    for (std::uint32_t index : lists) {
        while (index != end) {
            link(std::exchange(index, items_[index].next));
        }
    }
}

void BodyIndex::link(std::uint32_t index) {
    Item& item = items_[index];
    item.next = std::exchange(grids_[item.grid].headFor(item.body.box), index);
}

} // namespace gantry
