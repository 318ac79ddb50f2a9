#include "editor/tools/gizmo.h"

#include "editor/tools/shown_stage.h"
#include "editor/tools/sight.h"

#include <algorithm>

namespace gantry {
namespace {

/// An axis or a ring that shows less than this share of itself cannot be dragged with any control.
constexpr float leastShown = 0.18F;

/// Scale applies before rotation, so a lone entity is sized along its own axes.
glm::mat3 directionsOf(const OpenLevel& level, GizmoKind kind) {
    if (kind != GizmoKind::Scale || level.stagedSelection().movable != 1) {
        return glm::mat3(1);
    }
    const std::vector<EntityId> ids = movableSelection(level);
    const Transform& transform = *level.stage().world().get<Transform>(level.stage().find(ids[0]));
    return Pose{.rotation = toGlm(transform.rotation)}.basis();
}

glm::mat3x2 axesOnScreen(const View& view, glm::vec3 pivot, const glm::mat3& directions) {
    // Relative to the pivot, so that floats stay precise at the world's edge.
    View near = view;
    near.centre -= glm::vec2(pivot);
    const glm::vec3 origin(0, 0, pivot.z);
    const float cells = gizmoReach / near.pixelsPerCellAt(origin);
    glm::mat3x2 axes(0);
    for (const int axis : {0, 1, 2}) {
        const glm::vec3 half = directions[axis] * cells / 2.0F;
        axes[axis] = (near.toPixel(origin + half) - near.toPixel(origin - half)) / gizmoReach;
    }
    return axes;
}

void addArrow(Gizmo& gizmo, int axis) {
    if (glm::length(gizmo.axes[axis]) >= leastShown) {
        const glm::vec2 way = glm::normalize(gizmo.axes[axis]);
        gizmo.parts.push_back(
            {static_cast<Grip>(axis),
             {gizmo.middle + way * (2 * gizmoMiddle), gizmo.middle + way * gizmoReach}});
    }
}

void addRing(Gizmo& gizmo, int axis) {
    constexpr int sides = 60;
    const glm::mat2 ring = ringOnScreen(gizmo, axis);
    if (std::abs(glm::determinant(ring / gizmoReach)) < leastShown / 2) {
        return;
    }
    GizmoPart part{static_cast<Grip>(axis), {}};
    for (int side = 0; side <= sides; ++side) {
        part.pixels.push_back(gizmo.middle +
                              ring * directionAt(360.0F * static_cast<float>(side) / sides));
    }
    gizmo.parts.push_back(std::move(part));
}

} // namespace

std::optional<Gizmo> gizmoOf(const ToolContext& context, GizmoKind kind) {
    const OpenLevel& level = context.level;
    const View& view = context.view;
    const glm::vec3 pivot = level.stagedSelection().pivot;
    if (!level.stagedSelection().isWithinReach || !view.seesPoint(pivot)) {
        return std::nullopt;
    }
    Gizmo gizmo{
        kind, pivot, view.toPixel(pivot), axesOnScreen(view, pivot, directionsOf(level, kind)), {}};
    for (const int axis : {0, 1, 2}) {
        // From the side, things move in x and y, and turn about z.
        if (view.isTurned() || (axis == 2) == (kind == GizmoKind::Rotate)) {
            (kind == GizmoKind::Rotate ? addRing : addArrow)(gizmo, axis);
        }
    }
    if (kind != GizmoKind::Rotate) {
        gizmo.parts.push_back({Grip::Middle, {gizmo.middle}});
    }
    return gizmo;
}

std::optional<Grip> pickGrip(const Gizmo& gizmo, glm::vec2 pixel) {
    constexpr float slack = 6;
    const glm::vec2 away = glm::abs(pixel - gizmo.middle);
    if (gizmo.kind != GizmoKind::Rotate && std::max(away.x, away.y) <= gizmoMiddle + slack / 2) {
        return Grip::Middle;
    }
    std::optional<Grip> nearest;
    float least = slack;
    for (const GizmoPart& part : gizmo.parts) {
        for (std::size_t end = 1; end < part.pixels.size(); ++end) {
            const float distance = distanceTo(pixel, {part.pixels[end - 1], part.pixels[end]});
            if (distance <= least) {
                least = distance;
                nearest = part.grip;
            }
        }
    }
    return nearest;
}

glm::mat2 ringOnScreen(const Gizmo& gizmo, int axis) {
    return glm::mat2(gizmo.axes[(axis + 1) % 3], gizmo.axes[(axis + 2) % 3]) * gizmoReach;
}

} // namespace gantry
