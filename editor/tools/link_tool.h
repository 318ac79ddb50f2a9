#pragma once

#include "editor/tools/tool.h"
#include "shared/core/problem.h"

namespace gantry {

/// A drag from one entity to another links them, or takes their link away. Fails unless it begins
/// on something that can have a link.
Result<std::unique_ptr<Gesture>> beginLink(const ToolContext& context, const Pointer& pointer);

} // namespace gantry
