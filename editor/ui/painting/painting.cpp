#include "editor/ui/painting/painting.h"

#include "editor/model/layer_edits.h"
#include "editor/tools/paint_grid.h"
#include "editor/tools/paint_tool.h"
#include "editor/ui/common/theme.h"
#include "editor/ui/common/user_text.h"
#include "editor/ui/painting/paint_state.h"
#include "editor/ui/painting/selected_region.h"

#include <QPainter>

namespace gantry {
namespace {

/// A fill is previewed at each move of the pointer, so only a room of this many cells is.
constexpr std::size_t mostPreviewedCells = 2048;
constexpr double previewOpacity = 0.75;
/// Enough to keep a preview of terrain in front of the cells that it would replace.
constexpr float previewLift = 0.02F;

/// What a preview's entry in the draw list borrows.
struct Preview {
    Layer layer;
    LayerCells cells;
};

FloodLimits floodLimits(Editor& editor) {
    const Region* region = selectedRegion(editor);
    return {.fence = region ? std::optional(region->range) : std::nullopt};
}

void pickUp(Editor& editor, const CellRange& range) {
    const Layer layer = paintedLayer(editor.level());
    const Stamp stamp = stampOf(editor.level().document(), layer, range);
    holdStamp(editor, stamp);
    if (stamp.empty()) {
        Q_EMIT editor.notice("The active layer has nothing there to pick up.");
    }
}

std::unique_ptr<Gesture> beginRegionTool(Editor& editor, const Pointer& pointer) {
    const ToolContext context = editor.toolContext();
    const Region* region = selectedRegion(editor);
    if (!region || !region->range.contains(layerCellAt(context, pointer))) {
        // A click beside a region only lets go of it.
        const bool clickSelects = !region;
        deselectRegion(editor);
        return beginMarquee(context, pointer, [&editor, clickSelects](const CellRange& range) {
            if (clickSelects || range.low != range.high) {
                selectRegion(editor, range);
            }
        });
    }
    if (!reportUnlessGood(editor, checkEditable(paintedLayer(context.level)))) {
        return nullptr;
    }
    return beginRegionDrag(context, pointer, *region,
                           std::bind_front(regionHasBecome, std::ref(editor)));
}

Stamp previewMarks(Editor& editor, const Brush& brush, GridPoint cell) {
    const OpenLevel& level = editor.level();
    if (editor.settings().tool == Tool::Rectangle) {
        return rectangleMarks(brush, cell, cell);
    }
    if (editor.settings().tool != Tool::Fill) {
        return lineMarks(brush, cell, cell, cell);
    }
    FloodLimits limits = floodLimits(editor);
    limits.mostCells = mostPreviewedCells;
    return fillMarks(brush, LayerCells::of(level.document(), paintedLayer(level).id), cell, limits)
        .value_or(Stamp{});
}

void outlineCells(QPainter& painter, Editor& editor, const CellRange& range, QPen pen, int alpha) {
    const auto corners = cornersOf(editor.toolContext(), range);
    if (!corners) {
        return;
    }
    QPolygonF shape;
    for (const glm::vec2& corner : *corners) {
        // Cut to what the painter can stroke quickly, at any zoom.
        const glm::vec2 near = glm::round(glm::clamp(corner, -20'000.0F, 20'000.0F));
        shape << QPointF(near.x, near.y);
    }
    QColor fill = pen.color();
    fill.setAlpha(alpha);
    pen.setJoinStyle(Qt::MiterJoin);
    painter.setPen(pen);
    painter.setBrush(fill);
    painter.drawPolygon(shape);
}

QString toolHint(Editor& editor) {
    const QString choosing =
        paintsArt(editor) ? " X and Y flip, Z turns." : " 1 to 6 choose a kind.";
    const QString shared = " The right button erases; Alt picks up." + choosing;
    switch (editor.settings().tool) {
    case Tool::Line:
        return "Drag from one end of the line to the other." + shared;
    case Tool::Fill:
        return "Click to fill a closed space, or joined cells, within any region." + shared;
    case Tool::Rectangle:
        return "Drag to fill a rectangle; Shift makes a square." + shared;
    case Tool::Erase:
        return "Drag to erase; Shift keeps the line straight.";
    case Tool::Pick:
        return "Click a cell to paint with it, or drag over several to pick up a stamp.";
    case Tool::Region:
        return selectedRegion(editor)
                   ? "Drag the region or use the arrows to move it; Alt copies. X and Y flip, Z "
                     "turns. Escape lets go."
                   : "Drag to select cells, to move, copy, flip or delete them.";
    default:
        return "Drag to paint; Shift keeps the line straight." + shared;
    }
}

/// Why the tool in hand would change nothing.
Result<void> checkTool(Editor& editor) {
    const Tool tool = editor.settings().tool;
    if (tool == Tool::Pick || (tool == Tool::Region && !selectedRegion(editor))) {
        return {};
    }
    return checkPaintable(editor.level(), heldBrush(editor, !paintsCells(tool)));
}

} // namespace

std::unique_ptr<Gesture> beginPainting(Editor& editor, const Pointer& pointer, bool erases) {
    const ToolContext context = editor.toolContext();
    const Tool tool = editor.settings().tool;
    if (tool == Tool::Region && erases) {
        dropRegion(editor);
        return nullptr;
    }
    if (tool == Tool::Region) {
        return beginRegionTool(editor, pointer);
    }
    if (tool == Tool::Pick || pointer.alt) {
        return beginMarquee(context, pointer, std::bind_front(pickUp, std::ref(editor)));
    }
    const Brush brush = heldBrush(editor, erases || tool == Tool::Erase);
    if (brush.stamp.empty()) {
        Q_EMIT editor.panelRequested("Tiles");
    }
    if (!reportUnlessGood(editor, checkPaintable(context.level, brush))) {
        return nullptr;
    }
    if (brush.randomSeed) {
        changePaint(editor, [](PaintState& state) { ++state.strokes; });
    }
    if (tool == Tool::Fill) {
        reportUnlessGood(editor, fillAt(context, pointer, brush, floodLimits(editor)));
        return nullptr;
    }
    if (tool == Tool::Rectangle) {
        return beginRectangle(context, pointer, brush);
    }
    return (tool == Tool::Line ? beginLine : beginBrush)(context, pointer, brush);
}

bool dropRegion(Editor& editor) {
    const bool hadOne = selectedRegion(editor) != nullptr;
    if (hadOne) {
        deselectRegion(editor);
    }
    return hadOne;
}

GridPoint paintingCell(Editor& editor, const Pointer& pointer) {
    return layerCellAt(editor.toolContext(), pointer);
}

void addPaintingPreview(Editor& editor, GridPoint cell, DrawList& list,
                        std::shared_ptr<const void>& keep) {
    const OpenLevel& level = editor.level();
    if (!paintsCells(editor.settings().tool) || level.workspace().isEditing() ||
        !checkTool(editor)) {
        return;
    }
    const Stamp marks = previewMarks(editor, heldBrush(editor, false), cell);
    const auto preview = std::make_shared<Preview>(Preview{paintedLayer(level), marks.cells});
    preview->layer.art.tilesets = marks.tilesets;
    preview->layer.opacity *= previewOpacity;
    if (marks.isArt()) {
        list.art.push_back({&preview->layer, &preview->cells.art});
    } else {
        list.terrain.push_back({&preview->cells.terrain,
                                static_cast<float>(preview->layer.depth) + previewLift,
                                static_cast<float>(preview->layer.opacity)});
    }
    keep = preview;
}

void paintPaintingOverlays(QPainter& painter, Editor& editor, std::optional<GridPoint> cell) {
    const Tool tool = editor.settings().tool;
    const bool isMidStroke = editor.level().workspace().isEditing();
    const Region* region = selectedRegion(editor);
    // A region that is on the move shows as the gesture's band.
    if (region && !(isMidStroke && tool == Tool::Region)) {
        outlineCells(painter, editor, region->range, QPen(QColor(sceneColours::accent), 2), 30);
    }
    if (!cell || (region && tool == Tool::Region)) {
        return;
    }
    const bool showsStamp = (tool == Tool::Brush || tool == Tool::Line) && !isMidStroke;
    const CellRange range =
        showsStamp ? heldBrush(editor, false).footprint(*cell) : CellRange{*cell, *cell};
    if (!checkTool(editor)) {
        outlineCells(painter, editor, range, QPen(QColor(sceneColours::warning), 1, Qt::DashLine),
                     0);
    } else {
        const QColor colour(tool == Tool::Erase ? sceneColours::error : sceneColours::accent);
        outlineCells(painter, editor, range, QPen(colour, 1), paintsCells(tool) ? 16 : 60);
    }
}

QString paintingHint(Editor& editor) {
    if (const Result<void> verdict = checkTool(editor); !verdict) {
        return toQt(explain(verdict.error()));
    }
    const Layer* layer = editor.level().activeLayer();
    return (layer ? toQt(layer->label()) + ":  " : QString()) + toolHint(editor);
}

} // namespace gantry
