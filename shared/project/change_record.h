#pragma once

#include "shared/core/files.h"

#include <vector>

// The record that a FileBatch writes before it touches anything, and what can be done from it.

namespace gantry {

/// In a work folder, so that git passes over it.
constexpr std::string_view ignoreFileName = ".gitignore";

/// One change to one name, which the system makes in a single step.
struct FileStep {
    enum class Kind : char { MakeFolder = 'f', Add = 'a', Replace = 'r', Remove = 'x' };

    Kind kind;
    int number;                ///< Names its files in the work folder.
    Path path;                 ///< From the root.
    std::uint64_t content = 0; ///< contentMark() of what it puts there.
};

/// Steps, and the hidden folder that holds the content of both sides of each. Whether a step has
/// been made is told by which of its files are still there, so nothing else needs writing down.
struct ChangeRecord {
    Path root; ///< Free of links.
    Path work; ///< Directly in `root`.
    std::vector<FileStep> steps;

    /// Reads the steps that `work` records, which are none if it never got that far.
    static Result<ChangeRecord> read(const Path& root, const Path& work);

    Path freshOf(const FileStep& step) const; ///< What it puts in place, until it has.
    Path oldOf(const FileStep& step) const;   ///< What it takes away.

    /// Writes the record, and then makes each step. After a failure, call rollBack().
    Result<void> carryOut() const;
    Result<bool> isCarriedOut() const;
    /// Takes back the steps that were made. A file that has been changed since is left, with its
    /// old content beside it and a warning. If this is itself cut short, it can be done again.
    Result<Problems> rollBack() const;
    /// Removes the work folder, after which the steps cannot be taken back.
    void discard() const;

private:
    Result<void> make(const FileStep& step) const;
    Result<bool> isMade(const FileStep& step) const;
    Result<void> takeBack(const FileStep& step, Problems& warnings) const;
    Result<void> syncFolders() const;
};

/// The name that `path` stands for, with the links of its folders followed but not its own.
/// Refuses one that is not the project's to change.
Result<Path> nameInProject(const Path& path, const Path& root);

/// Whether anything has this name, even a link to nothing.
Result<bool> isTaken(const Path& path);

/// A hash that changes with a file's bytes, a link's target, or the files of a folder.
Result<std::uint64_t> contentMark(const Path& path);

/// Success, or a problem that says that `path` cannot be changed.
Result<void> asResult(const std::error_code& error, const Path& path);

} // namespace gantry
