#include "shared/project/file_batch.h"

#include "shared/project/confinement.h"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <random>

namespace gantry {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view workPrefix = ".gantry-changes-";

/// A second name for the same file or link, or a copy where there are no hard links.
Result<void> duplicateFile(const Path& file, const Path& copy) {
    std::error_code error;
    fs::create_hard_link(file, copy, error);
    if (!error) {
        return {};
    }
    const bool isLink = fs::is_symlink(file, error);
    fs::copy(file, copy, fs::copy_options::copy_symlinks, error);
    return asResult(error || isLink ? error : syncToDisk(copy), file);
}

/// Its files are taken to be on disk already.
Result<void> syncBuilt(const Path& built) {
    std::error_code error = syncToDisk(built);
    if (!error && fs::is_directory(built, error)) {
        fs::recursive_directory_iterator entry(built, error);
        while (!error && entry != fs::end(entry)) {
            if (fs::is_directory(entry->symlink_status(error))) {
                error = syncToDisk(entry->path());
            }
            if (!error) {
                entry.increment(error);
            }
        }
    }
    return asResult(error, built);
}

/// In a folder that everyone shares, such as /tmp, it could be planted to reach this user's files.
bool isAnotherUsers(const FileDescriptor& work, const Path& root) {
    struct stat own{};
    struct stat above{};
    return ::fstat(work.number(), &own) != 0 || ::stat(root.c_str(), &above) != 0 ||
           ((above.st_mode & S_ISVTX) != 0 && own.st_uid != ::geteuid());
}

Result<Problems> settleRecord(const ChangeRecord& record) {
    return record.isCarriedOut().and_then([&](bool isWhole) {
        if (isWhole) {
            return Result<Problems>();
        }
        return record.rollBack().map([&](Problems warnings) {
            warnings.insert(warnings.begin(),
                            {.message = "A change to several files was cut short, and has been "
                                        "taken back.",
                             .remedy = "Make it again, if you still want it.",
                             .severity = Severity::Warning,
                             .file = (record.root / record.steps.back().path).string()});
            return warnings;
        });
    });
}

Problems recoverBatch(const Path& root, const Path& work) {
    const FileDescriptor claim(work, O_RDONLY | O_DIRECTORY | O_NOFOLLOW);
    if (!claim.claim() || isAnotherUsers(claim, root)) {
        return {};
    }
    const auto record = ChangeRecord::read(root, work);
    const Result<Problems> settled = record.and_then(settleRecord);
    if (!settled) {
        return {{.message = "A change to several files was cut short, and cannot be taken back. " +
                            settled.error().message,
                 .remedy = "This folder holds the old files. Delete it if you need none of them.",
                 .severity = Severity::Warning,
                 .file = work.string()}};
    }
    record->discard();
    return *settled;
}

} // namespace

FileBatch::FileBatch(const Path& root) : record_{.root = realPath(root).value_or(root)} {
    status_ = makeWorkFolder();
}

FileBatch::~FileBatch() {
    if (claim_.isOpen()) {
        record_.discard();
    }
}

Result<void> FileBatch::makeWorkFolder() {
    const Path& root = record_.root;
    record_.work = root / fmt::format("{}{:08x}", workPrefix, std::random_device{}());
    if (::mkdir(record_.work.c_str(), ACCESSPERMS) != 0) {
        return asResult({errno, std::generic_category()}, root);
    }
    claim_ = FileDescriptor(record_.work, O_RDONLY | O_DIRECTORY);
    if (!claim_.claim()) {
        const std::error_code error(errno, std::generic_category());
        ::rmdir(record_.work.c_str());
        return asResult(error, root);
    }
    return writeFileAtomically(record_.work / ignoreFileName, "*\n").and_then([&] {
        return asResult(syncToDisk(root), root);
    });
}

template <class Prepare>
void FileBatch::attempt(const Path& path, Prepare prepare) {
    if (status_) {
        status_ = nameInProject(record_.root / path, record_.root).and_then(prepare);
        if (!status_) {
            status_.error().file = (record_.root / path).string();
        }
    }
}

FileStep FileBatch::stepFor(FileStep::Kind kind, const Path& name) {
    return {.kind = kind, .number = ++count_, .path = name.lexically_relative(record_.root)};
}

void FileBatch::addMissingFolders(const Path& name) {
    const Path folder = name.parent_path();
    const auto isForIt = [&](const FileStep& step) { return record_.root / step.path == folder; };
    if (!isTaken(folder).value_or(true) && std::ranges::none_of(record_.steps, isForIt)) {
        addMissingFolders(folder);
        record_.steps.push_back(stepFor(FileStep::Kind::MakeFolder, folder));
    }
}

template <class Fill>
Result<void> FileBatch::addContent(const Path& name, bool replaces, Fill fill) {
    addMissingFolders(name);
    FileStep step = stepFor(replaces ? FileStep::Kind::Replace : FileStep::Kind::Add, name);
    return fill(record_.freshOf(step))
        .and_then(
            [&] { return replaces ? duplicateFile(name, record_.oldOf(step)) : Result<void>(); })
        .and_then([&] { return contentMark(record_.freshOf(step)); })
        .map([&](std::uint64_t mark) {
            step.content = mark;
            record_.steps.push_back(std::move(step));
        });
}

void FileBatch::write(const Path& file, std::string_view bytes) {
    attempt(file, [&](const Path& name) {
        const Path real = realPath(name).value_or(name);
        const auto fill = [&](const Path& fresh) { return writeFileLike(fresh, bytes, real); };
        return checkInProject(name, record_.root)
            .and_then([&] { return isTaken(real); })
            .and_then([&](bool taken) { return addContent(real, taken, fill); });
    });
}

void FileBatch::move(const Path& from, const Path& to, std::optional<std::string_view> bytes) {
    if (std::error_code error; bytes && fs::is_symlink(record_.root / from, error)) {
        write(from, *std::exchange(bytes, std::nullopt));
    }
    Path source;
    attempt(from, [&](const Path& name) {
        source = name;
        return Result<void>();
    });
    attempt(to, [&](const Path& name) {
        // Where letter case does not count, the new name may be the old one, which must go first.
        (isTaken(name).value_or(false) ? record_.steps : lastSteps_)
            .push_back(stepFor(FileStep::Kind::Remove, source));
        return addContent(name, false, [&](const Path& fresh) {
            return bytes ? writeFileLike(fresh, *bytes, source) : duplicateFile(source, fresh);
        });
    });
}

void FileBatch::remove(const Path& file) {
    attempt(file, [&](const Path& name) {
        return isTaken(name).map([&](bool taken) {
            if (taken) {
                record_.steps.push_back(stepFor(FileStep::Kind::Remove, name));
            }
        });
    });
}

void FileBatch::put(const Path& built, const Path& to) {
    // One folder cannot be renamed over another.
    std::error_code error;
    const bool isFolder = fs::is_directory(built, error);
    if (isFolder) {
        remove(to);
    }
    attempt(to, [&](const Path& name) {
        const fs::file_status old = fs::status(name, error);
        return addContent(name, fs::exists(old) && !isFolder, [&](const Path& fresh) {
            fs::rename(built, fresh, error);
            if (std::error_code notKept; fs::exists(old)) {
                fs::permissions(fresh, old.permissions(), notKept);
            }
            return asResult(error, name).and_then([&] { return syncBuilt(fresh); });
        });
    });
}

Result<void> FileBatch::commit() {
    record_.steps.insert(record_.steps.end(), lastSteps_.begin(), lastSteps_.end());
    if (!status_ || record_.steps.empty()) {
        return status_;
    }
    status_ = record_.carryOut();
    if (!status_ && !record_.rollBack()) {
        claim_ = FileDescriptor(); // The work folder stays, for recoverBatches().
        status_.error().remedy = "Open the project again, which puts its files in order.";
    }
    return status_;
}

Problems recoverBatches(const Path& root) {
    const Path real = realPath(root).value_or(root);
    std::vector<Path> found;
    std::error_code error;
    for (fs::directory_iterator entry(real, error); !error && entry != fs::end(entry);
         entry.increment(error)) {
        if (entry->path().filename().native().starts_with(workPrefix)) {
            found.push_back(entry->path());
        }
    }
    Problems warnings;
    for (const Path& work : found) {
        std::ranges::move(recoverBatch(real, work), std::back_inserter(warnings));
    }
    return warnings;
}

} // namespace gantry
