#include "editor/ui/scene/hover.h"

#include "editor/tools/compass.h"
#include "editor/tools/picking.h"
#include "editor/tools/place_tool.h"
#include "editor/ui/painting/painting.h"

namespace gantry {

bool Hover::looksLike(const Hover& other) const {
    const auto followsPointer = [](const Hover& hover) {
        return hover.band || hover.arrow || !hover.readout.empty();
    };
    return cell == other.cell && entity == other.entity && ghost == other.ghost &&
           hold == other.hold && onCompass == other.onCompass && !followsPointer(*this) &&
           !followsPointer(other);
}

std::optional<GizmoKind> gizmoKindOf(Tool tool) {
    switch (tool) {
    case Tool::Select:
        return GizmoKind::Move;
    case Tool::Rotate:
        return GizmoKind::Rotate;
    case Tool::Scale:
        return GizmoKind::Scale;
    default:
        return std::nullopt;
    }
}

Hover hoverAt(Editor& editor, const Pointer& pointer) {
    const SceneSettings& settings = editor.settings();
    const ToolContext context = editor.toolContext();
    if (isOnCompass(context.view, pointer.pixel)) {
        return {.onCompass = true};
    }
    if (settings.tool == Tool::Place) {
        return {.ghost = placement(context, *settings.specimen, pointer)};
    }
    if (worksOnCells(settings.tool)) {
        return {.cell = paintingCell(editor, pointer)};
    }
    if (const auto kind = gizmoKindOf(settings.tool)) {
        if (const Hold hold = holdAt(context, *kind, pointer.pixel); hold != Hold{}) {
            return {.hold = hold};
        }
    }
    return {.entity = pickEntity(context, pointer.pixel)};
}

Hover hoverDuring(Editor& editor, const Pointer& pointer, const Gesture& gesture,
                  const Hover& pressed) {
    Hover hover{.hold = pressed.hold,
                .band = gesture.band(),
                .arrow = gesture.arrow(),
                .readout = gesture.readout(),
                .pixel = pointer.pixel};
    if (worksOnCells(editor.settings().tool)) {
        hover.cell = paintingCell(editor, pointer);
    } else if (hover.arrow) {
        hover.entity = pickEntity(editor.toolContext(), pointer.pixel);
    }
    return hover;
}

} // namespace gantry
