#pragma once

#include "editor/model/folder_lock.h"
#include "editor/recovery/journal_format.h"

namespace gantry {

/// What has happened to the open files since the note before.
struct JournalNote {
    struct File {
        DocumentId id;
        FileState state;
        Patch changes;
    };

    bool forgetsAll = false; ///< Whatever came before it is no longer wanted.
    Home home;
    std::chrono::sys_seconds time;
    std::vector<File> files;
};

/// Keeps one journal on disk, in a locked folder of its own that is there only while something is
/// unsaved. It holds enough to write the journal afresh, which both compacts it and mends it.
class JournalWriter {
public:
    /// It is compacted when it has grown to twice its size and `slack` bytes more.
    JournalWriter(Path journals, std::size_t slack);

    void take(JournalNote note);
    /// Puts all that it has taken on disk, as one record. After a failure it can be called again.
    Result<void> write();
    bool isOnDisk() const { return size_ > 0; }

private:
    struct Tracked {
        FileState state;
        Patch sinceText;
        Patch unwritten;
        bool hasNews = false;
        bool isTextWritten = false;
    };

    std::string takeRecord(bool isWhole);
    Result<void> claimFolder();
    Result<void> rewrite();
    void remove();

    Path journals_;
    std::size_t slack_;
    Home home_;
    std::chrono::sys_seconds time_;
    std::map<DocumentId, Tracked> files_;
    Path folder_;
    std::optional<FolderLock> lock_;
    std::size_t size_ = 0; ///< Zero if the file cannot be added to.
    std::size_t compactSize_ = 0;
};

} // namespace gantry
