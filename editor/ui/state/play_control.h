#pragma once

#include "editor/ui/state/current_level.h"
#include "shared/audio/audio.h"
#include "shared/input/gamepads.h"
#include "shared/input/keyboard.h"
#include "shared/input/pad.h"
#include "shared/play/session.h"
#include "shared/play/tick_clock.h"

#include <QElapsedTimer>
#include <QTimer>

#include <map>
#include <optional>

namespace gantry {

class Timeline;

/// Play in the editor. It runs a compiled copy of the level, so stopping has nothing to undo, and
/// it records every run, so that any tick can be gone back to.
class PlayControl : public QObject {
    Q_OBJECT

public:
    explicit PlayControl(const CurrentLevel& current);
    ~PlayControl() override;

    /// Null while editing.
    const Session* session() const;
    /// The latest run of the shown level, which outlasts stop(). Null before the first.
    const Timeline* timeline() const { return timeline_.get(); }
    bool isActive() const { return active_; }
    bool isPaused() const { return paused_; }
    bool isRunning() const { return timer_.isActive(); }
    /// Whether there is recording ahead, which plays until the designer presses a button.
    bool isFollowing() const;
    bool isSoundOn() const { return soundOn_; }
    /// A share of the true speed.
    double speed() const { return speed_; }
    /// How far between the last two ticks to draw.
    float blend() const { return isRunning() ? clock_.blend() : 1; }
    Keyboard& keyboard() { return keyboard_; }

    /// Of the whole of the latest run. Empty before the first.
    const Inputs& inputs() const;
    Carried carried() const;
    /// Whether the latest run began with startAt(), so that it proves nothing of the level.
    bool startedElsewhere() const { return startPlace_.has_value(); }

    /// Plays from the start, unless the level has errors.
    void start();
    /// The same, with the player at `place`.
    void startAt(Vec2 place);
    /// Plays a recording from the start, or shows it paused at a tick.
    void watch(const Inputs& inputs, Carried carried, std::optional<int> pausedAt = {});
    void setPaused(bool paused);
    /// Pauses and plays one tick: with the keys that are held, or with none, as it was recorded.
    void step();
    /// Pauses at a tick. While editing, it opens the latest run on the level as that now is, or
    /// else one with no inputs.
    void seek(int tick);
    /// Drops the recording ahead, and plays on.
    void takeOver();
    void stop();
    /// For when a tab has come to the front: its run is as it was left, and paused if it was open.
    void takeUpRun();
    void setSpeed(double speed);
    void setSoundOn(bool on);

    /// The shown level as it now is, ready for this run. Where a value is refused, its default
    /// stands in.
    std::shared_ptr<const Level> compileLevel() const;
    /// Lets `change` work on the run that is open, and tells the views.
    void changeRun(const std::function<void(Timeline&)>& change);

Q_SIGNALS:
    /// There is a new run. Comes before stateChanged().
    void opened();
    void stateChanged();
    /// The tick that is shown, or the run itself, is different.
    void advanced();
    /// The designer has gone to another tick, by playing or by scrubbing.
    void moved();
    /// Ticks are about to be played.
    void aboutToPlay();
    void refused(const gantry::Problems& errors);

private:
    /// The run of a tab that is not shown.
    struct LeftRun {
        std::unique_ptr<Timeline> timeline;
        std::optional<Vec2> startPlace;
        bool wasOpen = false;
    };

    void putRunAside();
    bool open(const Inputs& inputs, Carried carried, std::optional<Vec2> place);
    Carried startingValues() const;
    void playDueTicks();
    void playTick();
    Buttons sampleButtons();
    /// Whether the level has ended, and its last sights and sounds have played out.
    bool isOver() const;
    void matchSoundToState();

    const CurrentLevel& current_;
    std::unique_ptr<Timeline> timeline_;
    std::optional<Vec2> startPlace_;
    const OpenFile* played_ = nullptr; ///< Whose run that is.
    std::map<const OpenFile*, LeftRun> leftRuns_;
    bool wasInterrupted_ = false; ///< Stopped by leaving the tab, and not by the designer.
    bool active_ = false;
    bool paused_ = false;
    double speed_ = 1;
    int ticksSinceEnd_ = 0;
    bool soundOn_ = true;
    /// New for each play, which therefore hears files as they now are.
    std::optional<Audio> audio_;
    Keyboard keyboard_;
    std::optional<Gamepads> gamepads_; ///< From the first play on.
    Pad pad_;
    TickClock clock_;
    QElapsedTimer sinceFrame_;
    QTimer timer_;
};

} // namespace gantry
