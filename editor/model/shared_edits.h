#pragma once

#include "editor/model/open_project.h"
#include "editor/model/transaction.h"

// Shared components: one file's values, used by any number of entities and prefabs.
// `ResolvedEntity::shared` tells which an entity uses.

namespace gantry {

/// Links and what changes in play stay with each entity.
bool canShare(const Field& field);
bool canShare(const ComponentType& type);

/// The references of the project's shared components of one type.
std::vector<std::string> sharedComponents(OpenProject& project, const std::string& component);

/// Writes the first entity's values to a new file in `components`, and has them all use it. The
/// file stays if the edit is undone.
Result<void> shareComponent(Transaction& edit, OpenProject& project,
                            std::span<const EntityId> entities, const ComponentType& type,
                            const std::string& name);

/// Their own values give way to the file's.
void useSharedComponent(Transaction& edit, std::span<const EntityId> entities,
                        const ComponentType& type, const std::string& reference);

/// They keep the values that they have now, as their own.
void makeComponentUnique(Transaction& edit, std::span<const EntityId> entities,
                         const ComponentType& type);

/// What the inspector does with a value: it goes to the shared component that the field follows,
/// and otherwise to the entity.
void enterField(Transaction& edit, OpenProject& project, const EntityId& entity,
                const std::string& component, const std::string& field, Value value);

} // namespace gantry
