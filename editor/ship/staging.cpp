#include "editor/ship/staging.h"

#include "editor/ship/manifest.h"

#include <QTemporaryDir>

#include <fmt/format.h>

namespace gantry {
namespace {

namespace fs = std::filesystem;

Problem cannot(std::string_view action, const Path& file, std::string_view cause) {
    return {.message = fmt::format("Cannot {}: {}.", action, cause),
            .remedy = "Check the permissions and the free space, or ship to another folder.",
            .file = file.string()};
}

bool isVacant(const Path& folder) {
    std::error_code error;
    return !fs::exists(folder, error) ||
           (fs::is_directory(folder, error) && fs::is_empty(folder, error));
}

/// Leaves the original where it is, so that the old game stays whole until the swap.
std::error_code duplicate(const fs::directory_entry& entry, const Path& copy) {
    std::error_code error;
    if (entry.is_symlink(error)) {
        fs::copy_symlink(entry, copy, error);
    } else if (entry.is_directory(error)) {
        fs::create_directory(copy, entry, error);
    } else if (fs::create_hard_link(entry, copy, error); error) {
        fs::copy_file(entry, copy, error);
    }
    return error;
}

/// Brings into `to` whatever is in `from` that shipping did not put there.
Result<void> keepAddedFiles(const Path& from, const Path& to, const std::set<Path>& shipped) {
    std::error_code error;
    fs::recursive_directory_iterator entry(from, error);
    for (; !error && entry != fs::end(entry); entry.increment(error)) {
        const Path name = entry->path().lexically_relative(from);
        if (shipped.contains(name)) {
            continue;
        }
        fs::create_directories((to / name).parent_path(), error);
        error = duplicate(*entry, to / name);
        if (error == std::errc::file_exists) {
            return fail({.message = "The game now needs this name, and Gantry did not make the "
                                    "file that has it.",
                         .remedy = "Move the file away, or ship to another folder.",
                         .file = entry->path().string()});
        }
        if (error) {
            break;
        }
    }
    if (error) {
        return fail(cannot("keep the files that were added here", from, error.message()));
    }
    return {};
}

} // namespace

Result<void> checkFolderIsOurs(const Path& folder) {
    if (isVacant(folder) || readManifest(folder)) {
        return {};
    }
    return fail({.message = "Something is already here that is not a game shipped by Gantry.",
                 .remedy = "Choose a new or empty folder.",
                 .file = folder.string()});
}

Path archiveOf(const Path& folder) {
    return Path(folder) += ".zip";
}

Result<Staging> Staging::beside(const Path& destination) {
    const Path parent = destination.parent_path();
    if (const auto made = makeFolders(parent); !made) {
        return fail(made.error());
    }
    auto work =
        std::make_unique<QTemporaryDir>(QString::fromStdString(parent / ".gantry-ship-XXXXXX"));
    if (!work->isValid()) {
        return fail(cannot("write in this folder", parent, work->errorString().toStdString()));
    }
    return Staging(destination, std::move(work));
}

Staging::Staging(Path destination, std::unique_ptr<QTemporaryDir> work)
    : destination_(std::move(destination)), work_(std::move(work)) {}

Staging::Staging(Staging&& other) noexcept = default;
Staging::~Staging() = default;

Path Staging::work() const {
    return work_->path().toStdString();
}

Path Staging::folder() const {
    return work() / "new" / destination_.filename();
}

Path Staging::archive() const {
    return archiveOf(folder());
}

Result<void> Staging::add(const Path& name, const CargoFile& file) {
    const Path* source = std::get_if<Path>(&file.content);
    // Copying the bytes, not the file, keeps an odd mode of the original from reaching players.
    const auto bytes = source ? readFile(*source) : std::get<std::string>(file.content);
    if (!bytes) {
        return fail(bytes.error());
    }
    const Path place = folder() / name;
    auto written = makeFolders(place.parent_path()).and_then([&] {
        return writeFileAtomically(place, *bytes);
    });
    if (!written) {
        written.error().file = (destination_ / name).string();
        return written;
    }
    if (file.isProgram) {
        // Some file systems (FAT, shares) have no permissions, which is no reason to fail.
        std::error_code ignored;
        fs::permissions(place,
                        fs::perms::owner_exec | fs::perms::group_exec | fs::perms::others_exec,
                        fs::perm_options::add, ignored);
    }
    added_.push_back(name);
    return {};
}

Result<void> Staging::commit() {
    // The folder may have changed while the game was being built.
    auto ready =
        checkFolderIsOurs(destination_).and_then([&] { return writeManifest(folder(), added_); });
    if (const auto shipped = readManifest(destination_); ready && shipped) {
        ready = keepAddedFiles(destination_, folder(), *shipped);
    }
    if (!ready) {
        return ready;
    }
    std::error_code error;
    std::vector<std::pair<Path, Path>> moves;
    if (fs::exists(destination_, error)) {
        moves.emplace_back(destination_, work() / "old");
    }
    moves.emplace_back(folder(), destination_);
    if (fs::exists(archive(), error)) {
        moves.emplace_back(archive(), archiveOf(destination_));
    }
    for (auto move = moves.begin(); move != moves.end(); ++move) {
        fs::rename(move->first, move->second, error);
        if (error) {
            const Problem problem = cannot("put the game in place", destination_, error.message());
            while (move != moves.begin()) {
                --move;
                fs::rename(move->second, move->first, error);
                // If the old game cannot be put back, it must at least not be deleted.
                work_->setAutoRemove(work_->autoRemove() && !error);
            }
            return fail(problem);
        }
    }
    return {};
}

} // namespace gantry
