#pragma once

#include "editor/schemas/file_kinds.h"

namespace gantry::test {

/// Files as the first release wrote them. They are never changed.
Path versionOne();

struct StoredFile {
    std::string name; ///< From the folder that was searched.
    const FileKind* kind;
    Value content;
};

/// Every JSON file below `folder`.
std::vector<StoredFile> storedFilesIn(const Path& folder);

struct Reopened {
    Value saved;
    Problems warnings;
};

/// Gives `content` to the reader of its kind, and what that read to the writer.
Result<Reopened> reopen(const FileKind& kind, const Value& content);

/// The editor's preferences are read by its panels, so tests/editor/ui/window tries those.
bool hasReader(const FileKind& kind);

} // namespace gantry::test
