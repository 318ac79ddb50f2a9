#include "editor/ui/scene/overlays.h"

#include "editor/tools/handles.h"
#include "editor/tools/picking.h"
#include "editor/ui/common/entity_icons.h"
#include "editor/ui/painting/painting.h"
#include "editor/ui/scene/strokes.h"
#include "editor/ui/scene/workings.h"
#include "shared/components/player_controller.h"
#include "shared/hud/hud.h"
#include "shared/input/prompts.h"
#include "shared/sim/bodies.h"

#include <QPainter>

namespace gantry {
namespace {

void paintGrid(QPainter& painter, const View& view, float depth) {
    constexpr float closestLines = 9;
    constexpr int majorEvery = 8;
    int step = 1;
    while (view.pixelsPerCell(depth) * static_cast<float>(step) < closestLines) {
        step *= majorEvery;
    }
    const Area visible = view.visibleArea(depth);
    const glm::ivec2 size(view.size);
    for (const int axis : {0, 1}) {
        const int first =
            static_cast<int>(std::floor(visible.min[axis] / static_cast<float>(step))) * step;
        for (int line = first; static_cast<float>(line) <= visible.max[axis]; line += step) {
            const int at = static_cast<int>(
                std::round(view.toPixel({glm::vec2(static_cast<float>(line)), depth})[axis]));
            const int alpha = line % (step * majorEvery) == 0 ? 34 : 13;
            painter.fillRect(axis == 0 ? QRect(at, 0, 1, size.y) : QRect(0, at, size.x, 1),
                             line == 0 ? faded(sceneColours::accent, 70)
                                       : faded(sceneColours::text, alpha));
        }
    }
}

/// Only for what the game does not draw: markers, and colliders with no look.
void paintInvisibles(QPainter& painter, const ToolContext& context) {
    const Stage& stage = context.level.stage();
    const World& world = stage.world();
    DrawList looks;
    world.each<Transform>([&](Entity entity, const Transform&) {
        looks.models.clear();
        looks.sprites.clear();
        collectLooks({world, world}, entity, looks);
        if (!looks.models.empty() || !looks.sprites.empty()) {
            return;
        }
        const Footprint footprint = footprintOf(world, entity, context.sizes);
        const Area pixels = footprint.onScreen(context.view);
        if (!context.view.sees(footprint.depth) || !pixels.touches({{0, 0}, context.view.size})) {
            return;
        }
        const QRect rect = toRect(pixels);
        if (footprint.isMarker) {
            painter.fillRect(rect, QColor(22, 25, 32, 190));
            entityIcon(*context.level.resolved().find(stage.idOf(entity)))
                .paint(&painter, rect.adjusted(4, 4, -4, -4));
        } else {
            outline(painter, rect, faded(sceneColours::playing, 170), 1,
                    faded(sceneColours::playing, 36));
        }
    });
}

void paintOutline(QPainter& painter, const ToolContext& context, const EntityId& id,
                  const QColor& colour, int width) {
    const Stage& stage = context.level.stage();
    if (const Entity entity = stage.find(id)) {
        const Footprint footprint = footprintOf(stage.world(), entity, context.sizes);
        outline(painter, toRect(footprint.silhouette(context.view)).adjusted(-2, -2, 2, 2), colour,
                width);
    }
}

void paintHandles(QPainter& painter, const ToolContext& context) {
    const QColor dark(22, 25, 32);
    for (const Handle& handle : handlesOf(context)) {
        const glm::vec2 half(handle.kind == HandleKind::Corner ? 3 : 5);
        const QRect rect = toRect({handle.pixel - half, handle.pixel + half});
        if (handle.kind == HandleKind::NewPathPoint) {
            outline(painter, rect, sceneColours::warning, 1, dark);
            painter.fillRect(rect.x() + 2, rect.y() + 5, 7, 1, QColor(sceneColours::warning));
            painter.fillRect(rect.x() + 5, rect.y() + 2, 1, 7, QColor(sceneColours::warning));
        } else {
            outline(painter, rect, dark, 1,
                    QColor(handle.kind == HandleKind::PathPoint ? sceneColours::warning
                                                                : sceneColours::text));
        }
    }
}

void paintTip(QPainter& painter, int viewWidth, const QString& text) {
    QFont font = painter.font();
    font.setPixelSize(15);
    painter.setFont(font);
    painter.setPen(sceneColours::text);
    QRect box = painter.fontMetrics().boundingRect(text).adjusted(-18, -10, 18, 10);
    box.moveCenter({viewWidth / 2, 72});
    painter.fillRect(box, QColor(22, 25, 32, 215));
    painter.drawText(box, Qt::AlignCenter, text);
}

void paintFirstSteps(QPainter& painter, Editor& editor) {
    const Document& document = editor.level().document();
    const bool hasCells = std::ranges::any_of(
        document.terrain, [](const auto& entry) { return !entry.second.chunks().empty(); });
    if (!document.entities.empty()) {
        return;
    }
    const QString text = hasCells
                             ? "Now choose Player in the Library, and click above the floor."
                             : "Start with a floor: choose the terrain brush (B) and drag here.";
    paintTip(painter, static_cast<int>(editor.view().size.x), text);
}

} // namespace

void paintEditingOverlays(QPainter& painter, Editor& editor, const Hover& hover) {
    const ToolContext context = editor.toolContext();
    const float depth = gridDepth(context.level);
    if (editor.settings().showGrid && context.view.sees(depth)) {
        paintGrid(painter, context.view, depth);
    }
    if (editor.settings().showOverlays) {
        paintWorkings(painter, context);
        paintInvisibles(painter, context);
    }
    paintOutline(painter, context, hover.entity, faded(sceneColours::text, 130), 1);
    for (const ResolvedEntity* entity :
         context.level.resolved().withDescendants(context.level.selection())) {
        const bool chosen = context.level.isSelected(entity->id);
        paintOutline(painter, context, entity->id, faded(sceneColours::accent, chosen ? 255 : 210),
                     chosen ? 2 : 1);
    }
    if (editor.settings().tool == Tool::Select) {
        paintHandles(painter, context);
    }
    if (hover.arrow) {
        const auto [from, to] = *hover.arrow;
        paintArrow(painter, {from.x, from.y, to.x, to.y}, sceneColours::playing);
    }
    paintPaintingOverlays(painter, editor, hover.cell);
    if (hover.band) {
        outline(painter, toRect(*hover.band), sceneColours::accent, 1,
                faded(sceneColours::accent, 36));
    }
    paintFirstSteps(painter, editor);
}

void paintPlayOverlays(QPainter& painter, const QRect& area, const PlayControl& play) {
    Status status = statusOf(play.session()->world());
    status.sign = withControls(status.sign);
    paintHud(painter, area, status);
    paintOutcome(painter, area, status.outcome, "F5 plays again. Escape goes back to editing.");
    if (play.session()->world().count<PlayerController>() == 0) {
        paintTip(painter, area.width(), "Nothing here answers the keys. Stop, and place a Player.");
    }
    outline(painter, area.adjusted(1, 1, -1, -1),
            play.isPaused() ? sceneColours::warning : sceneColours::playing, 3);
}

} // namespace gantry
