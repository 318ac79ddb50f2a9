#pragma once

#include "editor/model/transaction.h"

// Edits of components and fields. They work alike on plain entities, on prefab instances and on the
// children of instances, and pass over entities that they do not apply to.

namespace gantry {

void addComponent(Transaction& edit, std::span<const EntityId> entities, const ComponentType& type);

/// By name, so that a component which this release does not know can be removed too.
void removeComponent(Transaction& edit, std::span<const EntityId> entities,
                     const std::string& name);

/// The value is kept as an override even if it equals the prefab's.
void setField(Transaction& edit, const EntityId& entity, const std::string& component,
              const std::string& field, Value value);

/// Goes back to the prefab's value, or the default.
void revertField(Transaction& edit, std::span<const EntityId> entities,
                 const std::string& component, const std::string& field);

/// The value that play will use.
Value fieldValue(const ResolvedEntity& entity, const ComponentType& type, const Field& field);

/// Whether this level sets the field, rather than leaving it to a prefab or the default.
bool isOverridden(const Document& document, const ResolvedEntity& entity,
                  const std::string& component, const std::string& field);

} // namespace gantry
