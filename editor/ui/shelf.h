#pragma once

#include "editor/ui/scene/scene_view.h"
#include "editor/ui/actions/actions.h"

namespace gantry {

/// The tabs under the scene view: the library, problems and history.
QWidget* makeShelf(Editor& editor, const Actions& actions, SceneView& scene);

} // namespace gantry
