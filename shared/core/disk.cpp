#include "shared/core/disk.h"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <cerrno>
#include <deque>

namespace gantry {

FileDescriptor::FileDescriptor(const Path& path, int flags, unsigned mode)
    : number_(::open(path.c_str(), flags | O_CLOEXEC, mode)) {}

FileDescriptor& FileDescriptor::operator=(FileDescriptor&& other) noexcept {
    std::swap(number_, other.number_);
    return *this;
}

FileDescriptor::~FileDescriptor() {
    if (isOpen()) {
        ::close(number_);
    }
}

bool FileDescriptor::claim() const {
    return isOpen() && (::flock(number_, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK);
}

std::optional<Path> realPath(const Path& path) {
    constexpr int mostLinks = 40; // As in the kernel.
    std::error_code error;
    const Path whole = std::filesystem::absolute(path, error);
    if (error) {
        return std::nullopt;
    }
    std::deque<Path> parts(whole.begin(), whole.end());
    Path reached;
    for (int links = 0; !parts.empty();) {
        const Path part = std::move(parts.front());
        parts.pop_front();
        if (part.empty() || part == "." || part == "..") {
            reached = part == ".." ? reached.parent_path() : reached;
            continue;
        }
        const Path target = std::filesystem::read_symlink(reached / part, error);
        const int cause = error.value();
        if (!error && ++links <= mostLinks) {
            parts.insert(parts.begin(), target.begin(), target.end());
        } else if (cause == EINVAL || cause == ENOENT || cause == ENOTDIR || cause == EACCES) {
            reached /= part;
        } else {
            return std::nullopt;
        }
    }
    return reached;
}

std::error_code syncToDisk(const Path& path) {
    const FileDescriptor file(path, O_RDONLY | O_NONBLOCK);
    // Some file systems cannot sync a folder, and no one can sync one that they may only write in.
    const bool isDone = file.isOpen()
                            ? ::fsync(file.number()) == 0 || errno == EINVAL || errno == ENOTSUP
                            : errno == EACCES;
    return {isDone ? 0 : errno, std::generic_category()};
}

} // namespace gantry
