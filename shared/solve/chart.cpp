#include "shared/solve/chart.h"

#include "shared/components/bouncer.h"
#include "shared/components/ship.h"
#include "shared/components/spawner.h"
#include "shared/components/teleporter.h"
#include "shared/solve/measures.h"

#include <queue>

namespace gantry::solver {
namespace {

constexpr std::int64_t mostSquares = 1 << 17;
constexpr int farthest = 1 << 22;

Box boundsOf(const Level& level) {
    const World& start = level.start;
    Box bounds = extentOf(start, start.first<PlayerController>());
    const auto include = [&](const Box& box) { bounds = bounds.united(box); };
    for (const TerrainLayer& layer : level.terrain) {
        include(layer.cells.bounds().value_or(bounds));
    }
    level.scenery.each<Collidable>(
        [&](Entity entity, const Collidable&) { include(extentOf(level.scenery, entity)); });
    start.each<Transform>(
        [&](Entity entity, const Transform&) { include(extentOf(start, entity)); });
    start.each<PathFollower>([&](Entity entity, const PathFollower& follower) {
        eachStretch(start, entity, follower, include);
    });
    return bounds.grown({8_fx, 8_fx});
}

/// In cells. Nothing for a player who can get to any height.
std::optional<int> jumpHeightOf(const World& world, Entity player) {
    const auto* walker = world.get<Walker>(player);
    const auto* gravity = world.get<Gravity>(player);
    if (!walker || !gravity || walker->wallJump || world.has<Ship>(player)) {
        return std::nullopt;
    }
    const Fixed rise = riseLeft(walker->jumpSpeed, walker->jumpHold, *gravity);
    return (rise * (walker->airJumps + 1)).floor();
}

} // namespace

Chart::Chart(const Level& level) : bounds_(boundsOf(level)) {
    const GridPoint low = cellAt(bounds_.min);
    const GridPoint high = cellAt(bounds_.max);
    for (;; side_ *= 2) {
        columns_ = (high.x - low.x) / side_ + 1;
        rows_ = (high.y - low.y) / side_ + 1;
        if (std::int64_t{columns_} * rows_ <= mostSquares) {
            break;
        }
    }
    squares_.resize(static_cast<std::size_t>(columns_) * rows_);
    drawTerrain(level);
    drawEntities(level);
    price(level.start);
}

std::size_t Chart::indexAt(Vec2 point) const {
    const int column =
        std::clamp((point.x.floor() - bounds_.min.x.floor()) / side_, 0, columns_ - 1);
    const int row = std::clamp((point.y.floor() - bounds_.min.y.floor()) / side_, 0, rows_ - 1);
    return static_cast<std::size_t>(row) * columns_ + column;
}

std::vector<std::size_t> Chart::indicesIn(const Box& area) const {
    const std::size_t first = indexAt(area.min);
    const std::size_t last = indexAt(area.max - Vec2{Fixed::epsilon(), Fixed::epsilon()});
    std::vector<std::size_t> indices;
    for (std::size_t row = first / columns_; row <= last / columns_; ++row) {
        for (std::size_t column = first % columns_; column <= last % columns_; ++column) {
            indices.push_back(row * columns_ + column);
        }
    }
    return indices;
}

void Chart::drawTerrain(const Level& level) {
    for (const TerrainLayer& layer : level.terrain) {
        layer.cells.eachCell(cellAt(bounds_.min), cellAt(bounds_.max),
                             [&](GridPoint place, Cell cell) {
                                 Square& square = squares_[indexAt(cellBox(place).min)];
                                 square.solidCells += cell == Cell::Solid ? 1 : 0;
                                 (cell == Cell::Hazard ? square.isHazard : square.isFloor) = true;
                             });
    }
}

void Chart::drawEntities(const Level& level) {
    const auto drawFloor = [&](const Box& box) {
        for (const std::size_t index : indicesIn(box)) {
            squares_[index].isFloor = true;
        }
    };
    level.scenery.each<Collidable>([&](Entity entity, const Collidable&) {
        const Box box = extentOf(level.scenery, entity);
        drawFloor(box);
        // It is a wall only in the cells that it fills.
        for (int y = -(-box.min.y).floor(); side_ == 1 && y < box.max.y.floor(); ++y) {
            for (int x = -(-box.min.x).floor(); x < box.max.x.floor(); ++x) {
                ++squares_[indexAt(cellBox({x, y}).min)].solidCells;
            }
        }
    });
    const World& start = level.start;
    start.each<Collidable>([&](Entity entity, const Collidable&) {
        if (const auto* follower = start.get<PathFollower>(entity)) {
            eachStretch(start, entity, *follower, drawFloor);
        } else if (!start.has<Gravity>(entity)) {
            drawFloor(extentOf(start, entity));
        }
    });
    start.each<Spawner>([&](Entity entity, const Spawner&) { drawFloor(hitboxOf(start, entity)); });
    start.each<Bouncer>([&](Entity entity, const Bouncer& bouncer) {
        const Box box = extentOf(start, entity);
        drawFloor(box.united(box.moved({{}, riseLeft(bouncer.speed, 0, Gravity{}) / 2})));
    });
    start.each<Teleporter>([&](Entity entity, const Teleporter& teleporter) {
        if (start.isAlive(teleporter.destination)) {
            entrances_.emplace(indexAt(centreOf(start, teleporter.destination)),
                               indexAt(centreOf(start, entity)));
        }
    });
}

void Chart::price(const World& start) {
    const Entity player = start.first<PlayerController>();
    jumpHeight_ = jumpHeightOf(start, player);
    const bool isTall = extentOf(start, player).size().y > Fixed::fromInt(side_);
    const auto isSolid = [&](int column, int row) {
        return row >= 0 && row < rows_ &&
               squares_[static_cast<std::size_t>(row) * columns_ + column].solidCells >=
                   side_ * side_;
    };
    for (int column = 0; column < columns_; ++column) {
        int height = worldReach;
        for (int row = 0; row < rows_; ++row) {
            Square& square = squares_[static_cast<std::size_t>(row) * columns_ + column];
            height = square.isFloor ? 0 : height + side_;
            const bool isTight = isTall && isSolid(column, row - 1) && isSolid(column, row + 1);
            const int tooHigh = jumpHeight_ ? std::clamp(height - *jumpHeight_, 0, 4) : 0;
            const int ease = perCell * side_;
            square.height = height;
            square.toPass = ease * (isTight ? 12 : 1) * (square.isHazard ? 4 : 1);
            square.toRise = square.toPass + ease * 4 * tooHigh;
            if (isSolid(column, row)) {
                square.toPass = square.toRise = throughWall;
            }
        }
    }
}

DistanceField Chart::fieldTo(const Box& place) const {
    DistanceField field(squares_.size(), farthest);
    using Entry = std::pair<int, std::size_t>;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> open;
    const auto reach = [&](std::size_t index, int distance) {
        if (distance < field[index]) {
            field[index] = distance;
            open.emplace(distance, index);
        }
    };
    for (const std::size_t index : indicesIn(place)) {
        reach(index, 0);
    }
    const auto width = static_cast<std::size_t>(columns_);
    while (!open.empty()) {
        const auto [distance, index] = open.top();
        open.pop();
        if (distance > field[index]) {
            continue;
        }
        // The search runs backwards, so each neighbour is somewhere that a player comes from.
        if (index % width > 0) {
            reach(index - 1, distance + squares_[index - 1].toPass);
        }
        if (index % width + 1 < width) {
            reach(index + 1, distance + squares_[index + 1].toPass);
        }
        if (index >= width) {
            reach(index - width, distance + squares_[index - width].toRise);
        }
        if (index + width < field.size()) {
            reach(index + width, distance + squares_[index + width].toPass);
        }
        for (auto [entry, end] = entrances_.equal_range(index); entry != end; ++entry) {
            reach(entry->second, distance + perCell);
        }
    }
    return field;
}

std::vector<Ledge> Chart::ledges() const {
    constexpr int tallestPile = 4;
    std::vector<Ledge> ledges;
    if (side_ > 1 || !jumpHeight_) {
        return ledges;
    }
    const GridPoint corner = cellAt(bounds_.min);
    // The rim of the chart is empty, so a square over a floor has a neighbour on each side.
    for (std::size_t index = 1; index + 1 < squares_.size(); ++index) {
        if (squares_[index].height != 1 || squares_[index].isHazard) {
            continue;
        }
        const GridPoint top{corner.x + static_cast<int>(index % columns_),
                            corner.y + static_cast<int>(index / columns_)};
        for (const int side : {-1, 1}) {
            const int rise = squares_[side < 0 ? index - 1 : index + 1].height - 1;
            if (rise > *jumpHeight_ && rise <= *jumpHeight_ + tallestPile) {
                ledges.push_back({top, {top.x + side, top.y - rise}});
            }
        }
    }
    std::ranges::stable_sort(ledges, {}, [](Ledge ledge) { return ledge.top.y - ledge.foot.y; });
    return ledges;
}

int Chart::distance(const DistanceField& field, Vec2 from) const {
    const Vec2 inside{std::clamp(from.x, bounds_.min.x, bounds_.max.x),
                      std::clamp(from.y, bounds_.min.y, bounds_.max.y)};
    return field[indexAt(from)] + directDistance(from, inside);
}

} // namespace gantry::solver
