#pragma once

#include "editor/ui/scene/hover.h"

class QPainter;

namespace gantry {

/// The gizmo and the handles of the selection, and the numbers of a drag.
void paintGrips(QPainter& painter, const ToolContext& context, GizmoKind kind, const Hover& hover);

} // namespace gantry
