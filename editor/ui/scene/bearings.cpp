#include "editor/ui/scene/bearings.h"

#include "editor/tools/compass.h"
#include "editor/tools/readout.h"
#include "editor/ui/scene/strokes.h"
#include "shared/document/art_limits.h"
#include "shared/scene/art_placement.h"

#include <algorithm>
#include <array>

namespace gantry {
namespace {

constexpr int majorEvery = 8;

/// A turned view may see to the horizon, where the lines would run together.
Area griddedArea(const View& view, float depth) {
    Area visible = view.visibleArea(depth);
    if (!view.isTurned()) {
        return visible;
    }
    const glm::vec2 reach = glm::vec2(3, 2) * view.height;
    return {glm::max(visible.min, view.centre - reach), glm::min(visible.max, view.centre + reach)};
}

QColor colourOfLine(int line, int step) {
    if (line == 0) {
        return faded(sceneColours::accent, 70);
    }
    return faded(sceneColours::text, line % (step * majorEvery) == 0 ? 34 : 13);
}

} // namespace

void paintGrid(QPainter& painter, const View& view, const Layer& layer) {
    constexpr double closestLines = 9;
    const ArtPlacement grid(layer, view);
    const float depth = grid.plane();
    // Seen at a slant, the lines crowd together.
    const double pixelsPerCell = view.pixelsPerCell(depth) * view.turn()[2].z *
                                 std::min(grid.cellSize().x, grid.cellSize().y);
    int step = 1;
    while (pixelsPerCell * step < closestLines && step < artReach) {
        step *= majorEvery;
    }
    const Area area = griddedArea(view, depth);
    const GridPoint low = grid.cellAt(area.min);
    const GridPoint high = grid.cellAt(area.max);
    const glm::ivec2 size(view.size);
    for (const int axis : {0, 1}) {
        const int first = (axis == 0 ? low.x : low.y) / step * step;
        for (int line = first; line <= (axis == 0 ? high.x : high.y); line += step) {
            glm::vec3 from(area.min, depth);
            glm::vec3 to(area.max, depth);
            from[axis] = to[axis] = static_cast<float>(grid.toLevel({line, line})[axis]);
            if (view.isTurned()) {
                painter.setPen(colourOfLine(line, step));
                paintLine(painter, view, from, to);
            } else {
                const int at = static_cast<int>(std::round(view.toPixel(from)[axis]));
                painter.fillRect(axis == 0 ? QRect(at, 0, 1, size.y) : QRect(0, at, size.x, 1),
                                 colourOfLine(line, step));
            }
        }
    }
}

void paintCompass(QPainter& painter, const View& view, bool isHovered) {
    constexpr float knob = 8;
    const glm::vec2 middle = compassMiddle(view);
    const glm::mat3 toScreen = glm::transpose(view.turn());
    std::array axes{0, 1, 2};
    std::ranges::sort(axes, {}, [&](int axis) { return toScreen[axis].z; });
    paintSmoothly(painter, middle, compassRadius, [&](QPainter& smooth) {
        QFont font = smooth.font();
        font.setPixelSize(11);
        font.setBold(true);
        smooth.setFont(font);
        smooth.setPen(faded(sceneColours::text, isHovered ? 150 : 40));
        smooth.setBrush(faded(shadeColour, isHovered ? 230 : 170));
        smooth.drawEllipse(toQt(middle), compassRadius - 1, compassRadius - 1);
        for (const int axis : axes) {
            const glm::vec2 way(toScreen[axis].x, -toScreen[axis].y);
            const glm::vec2 end = middle + way * (compassRadius - knob - 3);
            smooth.setPen(QPen(axisColour(axis), 2));
            smooth.setBrush(axisColour(axis));
            smooth.drawLine(toQt(middle), toQt(end));
            smooth.drawEllipse(toQt(end), knob - 1, knob - 1);
            smooth.setPen(shadeColour);
            smooth.drawText(QRectF(toQt(end - knob), toQt(end + knob)), Qt::AlignCenter,
                            QChar(axisNames[axis]).toUpper());
        }
    });
}

} // namespace gantry
