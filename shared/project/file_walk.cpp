#include "shared/project/file_walk.h"

#include "shared/core/disk.h"
#include "shared/format/project_file.h"
#include "shared/project/asset_paths.h"
#include "shared/project/confinement.h"

#include <algorithm>

namespace gantry {
namespace {

namespace fs = std::filesystem;

bool holdsShippedGame(const fs::directory_entry& entry) {
    std::error_code error;
    return entry.is_directory(error) &&
           fs::exists(entry.path() / shippedProjectFolder / projectFileName, error);
}

/// Enters no link, and no folder for which `visit` is told that it is passed over.
template <class Visit>
void walkBelow(const Path& root, const Path& folder, Visit visit) {
    constexpr int mostOutsideAProject = 20'000;
    std::error_code error;
    const bool isProject = fs::exists(root / projectFileName, error);
    fs::recursive_directory_iterator entry(folder, fs::directory_options::skip_permission_denied,
                                           error);
    for (int seen = 0;
         !error && entry != fs::end(entry) && (isProject || seen < mostOutsideAProject); ++seen) {
        // The next shipping replaces a shipped game's files, so nothing may come to rely on them.
        const bool isPassedOver =
            entry->path().filename().string().starts_with('.') || holdsShippedGame(*entry);
        if (isPassedOver) {
            entry.disable_recursion_pending();
        }
        visit(*entry, isPassedOver);
        entry.increment(error);
    }
}

} // namespace

FoundFiles findFiles(const Path& root, const Path& folder) {
    FoundFiles found;
    std::error_code error;
    const Path top = folder.empty() ? root : root / folder;
    if (!folder.empty() && fs::is_symlink(top, error) && !isInProject(top, root)) {
        found.linksOut.push_back(folder.string());
        return found;
    }
    walkBelow(root, top, [&](const fs::directory_entry& entry, bool isPassedOver) {
        if (!isPassedOver && !entry.is_directory(error)) {
            const bool leadsOut = entry.is_symlink(error) && !isInProject(entry.path(), root);
            (leadsOut ? found.linksOut : found.files)
                .push_back(entry.path().lexically_relative(root).string());
        }
    });
    std::ranges::sort(found.files);
    std::ranges::sort(found.linksOut);
    return found;
}

std::vector<std::string> filesBelow(const Path& root) {
    return findFiles(root).files;
}

void removeLeftoversBelow(const Path& root) {
    walkBelow(root, root,
              [](const fs::directory_entry& entry, bool) { removeIfLeftover(entry.path()); });
}

} // namespace gantry
