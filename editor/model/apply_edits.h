#pragma once

#include "editor/model/open_project.h"
#include "editor/model/transaction.h"

// Moving an instance's overrides into its prefab, or dropping them. `id` is an instance or a part
// of one. What fails leaves the transaction to be abandoned.

namespace gantry {

/// Why nothing of `id` can be applied, or empty if it can.
std::string obstacleToApplying(const OpenLevel& level, const EntityId& id);

/// A link can be applied only if it leads to a part of the same instance.
Result<void> applyField(Transaction& edit, OpenProject& project, const EntityId& id,
                        const std::string& component, const std::string& field);

/// The component's addition, its removal or all its overrides, but for the instance's own place.
Result<void> applyComponent(Transaction& edit, OpenProject& project, const EntityId& id,
                            const std::string& component);

/// Every override of the instance and its parts, but for its place and its links to the level.
Result<void> applyInstance(Transaction& edit, OpenProject& project, const EntityId& id);

/// Drops those same overrides.
void revertInstance(Transaction& edit, const EntityId& id);

} // namespace gantry
