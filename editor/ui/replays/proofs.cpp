#include "editor/ui/replays/proofs.h"

#include "editor/ui/common/attached.h"
#include "editor/ui/common/background.h"
#include "editor/ui/state/editor.h"
#include "shared/project/confinement.h"
#include "shared/replay/replay_names.h"

#include <QGuiApplication>

#include <algorithm>
#include <functional>
#include <utility>

namespace gantry {
namespace {

/// Long enough for a burst of edits to be checked once.
constexpr int delayMilliseconds = 250;

using Mirrors = std::map<Path, MirrorPtr>;

Mirrors mirrorsIn(OpenProject& documents, const std::function<bool(const OpenFile&)>& isWanted) {
    Mirrors mirrors;
    for (const OpenFile& file : documents.files()) {
        // One whose file has been deleted is held only for the history's sake.
        if (std::error_code error; isWanted(file) && exists(file.path, error)) {
            mirrors.emplace(file.path, file.level->mirror());
        }
    }
    return mirrors;
}

PlayableLevels::Drafts draftsOf(const Mirrors& mirrors) {
    PlayableLevels::Drafts drafts;
    for (const auto& [file, mirror] : mirrors) {
        drafts.emplace(file, mirror->copy());
    }
    return drafts;
}

} // namespace

Proofs::Proofs(Editor& editor) : QObject(&editor), current_(editor.current()) {
    delay_.setSingleShot(true);
    delay_.setInterval(delayMilliseconds);
    connect(&delay_, &QTimer::timeout, this, &Proofs::start);
    connect(&current_, &CurrentLevel::projectReplaced, this, [this] {
        replays_.clear();
        recheck();
    });
    connect(&current_, &CurrentLevel::projectChanged, this, &Proofs::recheck);
    connect(&current_, &CurrentLevel::saved, this, &Proofs::recheck);
    connect(&current_, &CurrentLevel::historyChanged, this, &Proofs::schedule);
    connect(&current_, &CurrentLevel::opened, this, &Proofs::schedule);
    connect(qGuiApp, &QGuiApplication::applicationStateChanged, this,
            [this](Qt::ApplicationState state) {
                if (state == Qt::ApplicationActive) {
                    recheck();
                }
            });
    schedule();
}

Standing Proofs::standingOf(const std::string& level) const {
    if (isProved(level, replays_)) {
        return Standing::Beatable;
    }
    const bool isClaimed = std::ranges::any_of(replays_, [&](const ProjectReplay& one) {
        return one.level == level && one.replay.outcome == Outcome::Won;
    });
    return isClaimed ? Standing::Broken : Standing::Unproved;
}

Result<Path> Proofs::keep(const Replay& replay, const std::string& name) {
    if (!current_.project() || replay.level.empty()) {
        return fail({.message = "A replay belongs to a level's file, and this level has none.",
                     .remedy = "Save the level first."});
    }
    Path file = freeReplayFile(current_.project()->root / replayFolder,
                               name.empty() ? levelStem(replay.level) : name);
    return checkInProject(file, current_.project()->root)
        .and_then([&] { return saveReplay(file, replay); })
        .map([&] {
            schedule();
            return std::move(file);
        });
}

void Proofs::recheck() {
    levels_.reset();
    schedule();
}

PlayableLevels Proofs::levelsNow() const {
    PlayableLevels levels(current_.documents().paths());
    levels.setDrafts(
        draftsOf(mirrorsIn(current_.documents(), [](const OpenFile&) { return true; })));
    return levels;
}

void Proofs::schedule() {
    worker_.request_stop();
    if (current_.project()) {
        delay_.start();
    }
    Q_EMIT changed();
}

void Proofs::start() {
    // A worker that was told to stop is not waited for, and half a gesture is not worth checking.
    if (worker_.joinable() || current_.documents().workspace().isEditing()) {
        delay_.start();
        return;
    }
    const std::optional<Project>& project = current_.project();
    if (!project) {
        Q_EMIT changed();
        return;
    }
    if (!levels_) {
        levels_ = std::make_shared<PlayableLevels>(current_.documents().paths());
    }
    const Mirrors mirrors = mirrorsIn(current_.documents(), [this](const OpenFile& file) {
        return file.kind() != DocumentKind::Level ||
               tested_.contains(current_.documents().referenceOf(file));
    });
    worker_ = std::jthread([this, opened = *project, levels = levels_, mirrors,
                            isLarge = current_.isLarge(),
                            earlier = replays_](const std::stop_token& stop) {
        if (isLarge) {
            giveWayToTheWindow();
        }
        levels->setDrafts(draftsOf(mirrors));
        std::vector<ProjectReplay> played = replaysOf(opened);
        playReplays(played, *levels, earlier, stop);
        // Here, so that the window's thread never has to free a large level.
        levels->setDrafts({});
        QMetaObject::invokeMethod(
            this, [this, result = std::move(played)] { finish(result); }, Qt::QueuedConnection);
    });
}

void Proofs::finish(const std::vector<ProjectReplay>& played) {
    const bool wasStopped = worker_.get_stop_token().stop_requested();
    worker_.join();
    const std::set<std::string> copied = std::exchange(tested_, {});
    for (const ProjectReplay& one : played) {
        tested_.insert(one.level);
    }
    // A level's first replay was played on its file, which lacks the edits that are not saved.
    const auto wasMissed = [&](const OpenFile& file) {
        const std::string level = current_.documents().referenceOf(file);
        return file.isModified() && tested_.contains(level) && !copied.contains(level);
    };
    if (std::ranges::any_of(current_.documents().files(), wasMissed)) {
        schedule();
        return;
    }
    if (!wasStopped) {
        replays_ = played;
    }
    Q_EMIT changed();
}

Proofs& proofsOf(Editor& editor) {
    return attachedTo<Proofs>(editor);
}

} // namespace gantry
