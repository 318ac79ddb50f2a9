#include "shared/project/change_record.h"

#include "shared/core/disk.h"
#include "shared/core/hash.h"
#include "shared/project/confinement.h"

#include <fcntl.h>
#include <fmt/format.h>
#include <unistd.h>

#include <cstdio>
#include <set>
#include <sstream>

namespace gantry {
namespace {

namespace fs = std::filesystem;
using StepKind = FileStep::Kind;

constexpr std::string_view recordName = "record";
constexpr std::string_view recordHeader = "gantry-changes 1\n";

/// Not JSON, since a file's name need not be UTF-8. A zero byte ends each step.
std::string recordText(std::span<const FileStep> steps) {
    std::string text(recordHeader);
    for (const auto& [kind, number, path, content] : steps) {
        text += fmt::format("{} {} {} {}", static_cast<char>(kind), number, content, path.native());
        text += '\0';
    }
    return text;
}

std::optional<std::vector<FileStep>> stepsIn(const std::string& text) {
    if (!text.starts_with(recordHeader)) {
        return std::nullopt;
    }
    std::vector<FileStep> steps;
    std::istringstream stream(text.substr(recordHeader.size()));
    for (char kind = 0; stream >> kind;) {
        FileStep step{.kind = static_cast<StepKind>(kind), .number = 0};
        std::string path;
        stream >> step.number >> step.content;
        if (!std::getline(stream.ignore(), path, '\0') ||
            std::string_view("farx").find(kind) == std::string_view::npos) {
            return std::nullopt;
        }
        step.path = path;
        steps.push_back(std::move(step));
    }
    return steps;
}

Result<void> renameOver(const Path& from, const Path& to) {
    std::error_code error;
    fs::rename(from, to, error);
    return asResult(error, to);
}

Result<void> renameToFreeName(const Path& from, const Path& to) {
    if (::renameat2(AT_FDCWD, from.c_str(), AT_FDCWD, to.c_str(), RENAME_NOREPLACE) == 0) {
        return {};
    }
    if (errno != EINVAL && errno != ENOSYS) {
        return asResult({errno, std::generic_category()}, to);
    }
    // This file system cannot look and rename in one step.
    return isTaken(to).and_then([&](bool taken) {
        return taken ? asResult(make_error_code(std::errc::file_exists), to) : renameOver(from, to);
    });
}

/// Nothing if the name is free.
Result<std::optional<std::uint64_t>> markIfTaken(const Path& path) {
    return isTaken(path).and_then([&](bool taken) -> Result<std::optional<std::uint64_t>> {
        return taken ? contentMark(path).map([](auto mark) { return std::optional(mark); })
                     : std::nullopt;
    });
}

Result<void> keepBeside(const Path& old, const Path& target, Problems& warnings) {
    Path aside;
    for (int number = 1; aside.empty() || isTaken(aside).value_or(false); ++number) {
        aside = Path(target) += fmt::format(".before-{}", number);
    }
    warnings.push_back(
        {.message = "This has been changed since, so it was not taken back.",
         .remedy = fmt::format("What it was before is now \"{}\".", aside.filename().string()),
         .severity = Severity::Warning,
         .file = target.string()});
    return renameToFreeName(old, aside);
}

/// By names, sizes and times, since a shipped game is large. A sum, since their order is not fixed.
std::uint64_t folderMark(const Path& folder, std::error_code& error) {
    std::uint64_t sum = 0;
    fs::recursive_directory_iterator entry(folder, error);
    for (; !error && entry != fs::end(entry); entry.increment(error)) {
        Hasher hasher;
        hasher.addText(entry->path().lexically_relative(folder).native());
        if (std::error_code ignored; fs::is_regular_file(entry->symlink_status(ignored))) {
            hasher.addNumber(entry->file_size(ignored));
            hasher.addNumber(entry->last_write_time(ignored).time_since_epoch().count());
        }
        sum += hasher.result();
    }
    return sum;
}

} // namespace

Result<void> asResult(const std::error_code& error, const Path& path) {
    if (error) {
        return fail({.message = fmt::format("Cannot change this: {}.", error.message()),
                     .remedy = "Check the permissions and the free space.",
                     .file = path.string()});
    }
    return {};
}

Result<Path> nameInProject(const Path& path, const Path& root) {
    const Path name = path.filename();
    const std::optional<Path> folder = realPath(path.parent_path());
    if (!folder || name.empty() || name == "." || name == ".." || isGitFolder(name) ||
        !isInProject(*folder, root)) {
        return fail(leadsOutside(path));
    }
    return *folder / name;
}

Result<bool> isTaken(const Path& path) {
    std::error_code error;
    if (fs::symlink_status(path, error).type() == fs::file_type::not_found) {
        return false;
    }
    return asResult(error, path).map([] { return true; });
}

Result<std::uint64_t> contentMark(const Path& path) {
    std::error_code error;
    const fs::file_status status = fs::symlink_status(path, error);
    Hasher hasher;
    if (fs::is_symlink(status)) {
        hasher.addText(fs::read_symlink(path, error).native());
    } else if (fs::is_directory(status)) {
        hasher.addNumber(folderMark(path, error));
    } else if (const auto bytes = readFile(path)) {
        hasher.addText(*bytes);
    } else {
        return fail(bytes.error());
    }
    return asResult(error, path).map([&] { return hasher.result(); });
}

Result<ChangeRecord> ChangeRecord::read(const Path& root, const Path& work) {
    const Path file = work / recordName;
    const auto text = isTaken(file).and_then([&](bool taken) {
        return taken ? checkInProject(file, work).and_then([&] { return readFile(file); })
                     : std::string(recordHeader);
    });
    return text.and_then([&](const std::string& whole) -> Result<ChangeRecord> {
        if (auto steps = stepsIn(whole)) {
            return ChangeRecord{root, work, std::move(*steps)};
        }
        return fail({.message = "Its record is damaged, or from a newer Gantry."});
    });
}

Path ChangeRecord::freshOf(const FileStep& step) const {
    return work / fmt::format("{}.new", step.number);
}

Path ChangeRecord::oldOf(const FileStep& step) const {
    return work / fmt::format("{}.old", step.number);
}

Result<void> ChangeRecord::carryOut() const {
    // What the record speaks of reaches the disk before it, and it does before any change.
    auto done = asResult(syncToDisk(work), work).and_then([&] {
        return writeFileAtomically(work / recordName, recordText(steps));
    });
    for (auto step = steps.begin(); done && step != steps.end(); ++step) {
        done = make(*step);
    }
    return done.and_then([&] { return syncFolders(); });
}

Result<void> ChangeRecord::make(const FileStep& step) const {
    const Path target = root / step.path;
    std::error_code error;
    switch (step.kind) {
    case StepKind::Add:
        return renameToFreeName(freshOf(step), target);
    case StepKind::Replace:
        fs::rename(freshOf(step), target, error);
        break;
    case StepKind::Remove:
        fs::rename(target, oldOf(step), error);
        break;
    case StepKind::MakeFolder:
        fs::create_directory(target, error);
        break;
    }
    return asResult(error, target);
}

Result<bool> ChangeRecord::isMade(const FileStep& step) const {
    if (step.kind == StepKind::MakeFolder) {
        return true; // The step that needs the folder tells.
    }
    return isTaken(freshOf(step)).and_then([&](bool isWaiting) {
        return isWaiting || step.kind == StepKind::Add ? !isWaiting : isTaken(oldOf(step));
    });
}

Result<bool> ChangeRecord::isCarriedOut() const {
    for (const FileStep& step : steps) {
        if (auto made = isMade(step); !made || !*made) {
            return made;
        }
    }
    return true;
}

Result<Problems> ChangeRecord::rollBack() const {
    Problems warnings;
    Result<void> done;
    for (auto step = steps.rbegin(); done && step != steps.rend(); ++step) {
        done = isMade(*step).and_then(
            [&](bool made) { return made ? takeBack(*step, warnings) : Result<void>(); });
    }
    return done.and_then([&] { return syncFolders(); }).map([&] { return std::move(warnings); });
}

Result<void> ChangeRecord::takeBack(const FileStep& step, Problems& warnings) const {
    // Asked at each step, since a forged record could use the one before to plant a link.
    const Result<Path> target = nameInProject(root / step.path, root);
    if (!target) {
        return fail(target.error());
    }
    if (step.kind == StepKind::MakeFolder) {
        ::rmdir(target->c_str()); // One that has come to hold something stays.
        return {};
    }
    const auto now = markIfTaken(*target);
    if (!now) {
        return fail(now.error());
    }
    const bool isAsLeft = step.kind != StepKind::Remove && *now == step.content;
    if (step.kind == StepKind::Add) {
        return isAsLeft ? renameOver(*target, freshOf(step)) : Result<void>();
    }
    if (!*now || isAsLeft || *now == markIfTaken(oldOf(step)).value_or(std::nullopt)) {
        return renameOver(oldOf(step), *target);
    }
    return keepBeside(oldOf(step), *target, warnings);
}

Result<void> ChangeRecord::syncFolders() const {
    std::set<Path> folders{work};
    for (const FileStep& step : steps) {
        folders.insert((root / step.path).parent_path());
    }
    for (const Path& folder : folders) {
        if (std::error_code gone; isInProject(folder, root) && fs::is_directory(folder, gone)) {
            if (auto synced = asResult(syncToDisk(folder), folder); !synced) {
                return synced;
            }
        }
    }
    return {};
}

void ChangeRecord::discard() const {
    // With the record there and some of its files gone, steps would seem not to have been made.
    if (!removeFile(work / recordName)) {
        return;
    }
    // What hides the rest from git goes last.
    std::error_code error;
    fs::directory_iterator entry(work, error);
    for (; !error && entry != fs::end(entry); entry.increment(error)) {
        if (std::error_code ignored; entry->path().filename() != ignoreFileName) {
            fs::remove_all(entry->path(), ignored);
        }
    }
    fs::remove_all(work, error);
}

} // namespace gantry
