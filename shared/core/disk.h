#pragma once

#include "shared/core/files.h"

#include <functional>
#include <optional>
#include <utility>

// What lies under files.h, for code that must know just what has reached the disk.

namespace gantry {

/// An open file or folder, which child processes do not inherit.
class FileDescriptor {
public:
    FileDescriptor() = default;
    /// As `open(2)`, which leaves the cause of a failure in `errno`.
    FileDescriptor(const Path& path, int flags, unsigned mode = 0666);
    FileDescriptor(FileDescriptor&& other) noexcept : number_(std::exchange(other.number_, -1)) {}
    FileDescriptor& operator=(FileDescriptor&& other) noexcept;
    ~FileDescriptor();

    bool isOpen() const { return number_ >= 0; }
    int number() const { return number_; }

    /// Marks the file as in use until this is closed or the process dies. False if something else
    /// has done so, and true on a file system that has no locks.
    bool claim() const;

private:
    int number_ = -1;
};

/// Where `path` leads once `..` and every link are followed, even a link to nothing. Nothing if
/// that cannot be told, as in a loop of links.
std::optional<Path> realPath(const Path& path);

/// Waits until a file's content, or the names in a folder, would survive a power cut.
std::error_code syncToDisk(const Path& path);

/// Removes a file, if there is one, so that a power cut does not bring it back.
Result<void> removeFile(const Path& path);

/// As writeFileAtomically(), but with the permissions and owner of `model` if that exists. Refuses
/// a model that is read-only.
Result<void> writeFileLike(const Path& path, std::string_view bytes, const Path& model);

using PieceSink = std::function<void(std::string_view piece)>;
/// Hands over a file's content in pieces. False calls the write off.
using PieceSource = std::function<bool(const PieceSink& write)>;

/// As writeFileAtomically(), for content that is too large to hold.
Result<void> writeFileInPieces(const Path& path, const PieceSource& content);

/// Removes `file` if it is the temporary file of a write whose process has died.
void removeIfLeftover(const Path& file);

} // namespace gantry
