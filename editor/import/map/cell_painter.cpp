#include "editor/import/map/cell_painter.h"

#include "shared/core/units.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace gantry {
namespace {

/// Cells painted, each counted once for every side of its polygon.
constexpr int maxWork = 1 << 27;

int lineNear(double units) {
    return cellOf(units + 0.5);
}

bool contains(std::span<const glm::dvec2> polygon, glm::dvec2 point) {
    bool inside = false;
    for (glm::dvec2 from = polygon.back(); const glm::dvec2& to : polygon) {
        if ((from.y > point.y) != (to.y > point.y) &&
            point.x < from.x + (point.y - from.y) / (to.y - from.y) * (to.x - from.x)) {
            inside = !inside;
        }
        from = to;
    }
    return inside;
}

/// What `polygon` makes of the cell at `corner`.
Cell sample(std::span<const glm::dvec2> polygon, glm::dvec2 corner, Cell cell) {
    const auto has = [&](double x, double y) {
        return contains(polygon, corner + glm::dvec2(x, y));
    };
    const bool risesRight = has(0.9, 0.75);
    if (cell == Cell::Solid && risesRight != has(0.1, 0.75) && has(risesRight ? 0.25 : 0.75, 0.1)) {
        return risesRight ? Cell::SlopeRight : Cell::SlopeLeft;
    }
    return has(0.5, 0.8) || (has(0.5, 0.45) && has(0.5, 0.2)) ? cell : Cell::Empty;
}

} // namespace

bool isBox(std::span<const glm::dvec2> points) {
    const MapArea area = areaAround(points);
    const auto isCorner = [&](glm::dvec2 point) {
        const glm::dvec2 gap = glm::min(point - area.min, area.max - point);
        return std::max(gap.x, gap.y) < 1e-3;
    };
    return points.size() == 4 && std::ranges::all_of(points, isCorner) &&
           glm::distance(points[0] + points[2], points[1] + points[3]) < 1e-2;
}

void CellPainter::box(const MapArea& area, Cell cell) {
    if (!admits(area, 1)) {
        return;
    }
    const bool isThin = lineNear(area.min.x) == lineNear(area.max.x);
    const int left = isThin ? cellOf(area.centre().x) : lineNear(area.min.x);
    const int right = isThin ? left + 1 : lineNear(area.max.x);
    // What is low and lies on a floor, as spikes do, belongs to the cell above that floor.
    const bool isLow = lineNear(area.min.y) == lineNear(area.max.y) && area.size().y > gridSlack;
    const int top = isLow ? cellOf(area.centre().y) + 1 : lineNear(area.max.y);
    const int bottom = cell == Cell::OneWay ? top - 1 : std::min(lineNear(area.min.y), top - 1);
    for (int y = bottom; y < top; ++y) {
        for (int x = left; x < right; ++x) {
            cells_.set({x, y}, cell);
        }
    }
}

void CellPainter::shape(std::span<const glm::dvec2> points, bool isLine, Cell cell, Slopes slopes) {
    if (isLine) {
        for (std::size_t end = 1; end < points.size(); ++end) {
            line(points[end - 1], points[end], cell, slopes);
        }
    } else if (isBox(points) || !polygon(points, cell, slopes)) {
        box(areaAround(points), cell);
    }
}

bool CellPainter::admits(const MapArea& area, std::size_t sides) {
    work_ += (area.size().x + 1) * (area.size().y + 1) * static_cast<double>(sides);
    const glm::dvec2 reach = glm::max(-area.min, area.max);
    if (std::max(reach.x, reach.y) >= worldReach) {
        failure_ =
            Problem{.message = fmt::format(
                        "Terrain would lie beyond the limit of {} cells from the map's corner.",
                        worldReach)};
    } else if (work_ > maxWork) {
        failure_ = Problem{
            .message = fmt::format(
                "The terrain's shapes cover more than the limit of {} cells, counted once for each "
                "side of a polygon.",
                maxWork)};
    }
    return !failure_;
}

void CellPainter::set(GridPoint place, Cell cell, Slopes slopes) {
    const bool isSlope = cell == Cell::SlopeLeft || cell == Cell::SlopeRight;
    if (!isSlope || slopes == Slopes::CutSolid || cells_.at(place) != Cell::Solid) {
        cells_.set(place, cell);
    }
}

bool CellPainter::polygon(std::span<const glm::dvec2> points, Cell cell, Slopes slopes) {
    const MapArea area = areaAround(points);
    if (!admits(area, points.size())) {
        return false;
    }
    bool covered = false;
    for (int y = cellOf(area.min.y); y < area.max.y; ++y) {
        for (int x = cellOf(area.min.x); x < area.max.x; ++x) {
            if (const Cell found = sample(points, {x, y}, cell); found != Cell::Empty) {
                set({x, y}, found, slopes);
                covered = true;
            }
        }
    }
    return covered;
}

void CellPainter::line(glm::dvec2 from, glm::dvec2 to, Cell cell, Slopes slopes) {
    const MapArea area = areaAround(std::array{from, to});
    if (area.size().y > 2 * area.size().x) {
        const double x = area.centre().x + (area.centre().x < middle_ ? -gridSlack : gridSlack);
        box({{x, area.min.y}, {x, area.max.y}}, cell);
        return;
    }
    if (area.size().x == 0 || !admits(area, 1)) {
        return;
    }
    const double rise = (to.y - from.y) / (to.x - from.x);
    const bool isSlope = cell == Cell::Solid && std::abs(rise) > 0.25;
    const int left = lineNear(area.min.x);
    for (int x = left; x < std::max(lineNear(area.max.x), left + 1); ++x) {
        const double y = from.y + rise * (std::clamp(x + 0.5, area.min.x, area.max.x) - from.x);
        if (isSlope) {
            set({x, cellOf(y)}, rise > 0 ? Cell::SlopeRight : Cell::SlopeLeft, slopes);
        } else {
            set({x, lineNear(y) - 1}, cell, slopes);
        }
    }
}

} // namespace gantry
