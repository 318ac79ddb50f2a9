#pragma once

#include "editor/model/transaction.h"
#include "shared/document/prefabs.h"

namespace gantry {

/// The one entity without a parent. Empty if there is none, or several.
EntityId rootOf(const Document& prefab);

/// What to call an entity of `document`. A prefab's root with no name goes by the prefab's, as its
/// instances do.
std::string shownName(const Document& document, const ResolvedEntity& entity);

/// Keeps an edited prefab usable: what would stand beside `root` goes under it, and an edit that
/// loses the root, or makes the prefab contain itself, is refused. `reference` is the prefab's own,
/// and `fresh` has read nothing yet.
Result<void> reviewPrefab(Transaction& edit, const EntityId& root, const std::string& reference,
                          Prefabs fresh);

} // namespace gantry
