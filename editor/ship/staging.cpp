#include "editor/ship/staging.h"

#include "editor/ship/manifest.h"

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
    return !isTaken(folder).value_or(true) ||
           (fs::is_directory(folder, error) && fs::is_empty(folder, error));
}

/// Leaves the original where it is, so that the old game stays whole until the swap.
std::error_code duplicate(const fs::directory_entry& entry, const Path& copy) {
    std::error_code error;
    if (entry.is_symlink(error)) {
        fs::copy_symlink(entry, copy, error);
    } else if (entry.is_directory(error)) {
        fs::create_directory(copy, entry, error);
    } else if (fs::create_hard_link(entry, copy, error);
               error && fs::copy_file(entry, copy, error)) {
        error = syncToDisk(copy);
    }
    return error;
}

/// Brings into `to` whatever is in `from` that shipping did not put there.
Result<void> keepAddedFiles(const Path& from, const Path& to, const Manifest& shipped) {
    std::error_code error;
    fs::recursive_directory_iterator entry(from, error);
    for (; !error && entry != fs::end(entry); entry.increment(error)) {
        const Path name = entry->path().lexically_relative(from);
        if (shipped.owns(name, *entry)) {
            continue;
        }
        fs::create_directories((to / name).parent_path(), error);
        error = error ? error : duplicate(*entry, to / name);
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

/// That of a vacant folder owns nothing.
Result<Manifest> manifestOf(const Path& folder) {
    if (auto manifest = isVacant(folder) ? Manifest() : readManifest(folder)) {
        return std::move(*manifest);
    }
    return fail({.message = "Something is already here that is not a game shipped by Gantry.",
                 .remedy = "Choose a new or empty folder.",
                 .file = folder.string()});
}

} // namespace

Result<void> checkFolderIsOurs(const Path& folder) {
    return manifestOf(folder).map([](const Manifest&) {});
}

Path archiveOf(const Path& folder) {
    return Path(folder) += ".zip";
}

Result<Staging> Staging::beside(const Path& destination) {
    const Path parent = destination.parent_path();
    if (const auto made = makeFolders(parent); !made) {
        return fail(made.error());
    }
    Staging staging(destination);
    return staging.batch_.status().map([&] { return std::move(staging); });
}

Staging::Staging(Path destination)
    : destination_(std::move(destination)), batch_(destination_.parent_path()) {}

Path Staging::folder() const {
    return batch_.workshop() / destination_.filename();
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
        ignored = syncToDisk(place);
    }
    added_.push_back(name);
    return {};
}

Result<void> Staging::commit() {
    // The folder may have changed while the game was being built.
    const auto shipped = manifestOf(destination_);
    auto ready = shipped.and_then([&](const Manifest&) { return writeManifest(folder(), added_); });
    if (ready && isTaken(destination_).value_or(true)) {
        ready = keepAddedFiles(destination_, folder(), *shipped);
    }
    if (!ready) {
        return ready;
    }
    batch_.put(folder(), destination_);
    if (isTaken(archive()).value_or(true)) {
        batch_.put(archive(), archiveOf(destination_));
    }
    return batch_.commit();
}

} // namespace gantry
