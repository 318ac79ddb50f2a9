#pragma once

#include "editor/ui/scene/scene_view.h"

namespace gantry {

/// The Library panel: the prefabs' thumbnails, with their search and groups beside them.
QWidget* makeShelf(Editor& editor, SceneView& scene);

} // namespace gantry
