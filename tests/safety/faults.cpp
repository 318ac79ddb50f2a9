#include "tests/safety/faults.h"

#include <dlfcn.h>
#include <fcntl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <cstdarg>
#include <filesystem>
#include <stdexcept>

namespace gantry::test {
namespace {

struct Plan {
    Trouble trouble;
    std::vector<std::string> calls;
};

thread_local Plan* plan = nullptr;

int failWith(int error) {
    errno = error;
    return -1;
}

bool isOnPlainDisk() {
    return plan != nullptr && plan->trouble.isPlainDisk;
}

bool strikes(const char* name, const std::string& subject = {}) {
    if (plan == nullptr) {
        return false;
    }
    const auto step = std::ssize(plan->calls);
    plan->calls.push_back(subject.empty() ? name : name + (' ' + subject));
    const Trouble& trouble = plan->trouble;
    if (trouble.fault == Fault::Kills && step == trouble.step) {
        std::ignore = std::raise(SIGKILL);
    }
    return trouble.fault == Fault::KeepsFailing ? step >= trouble.step : step == trouble.step;
}

template <class Answer = int, class... Arguments>
Answer callLibrary(const char* name, Arguments... arguments) {
    return reinterpret_cast<Answer (*)(Arguments...)>(dlsym(RTLD_NEXT, name))(arguments...);
}

template <class Answer = int, class... Arguments>
Answer passOn(const char* name, const char* subject, Arguments... arguments) {
    return strikes(name, subject) ? failWith(EIO) : callLibrary<Answer>(name, arguments...);
}

} // namespace

// The program's own symbols come before those of the C library, even for the C++ library.
#define IN_PLACE_OF(symbol, Answer, function, parameters)                                          \
    Answer function parameters __asm__(symbol);                                                    \
    Answer function parameters

IN_PLACE_OF("open", int, faultyOpen, (const char* path, int flags, ...)) {
    std::va_list rest;
    va_start(rest, flags);
    const bool isUnnamed = (flags & O_TMPFILE) == O_TMPFILE;
    const mode_t mode = isUnnamed || (flags & O_CREAT) != 0 ? va_arg(rest, mode_t) : 0;
    va_end(rest);
    if (isUnnamed && isOnPlainDisk()) {
        return failWith(ENOTSUP);
    }
    using Open = int (*)(const char*, int, ...);
    return strikes("open", path)
               ? failWith(EIO)
               : reinterpret_cast<Open>(dlsym(RTLD_NEXT, "open"))(path, flags, mode);
}

IN_PLACE_OF("write", ssize_t, faultyWrite, (int file, const void* bytes, size_t count)) {
    return passOn<ssize_t>("write", "", file, bytes, count);
}

/// Nothing is really waited for, since a kill loses nothing that the system has taken.
IN_PLACE_OF("fsync", int, faultySync, (int file)) {
    std::error_code ignored;
    const auto path =
        std::filesystem::read_symlink("/proc/self/fd/" + std::to_string(file), ignored);
    return strikes("fsync", path) ? failWith(EIO) : 0;
}

/// A file is closed even when closing fails.
IN_PLACE_OF("close", int, faultyClose, (int file)) {
    const bool fails = strikes("close");
    const int cause = errno;
    const int answer = callLibrary("close", file);
    errno = answer == 0 ? cause : errno;
    return fails ? failWith(EIO) : answer;
}

IN_PLACE_OF("fchmod", int, faultyMode, (int file, mode_t mode)) {
    return passOn("fchmod", "", file, mode);
}

IN_PLACE_OF("fchown", int, faultyOwner, (int file, uid_t user, gid_t group)) {
    return passOn("fchown", "", file, user, group);
}

IN_PLACE_OF("flock", int, faultyLock, (int file, int operation)) {
    return passOn("flock", "", file, operation);
}

IN_PLACE_OF("link", int, faultyLink, (const char* from, const char* to)) {
    return isOnPlainDisk() ? failWith(EPERM) : passOn("link", to, from, to);
}

IN_PLACE_OF("linkat", int, faultyLinkAt,
            (int here, const char* from, int there, const char* to, int flags)) {
    return passOn("linkat", to, here, from, there, to, flags);
}

IN_PLACE_OF("rename", int, faultyRename, (const char* from, const char* to)) {
    return passOn("rename", to, from, to);
}

IN_PLACE_OF("renameat2", int, faultyRenameAt,
            (int here, const char* from, int there, const char* to, unsigned flags)) {
    return isOnPlainDisk() ? failWith(EINVAL)
                           : passOn("renameat2", to, here, from, there, to, flags);
}

IN_PLACE_OF("mkdir", int, faultyMakeFolder, (const char* path, mode_t mode)) {
    return passOn("mkdir", path, path, mode);
}

IN_PLACE_OF("rmdir", int, faultyRemoveFolder, (const char* path)) {
    return passOn("rmdir", path, path);
}

IN_PLACE_OF("remove", int, faultyRemove, (const char* path)) {
    return passOn("remove", path, path);
}

IN_PLACE_OF("unlink", int, faultyUnlink, (const char* path)) {
    return passOn("unlink", path, path);
}

IN_PLACE_OF("unlinkat", int, faultyUnlinkAt, (int folder, const char* path, int flags)) {
    return passOn("unlinkat", path, folder, path, flags);
}

Attempt attemptWith(const Trouble& trouble, const std::function<bool()>& action) {
    Plan own{trouble};
    const auto act = [&] {
        const std::unique_ptr<Plan, void (*)(Plan*)> armed(plan = &own,
                                                           [](Plan*) { plan = nullptr; });
        return action();
    };
    if (trouble.fault != Fault::Kills) {
        const bool hasSucceeded = act();
        return {hasSucceeded, std::move(own.calls)};
    }
    const pid_t child = fork();
    if (child == 0) {
        [&]() noexcept { act(); }();
        _exit(0);
    }
    int status = 0;
    if (waitpid(child, &status, 0) != child || !WIFSIGNALED(status) ||
        WTERMSIG(status) != SIGKILL) {
        throw std::runtime_error("The kill did not strike.");
    }
    return {};
}

} // namespace gantry::test
