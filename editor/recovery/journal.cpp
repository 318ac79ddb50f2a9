#include "editor/recovery/journal.h"

#include "editor/recovery/changes.h"

#include <algorithm>
#include <csignal>
#include <utility>

namespace gantry {
namespace {

constexpr std::chrono::seconds retryTime{2};

Home homeOf(const std::optional<Project>& project) {
    if (!project) {
        return {};
    }
    return {project->standsAlone ? project->levelFile(1).value_or(Path())
                                 : project->root / projectFileName,
            project->file.name};
}

FileState stateOf(const OpenFile& file) {
    return {file.kind(),       file.path, file.title(), file.hashOnDisk,
            file.isModified(), file.text, file.ancestor};
}

/// A handler that waits for this thread must not run on it.
void blockSignals() {
    sigset_t all;
    sigfillset(&all);
    pthread_sigmask(SIG_BLOCK, &all, nullptr);
}

} // namespace

Journal::Journal(Options options)
    : options_(std::move(options)), worker_(std::bind_front(&Journal::run, this)) {}

Journal::~Journal() {
    flush();
}

void Journal::follow(OpenProject& project) {
    forget();
    project_ = &project;
    project.workspace().onRevision = [this, &project](auto revised, Towards side) {
        if (project_ == &project) {
            noteStep(revised, side);
        }
    };
}

void Journal::forget() {
    project_ = nullptr;
    noted_.clear();
    send({.forgetsAll = true});
}

bool Journal::flush() {
    std::unique_lock lock(mutex_);
    changed_.wait(lock, [this] { return !isBehind(); });
    return !isFailing_;
}

void Journal::noteStep(std::span<const Workspace::Revised> revised, Towards side) {
    using namespace std::chrono;
    JournalNote note{.home = homeOf(project_->project()),
                     .time = floor<seconds>(system_clock::now())};
    for (const OpenFile& file : project_->files()) {
        const DocumentId id = file.level->id();
        const auto step = std::ranges::find(revised, id, &Workspace::Revised::id);
        const bool isTouched = step != revised.end();
        if (isTouched || (noted_.contains(id) && noted_[id] != stateOf(file))) {
            noted_[id] = stateOf(file);
            note.files.push_back(
                {id, noted_[id], isTouched ? changesOf(*step->patch, side) : Patch()});
        }
    }
    if (!note.files.empty()) {
        send(std::move(note));
    }
}

void Journal::send(JournalNote note) {
    {
        const std::scoped_lock lock(mutex_);
        queue_.push_back(std::move(note));
        ++sent_;
    }
    changed_.notify_all();
}

void Journal::run(const std::stop_token& stop) {
    blockSignals();
    JournalWriter writer(options_.folder, options_.slack);
    bool isTold = false;
    const auto hasNotes = [this] { return !queue_.empty(); };
    for (std::unique_lock lock(mutex_);;) {
        isFailing_ ? changed_.wait_for(lock, stop, retryTime, hasNotes)
                   : changed_.wait(lock, stop, hasNotes);
        if (stop.stop_requested()) {
            return;
        }
        std::vector<JournalNote> notes = std::exchange(queue_, {});
        lock.unlock();
        for (JournalNote& note : notes) {
            writer.take(std::move(note));
        }
        const Result<void> written = writer.write();
        if (!written && !isTold && options_.onFailure) {
            options_.onFailure(written.error());
        }
        isTold = !written || (isTold && !writer.isOnDisk());
        lock.lock();
        isFailing_ = !written;
        handled_ += notes.size();
        changed_.notify_all();
    }
}

} // namespace gantry
