#pragma once

#include "editor/merge/conflict.h"
#include "shared/schema/registry.h"

#include <set>

// How records name each other: as parents, and by links.

namespace gantry {

using EntityIds = std::set<EntityId>;

/// The record that `id` names, itself or as a part of an instance. Empty if there is none.
EntityId ownerOf(const Document& document, const EntityId& id);

/// Whether `id` is one of `records`, or a part of one.
bool leadsInto(const EntityIds& records, const EntityId& id, const Document& document);

/// `tops` and every record below them.
EntityIds familiesOf(const Document& document, const EntityIds& tops);

struct Link {
    Address keys; ///< Of its field, within the entity.
    EntityId target;
    bool isWholeField = false; ///< As against an item of a list or a record.

    auto operator<=>(const Link&) const = default;
};

std::set<Link> linksOf(const Registry& registry, const EntityRecord& entity);

/// Clears the links that `isCut` picks, as deleting their targets does.
EntityRecord withoutLinks(const Registry& registry, EntityRecord entity,
                          const std::function<bool(const EntityId&)>& isCut);

/// The loops of parents that are reached by going up from `starts`.
std::vector<std::vector<EntityId>> loopsAbove(const Document& document, const EntityIds& starts);

/// An entity's parent, and what is measured from that.
std::vector<Difference> placementsOf(const Versions<Document>& documents, const EntityId& id);

} // namespace gantry
