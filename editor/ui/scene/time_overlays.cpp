#include "editor/ui/scene/time_overlays.h"

#include "editor/tools/sight.h"
#include "editor/tools/strays.h"
#include "editor/ui/scene/strokes.h"
#include "editor/ui/timeline/foresight.h"
#include "shared/sim/bodies.h"

#include <QPainter>

#include <span>

namespace gantry {
namespace {

/// A step as long as this is a return from a lost life or a teleport, and gets no line.
constexpr Fixed longestStep = 3_fx;
constexpr int ticksPerDot = 6;

QPointF pixelOf(const View& view, Vec2 point) {
    constexpr float limit = 20'000;
    return toQt(glm::clamp(view.toPixel({toGlm(point), cellFront}), -limit, limit));
}

/// With a dark edge, so that it shows on any scene.
void paintPath(QPainter& painter, const View& view, std::span<const Vec2> points, Vec2 offset,
               const QColor& colour, Qt::PenStyle style = Qt::SolidLine) {
    std::vector<QPolygonF> stretches(1);
    for (std::size_t index = 0; index < points.size(); ++index) {
        const Vec2 step = points[index] - points[index > 0 ? index - 1 : 0];
        const bool isSeen = view.seesPoint({toGlm(points[index]), cellFront});
        if (!isSeen || std::max(abs(step.x), abs(step.y)) > longestStep) {
            stretches.emplace_back();
        }
        if (isSeen && (step != Vec2{} || stretches.back().empty())) {
            stretches.back() << pixelOf(view, points[index] + offset);
        }
    }
    for (const QPen& pen : {QPen(faded(shadeColour, 150), 4), QPen(colour, 2, style)}) {
        painter.setPen(pen);
        for (const QPolygonF& stretch : stretches) {
            painter.drawPolyline(stretch);
        }
    }
}

void paintDot(QPainter& painter, QPointF centre, const QColor& colour, qreal radius) {
    painter.setPen(QPen(faded(shadeColour, 190), 1));
    painter.setBrush(colour);
    painter.drawEllipse(centre, radius, radius);
}

/// At the body's feet, which is where it is seen to land.
void paintTrail(QPainter& painter, const View& view, const Session& game, const Trail& trail) {
    const LevelEntity* entry = game.level().find(trail.id);
    const World& start = game.level().start;
    const Entity body = entry ? entry->entity : start.first<PlayerController>();
    const Vec2 toFeet{{}, -extentOf(start, body).size().y / 2};
    const std::span points(trail.points);
    const auto now = static_cast<std::size_t>(
        std::clamp<std::ptrdiff_t>(game.progress().tick - trail.firstTick, 0, std::ssize(points)));
    const QColor past = entry ? sceneColours::dimText : sceneColours::accent;
    const QColor future = entry ? sceneColours::text : sceneColours::warning;
    paintPath(painter, view, points.first(std::min(now + 1, points.size())), toFeet, past);
    paintPath(painter, view, points.subspan(now), toFeet, future);
    for (std::size_t index = 1; index < points.size(); ++index) {
        if ((trail.firstTick + index) % ticksPerDot == 0 && points[index] != points[index - 1] &&
            view.seesPoint({toGlm(points[index]), cellFront})) {
            paintDot(painter, pixelOf(view, points[index] + toFeet), index <= now ? past : future,
                     3);
        }
    }
}

void paintReach(QPainter& painter, const View& view, const Reach& reach) {
    paintBox(painter, view, {toArea(reach.body), cellFront}, sceneColours::playing, 1,
             faded(sceneColours::playing, 50));
    for (const Arc& arc : reach.arcs) {
        const QRgb colour =
            arc.kind == ArcKind::Throw ? sceneColours::warning : sceneColours::playing;
        paintPath(painter, view, arc.points, {},
                  faded(colour, arc.kind == ArcKind::Hop ? 150 : 255),
                  arc.kind == ArcKind::Jump ? Qt::SolidLine : Qt::DashLine);
        if (view.seesPoint({toGlm(arc.points.back()), cellFront})) {
            paintDot(painter, pixelOf(view, arc.points.back()),
                     arc.lands ? colour : sceneColours::error, 4);
        }
    }
}

void paintStrays(QPainter& painter, const ToolContext& context, const Session& game) {
    for (const EntityId& id : context.level.selection()) {
        if (const Entity stray = strayOf(context.level, game, id)) {
            const Footprint now = footprintOf(game.world(), stray, context.sizes);
            if (context.view.seesPoint(middleOf(now))) {
                painter.setPen(QPen(QColor(sceneColours::accent), 2, Qt::DotLine));
                painter.setBrush({});
                painter.drawRect(toRect(now.silhouette(context.view)).adjusted(-2, -2, 2, 2));
            }
        }
    }
}

} // namespace

void paintTimeOverlays(QPainter& painter, Editor& editor) {
    const View& view = editor.view();
    const Session* game = editor.play().session();
    if (game) {
        paintStrays(painter, editor.toolContext(), *game);
    }
    const SmoothEdges edges(painter);
    for (const Trail& trail : foresightOf(editor).trails()) {
        paintTrail(painter, view, *game, trail);
    }
    if (const std::optional<Reach>& reach = foresightOf(editor).reach()) {
        paintReach(painter, view, *reach);
    }
}

} // namespace gantry
