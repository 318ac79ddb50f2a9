#include "shared/project/file_walk.h"

#include "shared/format/project_file.h"
#include "shared/project/asset_paths.h"

#include <algorithm>

namespace gantry {
namespace {

namespace fs = std::filesystem;

bool holdsShippedGame(const fs::directory_entry& entry) {
    std::error_code error;
    return entry.is_directory(error) &&
           fs::exists(entry.path() / shippedProjectFolder / projectFileName, error);
}

} // namespace

std::vector<std::string> filesBelow(const Path& root) {
    constexpr int maxEntries = 20'000;
    std::vector<std::string> found;
    std::error_code error;
    fs::recursive_directory_iterator entry(root, fs::directory_options::skip_permission_denied,
                                           error);
    for (int seen = 0; !error && entry != fs::end(entry) && seen < maxEntries; ++seen) {
        // The next shipping replaces a shipped game's files, so nothing may come to rely on them.
        if (entry->path().filename().string().starts_with('.') || holdsShippedGame(*entry)) {
            entry.disable_recursion_pending();
        } else if (!entry->is_directory(error)) {
            found.push_back(entry->path().lexically_relative(root).string());
        }
        entry.increment(error);
    }
    std::ranges::sort(found);
    return found;
}

} // namespace gantry
