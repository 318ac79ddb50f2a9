#include "editor/model/open_level.h"

#include <utility>

namespace gantry {
namespace {

/// In that order, resolving need not search for a loop as each comes. `ids` are sorted.
std::vector<EntityId> parentsFirst(const Document& document, const std::vector<EntityId>& ids) {
    std::vector<EntityId> ordered;
    std::vector<bool> isListed(ids.size());
    for (auto first = ids.begin(); first != ids.end(); ++first) {
        const std::ptrdiff_t earlier = std::ssize(ordered);
        for (auto id = first; id != ids.end() && !isListed[id - ids.begin()];) {
            isListed[id - ids.begin()] = true;
            ordered.push_back(*id);
            const EntityRecord* record = document.findEntity(*id);
            if (!record || record->parent.empty()) {
                break;
            }
            const auto parent = std::ranges::equal_range(ids, record->parent);
            id = parent.empty() ? ids.end() : parent.begin();
        }
        std::reverse(ordered.begin() + earlier, ordered.end());
    }
    return ordered;
}

} // namespace

StagedDocument::StagedDocument(Document source, Prefabs itsPrefabs, const Stage::Pace& pace)
    : document(std::move(source)), mirror(std::make_shared<DocumentMirror>(document)),
      prefabs(std::move(itsPrefabs)), resolved(document, prefabs),
      stage(document, resolved, prefabs.registry(), pace) {}

OpenLevel::OpenLevel(Workspace& workspace, Document document, Prefabs prefabs, std::uint64_t seed)
    : OpenLevel(workspace, StagedDocument(std::move(document), std::move(prefabs)), seed) {}

OpenLevel::OpenLevel(Workspace& workspace, StagedDocument staged, std::uint64_t seed)
    : workspace_(workspace), id_(workspace.add(std::move(staged.document), std::move(staged.mirror),
                                               [this](const Patch& patch) { follow(patch); })),
      prefabs_(std::move(staged.prefabs)), resolved_(std::move(staged.resolved)),
      stage_(std::move(staged.stage)), random_(seed) {}

void OpenLevel::setPrefabs(Prefabs prefabs) {
    prefabs_ = std::move(prefabs);
    resolved_ = ResolvedLevel(document(), prefabs_);
    stage_ = Stage(document(), resolved_, prefabs_.registry());
    stagedSelection_.reset();
    pruneSelection();
}

bool OpenLevel::pruneSelection() {
    return std::erase_if(selection_, [&](const EntityId& id) { return !resolved_.find(id); }) > 0;
}

void OpenLevel::select(std::vector<EntityId> ids) {
    std::erase_if(ids, [&](const EntityId& id) { return !resolved_.find(id); });
    std::ranges::sort(ids);
    ids.erase(std::ranges::unique(ids).begin(), ids.end());
    stagedSelection_.reset();
    if (std::exchange(selection_, std::move(ids)) != selection_ && onSelect) {
        onSelect();
    }
}

const StagedSelection& OpenLevel::stagedSelection() const {
    if (!stagedSelection_) {
        stagedSelection_ = stageSelection(resolved_, stage_, selection_);
    }
    return *stagedSelection_;
}

const Layer* OpenLevel::activeLayer() const {
    if (const Layer* chosen = document().findLayer(activeLayer_);
        chosen && (chosen->isTerrain() || chosen->isArt())) {
        return chosen;
    }
    const auto first = std::ranges::find_if(document().layers, &Layer::isTerrain);
    return first == document().layers.end() ? nullptr : &*first;
}

void OpenLevel::activateLayer(const LayerId& id) {
    if (std::exchange(activeLayer_, id) != id && onSelect) {
        onSelect();
    }
}

std::string OpenLevel::newId() {
    std::string id;
    while (id.empty() || stage_.find(id) || document().findEntity(id) || document().findLayer(id)) {
        id = formatHex(random_.next());
    }
    return id;
}

void OpenLevel::follow(const Patch& patch) {
    std::vector<EntityId> records;
    records.reserve(patch.entities.size());
    for (const auto& [id, change] : patch.entities) {
        records.push_back(id);
    }
    // A record may differ only in its flags, which resolving does not see.
    std::vector<EntityId> changed;
    std::ranges::set_union(
        resolved_.update(document(), parentsFirst(document(), records), prefabs_), records,
        std::back_inserter(changed));
    show(patch, changed);
}

void OpenLevel::followPrefabs() {
    prefabs_.forget();
    std::vector<EntityId> records;
    std::map<EntityId, ResolvedEntity> before;
    for (const auto& [id, entity] : resolved_.entities()) {
        if (!entity.prefab.empty() || !entity.shared.empty() || entity.isPartOfInstance()) {
            before.emplace_hint(before.end(), id, entity);
            if (!entity.isPartOfInstance()) {
                records.push_back(id);
            }
        }
    }
    std::vector<EntityId> changed = resolved_.update(document(), records, prefabs_);
    std::erase_if(changed, [&](const EntityId& id) {
        const ResolvedEntity* now = resolved_.find(id);
        return now && before.contains(id) && before.at(id) == *now;
    });
    show({}, changed);
}

void OpenLevel::show(const Patch& patch, std::span<const EntityId> changed) {
    // Putting many entities back into the middle of full pools is slower than starting afresh.
    if (constexpr std::size_t many = 1000;
        changed.size() > std::max(many, resolved_.entities().size() / 10)) {
        stage_ = Stage(document(), resolved_, prefabs_.registry());
    } else {
        stage_.update(document(), resolved_, changed);
    }
    if (!changed.empty()) {
        stagedSelection_.reset();
    }
    // Pruned first, so that no view ever sees a selection with a dead entity in it.
    const auto isGone = [&](const EntityId& id) { return !stage_.find(id); };
    const bool pruned = std::ranges::any_of(changed, isGone) && pruneSelection();
    if (onChange) {
        onChange(patch, changed);
    }
    if (pruned && onSelect) {
        onSelect();
    }
}

} // namespace gantry
