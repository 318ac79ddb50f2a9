#include "shared/project/crash_repair.h"

#include "shared/project/confinement.h"
#include "shared/project/file_batch.h"
#include "shared/project/file_walk.h"
#include "shared/project/project.h"

namespace gantry {

Problems repairAfterCrash(const Path& path) {
    std::error_code error;
    // The project's own file is not read, since it may be one of those to put back.
    const Path file = absolute(is_directory(path, error) ? path / projectFileName : path, error);
    if (const std::optional<Path> root = projectRootAbove(file)) {
        removeLeftoversBelow(*root);
        return recoverBatches(*root);
    }
    // A level that stands alone may sit in a home folder, which is too large to search.
    std::filesystem::directory_iterator entry(file.parent_path(), error);
    for (; !error && entry != end(entry); entry.increment(error)) {
        removeIfLeftover(entry->path());
    }
    return recoverBatches(file.parent_path());
}

} // namespace gantry
