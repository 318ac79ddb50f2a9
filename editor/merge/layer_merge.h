#pragma once

#include "editor/merge/conflict.h"
#include "shared/core/problem.h"

namespace gantry {

/// Gives `merged` its layers and their cells. A layer whose kind a side changed counts as a new
/// one, and is given another id in `documents`.
Result<void> mergeLayers(Versions<Document>& documents, Document& merged, Conflicts& conflicts);

} // namespace gantry
