#include "shared/project/confinement.h"

#include "shared/core/disk.h"
#include "shared/core/text.h"
#include "shared/format/project_file.h"

#include <algorithm>

namespace gantry {

bool isInProject(const Path& path, const Path& root) {
    const std::optional<Path> real = realPath(path);
    const std::optional<Path> realRoot = realPath(root);
    // The system would read a path only as far as a zero byte.
    if (!real || !realRoot || path.native().find('\0') != std::string::npos) {
        return false;
    }
    const Path relative = real->lexically_relative(*realRoot);
    return std::none_of(relative.begin(), relative.end(),
                        [](const Path& part) { return part == ".." || isGitFolder(part); });
}

bool isGitFolder(const Path& name) {
    return lowerCase(name.native()) == ".git";
}

Problem leadsOutside(const Path& path) {
    return {.message = "This leads outside the project.",
            .remedy = "Put a copy in the project, in place of the link or path.",
            .file = path.string()};
}

Result<void> checkInProject(const Path& path, const Path& root) {
    return isInProject(path, root) ? Result<void>() : fail(leadsOutside(path));
}

Path absolutePath(const Path& path) {
    std::error_code error;
    const Path whole = absolute(path, error).lexically_normal();
    return whole.has_filename() ? whole : whole.parent_path();
}

std::optional<Path> projectRootAbove(const Path& file) {
    std::error_code error;
    for (Path folder = absolutePath(file); folder.has_relative_path();) {
        folder = folder.parent_path();
        if (exists(folder / projectFileName, error)) {
            return folder;
        }
    }
    return std::nullopt;
}

Result<void> checkStaysInItsProject(const Path& file) {
    const std::optional<Path> root = projectRootAbove(file);
    return root ? checkInProject(file, *root) : Result<void>();
}

} // namespace gantry
