#pragma once

#include "editor/ui/actions/actions.h"
#include "editor/ui/scene/scene_view.h"

namespace gantry {

/// The middle of the window: the tabs over the scene.
QWidget* makeCentre(Editor& editor, const Actions& actions, SceneView& scene);

} // namespace gantry
