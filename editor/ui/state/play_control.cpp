#include "editor/ui/state/play_control.h"

#include "editor/ui/state/script_log.h"
#include "shared/play/check.h"
#include "shared/time/start_place.h"
#include "shared/time/timeline.h"

namespace gantry {
namespace {

/// Long enough for the last explosion and the winning fanfare.
constexpr int ticksAfterEnd = 150;

/// How much that has never been played one step of a scrub may play, so that it stays quick.
constexpr int farthestLeap = 60 * ticksPerSecond;

} // namespace

PlayControl::PlayControl(const CurrentLevel& current) : current_(current) {
    // Twice a tick, so that no frame of a 60 Hz screen is missed.
    timer_.setInterval(8);
    timer_.setTimerType(Qt::PreciseTimer);
    connect(&timer_, &QTimer::timeout, this, &PlayControl::playDueTicks);
    connect(&current, &CurrentLevel::leaving, this, [this] {
        wasInterrupted_ = active_;
        stop();
    });
    connect(&current, &CurrentLevel::opened, this, &PlayControl::putRunAside);
    connect(&current, &CurrentLevel::soundsChanged, this, [this] {
        audio_.reset();
        matchSoundToState();
    });
    connect(&current, &CurrentLevel::projectReplaced, this, [this] {
        timeline_.reset();
        leftRuns_.clear();
    });
    connect(&current, &CurrentLevel::tabsChanged, this, [this] {
        std::erase_if(leftRuns_, [this](const auto& entry) {
            return std::ranges::count(current_.tabs(), entry.first) == 0;
        });
    });
}

PlayControl::~PlayControl() = default;

const Session* PlayControl::session() const {
    return active_ ? &timeline_->session() : nullptr;
}

bool PlayControl::isFollowing() const {
    return active_ && timeline_->tick() < timeline_->length();
}

const Inputs& PlayControl::inputs() const {
    static const Inputs none;
    return timeline_ ? timeline_->inputs() : none;
}

Carried PlayControl::carried() const {
    return timeline_ ? timeline_->carried() : startingValues();
}

void PlayControl::start() {
    if (open({}, startingValues(), {})) {
        setPaused(false);
    }
}

void PlayControl::startAt(Vec2 place) {
    if (open({}, startingValues(), place)) {
        setPaused(false);
    }
}

void PlayControl::watch(const Inputs& inputs, Carried carried, std::optional<int> pausedAt) {
    if (open(inputs, carried, {})) {
        timeline_->seek(pausedAt.value_or(0));
        setPaused(pausedAt.has_value());
    }
}

void PlayControl::setPaused(bool paused) {
    paused_ = paused && active_;
    if (active_ && !paused_ && !isOver()) {
        Q_EMIT aboutToPlay();
        sinceFrame_.start();
        timer_.start();
    } else {
        timer_.stop();
    }
    matchSoundToState();
    Q_EMIT moved();
    Q_EMIT stateChanged();
}

void PlayControl::step() {
    if (active_ || open({}, startingValues(), {})) {
        Q_EMIT aboutToPlay();
        playTick();
        setPaused(true);
        Q_EMIT advanced();
    }
}

void PlayControl::seek(int tick) {
    if (!active_ && !open(inputs(), carried(), startPlace_)) {
        return;
    }
    const bool hadEnded = session()->hasEnded();
    timeline_->seek(std::min(tick, timeline_->known() + farthestLeap));
    ticksSinceEnd_ = 0;
    if (paused_ && hadEnded == session()->hasEnded()) {
        Q_EMIT moved();
    } else {
        audio_.reset(); // What was sounding belongs to another tick.
        setPaused(true);
    }
    Q_EMIT advanced();
}

void PlayControl::takeOver() {
    if (active_) {
        Q_EMIT aboutToPlay();
        timeline_->cut();
        setPaused(false);
    }
}

void PlayControl::stop() {
    active_ = false;
    setPaused(false);
}

void PlayControl::putRunAside() {
    if (timeline_) {
        leftRuns_[played_] = {std::move(timeline_), startPlace_, wasInterrupted_};
    }
    startPlace_.reset();
    wasInterrupted_ = false;
    stop();
}

void PlayControl::takeUpRun() {
    auto left = leftRuns_.extract(&current_.shown());
    if (!left) {
        return;
    }
    played_ = left.key();
    timeline_ = std::move(left.mapped().timeline);
    startPlace_ = left.mapped().startPlace;
    active_ = left.mapped().wasOpen;
    if (active_) {
        ticksSinceEnd_ = 0;
        keyboard_ = {};
        Q_EMIT opened();
    }
    setPaused(true);
}

void PlayControl::setSpeed(double speed) {
    speed_ = speed;
    Q_EMIT stateChanged();
}

void PlayControl::setSoundOn(bool on) {
    soundOn_ = on;
    matchSoundToState();
    Q_EMIT stateChanged();
}

std::shared_ptr<const Level> PlayControl::compileLevel() const {
    OpenLevel& open = current_.level();
    const auto level = compile(open.document(), open.resolved(), open.prefabs()).level;
    return startPlace_ ? startingAt(level, *startPlace_) : level;
}

void PlayControl::changeRun(const std::function<void(Timeline&)>& change) {
    if (!active_) {
        return;
    }
    const bool hadEnded = session()->hasEnded();
    change(*timeline_);
    if (hadEnded != session()->hasEnded()) {
        ticksSinceEnd_ = 0;
        paused_ = !isRunning();
        Q_EMIT stateChanged();
    }
    Q_EMIT advanced();
}

bool PlayControl::open(const Inputs& inputs, Carried carried, std::optional<Vec2> place) {
    OpenLevel& level = current_.level();
    Compiled compiled = compileAndCheck(level.document(), level.resolved(), level.prefabs(),
                                        current_.assets()->paths());
    std::erase_if(compiled.problems,
                  [](const Problem& problem) { return problem.severity != Severity::Error; });
    if (!compiled.problems.empty()) {
        Q_EMIT refused(compiled.problems);
        return false;
    }
    timeline_ = std::make_unique<Timeline>(
        place ? startingAt(compiled.level, *place) : compiled.level, carried, inputs);
    startPlace_ = place;
    played_ = &current_.shown();
    wasInterrupted_ = false;
    active_ = true;
    ticksSinceEnd_ = 0;
    audio_.reset();
    keyboard_ = {};
    if (!gamepads_) {
        gamepads_.emplace();
    }
    sampleButtons(); // Uses up what was tapped on a pad while editing.
    clock_ = {};
    Q_EMIT opened();
    return true;
}

Carried PlayControl::startingValues() const {
    return current_.project() ? current_.project()->file.start : Carried();
}

void PlayControl::playDueTicks() {
    const std::chrono::nanoseconds elapsed(
        std::llround(static_cast<double>(sinceFrame_.nsecsElapsed()) * speed_));
    // Opening the sound card takes a while, which neither the first frame nor the game's clock
    // should wait through.
    if (soundOn_ && !audio_) {
        audio_.emplace(current_.assets()->paths());
    }
    sinceFrame_.start();
    Q_EMIT aboutToPlay();
    for (int due = clock_.advance(elapsed); due > 0 && !paused_; --due) {
        playTick();
    }
    if (audio_) {
        audio_->playMusic(session()->hasEnded() ? "" : session()->level().environment.music);
        audio_->update();
    }
    if (isOver()) {
        setPaused(false);
    }
    Q_EMIT moved();
    Q_EMIT advanced();
}

void PlayControl::playTick() {
    const bool wasFollowing = isFollowing();
    const int tick = timeline_->tick();
    if (const Buttons buttons = sampleButtons(); wasFollowing && buttons == Buttons()) {
        timeline_->advance();
    } else {
        timeline_->record(buttons);
    }
    if (audio_) {
        audio_->hear(*session());
    }
    if (timeline_->tick() != tick) {
        const ScriptOutput output = session()->scriptOutput();
        if (!output.errors.empty()) {
            setPaused(true);
        }
        scriptLogOf(*this).hear(output, tick);
    }
    const bool ends = session()->hasEnded() && ticksSinceEnd_++ == 0;
    if (ends || wasFollowing != isFollowing()) {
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
    if (!active_ || !soundOn_) {
        audio_.reset();
        return;
    }
    if (audio_) {
        const float volume = isRunning() ? 1 : 0;
        audio_->setPaused(!isRunning());
        audio_->setVolumes(volume, volume);
    }
}

} // namespace gantry
