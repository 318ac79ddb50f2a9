#pragma once

#include "editor/model/transaction.h"

#include <glm/glm.hpp>

// Edits of whole entities. The children of a prefab instance belong to the prefab, so they can be
// moved but not renamed, duplicated or deleted by themselves.

namespace gantry {

/// Five places are finer than the simulation's own step, and keep files free of float noise.
Value vectorValue(glm::dvec3 vector);

/// A field of its Transform, as the file has it.
glm::dvec3 transformVector(const Registry& registry, const ResolvedEntity& entity,
                           std::string_view field);

/// Makes a root entity: an instance if `prefab` is not empty. Its name is numbered if it is taken.
EntityId createEntity(Transaction& edit, const std::string& name, const std::string& prefab,
                      glm::dvec3 position);

void renameEntity(Transaction& edit, const EntityId& id, std::string name);

/// Takes their descendants too, and clears every link to any of them.
void deleteEntities(Transaction& edit, std::span<const EntityId> ids);

/// Copies them with their descendants. Links among the originals become links among the copies.
/// Returns the copies of the topmost ones.
std::vector<EntityId> duplicateEntities(Transaction& edit, std::span<const EntityId> ids);

/// Those of `ids` that have no ancestor among them, in id order.
std::vector<const ResolvedEntity*> topmostOf(const OpenLevel& level, std::span<const EntityId> ids);

/// Where an entity was when a move began.
struct MoveStart {
    EntityId id;
    glm::dvec3 position;    ///< Relative to its parent.
    glm::dvec2 parentScale; ///< World cells for each of its own.
};

/// Leaves out those that will follow an ancestor that is also in `ids`.
std::vector<MoveStart> startMove(const OpenLevel& level, std::span<const EntityId> ids);

/// Puts each entity `offset` world cells from where it started.
void moveEntities(Transaction& edit, std::span<const MoveStart> starts, glm::dvec2 offset);

} // namespace gantry
