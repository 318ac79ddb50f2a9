#include "shared/render/openings.h"

#include "shared/render/gl/object.h"

namespace gantry {
namespace {

/// Pixels around an opening that count as a part of it, since an edge may fill only some of one.
constexpr int rim = 2;
constexpr double mostCells = 4096;

} // namespace

Openings::Openings(glm::vec2 size) : size_(size) {
    region_ = rounded({{0, 0}, size});
}

void Openings::cover(const Area& area) {
    region_ -= rounded(area);
}

void Openings::coverCells(const Layer& layer, const View& view,
                          const std::function<bool(GridPoint)>& isFilled) {
    const ArtPlacement placement(layer, view);
    const float plane = placement.plane();
    if (view.isTurned() || !view.sees(plane - cellFront) || !view.sees(plane + cellFront)) {
        return;
    }
    const GridPoint low = placement.cellUnder({0, view.size.y});
    const GridPoint high = placement.cellUnder({view.size.x, 0});
    if ((1.0 + high.x - low.x) * (1.0 + high.y - low.y) > mostCells) {
        return;
    }
    // Measured from the middle, which keeps it precise at the world's edge.
    const glm::vec2 middle = view.toPixel({view.centre, plane});
    const glm::vec2 scale = glm::vec2(1, -1) * view.pixelsPerCell(plane);
    const auto pixelAt = [&](int x, int y) {
        return middle + glm::vec2(placement.toLevel({x, y}) - glm::dvec2(view.centre)) * scale;
    };
    QRegion covered;
    for (int y = high.y; y >= low.y; --y) {
        for (int x = low.x; x <= high.x; ++x) {
            const int first = x;
            while (x <= high.x && isFilled({x, y})) {
                ++x;
            }
            if (x > first) {
                covered += rounded({pixelAt(first, y + 1), pixelAt(x, y)});
            }
        }
    }
    region_ -= covered;
}

bool Openings::touches(const Area& area) const {
    return region_.intersects(rounded({area.min - float{rim}, area.max + float{rim}}));
}

void Openings::scissor() const {
    const QRect box = region_.boundingRect().adjusted(-rim, -rim, rim, rim);
    glScissor(box.x(), qRound(size_.y) - box.y() - box.height(), box.width(), box.height());
}

QRect Openings::rounded(const Area& area) const {
    const auto pixelAt = [&](glm::vec2 point) {
        return glm::ivec2(glm::clamp(point, glm::vec2(0), size_) + 0.5F);
    };
    const glm::ivec2 low = pixelAt(area.min);
    const glm::ivec2 size = pixelAt(area.max) - low;
    return {low.x, low.y, size.x, size.y};
}

} // namespace gantry
