#pragma once

#include "editor/tools/gizmo.h"
#include "editor/tools/handles.h"

#include <memory>

namespace gantry {

/// What a drag from some pixel would take hold of. At most one is set.
struct Hold {
    std::optional<Handle> handle;
    std::optional<Grip> grip;

    bool operator==(const Hold&) const = default;
};

/// Shapes have their handles only beside the move gizmo, and these lie over it.
Hold holdAt(const ToolContext& context, GizmoKind kind, glm::vec2 pixel);

/// A click selects, another reaches what is behind, and Shift adds or takes away. A drag works the
/// handle or the grip that it began on, moves the entity there, or from open space selects with a
/// box. Background scenery, which fills much of the view, counts as open space until it is
/// selected.
std::unique_ptr<Gesture> beginSelect(const ToolContext& context, const Pointer& pointer,
                                     GizmoKind kind = GizmoKind::Move);

} // namespace gantry
