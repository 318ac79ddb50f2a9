#pragma once

#include "editor/model/document_mirror.h"
#include "shared/core/problem.h"

#include <deque>
#include <functional>

namespace gantry {

using DocumentId = std::size_t;

/// What a step does beyond its documents, such as moving a file.
struct SideEffect {
    /// Comes first when the step is made, undone or redone. If it fails, so does that.
    std::function<Result<void>(Towards)> before;
    /// Comes once the documents have changed.
    std::function<void(Towards)> after;
};

/// The open documents of a project, and their one history. Only a Transaction, undo and redo
/// change them.
class Workspace {
public:
    /// Called after each change to a document, with the records that it touched.
    using Watcher = std::function<void(const Patch&)>;

    struct Revised {
        DocumentId id;
        const Patch* patch;
    };

    /// Called with each step's patches, and the side that they went to, before any view is told.
    /// Called with none once a step is over, and when a document is marked as saved.
    std::function<void(std::span<const Revised>, Towards)> onRevision;
    /// Called when a step has been made, undone or redone.
    std::function<void()> onHistory;
    /// Called before that, with the documents of a step that was undone or redone.
    std::function<void(std::span<const DocumentId>)> onReplay;
    /// Called when a step could not be made, undone or redone. Nothing has changed.
    std::function<void(const Problem&)> onRefusal;

    /// `mirror` must be of `document`.
    DocumentId add(Document document, MirrorPtr mirror, Watcher watcher);
    const Document& document(DocumentId id) const { return entries_[id].document; }
    const MirrorPtr& mirror(DocumentId id) const { return entries_[id].mirror; }

    /// Undoing back to what was saved makes it unmodified again.
    bool isModified(DocumentId id) const {
        return entries_[id].revision != entries_[id].savedRevision;
    }
    void markSaved(DocumentId id);

    /// Whether a transaction is open.
    bool isEditing() const { return editing_; }
    /// Neither is possible while a transaction is open.
    bool canUndo() const { return !editing_ && done_ > 0; }
    bool canRedo() const { return !editing_ && done_ < steps_.size(); }
    /// What the step was called, or empty if there is none.
    std::string undoLabel() const { return done_ > 0 ? steps_[done_ - 1].label : std::string(); }
    std::string redoLabel() const {
        return done_ < steps_.size() ? steps_[done_].label : std::string();
    }
    /// Whether they did.
    bool undo();
    bool redo();

    std::size_t stepCount() const { return steps_.size(); }
    std::size_t stepsDone() const { return done_; }
    const std::string& stepLabel(std::size_t step) const { return steps_[step].label; }
    /// Undoes or redoes until that many steps are done.
    void goTo(std::size_t stepsDone);

private:
    friend class Transaction;

    struct Entry {
        Document document;
        MirrorPtr mirror;
        Watcher watcher;
        std::uint64_t revision = 0;
        std::uint64_t savedRevision = 0;
    };
    struct Part {
        std::shared_ptr<const Patch> patch;
        Change<std::uint64_t> revision;
    };
    struct Step {
        std::string label;
        std::map<DocumentId, Part> parts;
        SideEffect effect;
    };

    void record(std::string label, std::map<DocumentId, Patch> patches, SideEffect effect);
    bool allows(const Result<void>& verdict) const;
    void announceRevision(const Step& step, Towards side) const;
    void announceHistory() const;
    bool replay(Towards side);

    std::deque<Entry> entries_; ///< A deque, so that documents keep their addresses.
    std::vector<Step> steps_;
    std::size_t done_ = 0;
    std::uint64_t lastRevision_ = 0;
    bool editing_ = false;
};

} // namespace gantry
