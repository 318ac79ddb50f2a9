#pragma once

#include "shared/play/project_replays.h"

#include <QObject>
#include <QTimer>

#include <set>
#include <thread>

namespace gantry {

class CurrentLevel;
class Editor;

enum class Standing : std::uint8_t {
    Unproved, ///< No replay claims to win it.
    Beatable,
    Broken, ///< A replay should win it, and none does.
};

/// Plays the project's replays again on another thread, shortly after each edit. It sees the levels
/// and prefabs as they are in the editor, saved or not.
class Proofs : public QObject {
    Q_OBJECT

public:
    explicit Proofs(Editor& editor);

    /// As of the latest check that finished.
    const std::vector<ProjectReplay>& replays() const { return replays_; }
    /// `level` is a reference, as OpenProject::referenceOf() gives.
    Standing standingOf(const std::string& level) const;
    /// Whether a check is due or under way.
    bool isChecking() const { return delay_.isActive() || worker_.joinable(); }

    /// Saves a replay of one of the project's levels in `replays/`, and gives its file. The name is
    /// the level's unless one is given, with a number after it if it is taken.
    Result<Path> keep(const Replay& replay, const std::string& name = {});
    /// For when files may have changed behind the editor's back.
    void recheck();
    /// The levels as they are in the editor just now.
    PlayableLevels levelsNow() const;

Q_SIGNALS:
    /// A check has become due, or has finished.
    void changed();

private:
    void schedule();
    void start();
    void finish(const std::vector<ProjectReplay>& played);

    const CurrentLevel& current_;
    std::vector<ProjectReplay> replays_;
    /// The levels that have replays. The worker copies only these, since that takes time.
    std::set<std::string> tested_;
    /// Spares reading the levels that are not open. Only the worker touches it while that runs.
    std::shared_ptr<PlayableLevels> levels_;
    QTimer delay_;
    std::jthread worker_;
};

/// Each Editor has its own.
Proofs& proofsOf(Editor& editor);

} // namespace gantry
