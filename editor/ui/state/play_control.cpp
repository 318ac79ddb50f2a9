#include "editor/ui/state/play_control.h"

#include "shared/play/check.h"

namespace gantry {
namespace {

/// Long enough for the last explosion and the winning fanfare.
constexpr int ticksAfterEnd = 150;

} // namespace

PlayControl::PlayControl(const CurrentLevel& current) : current_(current) {
    // Twice a tick, so that no frame of a 60 Hz screen is missed.
    timer_.setInterval(8);
    timer_.setTimerType(Qt::PreciseTimer);
    connect(&timer_, &QTimer::timeout, this, &PlayControl::playDueTicks);
    connect(&current, &CurrentLevel::opened, this, &PlayControl::stop);
}

void PlayControl::start() {
    OpenLevel& level = current_.level();
    Compiled compiled = compileAndCheck(level.document(), level.resolved(), level.prefabs(),
                                        current_.assets()->paths());
    std::erase_if(compiled.problems,
                  [](const Problem& problem) { return problem.severity != Severity::Error; });
    if (!compiled.problems.empty()) {
        Q_EMIT refused(compiled.problems);
        return;
    }
    const auto& project = current_.project();
    session_ = std::make_unique<Session>(compiled.level, project ? project->file.start : Carried());
    ticksSinceEnd_ = 0;
    audio_.reset();
    keyboard_ = {};
    if (!gamepads_) {
        gamepads_.emplace();
    }
    sampleButtons(); // Uses up what was tapped on a pad while editing.
    clock_ = {};
    setPaused(false);
}

void PlayControl::setPaused(bool paused) {
    paused_ = paused && session_;
    if (session_ && !paused_ && !isOver()) {
        sinceFrame_.start();
        timer_.start();
    } else {
        timer_.stop();
    }
    matchSoundToState();
    Q_EMIT stateChanged();
}

void PlayControl::step() {
    if (!session_) {
        start();
    }
    if (session_) {
        playTick();
        setPaused(true);
    }
}

void PlayControl::stop() {
    session_.reset();
    setPaused(false);
}

void PlayControl::setSoundOn(bool on) {
    soundOn_ = on;
    matchSoundToState();
    Q_EMIT stateChanged();
}

void PlayControl::playDueTicks() {
    const std::chrono::nanoseconds elapsed(sinceFrame_.nsecsElapsed());
    sinceFrame_.start();
    for (int due = clock_.advance(elapsed); due > 0; --due) {
        playTick();
    }
    if (audio_) {
        audio_->playMusic(session_->hasEnded() ? "" : session_->level().environment.music);
        audio_->update();
    }
    if (isOver()) {
        setPaused(false);
    }
    Q_EMIT advanced();
}

void PlayControl::playTick() {
    session_->step(sampleButtons());
    if (audio_) {
        audio_->hear(*session_);
    }
    if (session_->hasEnded() && ticksSinceEnd_++ == 0) {
        Q_EMIT stateChanged();
    }
}

Buttons PlayControl::sampleButtons() {
    for (const PadEvent event : gamepads_ ? gamepads_->takeEvents() : std::vector<PadEvent>()) {
        pad_.handle(event, {});
    }
    return keyboard_.sample() | pad_.sample();
}

bool PlayControl::isOver() const {
    return ticksSinceEnd_ > ticksAfterEnd;
}

/// Files that cannot be played are left to the Problems panel, which lists them already.
void PlayControl::matchSoundToState() {
    if (!session_ || !soundOn_) {
        audio_.reset();
        return;
    }
    Audio& audio = audio_ ? *audio_ : audio_.emplace(current_.assets()->paths());
    const float volume = isRunning() ? 1 : 0;
    audio.setPaused(!isRunning());
    audio.setVolumes(volume, volume);
}

} // namespace gantry
