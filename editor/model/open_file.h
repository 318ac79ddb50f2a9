#pragma once

#include "editor/model/open_level.h"
#include "shared/format/source_text.h"

#include <memory>

namespace gantry {

using SharedText = std::shared_ptr<const std::string>;

SharedText shareText(std::string_view text);

/// What OpenFile::hashOnDisk holds.
std::uint64_t hashOf(const SourceText& source);

/// The hashOfFile() of one that is missing, or may not be read.
constexpr std::uint64_t noFileHash = 0;

/// What OpenFile::hashOnDisk would be if the file were read now.
std::uint64_t hashOfFile(const Path& file);

/// A document that the editor holds, and what it knows of its file.
struct OpenFile {
    Path path; ///< Absolute. Empty until it is first saved.
    std::unique_ptr<OpenLevel> level;
    /// What the reader said of the file's text, such as that saving will drop its comments.
    Problems readWarnings;
    bool hasComments = false;
    std::uint64_t hashOnDisk = 0;
    /// As it was last read or saved. The unsaved changes are counted from this.
    SharedText text;
    /// Set if those changes were made to an earlier version of the file, and have been recovered.
    SharedText ancestor;
    bool isStale = false; ///< A prefab of its own has changed in the middle of a gesture.

    DocumentKind kind() const { return level->document().kind; }
    bool hasScene() const {
        return kind() == DocumentKind::Level || kind() == DocumentKind::Prefab;
    }
    bool isModified() const { return level->workspace().isModified(level->id()); }
    /// Whether something else has written the file since it was opened or saved here.
    bool hasChangedOnDisk() const;
    /// Whether the document takes in all that a file with this hashOfFile() holds.
    bool isUpToDateWith(std::uint64_t hash) const;
    /// Reads the text, and notes its warnings, its comments and its hash.
    Result<Document> parse(const SourceText& source, DocumentKind expected);
    /// What the file holds now. Nothing here changes.
    Result<Document> readFromDisk() const;
    std::string title() const;
};

} // namespace gantry
