#pragma once

#include "editor/tools/gizmo.h"

#include <memory>

// These change all of the selection that is not locked, as one undo step. Control reverses the snap
// setting.

namespace gantry {

/// Moves it in the plane, so that `held` stays under the pointer and its feet snap. With Alt copies
/// move instead, and Shift keeps to one axis.
std::unique_ptr<Gesture> beginMove(const ToolContext& context, const EntityId& held,
                                   const Pointer& pressed);

/// An arrow moves it along that axis. A ring turns it in steps of 15°, and a box sizes it in steps
/// of a quarter.
std::unique_ptr<Gesture> beginGizmoDrag(const ToolContext& context, const Gizmo& gizmo, Grip grip,
                                        const Pointer& pressed);

} // namespace gantry
