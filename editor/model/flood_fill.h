#pragma once

#include "editor/model/transaction.h"
#include "shared/core/problem.h"

namespace gantry {

/// Repaints the cells that are like `start` and joined to it by their sides. Open space that is not
/// enclosed has no end, so that is refused and nothing changes.
Result<void> floodFill(Transaction& edit, const LayerId& layer, GridPoint start, Cell cell);

} // namespace gantry
