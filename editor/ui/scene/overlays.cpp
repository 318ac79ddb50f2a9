#include "editor/ui/scene/overlays.h"

#include "editor/tools/paint_grid.h"
#include "editor/tools/picking.h"
#include "editor/tools/shown_stage.h"
#include "editor/tools/sight.h"
#include "editor/ui/common/entity_icons.h"
#include "editor/ui/painting/painting.h"
#include "editor/ui/replays/recorded_path.h"
#include "editor/ui/scene/bearings.h"
#include "editor/ui/scene/grips.h"
#include "editor/ui/scene/strokes.h"
#include "editor/ui/scene/terrain_overlay.h"
#include "editor/ui/scene/time_overlays.h"
#include "editor/ui/scene/workings.h"
#include "shared/components/player_controller.h"
#include "shared/hud/hud.h"
#include "shared/input/prompts.h"

#include <QPainter>

namespace gantry {
namespace {

/// Only for what the game does not draw: markers, and colliders with no look.
void paintInvisibles(QPainter& painter, const ToolContext& context, std::vector<Entity> shown) {
    const Stage& stage = context.level.stage();
    const World& world = stage.world();
    DrawList looks;
    std::erase_if(shown, [&](Entity entity) {
        looks.models.clear();
        looks.sprites.clear();
        collectLooks({world, world}, entity, looks);
        return !looks.models.empty() || !looks.sprites.empty();
    });
    for (const Entity entity : thinnedOut(context, std::move(shown))) {
        const Footprint footprint = footprintOf(world, entity, context.sizes);
        if (!footprint.isMarker) {
            paintBox(painter, context.view, footprint, faded(sceneColours::playing, 170), 1,
                     faded(sceneColours::playing, 36));
            continue;
        }
        const Area pixels = footprint.onScreen(context.view);
        if (context.view.seesPoint(middleOf(footprint)) &&
            pixels.touches({{0, 0}, context.view.size})) {
            painter.fillRect(toRect(pixels), faded(shadeColour, 190));
            // None of the theme's colours, which an icon would follow into the light theme.
            constexpr QRgb ink = 0xffe6eaf2;
            const ResolvedEntity& source = *context.level.resolved().find(stage.idOf(entity));
            icon(toQt(entityIconName(source)), ink)
                .paint(&painter, toRect(pixels).adjusted(4, 4, -4, -4));
        }
    }
}

void paintOutline(QPainter& painter, const ToolContext& context, Entity entity,
                  const QColor& colour, int width) {
    const Stage& stage = context.level.stage();
    if (!entity || stage.isHidden(entity)) {
        return;
    }
    const Footprint footprint = footprintOf(stage.world(), entity, context.sizes);
    if (context.view.isTurned() && !footprint.isMarker) {
        paintBox(painter, context.view, footprint, colour, width);
    } else if (context.view.seesPoint(middleOf(footprint))) {
        outline(painter, toRect(footprint.silhouette(context.view)).adjusted(-2, -2, 2, 2), colour,
                width);
    }
}

void paintSelection(QPainter& painter, const ToolContext& context, std::vector<Entity> shown) {
    const OpenLevel& level = context.level;
    std::erase_if(shown, [&](Entity entity) {
        return !std::ranges::binary_search(level.stagedSelection().family, entity);
    });
    for (const Entity entity : thinnedOut(context, std::move(shown))) {
        const bool chosen = level.isSelected(level.stage().idOf(entity));
        const QRgb colour =
            level.stage().isLocked(entity) ? sceneColours::dimText : sceneColours::accent;
        paintOutline(painter, context, entity, faded(colour, chosen ? 255 : 210), chosen ? 2 : 1);
    }
}

void paintTip(QPainter& painter, int viewWidth, const QString& text) {
    QFont font = painter.font();
    font.setPixelSize(15);
    painter.setFont(font);
    painter.setPen(sceneColours::text);
    QRect box = painter.fontMetrics().boundingRect(text).adjusted(-18, -10, 18, 10);
    box.moveCenter({viewWidth / 2, 72});
    painter.fillRect(box, faded(shadeColour, 215));
    painter.drawText(box, Qt::AlignCenter, text);
}

void paintFirstSteps(QPainter& painter, Editor& editor) {
    const Document& document = editor.level().document();
    const auto isPainted = [](const auto& entry) { return !entry.second.chunks().empty(); };
    const bool hasCells = std::ranges::any_of(document.terrain, isPainted);
    if (!document.entities.empty() || std::ranges::any_of(document.art, isPainted)) {
        return;
    }
    const QString text = hasCells
                             ? "Now choose Player in the Library, and click above the floor."
                             : "Start with a floor: choose the terrain brush (B) and drag here.";
    paintTip(painter, static_cast<int>(editor.view().size.x), text);
}

/// As pictures, like the rest of what lies over a running game: a stroke needs another shader, and
/// a software renderer would take a quarter of Play's delay to compile it.
void paintRim(QPainter& painter, const QRect& area, QRgb colour) {
    constexpr int width = 3;
    QImage dot(1, 1, QImage::Format_ARGB32_Premultiplied);
    dot.fill(QColor(colour));
    for (const QRect& side : {QRect(0, 0, area.width(), width), QRect(0, 0, width, area.height()),
                              QRect(0, area.height() - width, area.width(), width),
                              QRect(area.width() - width, 0, width, area.height())}) {
        painter.drawImage(side, dot);
    }
}

} // namespace

void paintEditingOverlays(QPainter& painter, Editor& editor, const std::vector<Entity>& shown,
                          const Hover& hover) {
    const ToolContext context = editor.toolContext();
    const float depth = gridDepth(context.level);
    // A running game shows only what the designer is working on.
    const bool isStill = !editor.play().isRunning();
    if (isStill && editor.settings().showGrid && context.view.sees(depth)) {
        paintGrid(painter, context.view, paintedLayer(context.level));
    }
    if (isStill) {
        paintUndrawnTerrain(painter, editor);
    }
    if (isStill && editor.settings().showOverlays) {
        if (!editor.play().isActive()) {
            paintBeams(painter, context, shown);
        }
        paintWorkings(painter, context, shown);
        paintInvisibles(painter, context, shown);
    }
    paintRecordedPath(painter, editor);
    paintTimeOverlays(painter, editor);
    if (isStill) {
        paintOutline(painter, context, context.level.stage().find(hover.entity),
                     faded(sceneColours::text, 130), 1);
    }
    paintSelection(painter, context, shown);
    if (const auto kind = gizmoKindOf(editor.settings().tool)) {
        paintGrips(painter, context, *kind, hover);
    }
    if (hover.arrow) {
        paintArrow(painter, {toQt(hover.arrow->from), toQt(hover.arrow->to)},
                   sceneColours::playing);
    }
    paintPaintingOverlays(painter, editor, hover.cell);
    if (hover.band) {
        outline(painter, toRect(*hover.band), sceneColours::accent, 1,
                faded(sceneColours::accent, 36));
    }
    if (context.view.isTurned()) {
        paintCompass(painter, context.view, hover.onCompass);
    }
    paintFirstSteps(painter, editor);
}

void paintPlayOverlays(QPainter& painter, const View& view, const PlayControl& play) {
    const QRect area = QRectF(0, 0, view.size.x, view.size.y).toRect();
    Status status = statusOf(*play.session());
    status.sign = withControls(status.sign);
    // A turned view has its compass where the score would be.
    if (!view.isTurned()) {
        paintHud(painter, area, status);
    }
    if (!play.isPaused()) {
        paintOutcome(painter, area, status.outcome, "F5 plays again. Escape goes back to editing.");
    }
    if (play.session()->world().count<PlayerController>() == 0) {
        paintTip(painter, area.width(), "Nothing here answers the keys. Place a Player.");
    } else if (play.isRunning() && play.isFollowing()) {
        paintTip(painter, area.width(), "Playing the recording. Press a game key to take over.");
    }
    paintRim(painter, area, play.isPaused() ? sceneColours::warning : sceneColours::playing);
}

} // namespace gantry
