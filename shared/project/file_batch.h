#pragma once

#include "shared/core/disk.h"
#include "shared/project/change_record.h"

namespace gantry {

/// Changes to several files below one folder, which all happen or none does, whatever fails and
/// whenever the process dies. See docs/safety.md.
///
/// Each is prepared in a hidden folder, and only commit() touches the files themselves. The first
/// failure is kept for commit() to give, so a caller can be a straight line. Paths are absolute or
/// from the root, and one that leads outside it is a failure.
class FileBatch {
public:
    /// `root` must exist.
    explicit FileBatch(const Path& root);
    FileBatch(FileBatch&& other) noexcept = default;
    ~FileBatch();

    /// The first failure so far.
    const Result<void>& status() const { return status_; }

    /// Makes missing folders, keeps the file's permissions, and writes through a link.
    void write(const Path& file, std::string_view bytes);
    /// `to` must be free. The file has both names until the end, so that no reference to either
    /// leads nowhere. With `bytes`, it also gets that content.
    void move(const Path& from, const Path& to, std::optional<std::string_view> bytes = {});
    /// Does nothing if there is no such file.
    void remove(const Path& file);

    /// A place where the caller may build something for put(). It goes when the batch does.
    Path workshop() const { return record_.work / "workshop"; }
    /// A file or a whole folder takes the place of whatever has the name `to`.
    void put(const Path& built, const Path& to);

    /// Call it once.
    Result<void> commit();

private:
    template <class Prepare>
    void attempt(const Path& path, Prepare prepare);
    Result<void> makeWorkFolder();
    FileStep stepFor(FileStep::Kind kind, const Path& name);
    void addMissingFolders(const Path& name);
    /// Adds the step that gives `name` what `fill` makes at the path that it is handed.
    template <class Fill>
    Result<void> addContent(const Path& name, bool replaces, Fill fill);

    ChangeRecord record_;
    std::vector<FileStep> lastSteps_;
    int count_ = 0;
    FileDescriptor claim_; ///< On the work folder, for as long as that is this batch's to remove.
    Result<void> status_;
};

/// Takes back each batch in `root` that was cut short, and clears away what any has left. One that
/// is still running is not touched. Gives warnings that say what was done, or could not be.
Problems recoverBatches(const Path& root);

} // namespace gantry
