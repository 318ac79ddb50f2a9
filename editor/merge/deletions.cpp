#include "editor/merge/deletions.h"

#include "editor/merge/value_merge.h"

#include <algorithm>

namespace gantry {
namespace {

/// One side's deletions, as the other side's work bears on them.
class Contest {
public:
    Contest(const Versions<Document>& documents, MergeSide deleter, const Registry& registry)
        : documents_(documents), base_(documents.base), deleter_(documents.on(deleter)),
          keeper_(documents.on(opposite(deleter))), registry_(registry),
          gone_(deletedIn(documents)) {}

    void run(const EntityIds& disputed) {
        for (const auto& [id, now] : keeper_.entities) {
            const EntityRecord* was = base_.findEntity(id);
            if (isAtStake(id) && (disputed.contains(id) || isEdited(*was, now))) {
                claim(id, id, {});
            }
            if (!was || *was != now) {
                claimParent(id, now);
                claimTargets(id, was ? *was : EntityRecord(), now);
            }
        }
    }

    void report(Conflicts& conflicts) const {
        for (const auto& [top, conflict] : claimed_) {
            conflicts.push_back(conflict);
        }
    }

    /// The deleted records of the families that were claimed.
    EntityIds kept() {
        EntityIds ids;
        for (const EntityId& id : gone_) {
            if (isAtStake(id) && claimed_.contains(topOf(id))) {
                ids.insert(id);
            }
        }
        return ids;
    }

private:
    bool isAtStake(const EntityId& id) const {
        return gone_.contains(id) && keeper_.findEntity(id) && !deleter_.findEntity(id);
    }

    /// Its place in the outliner, its flags and links that a deletion cut are nobody's work.
    bool isEdited(const EntityRecord& was, const EntityRecord& now) const {
        const auto work = [&](const EntityRecord& entity) {
            EntityRecord bare = withoutLinks(registry_, entity, [&](const EntityId& link) {
                return leadsInto(gone_, link, base_) && ownerOf(keeper_, link).empty();
            });
            bare.order = 0;
            bare.hidden = bare.locked = false;
            return bare;
        };
        return was != now && work(was) != work(now);
    }

    /// The highest of the deleted records that `id` lies in.
    EntityId topOf(EntityId id) {
        EntityIds trail;
        while (!tops_.contains(id) && trail.insert(id).second) {
            const EntityId parent = ownerOf(keeper_, keeper_.findEntity(id)->parent);
            id = isAtStake(parent) ? parent : id;
        }
        EntityId top = tops_.contains(id) ? tops_.at(id) : id;
        for (const EntityId& below : trail) {
            tops_[below] = top;
        }
        return top;
    }

    /// `ways` lead `user` back to where the deleting side has it, should the deletion be chosen.
    void claim(const EntityId& id, const EntityId& user, const std::vector<Difference>& ways) {
        const EntityId top = topOf(id);
        const auto [entry, isNew] = claimed_.try_emplace(top);
        Conflict& conflict = entry->second;
        if (isNew) {
            conflict = {ConflictKind::Deleted, {differenceOf(documents_, top)}};
        }
        if (conflict.users.empty() || conflict.users.back() != user) {
            conflict.users.push_back(user);
        }
        if (deleter_.findEntity(user)) {
            std::ranges::copy(ways, std::back_inserter(conflict.parts));
        }
    }

    void claimParent(const EntityId& id, const EntityRecord& now) {
        const EntityId parent = ownerOf(keeper_, now.parent);
        if (!isAtStake(parent)) {
            return;
        }
        const MergeSide keeper = &keeper_ == &documents_.ours ? MergeSide::Ours : MergeSide::Theirs;
        const std::vector<Difference> placement = placementsOf(documents_, id);
        if (std::ranges::any_of(placement, [&](const Difference& part) {
                return part.values.on(keeper) != part.values.base;
            })) {
            claim(parent, id, placement);
        }
    }

    void claimTargets(const EntityId& id, const EntityRecord& was, const EntityRecord& now) {
        for (const Link& link : linksOf(registry_, now)) {
            const EntityId target = ownerOf(keeper_, link.target);
            if (isAtStake(target) && !linksOf(registry_, was).contains(link)) {
                claim(target, id,
                      link.isWholeField ? std::vector{differenceOf(documents_, id, link.keys)}
                                        : std::vector<Difference>());
            }
        }
    }

    const Versions<Document>& documents_;
    const Document& base_;
    const Document& deleter_;
    const Document& keeper_;
    const Registry& registry_;
    EntityIds gone_;
    std::map<EntityId, EntityId> tops_;
    std::map<EntityId, Conflict> claimed_;
};

/// Makes `side` as it would be had it deleted everything but `kept`.
void restore(Document& side, const Document& base, const EntityIds& kept,
             const Registry& registry) {
    const auto isCut = [&](const EntityId& link) {
        const EntityId owner = ownerOf(base, link);
        return !owner.empty() && !side.findEntity(owner);
    };
    const auto staysCut = [&](const EntityId& link) {
        return isCut(link) && !leadsInto(kept, link, base);
    };
    const ValueRules rules{.listsNames = [](const Address&) { return true; }};
    for (auto& [id, now] : side.entities) {
        const EntityRecord* was = base.findEntity(id);
        if (!was || *was == now) {
            continue;
        }
        const Versions<EntityRecord> versions{withoutLinks(registry, *was, isCut), now,
                                              withoutLinks(registry, *was, staysCut)};
        if (versions.base != versions.theirs) {
            Conflicts relinked; // What this side has linked afresh stays so.
            const auto records = versions.map([](const auto& one) { return recordOf(one); });
            now = entityFrom(mergeRecords({}, records, rules, relinked));
        }
    }
    for (const EntityId& id : kept) {
        side.entities[id] = withoutLinks(registry, *base.findEntity(id), staysCut);
    }
}

} // namespace

void takeBackContestedDeletions(Versions<Document>& documents, const Registry& registry,
                                const EntityIds& disputed, Conflicts& conflicts) {
    Versions<EntityIds> kept;
    for (const MergeSide side : {MergeSide::Ours, MergeSide::Theirs}) {
        Contest contest(documents, side, registry);
        contest.run(disputed);
        contest.report(conflicts);
        kept.on(side) = contest.kept();
    }
    for (const MergeSide side : {MergeSide::Ours, MergeSide::Theirs}) {
        if (!kept.on(side).empty()) {
            restore(documents.on(side), documents.base, kept.on(side), registry);
        }
    }
}

EntityIds deletedIn(const Versions<Document>& documents) {
    EntityIds ids;
    for (const auto& [id, entity] : documents.base.entities) {
        if (!documents.ours.findEntity(id) || !documents.theirs.findEntity(id)) {
            ids.insert(ids.end(), id);
        }
    }
    return ids;
}

} // namespace gantry
