#include "editor/ui/scene/presses.h"

#include "editor/tools/compass.h"
#include "editor/tools/link_tool.h"
#include "editor/tools/navigation.h"
#include "editor/tools/place_tool.h"
#include "editor/tools/view_drag.h"
#include "editor/ui/common/user_text.h"
#include "editor/ui/painting/painting.h"
#include "editor/ui/scene/hover.h"
#include "editor/ui/scene/scene_menu.h"

namespace gantry {

std::unique_ptr<Gesture> beginNavigating(Editor& editor, QWidget& scene, const Pointer& pointer,
                                         Qt::MouseButton button, bool spaceHeld) {
    const ViewDrag::Travel panning = [&editor](glm::vec2 pixels) {
        editor.changeView([&](View& view) { pan(view, pixels); });
    };
    // The level turns with the pointer, so the eye goes the other way.
    const ViewDrag::Travel orbiting = [&editor](glm::vec2 pixels) {
        constexpr glm::vec2 degreesPerPixel{-0.25F, 0.25F};
        editor.changeView([&](View& view) { orbitBy(view, pixels * degreesPerPixel); });
    };
    const bool isTurned = editor.view().isTurned();
    const Tool tool = editor.settings().tool;
    if (button == Qt::MiddleButton || spaceHeld) {
        return std::make_unique<ViewDrag>(pointer, isTurned && pointer.alt ? orbiting : panning);
    }
    if (isOnCompass(editor.view(), pointer.pixel)) {
        return std::make_unique<ViewDrag>(pointer, orbiting, [&editor] {
            editor.changeView([](View& view) { view.orbit = firstOrbit; });
        });
    }
    if (button == Qt::RightButton && tool != Tool::Place && !worksOnCells(tool)) {
        return std::make_unique<ViewDrag>(
            pointer, isTurned ? orbiting : panning,
            [&editor, &scene, pointer] { showSceneMenu(editor, scene, pointer.pixel); });
    }
    return nullptr;
}

std::unique_ptr<Gesture> beginToolPress(Editor& editor, const Pointer& pointer,
                                        Qt::MouseButton button) {
    const Tool tool = editor.settings().tool;
    if (button != Qt::LeftButton && button != Qt::RightButton) {
        return nullptr;
    }
    if (worksOnCells(tool)) {
        return beginPainting(editor, pointer, button == Qt::RightButton);
    }
    if (const auto kind = gizmoKindOf(tool)) {
        return beginSelect(editor.toolContext(), pointer, *kind);
    }
    if (tool == Tool::Link) {
        auto link = beginLink(editor.toolContext(), pointer);
        if (link) {
            return std::move(*link);
        }
        Q_EMIT editor.notice(toQt(explain(link.error())));
    } else if (button == Qt::LeftButton) {
        placeChosenPrefab(editor, pointer);
    } else {
        editor.chooseTool(Tool::Select);
    }
    return nullptr;
}

void placeChosenPrefab(Editor& editor, const Pointer& pointer) {
    // A copy, since placing may lead to another choice.
    const auto specimen = editor.settings().specimen;
    // First, or the tool's hint would replace what a refusal says.
    if (!pointer.shift) {
        editor.chooseTool(Tool::Select);
    }
    place(editor.toolContext(), *specimen, pointer);
}

} // namespace gantry
