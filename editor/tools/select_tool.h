#pragma once

#include "editor/tools/tool.h"

#include <memory>

namespace gantry {

/// A click selects, another reaches what is behind, and Shift adds or takes away. A drag moves the
/// handle or the entity that it began on, with Alt a copy, or from open space selects with a box.
/// Background scenery, which fills much of the view, counts as open space until it is selected.
std::unique_ptr<Gesture> beginSelect(const ToolContext& context, const Pointer& pointer);

} // namespace gantry
