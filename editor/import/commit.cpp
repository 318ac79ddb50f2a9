#include "editor/import/commit.h"

#include <QTemporaryDir>

#include <fmt/format.h>

#include <algorithm>

namespace gantry {
namespace {

/// One file on its way into the project.
struct Move {
    Path target;
    Path fresh; ///< Its new content, in the staging folder.
    Path old;   ///< Where what it replaces is kept until all is done. Empty if it is new.
};

Problem cannotWrite(const Path& target, const std::string& cause) {
    return {.message = fmt::format("The import cannot write here: {}.", cause),
            .remedy = "Nothing was imported.",
            .file = target.string()};
}

Result<void> checkTarget(const Path& root, const ImportedFile& file) {
    const Path target = root / file.path;
    std::error_code error;
    if (Path(file.path).is_absolute() || !isInside(target, root)) {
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

Result<Move> stage(const Path& root, const ImportedFile& file, const Path& fresh) {
    if (const auto allowed = checkTarget(root, file); !allowed) {
        return fail(allowed.error());
    }
    const auto copied = file.copyOf.empty() ? Result<std::string>() : readFile(file.copyOf);
    if (!copied) {
        return fail(copied.error());
    }
    std::error_code error;
    Move move{.target = weakly_canonical(root / file.path, error), .fresh = fresh};
    if (error) {
        return fail(cannotWrite(root / file.path, error.message()));
    }
    if (auto written = writeFileAtomically(fresh, file.copyOf.empty() ? file.bytes : *copied);
        !written) {
        written.error().file = move.target.string();
        return fail(written.error());
    }
    if (const auto before = status(move.target, error); exists(before)) {
        permissions(fresh, before.permissions(), error);
        move.old = fresh.string() + ".old";
        if (!copy_file(move.target, move.old, error)) {
            return fail(cannotWrite(move.target, error.message()));
        }
    }
    return move;
}

/// Adds the folders that it makes to `made`, the outermost first.
void makeParents(const Path& file, std::vector<Path>& made, std::error_code& error) {
    const Path folder = file.parent_path();
    if (exists(folder, error) || error) {
        return;
    }
    makeParents(folder, made, error);
    if (!error && create_directory(folder, error)) {
        made.push_back(folder);
    }
}

void takeBack(std::span<const Move> done, std::span<const Path> folders) {
    std::error_code ignored;
    for (const Move& move : done) {
        if (move.old.empty()) {
            remove(move.target, ignored);
        } else {
            rename(move.old, move.target, ignored);
        }
    }
    std::for_each(folders.rbegin(), folders.rend(),
                  [&](const Path& folder) { remove(folder, ignored); });
}

Result<void> putInPlace(std::span<const Move> moves) {
    std::vector<Path> folders;
    for (std::size_t index = 0; index < moves.size(); ++index) {
        std::error_code error;
        makeParents(moves[index].target, folders, error);
        if (!error) {
            rename(moves[index].fresh, moves[index].target, error);
        }
        if (error) {
            takeBack(moves.first(index), folders);
            return fail(cannotWrite(moves[index].target, error.message()));
        }
    }
    return {};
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

    // Everything that can be slow or run out of room happens here, before any file is touched.
    const QTemporaryDir staging(QString::fromStdString((root / ".importing-XXXXXX").string()));
    if (!staging.isValid()) {
        return fail(cannotWrite(root, staging.errorString().toStdString()));
    }
    std::vector<Move> moves;
    for (std::size_t index = 0; index < files.size(); ++index) {
        const ImportedFile& file = *files[index];
        const double done = static_cast<double>(index) / static_cast<double>(files.size());
        if (auto going = request.reach("Writing " + file.path, done); !going) {
            return going;
        }
        if (holdsSame(root / file.path, file)) {
            continue;
        }
        auto move = stage(root, file, Path(staging.path().toStdString()) / std::to_string(index));
        if (!move) {
            return fail(move.error());
        }
        moves.push_back(std::move(*move));
    }
    return request.reach("Finishing", 1).and_then([&] { return putInPlace(moves); });
}

} // namespace gantry
