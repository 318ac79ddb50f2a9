#include "editor/model/workspace.h"

#include <utility>

namespace gantry {

DocumentId Workspace::add(Document document, Watcher watcher) {
    entries_.push_back({std::move(document), std::move(watcher)});
    return entries_.size() - 1;
}

void Workspace::undo() {
    if (canUndo()) {
        replay(steps_[--done_], Towards::Before);
    }
}

void Workspace::redo() {
    if (canRedo()) {
        replay(steps_[done_++], Towards::After);
    }
}

void Workspace::goTo(std::size_t stepsDone) {
    while (canUndo() && done_ > stepsDone) {
        undo();
    }
    while (canRedo() && done_ < stepsDone) {
        redo();
    }
}

void Workspace::record(std::string label, std::map<DocumentId, Patch> patches) {
    Step step{.label = std::move(label)};
    for (auto& [id, patch] : patches) {
        const std::uint64_t before = std::exchange(entries_[id].revision, ++lastRevision_);
        step.parts[id] = {std::move(patch), {before, lastRevision_}};
    }
    steps_.resize(done_++);
    steps_.push_back(std::move(step));
}

void Workspace::replay(const Step& step, Towards side) {
    for (const auto& [id, part] : step.parts) {
        part.patch.apply(entries_[id].document, side);
        entries_[id].revision =
            side == Towards::Before ? part.revision.before : part.revision.after;
    }
    for (const auto& [id, part] : step.parts) {
        entries_[id].watcher(part.patch);
    }
    announceHistory();
}

void Workspace::announceHistory() const {
    if (onHistory) {
        onHistory();
    }
}

} // namespace gantry
