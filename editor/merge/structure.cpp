#include "editor/merge/structure.h"

#include "editor/model/prefab_review.h"

#include <algorithm>
#include <ranges>
#include <utility>

namespace gantry {
namespace {

/// Makes `parts` one conflict, and has all three agree on ours so that they merge no further.
void chooseWhole(Versions<Document>& documents, ConflictKind kind, std::vector<Difference> parts,
                 Conflicts& conflicts) {
    for (const Difference& part : parts) {
        putValue(documents.base, part.at, part.values.ours);
        putValue(documents.theirs, part.at, part.values.ours);
    }
    conflicts.push_back({kind, std::move(parts)});
}

/// `first`, then those of `others` that differ between the sides.
std::vector<Difference> wholeRecords(const Versions<Document>& documents, const EntityId& first,
                                     const EntityIds& others) {
    std::vector<Difference> parts{differenceOf(documents, first)};
    for (const EntityId& id : others) {
        Difference part = differenceOf(documents, id);
        if (id != first && part.values.ours != part.values.theirs) {
            parts.push_back(std::move(part));
        }
    }
    return parts;
}

/// By the id of an instance's part, the records that are its children or link to it.
using PartUsers = std::multimap<EntityId, EntityId>;

PartUsers usersOfParts(const Document& document, const Registry& registry) {
    PartUsers users;
    for (const auto& [id, entity] : document.entities) {
        std::set<Link> links = linksOf(registry, entity);
        links.insert({.target = entity.parent});
        for (const Link& link : links) {
            if (link.target.find('/') != EntityId::npos) {
                users.emplace(link.target, id);
            }
        }
    }
    return users;
}

/// The entries of `map` whose keys are parts of `instance`.
template <class Map>
auto partsIn(const Map& map, const EntityId& instance) {
    constexpr char afterSlash = '/' + 1;
    return std::ranges::subrange(map.lower_bound(instance + '/'),
                                 map.lower_bound(instance + afterSlash));
}

/// The records that the choice bears on, or none if there is nothing to choose. Unpacked parts keep
/// their ids, so only one that was then deleted can break a link or orphan a child.
EntityIds stakesOfUnpacking(const Versions<Document>& documents, const EntityId& id, MergeSide side,
                            const PartUsers& users) {
    const Document& unpacker = documents.on(side);
    const Document& keeper = documents.on(opposite(side));
    const auto isChanged = [&](const EntityId& entity, const Address& keys) {
        return entityValue(keeper, entity, keys) != entityValue(documents.base, entity, keys);
    };
    EntityIds involved{id};
    bool isDisputed = isChanged(id, {"overrides"});
    for (const auto& [part, user] : partsIn(users, id)) {
        if (!unpacker.findEntity(part)) {
            involved.insert(user);
            isDisputed = isDisputed || isChanged(user, {});
        }
    }
    for (const auto& [part, entity] : partsIn(unpacker.entities, id)) {
        involved.insert(part);
    }
    return isDisputed ? involved : EntityIds();
}

/// Nothing if the sides agree on its parent, or one of them lacks it.
std::vector<Difference> disputedPlacement(const Versions<Document>& documents, const EntityId& id) {
    const EntityRecord* ours = documents.ours.findEntity(id);
    const EntityRecord* theirs = documents.theirs.findEntity(id);
    return ours && theirs && ours->parent != theirs->parent ? placementsOf(documents, id)
                                                            : std::vector<Difference>();
}

bool hasLoop(const Document& side, const Document& merged, const std::vector<EntityId>& loop) {
    return std::ranges::all_of(loop, [&](const EntityId& id) {
        return side.findEntity(id) && side.findEntity(id)->parent == merged.findEntity(id)->parent;
    });
}

/// Whether it moved anything.
bool breakLoop(const Versions<Document>& documents, const std::vector<EntityId>& loop,
               Document& merged, Conflicts& conflicts) {
    if (hasLoop(documents.ours, merged, loop) || hasLoop(documents.theirs, merged, loop)) {
        return false;
    }
    Conflict conflict{ConflictKind::Loop};
    bool isMoved = false;
    for (const EntityId& id : loop) {
        const EntityId before = merged.findEntity(id)->parent;
        for (Difference& part : disputedPlacement(documents, id)) {
            putValue(merged, part.at, part.values.ours);
            conflict.parts.push_back(std::move(part));
        }
        // Where ours had it may have been deleted by them.
        EntityId& parent = merged.entities.at(id).parent;
        parent = ownerOf(merged, parent).empty() ? EntityId() : parent;
        isMoved = isMoved || parent != before;
    }
    if (isMoved) {
        conflicts.push_back(std::move(conflict));
    }
    return isMoved;
}

} // namespace

void settleUnpacking(Versions<Document>& documents, const Registry& registry,
                     Conflicts& conflicts) {
    std::vector<std::pair<EntityId, MergeSide>> unpacked;
    for (const auto& [id, was] : documents.base.entities) {
        const EntityRecord* ours = was.prefab.empty() ? nullptr : documents.ours.findEntity(id);
        const EntityRecord* theirs = ours ? documents.theirs.findEntity(id) : nullptr;
        if (theirs && ours->prefab.empty() != theirs->prefab.empty()) {
            unpacked.emplace_back(id, ours->prefab.empty() ? MergeSide::Ours : MergeSide::Theirs);
        }
    }
    if (unpacked.empty()) {
        return;
    }
    const Versions<PartUsers> users{
        {}, usersOfParts(documents.ours, registry), usersOfParts(documents.theirs, registry)};
    for (const auto& [id, side] : unpacked) {
        if (const EntityIds involved =
                stakesOfUnpacking(documents, id, side, users.on(opposite(side)));
            !involved.empty()) {
            chooseWhole(documents, ConflictKind::Unpacked, wholeRecords(documents, id, involved),
                        conflicts);
        }
    }
}

void settleReplacing(Versions<Document>& documents, Conflicts& conflicts) {
    const auto setting = [&](const char* key) {
        return Difference{{inSettings, key}, documents.map([&](const Document& document) {
                              return slotOf(document.settings, key);
                          })};
    };
    if (documents.ours.kind == DocumentKind::Component) {
        const Difference type = setting("component");
        const Difference values = setting("values");
        if (type.values.ours != type.values.theirs &&
            (!type.values.agreed() || !values.values.agreed())) {
            chooseWhole(documents, ConflictKind::Replaced, {type, values}, conflicts);
        }
    } else if (documents.ours.kind == DocumentKind::Prefab) {
        const auto roots = documents.map(rootOf);
        if (!roots.agreed() && !roots.ours.empty() && !roots.theirs.empty()) {
            EntityIds all = familiesOf(documents.ours, {roots.ours});
            all.merge(familiesOf(documents.theirs, {roots.theirs}));
            chooseWhole(documents, ConflictKind::Replaced, wholeRecords(documents, roots.ours, all),
                        conflicts);
        }
    }
}

void breakLoops(const Versions<Document>& documents, Document& merged, Conflicts& conflicts) {
    EntityIds moved;
    for (const auto& [id, entity] : merged.entities) {
        const EntityRecord* ours = entity.parent.empty() ? nullptr : documents.ours.findEntity(id);
        if (ours && ours->parent != entity.parent) {
            moved.insert(id);
        }
    }
    // Going back to our parents can close another loop, but each round leaves fewer of theirs.
    for (bool isChanged = true; std::exchange(isChanged, false);) {
        for (const std::vector<EntityId>& loop : loopsAbove(merged, moved)) {
            isChanged = breakLoop(documents, loop, merged, conflicts) || isChanged;
        }
    }
}

} // namespace gantry
