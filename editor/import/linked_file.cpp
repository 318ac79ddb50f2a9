#include "editor/import/linked_file.h"

#include "shared/core/text.h"

#include <algorithm>
#include <optional>

namespace gantry {
namespace {

namespace fs = std::filesystem;

std::optional<Path> inAnyCase(Path found, const Path& relative) {
    std::error_code error;
    for (const Path& step : relative) {
        Path next = found / step;
        if (!exists(next, error)) {
            fs::directory_iterator entry(found, error);
            for (; !error && entry != fs::end(entry); entry.increment(error)) {
                if (lowerCase(entry->path().filename().native()) == lowerCase(step.native())) {
                    next = entry->path();
                }
            }
        }
        found = next;
    }
    if (!is_regular_file(found, error)) {
        return std::nullopt;
    }
    // Folding `..` away is wrong where it follows a link to a folder.
    const Path tidy = found.lexically_normal();
    return equivalent(tidy, found, error) ? tidy : found;
}

} // namespace

Path findLinkedFile(const Path& folder, std::string_view written) {
    std::string portable(written);
    std::ranges::replace(portable, '\\', '/');
    const Path whole(portable);
    for (auto first = whole.begin(); first != whole.end(); ++first) {
        Path tail;
        std::for_each(first, whole.end(), [&](const Path& step) { tail /= step; });
        if (const auto found = inAnyCase(folder, tail)) {
            return *found;
        }
    }
    return (folder / whole).lexically_normal();
}

bool cameWith(const Path& document, const Path& file) {
    std::error_code error;
    const Path way = relative(file, document.parent_path(), error);
    // The way out of a folder starts with a dot too.
    return !way.empty() && std::ranges::none_of(way, [](const Path& step) {
        return step.native().starts_with('.');
    });
}

} // namespace gantry
