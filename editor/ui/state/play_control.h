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

#include <optional>

namespace gantry {

/// Play in the editor. It runs a compiled copy of the level, so stopping has nothing to undo.
class PlayControl : public QObject {
    Q_OBJECT

public:
    explicit PlayControl(const CurrentLevel& current);

    /// Null while editing.
    const Session* session() const { return session_.get(); }
    bool isActive() const { return session_ != nullptr; }
    bool isPaused() const { return paused_; }
    bool isRunning() const { return timer_.isActive(); }
    bool isSoundOn() const { return soundOn_; }
    /// How far between the last two ticks to draw.
    float blend() const { return isRunning() ? clock_.blend() : 1; }
    Keyboard& keyboard() { return keyboard_; }

    /// Plays from the start, unless the level has errors.
    void start();
    void setPaused(bool paused);
    /// Pauses and plays one tick with the keys that are held.
    void step();
    void stop();
    void setSoundOn(bool on);

Q_SIGNALS:
    void stateChanged();
    void advanced();
    void refused(const gantry::Problems& errors);

private:
    void playDueTicks();
    void playTick();
    Buttons sampleButtons();
    /// Whether the level has ended, and its last sights and sounds have played out.
    bool isOver() const;
    void matchSoundToState();

    const CurrentLevel& current_;
    std::unique_ptr<Session> session_;
    bool paused_ = false;
    int ticksSinceEnd_ = 0;
    bool soundOn_ = true;
    std::optional<Audio>
        audio_; ///< New for each play, which therefore hears files as they now are.
    Keyboard keyboard_;
    std::optional<Gamepads> gamepads_; ///< From the first play on.
    Pad pad_;
    TickClock clock_;
    QElapsedTimer sinceFrame_;
    QTimer timer_;
};

} // namespace gantry
