#pragma once

#include "editor/model/transaction.h"

// How an instance, or a part of one, differs from its prefab.

namespace gantry {

/// An override of something that the prefab no longer has. It is kept, and does nothing.
struct Orphan {
    EntityId entity;
    std::string child;     ///< The path of a child that has gone. If this is empty,
    std::string component; ///< the component that is taken away though it is not there.

    bool operator==(const Orphan&) const = default;
};

/// The differences other than of values.
struct Departures {
    std::vector<std::string> added;
    std::vector<std::string> removed;
    std::vector<Orphan> orphans;

    bool operator==(const Departures&) const = default;
};

/// Whether it is an instance, or a part of one, whose prefab could be read.
bool followsPrefab(const OpenLevel& level, const ResolvedEntity& entity);

/// Empty unless it follows a prefab.
Departures departuresOf(OpenLevel& level, const ResolvedEntity& entity);

/// Whether the field says where a whole instance stands, which is not for its prefab to say.
bool isOwnPlace(const ResolvedEntity& entity, std::string_view component, std::string_view field);

/// Whether it adds or removes the component, or overrides more of it than its own place.
bool overridesComponent(const OpenLevel& level, const ResolvedEntity& entity,
                        const std::string& component);
/// The same for any component of the instance that `entity` belongs to, or of its parts.
bool hasOverrides(const OpenLevel& level, const ResolvedEntity& entity);

/// Makes it as the prefab has it, or lacks it. An instance keeps its place.
void revertComponent(Transaction& edit, std::span<const EntityId> entities,
                     const std::string& component);

void dropOrphan(Transaction& edit, const Orphan& orphan);

} // namespace gantry
