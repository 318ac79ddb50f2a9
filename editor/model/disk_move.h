#pragma once

#include "editor/model/project_files.h"

#include <map>
#include <span>

// Moving a file within a saved project, whatever is open in the editor.

namespace gantry {

/// A file whose bytes are to change because another one moves.
struct Rewrite {
    Path path; ///< Before the move.
    std::string before;
    std::string after;
};

/// Why `file` cannot go to `to`, which is a plain reference.
Result<void> checkMove(const Project& project, const Asset& file, const std::string& to);

/// One for each file that may name either place. Only the references change, so layout and comments
/// stay. A file whose bytes are a key of `known` gets that key's value instead.
Result<std::vector<Rewrite>> planRewrites(const Project& project, const Asset& file,
                                          const std::string& to,
                                          const std::map<std::string, std::string>& known = {});

/// Does all of it or none, even across a crash. A model's import settings go with it.
Result<void> moveOnDisk(const Path& root, const Path& from, const Path& to,
                        std::span<const Rewrite> rewrites);

} // namespace gantry
