#include "shared/core/files.h"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <random>

namespace gantry {
namespace {

namespace fs = std::filesystem;

class Descriptor {
public:
    Descriptor(const Path& path, int flags)
        : number_(::open(path.c_str(), flags | O_CLOEXEC, 0666)) {}
    Descriptor(const Descriptor&) = delete;
    Descriptor& operator=(const Descriptor&) = delete;
    ~Descriptor() {
        if (isOpen()) {
            ::close(number_);
        }
    }

    bool isOpen() const { return number_ >= 0; }
    int number() const { return number_; }

private:
    int number_;
};

Problem systemProblem(const Path& path, std::string_view action, int error, std::string remedy) {
    return {.message =
                fmt::format("Cannot {}: {}.", action, std::generic_category().message(error)),
            .remedy = std::move(remedy),
            .file = path.string()};
}

bool writeAll(const Descriptor& file, std::string_view bytes) {
    while (!bytes.empty()) {
        const ssize_t written = ::write(file.number(), bytes.data(), bytes.size());
        if (written < 0 && errno != EINTR) {
            return false;
        }
        bytes.remove_prefix(static_cast<std::size_t>(std::max<ssize_t>(written, 0)));
    }
    return true;
}

/// Zero, or the error of the step that failed.
int replaceThrough(const Path& temporary, const Path& target, std::string_view bytes) {
    struct stat old{};
    const bool exists = ::stat(target.c_str(), &old) == 0;
    if (exists && !S_ISREG(old.st_mode)) {
        return S_ISDIR(old.st_mode) ? EISDIR : ENOTSUP;
    }
    // Renaming would get round a read-only file, which its owner marked on purpose.
    if (exists && ::access(target.c_str(), W_OK) != 0) {
        return errno;
    }
    const Descriptor file(temporary, O_WRONLY | O_CREAT | O_EXCL);
    if (!file.isOpen()) {
        return errno;
    }
    if (exists) {
        // Some file systems (FAT, shares) have no permissions to keep, which is no reason to fail.
        ::fchmod(file.number(), old.st_mode & 07777U);
    }
    if (writeAll(file, bytes) && ::fsync(file.number()) == 0 &&
        ::rename(temporary.c_str(), target.c_str()) == 0) {
        return 0;
    }
    const int error = errno;
    ::unlink(temporary.c_str());
    return error;
}

Path followLinks(const Path& path) {
    std::error_code error;
    const Path real = fs::weakly_canonical(fs::absolute(path, error), error);
    return error ? path : real;
}

} // namespace

Result<std::string> readFile(const Path& path) {
    const auto failure = [&](int error) {
        return fail(
            systemProblem(path, "read this file", error, "Check its name and permissions."));
    };
    // Not blocking, so that a pipe given by mistake is refused instead of waited for.
    const Descriptor file(path, O_RDONLY | O_NONBLOCK);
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
    std::string bytes(static_cast<std::size_t>(status.st_size), '\0');
    for (std::size_t done = 0; done < bytes.size();) {
        const ssize_t count = ::read(file.number(), &bytes[done], bytes.size() - done);
        if (count == 0) {
            bytes.resize(done);
        } else if (count > 0) {
            done += static_cast<std::size_t>(count);
        } else if (errno != EINTR) {
            return failure(errno);
        }
    }
    return bytes;
}

Result<void> writeFileAtomically(const Path& path, std::string_view bytes) {
    const Path target = followLinks(path);
    const Path folder = target.parent_path();
    const Path temporary = folder / fmt::format(".gantry-{:08x}.tmp", std::random_device{}());
    if (const int error = replaceThrough(temporary, target, bytes); error != 0) {
        return fail(
            systemProblem(path, "write this file", error,
                          "Nothing was changed. Choose a writable folder with free space."));
    }
    // The new name survives a power cut only once its folder is on disk too.
    if (const Descriptor parent(folder, O_RDONLY | O_DIRECTORY); parent.isOpen()) {
        ::fsync(parent.number());
    }
    return {};
}

Result<void> makeFolders(const Path& path) {
    std::error_code error;
    fs::create_directories(path, error);
    if (error) {
        return fail(
            systemProblem(path, "make this folder", error.value(), "Choose another place."));
    }
    return {};
}

bool isInside(const Path& path, const Path& folder) {
    const Path relative = followLinks(path).lexically_relative(followLinks(folder));
    return !relative.empty() && *relative.begin() != "..";
}

Path programFolder() {
    std::error_code error;
    return fs::read_symlink("/proc/self/exe", error).parent_path();
}

} // namespace gantry
