#include "editor/recovery/journal_writer.h"

#include "editor/recovery/changes.h"
#include "shared/core/hash.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <random>
#include <utility>

namespace gantry {
namespace {

/// Whether all of it has reached the disk. If not, rewriting the file will find out why.
bool appendDurably(const Path& file, std::string_view bytes) {
    const FileDescriptor journal(file, O_WRONLY | O_APPEND);
    return journal.isOpen() &&
           ::write(journal.number(), bytes.data(), bytes.size()) == std::ssize(bytes) &&
           ::fdatasync(journal.number()) == 0;
}

} // namespace

JournalWriter::JournalWriter(Path journals, std::size_t slack)
    : journals_(std::move(journals)), slack_(slack) {}

void JournalWriter::take(JournalNote note) {
    if (note.forgetsAll) {
        files_.clear();
        size_ = 0;
    }
    home_ = std::move(note.home);
    time_ = note.time;
    for (auto& [id, state, changes] : note.files) {
        Tracked& file = files_[id];
        const bool hasNewText = state.text != file.state.text;
        if (hasNewText || state.ancestor != file.state.ancestor || !state.isModified) {
            file.isTextWritten = false;
        }
        if (hasNewText && !state.isModified) {
            file.sinceText = {};
        } else {
            addChanges(file.sinceText, changes);
            addChanges(file.unwritten, changes);
        }
        file.state = std::move(state);
        file.hasNews = true;
    }
}

Result<void> JournalWriter::write() {
    if (std::ranges::none_of(files_, [](const auto& one) { return one.second.state.isModified; })) {
        remove();
        return {};
    }
    if (size_ > 0 && size_ <= 2 * compactSize_ + slack_) {
        if (const std::string record = takeRecord(false);
            appendDurably(folder_ / journalFileName, record)) {
            size_ += record.size();
            return {};
        }
    }
    size_ = 0;
    return claimFolder().and_then([this] { return rewrite(); });
}

std::string JournalWriter::takeRecord(bool isWhole) {
    JournalContent record{.home = home_, .time = time_};
    for (auto& [id, file] : files_) {
        const Patch unwritten = std::exchange(file.unwritten, {});
        if (!std::exchange(file.hasNews, false) && !isWhole) {
            continue;
        }
        auto& [state, changes] = record.files[id] = {file.state};
        const bool isFromText = state.isModified && (isWhole || !file.isTextWritten);
        if (!isFromText) {
            state.text = state.ancestor = nullptr;
        }
        if (state.isModified) {
            changes.push_back(writeChanges(isFromText ? file.sinceText : unwritten));
        }
        file.isTextWritten = state.isModified;
    }
    return writeJournalRecord(record);
}

Result<void> JournalWriter::claimFolder() {
    // Another editor clears away an empty folder that it finds before the lock is taken.
    for (std::error_code error; !lock_ || !is_directory(folder_, error);) {
        std::random_device device;
        folder_ = journals_ / formatHex(std::uint64_t{device()} << 32U | device());
        lock_.reset();
        if (auto made = makeFolders(folder_); !made) {
            return made;
        }
        ::chmod(folder_.c_str(), S_IRWXU); // The project's own folder may be private.
        if (auto lock = FolderLock::take(folder_, {})) {
            lock_ = std::move(*lock);
        }
    }
    return {};
}

Result<void> JournalWriter::rewrite() {
    const std::string bytes = std::string(journalHeader) + takeRecord(true);
    return writeFileAtomically(folder_ / journalFileName, bytes).map([&] {
        size_ = compactSize_ = bytes.size();
    });
}

void JournalWriter::remove() {
    if (std::error_code ignored; lock_) {
        remove_all(folder_, ignored);
    }
    lock_.reset();
    size_ = 0;
}

} // namespace gantry
