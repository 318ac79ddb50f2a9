#include "editor/model/script_definitions.h"

#include <charconv>
#include <sstream>

namespace gantry {
namespace {

/// Zero if they do not say.
int revisionOf(std::string_view definitions) {
    constexpr std::string_view opening = "\n-- Revision ";
    int revision = 0;
    if (const std::size_t at = definitions.find(opening); at != std::string_view::npos) {
        definitions.remove_prefix(at + opening.size());
        std::from_chars(definitions.data(), definitions.data() + definitions.size(), revision);
    }
    return revision;
}

bool hasLinesBeyond(const std::string& text, const std::string& other) {
    std::istringstream lines(text);
    for (std::string line; std::getline(lines, line);) {
        if (other.find(line) == std::string::npos) {
            return true;
        }
    }
    return false;
}

/// Writing follows links, and those of a stranger's project could lead to any file.
Result<void> writeUnlessLinked(const Path& root, const Path& file, const std::string& text) {
    if (std::error_code error; is_symlink(file, error) || !isInside(file, root)) {
        return {};
    }
    return writeFileAtomically(file, text);
}

} // namespace

Result<void> refreshDefinitions(const AssetPaths& paths) {
    const Path& root = paths.projectRoot();
    const Path file = root / scriptDefinitions;
    if (std::error_code error; root.empty() || !is_regular_file(file, error)) {
        return {};
    }
    const auto old = readFile(file);
    const auto latest = readFile(paths.builtinRoot() / scriptDefinitions);
    if (!old || !latest) {
        return fail(old ? latest.error() : old.error());
    }
    if (!old->starts_with("---@meta") || revisionOf(*old) >= revisionOf(*latest)) {
        return {};
    }
    if (revisionOf(*old) == 0 && hasLinesBeyond(*old, *latest)) {
        if (auto kept = writeUnlessLinked(root, Path(file) += ".old", *old); !kept) {
            return kept;
        }
    }
    return writeUnlessLinked(root, file, *latest);
}

Result<void> provideDefinitions(const AssetPaths& paths) {
    const Path& root = paths.projectRoot();
    if (std::error_code error; root.empty() || exists(root / scriptDefinitions, error)) {
        return {};
    }
    return readFile(paths.builtinRoot() / scriptDefinitions).and_then([&](const std::string& text) {
        return writeUnlessLinked(root, root / scriptDefinitions, text);
    });
}

} // namespace gantry
