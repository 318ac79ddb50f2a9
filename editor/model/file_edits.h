#pragma once

#include "editor/model/open_project.h"
#include "editor/model/project_files.h"
#include "editor/model/transaction.h"

// Edits that add, delete or move a project's files. They act on the disk at once, as do their undo
// and redo, and leave the saved project whole whether or not anything is saved afterwards. A
// transaction can hold one of them.

namespace gantry {

/// Called whenever such a step has been made, undone or redone. `gone` are the open documents whose
/// files it took away, which have no path until it is reversed.
using DiskWatcher = std::function<void(std::span<OpenFile* const> gone)>;

/// Bytes by reference.
using FileContents = std::map<std::string, std::string>;

/// Writes files that do not exist yet. Undo takes them away, unless one has been changed or the
/// saved project has come to use it.
Result<void> addFiles(Transaction& edit, OpenProject& project, FileContents files,
                      DiskWatcher watcher);

/// The same for the file that OpenProject::create() makes. Gives its reference.
Result<std::string> addDocument(Transaction& edit, OpenProject& project, const std::string& folder,
                                const Document& document, const DiskWatcher& watcher);

/// Why the file cannot be deleted: something uses it, here or on disk, or it has unsaved changes.
Result<void> checkDeletion(OpenProject& project, const Asset& file);
Result<void> deleteFile(Transaction& edit, OpenProject& project, const Asset& file,
                        DiskWatcher watcher);

struct Renaming {
    Asset file;
    std::string to;                   ///< From the project's root.
    std::optional<std::string> title; ///< A document's new name, which is an ordinary edit.
};

/// Rewrites each reference to it, in the open documents and on disk. What was saved stays saved,
/// and no unsaved edit is written.
Result<void> renameFile(Transaction& edit, OpenProject& project, const Renaming& renaming,
                        DiskWatcher watcher);

} // namespace gantry
