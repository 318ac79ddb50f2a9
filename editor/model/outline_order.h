#pragma once

#include "editor/model/transaction.h"

// The order of siblings in the outliner. Play never depends on it.

namespace gantry {

/// All that decides an entity's place among its siblings.
struct OutlineKey {
    bool isPart = false;
    double order = 0;
    std::string label;
    EntityId id;

    bool operator==(const OutlineKey&) const = default;
};

OutlineKey outlineKey(const ResolvedEntity& entity);

/// The parts of a prefab come first. Then it goes by order, and then by name, where "Crate 2" comes
/// before "crate 10". No locale has a say, so a level looks the same to everyone.
bool comesBefore(const OutlineKey& left, const OutlineKey& right);

/// The children of `parent`, which is empty for the top level, as the outliner lists them.
std::vector<EntityId> childrenInOrder(const OpenLevel& level, const EntityId& parent);

/// A gap between two rows.
struct OutlinePlace {
    EntityId parent;
    EntityId before; ///< Empty for the end.
};

/// Puts them side by side at `place`, where they stay in the world. Only their own records change,
/// unless the gap lies among siblings of equal order: then the shorter side is numbered too.
void placeEntities(Transaction& edit, std::span<const EntityId> ids, const OutlinePlace& place);

enum class OutlineStep : std::uint8_t {
    Up,
    Down,
    Out, ///< To just after their parent.
    In,  ///< To the end of the sibling above.
};

/// Moves the first of them, with those that are its siblings. False if there is nowhere to go.
bool stepEntities(Transaction& edit, std::span<const EntityId> ids, OutlineStep step);

} // namespace gantry
