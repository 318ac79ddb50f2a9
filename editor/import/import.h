#pragma once

#include "shared/project/project.h"

#include <functional>
#include <stop_token>

// What every importer is given and gives back. An importer only reads: commit.h does the writing.

namespace gantry {

struct ImportRequest {
    Path source; ///< Absolute.
    Project project;
    Record options; ///< What only one kind of importer reads, such as a sheet's grid.
    /// `done` rises from 0 to 1. Called on the importing thread. May be empty.
    std::function<void(std::string_view step, double done)> progress;
    std::stop_token stop;

    /// Reports progress. Fails, with the rule `cancelledRule`, once a stop has been asked for.
    Result<void> reach(std::string_view step, double done) const;
};

constexpr std::string_view cancelledRule = "cancelled";

struct ImportedFile {
    std::string path; ///< From the project's root, with `/` between its parts.
    std::string bytes;
    Path copyOf; ///< Where this is not empty, its content is used instead of `bytes`.
    /// The file may exist with other content, which is lost. Only for what the user asked to have
    /// replaced, or what an earlier import wrote and this one has merged.
    bool replaces = false;
};

/// All that an import would do to a project.
struct Import {
    std::vector<ImportedFile> files;
    std::vector<std::string> levels; ///< Paths among `files`, in the order of play.
    std::vector<std::string> assets; ///< What the user came for: a model, a prefab, a tileset.
    Problems warnings;               ///< Whatever was not carried over, or was guessed at.

    /// Adds `file` and gives the path that it will have, by which other files are to name it. That
    /// is `file.path` unless the project or this import has something else there: then the name
    /// gets a number, as in `tree-2.png`. A copy of a file that lies in the project adds nothing,
    /// and gives the path that it has.
    std::string add(const Project& project, ImportedFile file);

    /// The same for files that name each other, such as a model and its textures. Their paths start
    /// from `folder`, and it is the folder that gets a number. Gives the folder.
    std::string addFolder(const Project& project, const std::string& folder,
                          std::vector<ImportedFile> together);

    void warn(const Path& file, std::string message, std::string remedy = {});
};

/// `name` as one part of a path that is safe on every system: `a/b: c` gives `a-b-c`. Never empty.
std::string safeFileName(std::string_view name);

/// `path` with a number before its endings: `a/b.level.json` and 2 give `a/b-2.level.json`.
std::string numbered(const std::string& path, int number);

/// Whether the file at `target` holds exactly what `file` does.
bool holdsSame(const Path& target, const ImportedFile& file);

} // namespace gantry
