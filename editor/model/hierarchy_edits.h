#pragma once

#include "editor/model/transaction.h"

#include <glm/glm.hpp>

// Edits of who is whose child. Everything stays where it is in the world, and as large.

namespace gantry {

/// Those of `ids` that have records of their own, and no ancestor among `ids`.
std::vector<EntityId> topmostRecords(const OpenLevel& level, std::span<const EntityId> ids);

struct Placement {
    glm::dvec3 position{0};
    glm::dvec3 scale{1};
};

/// In the world, from the file's own numbers, since the simulation's are rounded.
Placement placementOf(const OpenLevel& level, const EntityId& id);

/// placementOf() for many entities, which climbs through each ancestor once. It is good until an
/// edit is next published.
class Placements {
public:
    explicit Placements(const OpenLevel& level) : level_(level) {}

    Placement operator()(const EntityId& id);

private:
    const OpenLevel& level_;
    std::unordered_map<const ResolvedEntity*, Placement> known_;
};

/// Whether any of `ids` can become a child of `parent`, which is empty for the top level. Nothing
/// can go below itself, or out of its prefab.
bool canReparent(const OpenLevel& level, std::span<const EntityId> ids, const EntityId& parent);

/// Does nothing unless it can. Those that lie below another of `ids` stay with that one.
void reparentEntities(Transaction& edit, std::span<const EntityId> ids, const EntityId& parent);

/// Puts them under a new entity at their middle, and returns that. Empty if none can be moved.
EntityId groupEntities(Transaction& edit, std::span<const EntityId> ids);

} // namespace gantry
