#pragma once

#include "editor/ui/scene/scene_view.h"

namespace gantry {

/// The tabs under the scene view: the library, problems and history.
QWidget* makeShelf(Editor& editor, SceneView& scene);

} // namespace gantry
