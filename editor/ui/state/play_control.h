#pragma once

#include "editor/ui/state/current_level.h"
#include "shared/input/keyboard.h"
#include "shared/play/session.h"
#include "shared/play/tick_clock.h"

#include <QElapsedTimer>
#include <QTimer>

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
    /// How far between the last two ticks to draw.
    float blend() const { return isRunning() ? clock_.blend() : 1; }
    Keyboard& keyboard() { return keyboard_; }

    /// Plays from the start, unless the level has errors.
    void start();
    void setPaused(bool paused);
    /// Pauses and plays one tick with the keys that are held.
    void step();
    void stop();

Q_SIGNALS:
    void stateChanged();
    void advanced();
    void refused(const gantry::Problems& errors);

private:
    void playDueTicks();

    const CurrentLevel& current_;
    std::unique_ptr<Session> session_;
    bool paused_ = false;
    Keyboard keyboard_;
    TickClock clock_;
    QElapsedTimer sinceFrame_;
    QTimer timer_;
};

} // namespace gantry
