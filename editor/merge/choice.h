#pragma once

#include "editor/merge/conflict.h"
#include "shared/schema/registry.h"

// Settling conflicts. `which` are places in the list that conflictsOf() gives.

namespace gantry {

/// `document` with that side's version of each, and without their records. A conflict over
/// something that has since been deleted just goes. Fails if an entity would end up inside itself.
Result<Document> chosen(Document document, std::span<const std::size_t> which, MergeSide side,
                        const Registry& registry);

} // namespace gantry
