#pragma once

#include "shared/document/document.h"
#include "shared/project/project.h"

#include <functional>

// Writing documents, and the list of levels, in a project that other editors may have open.

namespace gantry {

/// Judges a file by its hashOfFile(), at a time when no other editor can write it.
using ReplaceCheck = std::function<bool(std::uint64_t hash)>;

/// Gives the text that it wrote. Refuses a document that could not be opened again.
Result<std::string> saveDocumentAt(const Path& path, const Document& document,
                                   const ReplaceCheck& mayReplace);

/// Writes a new file in `folder`, named after the document, and gives its reference. It refuses a
/// path that a file has, or for which `isHeld` answers true.
Result<std::string> saveAsNew(const Project& project, const std::string& folder,
                              const Document& document,
                              const std::function<bool(const Path&)>& isHeld);

/// Fails if rewriting the project's file to list `level` would drop its comments.
Result<void> checkListable(const Project& project, const Path& level);

/// Adds to the list as it is on disk at this moment, where another editor may just have added too.
Result<Project> listOnDisk(const Path& root, const Path& level);

} // namespace gantry
