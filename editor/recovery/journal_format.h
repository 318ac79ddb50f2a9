#pragma once

#include "editor/model/open_project.h"

#include <chrono>

// A journal is a line that names its version, and then records. Each has its length and a checksum,
// so reading stops at one that was torn, and all that came before it counts.

namespace gantry {

constexpr std::string_view journalFileName = "journal";
constexpr std::string_view journalHeader = "gantry-journal 1\n";

/// What an OpenFile is, apart from its edits.
struct FileState {
    DocumentKind kind = DocumentKind::Level;
    Path path; ///< Empty for a level that has never been saved.
    std::string title;
    std::uint64_t hashOnDisk = 0;
    bool isModified = false;
    /// As those of OpenFile. Holding the text makes a journal whole without the file.
    SharedText text;
    SharedText ancestor;

    bool operator==(const FileState&) const = default;
};

struct JournalledFile {
    /// In a record, one without `text` goes on from the record before, and one that is not modified
    /// has left the journal.
    FileState state;
    std::vector<std::string> changes; ///< As writeChanges() gives them, to be made in order.
};

/// Which project an editor has open.
struct Home {
    Path file; ///< Its `gantry.json`, or a level that stands alone. Empty if there is neither.
    std::string name;
};

/// One record, or the sum of all a journal's records.
struct JournalContent {
    Home home;
    std::chrono::sys_seconds time; ///< Of the latest edit.
    std::map<DocumentId, JournalledFile> files;
};

std::string writeJournalRecord(const JournalContent& record);

/// Fails only if there is not one whole record to be had.
Result<JournalContent> readJournal(std::string_view bytes);

} // namespace gantry
