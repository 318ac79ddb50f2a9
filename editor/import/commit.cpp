#include "editor/import/commit.h"

#include "shared/project/confinement.h"
#include "shared/project/file_batch.h"

#include <fmt/format.h>

namespace gantry {
namespace {

Problem cannotWrite(const Path& target, const std::string& cause) {
    return {.message = fmt::format("The import cannot write here: {}.", cause),
            .remedy = "Nothing was imported.",
            .file = target.string()};
}

Result<void> checkTarget(const Path& root, const ImportedFile& file) {
    const Path target = root / file.path;
    std::error_code error;
    if (Path(file.path).is_absolute() || !isInProject(target, root)) {
        return fail(cannotWrite(target, "it lies outside the project"));
    }
    if (is_directory(target, error)) {
        return fail(cannotWrite(target, "a folder has that name"));
    }
    if (!file.replaces && exists(symlink_status(target, error))) {
        return fail(cannotWrite(target, "another file has that name"));
    }
    return {};
}

/// `gantry.json` as it is on disk now, with the levels that it lacks.
Result<std::optional<ImportedFile>> listing(const Project& project,
                                            const std::vector<std::string>& levels) {
    if (project.standsAlone || levels.empty()) {
        return std::nullopt;
    }
    auto now = openProject(project.root);
    if (!now) {
        return fail(now.error());
    }
    const std::size_t listed = now->file.levels.size();
    for (const std::string& level : levels) {
        if (!now->numberOf(project.root / level)) {
            now->file.levels.push_back(level);
        }
    }
    if (now->file.levels.size() == listed) {
        return std::nullopt;
    }
    return ImportedFile{.path = std::string(projectFileName),
                        .bytes = writeProjectFile(now->file),
                        .replaces = true};
}

Result<void> stage(const Path& root, const ImportedFile& file, FileBatch& batch) {
    if (isInProject(root / file.path, root) && holdsSame(root / file.path, file)) {
        return {};
    }
    return checkTarget(root, file)
        .and_then(
            [&] { return file.copyOf.empty() ? Result<std::string>() : readFile(file.copyOf); })
        .and_then([&](const std::string& copied) {
            batch.write(file.path, file.copyOf.empty() ? file.bytes : copied);
            return batch.status();
        });
}

} // namespace

Result<void> commitImport(const ImportRequest& request, const Import& import, bool listLevels) {
    const Path& root = request.project.root;
    const auto list =
        listing(request.project, listLevels ? import.levels : std::vector<std::string>());
    if (!list) {
        return fail(list.error());
    }
    std::vector<const ImportedFile*> files;
    files.reserve(import.files.size() + 1);
    for (const ImportedFile& file : import.files) {
        files.push_back(&file);
    }
    if (*list) {
        files.push_back(&**list);
    }

    FileBatch batch(root);
    for (std::size_t index = 0; index < files.size(); ++index) {
        const ImportedFile& file = *files[index];
        const double done = static_cast<double>(index) / static_cast<double>(files.size());
        auto staged = request.reach("Writing " + file.path, done).and_then([&] {
            return stage(root, file, batch);
        });
        if (!staged) {
            return staged;
        }
    }
    return request.reach("Finishing", 1).and_then([&] { return batch.commit(); });
}

} // namespace gantry
