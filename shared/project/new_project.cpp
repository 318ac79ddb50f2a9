#include "shared/project/new_project.h"

#include "shared/core/hash.h"

#include <fmt/format.h>

#include <algorithm>
#include <random>

namespace gantry {
namespace {

namespace fs = std::filesystem;

Path templatesFolder() {
    return dataFolder() / "levels";
}

/// Copies the bytes alone, so that a read-only installation still gives a project to edit.
Result<void> copyFiles(const Path& from, const Path& to) {
    std::error_code error;
    fs::recursive_directory_iterator entry(from, error);
    for (; !error && entry != fs::end(entry); entry.increment(error)) {
        const Path copy = to / entry->path().lexically_relative(from);
        auto copied = entry->is_directory(error)
                          ? makeFolders(copy)
                          : readFile(entry->path()).and_then([&](const std::string& bytes) {
                                return writeFileAtomically(copy, bytes);
                            });
        if (!copied) {
            return copied;
        }
    }
    if (error) {
        return fail({.message = fmt::format("Cannot read this template: {}.", error.message()),
                     .remedy = "Install Gantry again.",
                     .file = from.string()});
    }
    return {};
}

Result<Project> giveIdentity(Project project) {
    project.file.name = project.root.filename().string();
    std::random_device source;
    project.file.id = formatHex(std::uniform_int_distribution<std::uint64_t>()(source));
    return writeFileAtomically(project.root / projectFileName, writeProjectFile(project.file))
        .map([&] { return std::move(project); });
}

void removeCopies(const Path& from, const Path& to) {
    std::error_code error;
    fs::directory_iterator entry(from, error);
    for (; !error && entry != fs::end(entry); entry.increment(error)) {
        fs::remove_all(to / entry->path().filename(), error);
    }
}

} // namespace

std::vector<std::string> projectTemplates() {
    std::vector<std::string> names;
    std::error_code error;
    fs::directory_iterator entry(templatesFolder(), error);
    for (; !error && entry != fs::end(entry); entry.increment(error)) {
        if (fs::exists(entry->path() / projectFileName, error)) {
            names.push_back(entry->path().filename().string());
        }
    }
    std::ranges::sort(names);
    return names;
}

Result<Project> newProject(const Path& folder, std::string_view templateName) {
    const std::vector<std::string> templates = projectTemplates();
    if (std::ranges::find(templates, templateName) == templates.end()) {
        return fail({.message = fmt::format("There is no template \"{}\".", templateName),
                     .remedy = templates.empty() ? "Install Gantry again."
                                                 : fmt::format("Choose one of: {}.",
                                                               fmt::join(templates, ", "))});
    }
    if (const auto made = makeFolders(folder); !made) {
        return fail(made.error());
    }
    if (std::error_code error; !fs::is_empty(folder, error)) {
        return fail({.message = "This folder is not empty.",
                     .remedy = "Start the project in a new or empty folder.",
                     .file = folder.string()});
    }
    const Path source = templatesFolder() / templateName;
    auto project = copyFiles(source, folder)
                       .and_then([&] { return openProject(folder); })
                       .and_then(giveIdentity);
    if (!project) {
        removeCopies(source, folder);
    }
    return project;
}

} // namespace gantry
