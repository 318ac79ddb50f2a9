#include "editor/ui/state/play_control.h"

#include "shared/play/check.h"

namespace gantry {

PlayControl::PlayControl(const CurrentLevel& current) : current_(current) {
    // Twice a tick, so that no frame of a 60 Hz screen is missed.
    timer_.setInterval(8);
    timer_.setTimerType(Qt::PreciseTimer);
    connect(&timer_, &QTimer::timeout, this, &PlayControl::playDueTicks);
    connect(&current, &CurrentLevel::opened, this, &PlayControl::stop);
}

void PlayControl::start() {
    OpenLevel& level = current_.level();
    Compiled compiled = compileAndCheck(level.document(), level.resolved(),
                                        level.prefabs().registry(), current_.assets()->paths());
    std::erase_if(compiled.problems,
                  [](const Problem& problem) { return problem.severity != Severity::Error; });
    if (!compiled.problems.empty()) {
        Q_EMIT refused(compiled.problems);
        return;
    }
    session_ = std::make_unique<Session>(compiled.level);
    keyboard_ = {};
    clock_ = {};
    setPaused(false);
}

void PlayControl::setPaused(bool paused) {
    paused_ = paused && session_;
    if (session_ && !paused_ && !session_->hasEnded()) {
        sinceFrame_.start();
        timer_.start();
    } else {
        timer_.stop();
    }
    Q_EMIT stateChanged();
}

void PlayControl::step() {
    if (!session_) {
        start();
    }
    if (session_) {
        session_->step(keyboard_.sample());
        setPaused(true);
    }
}

void PlayControl::stop() {
    session_.reset();
    setPaused(false);
}

void PlayControl::playDueTicks() {
    const std::chrono::nanoseconds elapsed(sinceFrame_.nsecsElapsed());
    sinceFrame_.start();
    for (int due = clock_.advance(elapsed); due > 0; --due) {
        session_->step(keyboard_.sample());
    }
    if (session_->hasEnded()) {
        setPaused(false);
    }
    Q_EMIT advanced();
}

} // namespace gantry
