#pragma once

#include "editor/tools/tool.h"

// The arrows, rings and boxes at the middle of the selection, by which it is moved, turned and
// sized. They are laid out in pixels, so they are as large at every zoom.

namespace gantry {

enum class GizmoKind : std::uint8_t { Move, Rotate, Scale };

enum class Grip : std::uint8_t {
    X,
    Y,
    Z,
    Middle, ///< Moves in the plane, or sizes evenly.
};

/// Pixels from the middle to the end of an arrow, and to a ring.
constexpr float gizmoReach = 68;
/// Pixels from the middle to a side of Grip::Middle.
constexpr float gizmoMiddle = 7;

struct GizmoPart {
    Grip grip{};
    /// An arrow's two ends, a closed ring, or the middle by itself.
    std::vector<glm::vec2> pixels;
};

struct Gizmo {
    GizmoKind kind{};
    glm::vec3 pivot{0};
    glm::vec2 middle{0}; ///< The pivot's pixel.
    /// For each axis, the way that it runs on screen: 1 long, or shorter as it points at the eye.
    glm::mat3x2 axes{0};
    /// Those that are seen too nearly edge on to be dragged are left out.
    std::vector<GizmoPart> parts;
};

/// Nothing unless the pointer can reach some of the selection.
std::optional<Gizmo> gizmoOf(const ToolContext& context, GizmoKind kind);

/// The one under `pixel`, if any.
std::optional<Grip> pickGrip(const Gizmo& gizmo, glm::vec2 pixel);

/// From the plane of the ring about `axis`, where it is a unit circle, to pixels from the middle.
glm::mat2 ringOnScreen(const Gizmo& gizmo, int axis);

} // namespace gantry
