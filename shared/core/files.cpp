#include "shared/core/files.h"

#include "shared/core/disk.h"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/stat.h>
#include <sys/xattr.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <random>

namespace gantry {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view temporaryPrefix = ".gantry-";
constexpr std::string_view temporaryEnding = ".tmp";

Problem systemProblem(const Path& path, std::string_view action, int error, std::string remedy) {
    return {.message =
                fmt::format("Cannot {}: {}.", action, std::generic_category().message(error)),
            .remedy = std::move(remedy),
            .file = path.string()};
}

bool readAll(const FileDescriptor& file, std::size_t size, std::string& bytes) {
    bytes.resize(size);
    for (std::size_t done = 0; done < bytes.size();) {
        const ssize_t count = ::read(file.number(), &bytes[done], bytes.size() - done);
        if (count == 0) {
            bytes.resize(done);
        } else if (count > 0) {
            done += static_cast<std::size_t>(count);
        } else if (errno != EINTR) {
            return false;
        }
    }
    return true;
}

bool writeAll(const FileDescriptor& file, std::string_view bytes) {
    while (!bytes.empty()) {
        const ssize_t written = ::write(file.number(), bytes.data(), bytes.size());
        if (written < 0 && errno != EINTR) {
            return false;
        }
        bytes.remove_prefix(static_cast<std::size_t>(std::max<ssize_t>(written, 0)));
    }
    return true;
}

bool writeAll(const FileDescriptor& file, const PieceSource& content) {
    int error = 0;
    const bool isWanted = content([&](std::string_view piece) {
        error = error == 0 && !writeAll(file, piece) ? errno : error;
    });
    errno = isWanted ? error : ECANCELED;
    return errno == 0;
}

PieceSource inOnePiece(std::string_view bytes) {
    return [bytes](const PieceSink& write) {
        write(bytes);
        return true;
    };
}

/// Only root may give a file away, and some file systems (FAT, shares) keep no owners or modes.
bool isDoneOrNotPossible(int result) {
    return result == 0 || errno == EPERM || errno == EACCES || errno == EINVAL ||
           errno == ENOTSUP || errno == ENOSYS;
}

bool copyAccess(const Path& model, const struct stat& status, const FileDescriptor& file) {
    constexpr const char* listName = "system.posix_acl_access";
    std::array<char, 4096> list{};
    const ssize_t size = ::getxattr(model.c_str(), listName, list.data(), list.size());
    const int number = file.number();
    // The mode comes last, since each of the others may change it.
    return isDoneOrNotPossible(::fchown(number, static_cast<uid_t>(-1), status.st_gid)) &&
           isDoneOrNotPossible(::fchown(number, status.st_uid, static_cast<gid_t>(-1))) &&
           (size <= 0 || isDoneOrNotPossible(::fsetxattr(number, listName, list.data(),
                                                         static_cast<std::size_t>(size), 0))) &&
           isDoneOrNotPossible(::fchmod(number, status.st_mode & ALLPERMS));
}

/// The new content of a file. Where the file system allows, it has no name until it is whole, so a
/// process that is killed leaves nothing. Each step leaves the cause of a failure in `errno`.
class Draft {
public:
    Draft(const Path& folder, unsigned mode)
        : name_(folder / fmt::format("{}{:08x}{}", temporaryPrefix, std::random_device{}(),
                                     temporaryEnding)),
          file_(folder, O_WRONLY | O_TMPFILE, mode) {
        if (!file_.isOpen() || ::access(ownLink().c_str(), F_OK) != 0) {
            file_ = FileDescriptor(name_, O_WRONLY | O_CREAT | O_EXCL, mode);
            isNamed_ = file_.isOpen();
        }
        // Tells removeIfLeftover() that the writer is alive.
        file_.claim();
    }
    Draft(const Draft&) = delete;
    Draft& operator=(const Draft&) = delete;
    ~Draft() {
        if (isNamed_) {
            ::unlink(name_.c_str());
        }
    }

    const FileDescriptor& file() const { return file_; }

    bool replace(const Path& target) {
        // A network file system may report a failed write only on closing. Closing a copy hears of
        // that, and keeps the claim.
        if (::fsync(file_.number()) != 0 ||
            ::close(::fcntl(file_.number(), F_DUPFD_CLOEXEC, 0)) != 0) {
            return false;
        }
        isNamed_ = isNamed_ || ::linkat(AT_FDCWD, ownLink().c_str(), AT_FDCWD, name_.c_str(),
                                        AT_SYMLINK_FOLLOW) == 0;
        if (!isNamed_ || ::rename(name_.c_str(), target.c_str()) != 0) {
            return false;
        }
        isNamed_ = false;
        return true;
    }

private:
    std::string ownLink() const { return fmt::format("/proc/self/fd/{}", file_.number()); }

    Path name_;
    FileDescriptor file_;
    bool isNamed_ = false;
};

/// Zero, or the error of the step that failed.
int replaceFile(const Path& target, const PieceSource& content, const Path& model) {
    struct stat old{};
    const bool exists = ::stat(model.c_str(), &old) == 0;
    if (!exists && errno != ENOENT) {
        return errno;
    }
    if (exists && !S_ISREG(old.st_mode)) {
        return S_ISDIR(old.st_mode) ? EISDIR : ENOTSUP;
    }
    // Renaming would get round a read-only file, which its owner marked on purpose.
    if (exists && ::access(model.c_str(), W_OK) != 0) {
        return errno;
    }
    Draft draft(target.parent_path(), exists ? old.st_mode & ACCESSPERMS : DEFFILEMODE);
    const FileDescriptor& file = draft.file();
    const bool isReplaced = file.isOpen() && writeAll(file, content) &&
                            (!exists || copyAccess(model, old, file)) && draft.replace(target);
    return isReplaced ? 0 : errno;
}

/// The new name survives a power cut only once its folder is on disk too. If it cannot be put
/// there, the old content comes back, so that a failure always means that nothing has changed.
int replaceDurably(const Path& target, const PieceSource& content, const Path& model) {
    const FileDescriptor old(target, O_RDONLY | O_NONBLOCK);
    const bool isNew = !old.isOpen() && errno == ENOENT;
    if (const int error = replaceFile(target, content, model); error != 0) {
        return error;
    }
    const std::error_code error = syncToDisk(target.parent_path());
    struct stat status{};
    if (std::string before; error && ::fstat(old.number(), &status) == 0 &&
                            readAll(old, static_cast<std::size_t>(status.st_size), before)) {
        replaceFile(target, inOnePiece(before), target);
    } else if (error && isNew) {
        ::unlink(target.c_str());
    }
    return error.value();
}

Result<void> writeContent(const Path& path, const PieceSource& content, const Path& model) {
    const std::optional<Path> target = realPath(path);
    // Where there is no real path, the system says why.
    const int error = target                              ? replaceDurably(*target, content, model)
                      : ::access(path.c_str(), F_OK) != 0 ? errno
                                                          : ENAMETOOLONG;
    if (error != 0) {
        return fail(
            systemProblem(path, "write this file", error,
                          "Nothing was changed. Choose a writable folder with free space."));
    }
    return {};
}

std::error_code makeDurableFolders(const Path& folder) {
    std::error_code error;
    if (fs::is_directory(folder, error) || !folder.has_relative_path()) {
        return error;
    }
    error = makeDurableFolders(folder.parent_path());
    if (!error && fs::create_directory(folder, error)) {
        return syncToDisk(folder.parent_path());
    }
    return error == std::errc::file_exists ? make_error_code(std::errc::not_a_directory) : error;
}

} // namespace

Result<std::string> readFile(const Path& path) {
    const auto failure = [&](int error) {
        return fail(
            systemProblem(path, "read this file", error, "Check its name and permissions."));
    };
    // Not blocking, so that a pipe given by mistake is refused instead of waited for.
    const FileDescriptor file(path, O_RDONLY | O_NONBLOCK);
    struct stat status{};
    if (!file.isOpen() || ::fstat(file.number(), &status) != 0) {
        return failure(errno);
    }
    if (!S_ISREG(status.st_mode)) {
        return failure(S_ISDIR(status.st_mode) ? EISDIR : ENOTSUP);
    }
    if (static_cast<std::uintmax_t>(status.st_size) > maxFileBytes) {
        return fail(
            {.message = "This file is larger than the limit of 1 GiB.", .file = path.string()});
    }
    std::string bytes;
    if (!readAll(file, static_cast<std::size_t>(status.st_size), bytes)) {
        return failure(errno);
    }
    return bytes;
}

Result<void> writeFileAtomically(const Path& path, std::string_view bytes) {
    return writeFileLike(path, bytes, path);
}

Result<void> writeFileLike(const Path& path, std::string_view bytes, const Path& model) {
    return writeContent(path, inOnePiece(bytes), model);
}

Result<void> writeFileInPieces(const Path& path, const PieceSource& content) {
    return writeContent(path, content, path);
}

Result<void> removeFile(const Path& path) {
    std::error_code error;
    if (fs::remove(path, error)) {
        error = syncToDisk(fs::absolute(path, error).parent_path());
    }
    if (error) {
        return fail(
            systemProblem(path, "remove this file", error.value(), "Check its permissions."));
    }
    return {};
}

void removeIfLeftover(const Path& file) {
    const std::string name = file.filename().string();
    if (name.starts_with(temporaryPrefix) && name.ends_with(temporaryEnding) &&
        FileDescriptor(file, O_WRONLY | O_NONBLOCK | O_NOFOLLOW).claim()) {
        ::unlink(file.c_str());
    }
}

Result<void> makeFolders(const Path& path) {
    std::error_code error;
    const Path whole = fs::absolute(path, error);
    error = error ? error : makeDurableFolders(whole);
    if (error) {
        return fail(
            systemProblem(path, "make this folder", error.value(), "Choose another place."));
    }
    return {};
}

bool isInside(const Path& path, const Path& folder) {
    const std::optional<Path> inner = realPath(path);
    const std::optional<Path> outer = realPath(folder);
    return inner && outer &&
           std::mismatch(outer->begin(), outer->end(), inner->begin(), inner->end()).first ==
               outer->end();
}

Path programFolder() {
    std::error_code error;
    return fs::read_symlink("/proc/self/exe", error).parent_path();
}

} // namespace gantry
