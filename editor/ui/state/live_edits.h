#pragma once

#include "editor/ui/state/play_control.h"

#include <QObject>
#include <QTimer>

#include <thread>

namespace gantry {

/// Carries edits of the level into the game that is open, and never the other way.
///
/// A running game takes an edit as it is. A paused one plays its last few seconds again at once,
/// and when the gesture ends, the whole run on another thread.
class LiveEdits : public QObject {
public:
    LiveEdits(const CurrentLevel& current, PlayControl& play);

    /// Whether the run has yet to catch up with an edit, or to be played to its end.
    bool isBusy() const;

    /// Off, an edit leaves all but the last few seconds as they were played, so that one which
    /// would spoil an early jump does not lose the designer's place.
    bool goesFromStart() const { return goesFromStart_; }
    void setGoesFromStart(bool fromStart) { goesFromStart_ = fromStart; }

    /// The level may not be what the open run was played in.
    void noteEdit();

private:
    void takeEdit();
    void catchUp();
    void abandon();

    const CurrentLevel& current_;
    PlayControl& play_;
    bool goesFromStart_ = true;
    QTimer editWaiting_;
    QTimer settling_;
    /// Set while only the last few seconds have been played again in it.
    std::shared_ptr<const Level> previewed_;
    int job_ = 0; ///< Counts the worker's jobs, so that a late result is known for one.
    bool isWorking_ = false;
    std::jthread worker_;
};

} // namespace gantry
