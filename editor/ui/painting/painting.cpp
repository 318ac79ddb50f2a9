#include "editor/ui/painting/painting.h"

#include "editor/tools/paint_tool.h"
#include "editor/tools/picking.h"
#include "editor/ui/common/user_text.h"

namespace gantry {

std::unique_ptr<Gesture> beginPainting(Editor& editor, const Pointer& pointer, bool erases) {
    const ToolContext context = editor.toolContext();
    const Tool tool = editor.settings().tool;
    const Cell cell = erases || tool == Tool::Erase ? Cell::Empty : editor.settings().cell;
    if (pointer.alt) {
        if (const Cell picked = cellUnder(context, pointer); picked != Cell::Empty) {
            editor.changeSettings([&](SceneSettings& settings) {
                settings.cell = picked;
                settings.tool = paintsCells(tool) ? tool : Tool::Brush;
            });
        }
        return nullptr;
    }
    if (tool == Tool::Fill) {
        if (const auto filled = fillAt(context, pointer, cell); !filled) {
            Q_EMIT editor.notice(toQt(explain(filled.error())));
        }
        return nullptr;
    }
    if (tool == Tool::Rectangle) {
        return beginRectangle(context, pointer, cell);
    }
    return (tool == Tool::Line ? beginLine : beginBrush)(context, pointer, cell);
}

bool dropRegion(Editor&) {
    return false;
}
GridPoint paintingCell(Editor& editor, const Pointer& pointer) {
    return cellAt(editor.view(), pointer.pixel, gridDepth(editor.level()));
}
void addPaintingPreview(Editor&, GridPoint, DrawList&, std::shared_ptr<const void>&) {}
void paintPaintingOverlays(QPainter&, Editor&, std::optional<GridPoint>) {}

QString paintingHint(Editor& editor) {
    switch (editor.settings().tool) {
    case Tool::Line:
        return "Drag from one end of the line to the other. The right button erases. Alt picks up "
               "a cell's kind.";
    case Tool::Fill:
        return "Click to fill a closed space or repaint joined cells. The right button erases. Alt "
               "picks up a cell's kind.";
    case Tool::Rectangle:
        return "Drag to fill a rectangle. The right button erases one. 1 to 6 choose the kind of "
               "cell.";
    case Tool::Erase:
        return "Drag to erase terrain; Shift keeps the line straight.";
    default:
        return "Drag to paint; Shift keeps the line straight. The right button erases. 1 to 6 "
               "choose the kind of cell, and Alt picks one up.";
    }
}

} // namespace gantry
