#pragma once

#include "editor/model/transaction.h"
#include "shared/document/prefabs.h"

#include <functional>

// What a level itself says of an entity's components, whether that is a plain entity, an instance
// or a part of one.

namespace gantry {

/// Null for a component that it takes away.
const Record& ownComponents(const Document& document, const ResolvedEntity& entity);

/// The entity as it would be if the level said nothing of it.
ResolvedEntity inherited(OpenLevel& level, const ResolvedEntity& entity);
bool inherits(Transaction& edit, const ResolvedEntity& entity, const std::string& component);

/// Calls `change(entity, ownComponents)` for each entity, and leaves no empty overrides behind.
void editOwnComponents(Transaction& edit, std::span<const EntityId> entities,
                       const std::function<void(const ResolvedEntity&, Record&)>& change);

} // namespace gantry
