#include "shared/project/new_project.h"

#include "shared/core/hash.h"
#include "shared/project/confinement.h"
#include "shared/project/file_batch.h"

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
Result<void> copyFiles(const Path& from, FileBatch& batch) {
    std::error_code error;
    fs::recursive_directory_iterator entry(from, error);
    for (; !error && entry != fs::end(entry); entry.increment(error)) {
        const Path name = entry->path().lexically_relative(from);
        if (name == projectFileName || entry->is_directory(error)) {
            continue;
        }
        const auto bytes = readFile(entry->path());
        if (!bytes) {
            return fail(bytes.error());
        }
        batch.write(name, *bytes);
    }
    if (error) {
        return fail({.message = fmt::format("Cannot read this template: {}.", error.message()),
                     .remedy = "Install Gantry again.",
                     .file = from.string()});
    }
    return {};
}

Result<Project> copyTemplate(Project project, const Path& folder) {
    FileBatch batch(folder);
    const Path source = std::exchange(project.root, absolutePath(folder));
    project.file.name = project.root.filename().string();
    std::random_device random;
    project.file.id = formatHex(std::uniform_int_distribution<std::uint64_t>()(random));
    return copyFiles(source, batch)
        .and_then([&] {
            // Last, so that the folder is no project until it is a whole one.
            batch.write(projectFileName, writeProjectFile(project.file));
            return batch.commit();
        })
        .map([&] { return std::move(project); });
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
    // An earlier try may have been cut short.
    recoverBatches(folder);
    if (std::error_code error; !fs::is_empty(folder, error)) {
        return fail({.message = "This folder is not empty.",
                     .remedy = "Start the project in a new or empty folder.",
                     .file = folder.string()});
    }
    return openProject(templatesFolder() / templateName).and_then([&](Project model) {
        return copyTemplate(std::move(model), folder);
    });
}

} // namespace gantry
