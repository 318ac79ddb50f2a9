#pragma once

#include "editor/model/transaction.h"

namespace gantry {

/// A prefab of an entity and its descendants. It stands at the origin, at the entity's depth, and
/// has none of their links to the rest of the level. Of an instance it makes a variant.
Document prefabOf(const OpenLevel& level, const EntityId& root);

/// A prefab that is `reference` with no changes yet.
Document variantOf(const std::string& reference);

/// Replaces them by an instance of `reference`, which must hold prefabOf(root). The level plays as
/// before: links in from outside follow, and links out become overrides.
void replaceByInstance(Transaction& edit, const EntityId& root, const std::string& reference);

/// Turns each instance into plain entities with the values that they have now. Their ids stay, so
/// every link holds. One whose prefab cannot be read is left as it is.
void unpackInstances(Transaction& edit, std::span<const EntityId> ids);

} // namespace gantry
