#include "editor/model/workspace.h"

#include <utility>

namespace gantry {

DocumentId Workspace::add(Document document, MirrorPtr mirror, Watcher watcher) {
    entries_.push_back({std::move(document), std::move(mirror), std::move(watcher)});
    return entries_.size() - 1;
}

void Workspace::markSaved(DocumentId id) {
    entries_[id].savedRevision = entries_[id].revision;
    announceRevision({}, Towards::After);
}

bool Workspace::undo() {
    return canUndo() && replay(Towards::Before);
}

bool Workspace::redo() {
    return canRedo() && replay(Towards::After);
}

void Workspace::goTo(std::size_t stepsDone) {
    for (bool moved = true; moved && done_ != stepsDone;) {
        moved = done_ > stepsDone ? undo() : redo();
    }
}

void Workspace::record(std::string label, std::map<DocumentId, Patch> patches, SideEffect effect) {
    Step step{.label = std::move(label), .effect = std::move(effect)};
    for (auto& [id, patch] : patches) {
        const std::uint64_t before = std::exchange(entries_[id].revision, ++lastRevision_);
        step.parts[id] = {std::make_shared<const Patch>(std::move(patch)), {before, lastRevision_}};
    }
    steps_.resize(done_++);
    announceRevision(steps_.emplace_back(std::move(step)), Towards::After);
}

bool Workspace::allows(const Result<void>& verdict) const {
    if (!verdict && onRefusal) {
        onRefusal(verdict.error());
    }
    return verdict.has_value();
}

bool Workspace::replay(Towards side) {
    const bool back = side == Towards::Before;
    const Step& step = steps_[back ? done_ - 1 : done_];
    if (step.effect.before && !allows(step.effect.before(side))) {
        return false;
    }
    back ? --done_ : ++done_;
    std::vector<DocumentId> ids;
    for (const auto& [id, part] : step.parts) {
        part.patch->apply(entries_[id].document, side);
        entries_[id].revision = back ? part.revision.before : part.revision.after;
        ids.push_back(id);
    }
    announceRevision(step, side);
    for (const auto& [id, part] : step.parts) {
        entries_[id].watcher(*part.patch);
    }
    if (step.effect.after) {
        step.effect.after(side);
    }
    if (onReplay) {
        onReplay(ids);
    }
    announceHistory();
    return true;
}

void Workspace::announceRevision(const Step& step, Towards side) const {
    std::vector<Revised> revised;
    for (const auto& [id, part] : step.parts) {
        entries_[id].mirror->note(part.patch, side);
        revised.push_back({id, part.patch.get()});
    }
    if (onRevision) {
        onRevision(revised, side);
    }
}

void Workspace::announceHistory() const {
    announceRevision({}, Towards::After);
    if (onHistory) {
        onHistory();
    }
}

} // namespace gantry
