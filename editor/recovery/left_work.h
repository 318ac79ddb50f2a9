#pragma once

#include "editor/model/folder_lock.h"
#include "editor/recovery/journal_format.h"

// What an editor that did not close properly had not saved, and how it comes back.

namespace gantry {

struct LeftWork {
    Path folder;
    Result<JournalContent> content;
    FolderLock lock; ///< No other editor is offered it meanwhile.

    /// Deletes it for good.
    void discard() const;
};

/// The latest first. The journal of an editor that is running is never among them.
std::vector<LeftWork> findLeftWork(const Path& journals);

/// A file as it was when the editor ended.
struct RebuiltFile {
    FileState state;
    Document document;
};

/// From the journal alone. Prefabs and settings come before the levels that rely on them.
Result<std::vector<RebuiltFile>> rebuild(const JournalContent& content);

/// The project to restore them in. If that has gone from the disk, one stands in for it.
Result<Project> projectFor(const JournalContent& content);

/// Opens the files and gives them their edits, as one step that leads from what is on disk. One
/// that has changed on disk meanwhile is left as an edited file would be that was open all along.
Result<std::vector<OpenFile*>> restore(OpenProject& project, std::span<const RebuiltFile> files);

} // namespace gantry
