#include "editor/model/prefab_review.h"

#include "editor/model/hierarchy_edits.h"
#include "editor/model/open_level.h"

#include <fmt/format.h>

namespace gantry {
namespace {

std::vector<EntityId> topsOf(const Document& document) {
    std::vector<EntityId> tops;
    for (const auto& [id, record] : document.entities) {
        if (record.parent.empty()) {
            tops.push_back(id);
        }
    }
    return tops;
}

} // namespace

EntityId rootOf(const Document& prefab) {
    const std::vector<EntityId> tops = topsOf(prefab);
    return tops.size() == 1 ? tops.front() : EntityId();
}

std::string shownName(const Document& document, const ResolvedEntity& entity) {
    const EntityRecord* record =
        document.kind == DocumentKind::Prefab ? document.findEntity(entity.id) : nullptr;
    const bool isUnnamedRoot = record && record->parent.empty() && record->name.empty();
    return isUnnamedRoot && !document.name().empty() ? std::string(document.name())
                                                     : entity.label();
}

Result<void> reviewPrefab(Transaction& edit, const EntityId& root, const std::string& reference,
                          Prefabs fresh) {
    for (const auto& [id, record] : edit.document().entities) {
        if (record.prefab.empty()) {
            continue;
        }
        fresh.expand(id, {.prefab = record.prefab});
        if (fresh.hasRead(reference)) {
            return fail({.message = fmt::format("A prefab cannot contain itself, as this one would "
                                                "through \"{}\".",
                                                record.prefab)});
        }
    }
    std::vector<EntityId> tops = topsOf(edit.document());
    // A file that was written with several roots has none to keep, and is left to be mended.
    if (root.empty()) {
        return {};
    }
    if (std::erase(tops, root) == 0) {
        return fail({.message = "A prefab's root stays at its top.",
                     .remedy = "Move, group or delete its children instead."});
    }
    if (!tops.empty()) {
        edit.publish();
        reparentEntities(edit, tops, root);
    }
    if (rootOf(edit.document()) != root) {
        return fail({.message = "Nothing can go under a root that is scaled to nothing."});
    }
    return {};
}

} // namespace gantry
