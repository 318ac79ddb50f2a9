#include "editor/merge/merge.h"

#include "editor/merge/deletions.h"
#include "editor/merge/entity_merge.h"
#include "editor/merge/layer_merge.h"
#include "editor/merge/structure.h"
#include "editor/merge/value_merge.h"

#include <algorithm>

namespace gantry {
namespace {

bool isAmong(const Conflicts& conflicts, const Conflict& conflict) {
    return std::ranges::find(conflicts, conflict) != conflicts.end();
}

/// Those of earlier merges that neither side has settled.
Conflicts stillOpen(const Versions<Conflicts>& earlier) {
    Conflicts open;
    std::ranges::copy_if(earlier.ours, std::back_inserter(open), [&](const Conflict& conflict) {
        return !isAmong(earlier.base, conflict) || isAmong(earlier.theirs, conflict);
    });
    std::ranges::copy_if(earlier.theirs, std::back_inserter(open), [&](const Conflict& conflict) {
        return !isAmong(earlier.base, conflict) && !isAmong(earlier.ours, conflict);
    });
    return open;
}

/// Where both sides settled a conflict of the base, keeping what the base held was a choice too.
/// Going back to before that conflict lets the two choices meet. Gives the entities that were in
/// question, whose deletion is then contested.
EntityIds reopenSettled(const Versions<Conflicts>& earlier, Document& base) {
    EntityIds disputed;
    for (const Conflict& conflict : earlier.base) {
        if (isAmong(earlier.ours, conflict) || isAmong(earlier.theirs, conflict)) {
            continue;
        }
        const Address& at = conflict.subject().at;
        if (conflict.kind != ConflictKind::Deleted) {
            for (const Difference& part : conflict.parts) {
                putValue(base, part.at, part.values.base);
            }
        } else if (at.front() == inEntities) {
            disputed.insert(at.back());
        } else if (at.size() == 2) {
            // With no cells in the base, the side that kept the layer has painted on it.
            base.terrain.erase(at.back());
            base.art.erase(at.back());
        }
    }
    return disputed;
}

Record mergeSettings(const Versions<Document>& documents, Conflicts& conflicts) {
    const ValueRules rules{[&](const Address& at) {
                               const bool isTable = at == Address{inSettings, "start"} ||
                                                    at == Address{inSettings, "values"};
                               return isTable ? Slot(Record()) : std::nullopt;
                           },
                           [&](const Address& at) {
                               return documents.ours.kind == DocumentKind::Project &&
                                      at == Address{inSettings, "levels"};
                           }};
    return mergeRecords({inSettings},
                        documents.map([](const Document& one) { return one.settings; }), rules,
                        conflicts);
}

} // namespace

Result<Document> mergeDocuments(Document base, Document ours, Document theirs, Prefabs& prefabs) {
    Versions<Document> documents{std::move(base), std::move(ours), std::move(theirs)};
    const Versions<Conflicts> earlier = documents.map(conflictsOf);
    for (Document* document : {&documents.base, &documents.ours, &documents.theirs}) {
        setConflicts(*document, {});
    }
    Conflicts conflicts = stillOpen(earlier);
    const EntityIds disputed = reopenSettled(earlier, documents.base);

    settleReplacing(documents, conflicts);
    takeBackContestedDeletions(documents, *prefabs.registry(), disputed, conflicts);
    settleUnpacking(documents, *prefabs.registry(), conflicts);

    Document merged{.kind = documents.ours.kind, .settings = mergeSettings(documents, conflicts)};
    mergeEntities(documents, prefabs, merged, conflicts);
    breakLoops(documents, merged, conflicts);
    return mergeLayers(documents, merged, conflicts).map([&] {
        setConflicts(merged, conflicts);
        return std::move(merged);
    });
}

} // namespace gantry
