#pragma once

#include "editor/recovery/journal_writer.h"

#include <atomic>
#include <condition_variable>
#include <mutex>
#include <thread>

namespace gantry {

/// Keeps what is unsaved in a project where a crash cannot lose it. The thread that edits only
/// copies the records of each step; another writes them at once.
class Journal {
public:
    struct Options {
        Path folder; ///< Shared by every editor of this user.
        /// Called on the other thread, and not again until writing has worked. It keeps trying.
        std::function<void(const Problem&)> onFailure;
        std::size_t slack = std::size_t{4} << 20U; ///< See JournalWriter.
    };

    explicit Journal(Options options);
    /// Writes what is left, and keeps the journal: only forget() says that it is not wanted.
    ~Journal();

    const Path& folder() const { return options_.folder; }

    /// Forgets the last project. This one must have no edits yet, and make none once this is gone.
    void follow(OpenProject& project);
    /// Removes the journal, and follows nothing.
    void forget();

    /// Waits for the steps so far, and says whether they are on disk.
    bool flush();
    /// Whether any step still waits. A signal handler may ask.
    bool isBehind() const { return handled_ != sent_; }

private:
    void noteStep(std::span<const Workspace::Revised> revised, Towards side);
    void send(JournalNote note);
    void run(const std::stop_token& stop);

    OpenProject* project_ = nullptr;
    std::map<DocumentId, FileState> noted_;

    Options options_;
    std::mutex mutex_;
    std::condition_variable_any changed_;
    std::vector<JournalNote> queue_;
    std::atomic<std::uint64_t> sent_ = 0;
    std::atomic<std::uint64_t> handled_ = 0;
    bool isFailing_ = false;
    std::jthread worker_; ///< Last, so that it is stopped first.
};

} // namespace gantry
