#pragma once

#include "editor/tools/picking.h"
#include "editor/ui/state/editor.h"

// Where a command puts something: at the cursor while that is over the scene, or was when the
// scene's menu opened, and otherwise in the middle of the view.

namespace gantry {

inline glm::vec2 aimedPixel(const Editor& editor) {
    const View& view = editor.view();
    return editor.pointer() ? view.toPixel({*editor.pointer(), gridDepth(editor.level())})
                            : view.size / 2.0F;
}

/// In the plane where the game is played, whichever layer is being painted.
inline glm::vec2 aimedPlace(const Editor& editor) {
    return editor.pointer() ? editor.view().toPlane(aimedPixel(editor), cellFront)
                            : editor.view().centre;
}

} // namespace gantry
