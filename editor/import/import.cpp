#include "editor/import/import.h"

#include <fmt/format.h>

#include <algorithm>

namespace gantry {
namespace {

constexpr std::size_t maxNameBytes = 120;

bool sameContent(const ImportedFile& one, const ImportedFile& other) {
    if (!one.copyOf.empty()) {
        return one.copyOf == other.copyOf || holdsSame(one.copyOf, other);
    }
    return other.copyOf.empty() ? one.bytes == other.bytes : holdsSame(other.copyOf, one);
}

/// Whether `file` can go to `path` with nothing lost.
bool fits(const Import& import, const Project& project, const std::string& path,
          const ImportedFile& file) {
    const auto planned = std::ranges::find(import.files, path, &ImportedFile::path);
    if (planned != import.files.end()) {
        return sameContent(*planned, file);
    }
    std::error_code error;
    const Path target = project.root / path;
    return file.replaces || !exists(symlink_status(target, error)) || holdsSame(target, file);
}

void place(Import& import, const std::string& path, ImportedFile file) {
    if (std::ranges::find(import.files, path, &ImportedFile::path) == import.files.end()) {
        file.path = path;
        import.files.push_back(std::move(file));
    }
}

} // namespace

Result<void> ImportRequest::reach(std::string_view step, double done) const {
    if (progress) {
        progress(step, done);
    }
    if (stop.stop_requested()) {
        return fail({.message = "The import was cancelled, and the project is as it was.",
                     .file = source.string(),
                     .rule = std::string(cancelledRule)});
    }
    return {};
}

std::string Import::add(const Project& project, ImportedFile file) {
    if (!file.copyOf.empty() && isInside(file.copyOf, project.root)) {
        return project.referenceTo(file.copyOf);
    }
    std::string path = file.path;
    for (int number = 2; !fits(*this, project, path, file); ++number) {
        path = numbered(file.path, number);
        file.replaces = false;
    }
    place(*this, path, std::move(file));
    return path;
}

std::string Import::addFolder(const Project& project, const std::string& folder,
                              std::vector<ImportedFile> together) {
    std::string chosen = folder;
    const auto fitsThere = [&](const ImportedFile& file) {
        return fits(*this, project, chosen + '/' + file.path, file);
    };
    for (int number = 2; !std::ranges::all_of(together, fitsThere); ++number) {
        chosen = fmt::format("{}-{}", folder, number);
    }
    for (ImportedFile& file : together) {
        const std::string path = chosen + '/' + file.path;
        place(*this, path, std::move(file));
    }
    return chosen;
}

void Import::warn(const Path& file, std::string message, std::string remedy) {
    warnings.push_back({.message = std::move(message),
                        .remedy = std::move(remedy),
                        .severity = Severity::Warning,
                        .file = file.string()});
}

std::string safeFileName(std::string_view name) {
    constexpr std::string_view unsafe = "/\\:*?\"<>|# ";
    std::string safe;
    for (const char letter : name) {
        const auto byte = static_cast<unsigned char>(letter);
        const bool continuesLetter = (byte & 0xc0U) == 0x80U;
        if (safe.size() >= maxNameBytes && !continuesLetter) {
            break;
        }
        if (byte >= ' ' && unsafe.find(letter) == std::string_view::npos) {
            safe += letter;
        } else if (!safe.ends_with('-')) {
            safe += '-';
        }
    }
    safe.erase(0, safe.find_first_not_of(".-"));
    safe.erase(safe.find_last_not_of(".-") + 1);
    return safe.empty() ? "unnamed" : safe;
}

std::string numbered(const std::string& path, int number) {
    const std::size_t name = path.rfind('/') + 1;
    const std::size_t endings = std::min(path.find('.', name + 1), path.size());
    return fmt::format("{}-{}{}", path.substr(0, endings), number, path.substr(endings));
}

bool holdsSame(const Path& target, const ImportedFile& file) {
    std::error_code error;
    const auto size = file.copyOf.empty() ? file.bytes.size() : file_size(file.copyOf, error);
    if (error || file_size(target, error) != size || error) {
        return false;
    }
    const auto held = readFile(target);
    if (!held || file.copyOf.empty()) {
        return held && *held == file.bytes;
    }
    const auto wanted = readFile(file.copyOf);
    return wanted && *held == *wanted;
}

} // namespace gantry
