#include "editor/model/folder_lock.h"

#include <fcntl.h>

#include <thread>

namespace gantry {

FolderLock::FolderLock(const Path& folder) : folder_(folder, O_RDONLY | O_DIRECTORY) {}

Result<FolderLock> FolderLock::take(const Path& folder, std::chrono::milliseconds patience) {
    const auto deadline = std::chrono::steady_clock::now() + patience;
    FolderLock lock(folder);
    while (lock.folder_.isOpen() && !lock.folder_.claim()) {
        if (std::chrono::steady_clock::now() >= deadline) {
            return fail({.message = "Another editor is writing in this folder.",
                         .remedy = "Try again in a moment.",
                         .file = folder.string()});
        }
        std::this_thread::sleep_for(std::chrono::milliseconds(1));
    }
    return lock;
}

Result<FolderLock> FolderLock::around(const Path& file) {
    constexpr std::chrono::seconds longestWrite{10};
    return take(realPath(file).value_or(file).parent_path(), longestWrite);
}

} // namespace gantry
