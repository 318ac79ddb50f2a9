#pragma once

#include "editor/tools/select_tool.h"
#include "editor/ui/state/editor.h"

namespace gantry {

/// What the pointer is doing in the scene view, as far as it shows.
struct Hover {
    std::optional<GridPoint> cell;
    EntityId entity;
    std::optional<glm::dvec3> ghost; ///< Where the chosen prefab would go.
    Hold hold;                       ///< What is under the pointer, or being dragged.
    bool onCompass = false;

    // Of the gesture that is under way.
    std::optional<Area> band;
    std::optional<Arrow> arrow;
    std::string readout;
    glm::vec2 pixel{0};

    /// Whether the scene need not be drawn again.
    bool looksLike(const Hover& other) const;
};

/// The gizmo of a tool that selects entities.
std::optional<GizmoKind> gizmoKindOf(Tool tool);

/// With no button down.
Hover hoverAt(Editor& editor, const Pointer& pointer);

/// In a gesture that began while `pressed` was shown.
Hover hoverDuring(Editor& editor, const Pointer& pointer, const Gesture& gesture,
                  const Hover& pressed);

} // namespace gantry
