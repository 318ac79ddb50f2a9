#include "editor/ui/scene/strokes.h"
#include "editor/ui/solver/route_search.h"
#include "editor/ui/solver/solver_views.h"
#include "editor/ui/state/editor.h"

namespace gantry {
namespace {

/// `cells` are in order, so each column's unbroken stretches are drawn as one box each.
void shade(QPainter& painter, const View& view, std::span<const GridPoint> cells,
           const QColor& colour) {
    for (std::size_t first = 0, last = 0; first < cells.size(); first = ++last) {
        while (last + 1 < cells.size() &&
               cells[last + 1] == GridPoint{cells[last].x, cells[last].y + 1}) {
            ++last;
        }
        const Area stretch{glm::vec2(cells[first].x, cells[first].y),
                           glm::vec2(cells[last].x + 1, cells[last].y + 1)};
        paintBox(painter, view, {stretch, cellFront}, Qt::transparent, 1, colour);
    }
}

void ring(QPainter& painter, const View& view, Vec2 place, const QColor& colour) {
    const glm::vec3 point(place.x.toFloat(), place.y.toFloat(), 0);
    const glm::vec2 middle = view.toPixel(point);
    const float radius = std::clamp(view.pixelsPerCellAt(point) * 0.75F, 7.0F, 120.0F);
    if (view.seesPoint(point) && Area{middle - radius, middle + radius}.touches({{}, view.size})) {
        paintSmoothly(painter, middle, radius + 4, [&](QPainter& smooth) {
            for (const QPen& pen : {QPen(faded(shadeColour, 160), 5), QPen(colour, 2.5)}) {
                smooth.setPen(pen);
                smooth.drawEllipse(toQt(middle), radius, radius);
            }
        });
    }
}

} // namespace

void paintSearchedArea(QPainter& painter, Editor& editor) {
    const std::optional<RouteSearch::Report>& report = routeSearchOf(editor).report();
    if (!report || !report->solution) {
        return;
    }
    // One that is out of date stays, fainter, to mend the level by.
    const bool isFresh = !report->isOutOfDate;
    shade(painter, editor.view(), report->solution->reached,
          faded(sceneColours::playing, isFresh ? 64 : 28));
    for (const MissedCollectible& missed : report->solution->missed) {
        ring(painter, editor.view(), missed.position,
             faded(sceneColours::error, isFresh ? 255 : 120));
    }
}

} // namespace gantry
