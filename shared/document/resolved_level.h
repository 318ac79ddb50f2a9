#pragma once

#include "shared/document/prefabs.h"

#include <set>
#include <span>

namespace gantry {

/// A Document's entities with their prefabs applied, as a forest. It is derived, never saved, and
/// follows edits one record at a time.
class ResolvedLevel {
public:
    ResolvedLevel() = default;
    ResolvedLevel(const Document& document, Prefabs& prefabs);

    /// Follows the addition, change or removal of `records`. Returns, in order, the ids of the
    /// entities that came, changed or went.
    std::vector<EntityId> update(const Document& document, std::span<const EntityId> records,
                                 Prefabs& prefabs);

    const std::map<EntityId, ResolvedEntity>& entities() const { return entities_; }
    const ResolvedEntity* find(const EntityId& id) const;
    /// Null for a root, and for an entity whose parent does not exist.
    const ResolvedEntity* parentOf(const ResolvedEntity& entity) const {
        return find(entity.parent);
    }
    const std::set<EntityId>& childrenOf(const EntityId& id) const;

    /// `tops` and all that lies below them, each once, and parents before their children.
    std::vector<const ResolvedEntity*> withDescendants(std::span<const EntityId> tops) const;
    /// Every entity, parents before their children.
    std::vector<const ResolvedEntity*> topDown() const;

    /// What went wrong with prefabs, ids and parents.
    Problems problems() const;

private:
    struct Owned {
        std::vector<EntityId> parts; ///< The instance's children.
        Problems problems;
    };

    void replace(const Document& document, std::span<const EntityId> records, Prefabs& prefabs,
                 std::set<EntityId>& changed);
    void add(const EntityId& id, Expansion expansion, const Document& document);
    void insert(ResolvedEntity entity, Problems& problems);
    bool isBelow(const EntityId& id, const EntityId& ancestor) const;
    void appendChildren(std::vector<const ResolvedEntity*>& list) const;

    std::map<EntityId, ResolvedEntity> entities_;
    std::map<EntityId, std::set<EntityId>> children_;
    std::map<EntityId, Owned> owned_; ///< Only for records that have something to put here.
    /// Records clash over an id, a loop or the limit, so that editing one can change any other.
    bool tangled_ = false;
};

} // namespace gantry
