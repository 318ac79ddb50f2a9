#pragma once

#include "editor/model/staged_selection.h"
#include "editor/model/workspace.h"
#include "shared/core/random.h"

namespace gantry {

class Transaction;

/// A document with all that is derived from it. Making one is the slow part of opening a level, and
/// needs no Workspace, so any thread can do it.
struct StagedDocument {
    StagedDocument(Document source, Prefabs itsPrefabs, const Stage::Pace& pace = {});

    Document document;
    MirrorPtr mirror;
    Prefabs prefabs;
    ResolvedLevel resolved;
    Stage stage;
};

/// A level or other document in a Workspace, with all that is derived from it and what the designer
/// has chosen in it.
class OpenLevel {
public:
    /// `entities` are the resolved entities that came, changed or went.
    std::function<void(const Patch& patch, std::span<const EntityId> entities)> onChange;
    /// The selection or the active layer is different.
    std::function<void()> onSelect;
    /// Sees each transaction just before it is committed, and may add to it or refuse it.
    std::function<Result<void>(Transaction&)> review;

    /// `seed` is for new ids. `workspace` must not be used once this is gone.
    OpenLevel(Workspace& workspace, Document document, Prefabs prefabs, std::uint64_t seed);
    OpenLevel(Workspace& workspace, StagedDocument staged, std::uint64_t seed);
    OpenLevel(const OpenLevel&) = delete;
    OpenLevel& operator=(const OpenLevel&) = delete;

    Workspace& workspace() const { return workspace_; }
    DocumentId id() const { return id_; }
    const Document& document() const { return workspace_.document(id_); }
    /// For work on other threads.
    const MirrorPtr& mirror() const { return workspace_.mirror(id_); }
    const ResolvedLevel& resolved() const { return resolved_; }
    const Stage& stage() const { return stage_; }
    const Registry& registry() const { return *prefabs_.registry(); }
    Prefabs& prefabs() { return prefabs_; }
    /// Resolves everything again, for when the level has moved to another project.
    void setPrefabs(Prefabs prefabs);
    /// Reads its prefabs and shared components again, and reports the entities that differ.
    void followPrefabs();

    /// In id order. It never names an entity that does not exist.
    const std::vector<EntityId>& selection() const { return selection_; }
    bool isSelected(const EntityId& id) const { return std::ranges::binary_search(selection_, id); }
    void select(std::vector<EntityId> ids);
    /// Worked out when it is first asked for after a change.
    const StagedSelection& stagedSelection() const;

    /// The terrain or art layer that is painted on; null if the level has none.
    const Layer* activeLayer() const;
    void activateLayer(const LayerId& id);

    /// Random rather than counted, so that two people's additions merge.
    std::string newId();

private:
    /// Whether anything that was selected has gone.
    bool pruneSelection();
    void follow(const Patch& patch);
    void show(const Patch& patch, std::span<const EntityId> changed);

    Workspace& workspace_;
    DocumentId id_;
    Prefabs prefabs_;
    ResolvedLevel resolved_;
    Stage stage_;
    std::vector<EntityId> selection_;
    mutable std::optional<StagedSelection> stagedSelection_;
    LayerId activeLayer_;
    Random random_;
};

} // namespace gantry
