#include "editor/ui/state/live_edits.h"

#include "shared/time/timeline.h"

namespace gantry {
namespace {

/// As far back as a trail is drawn.
constexpr int previewTicks = 5 * ticksPerSecond;

} // namespace

LiveEdits::LiveEdits(const CurrentLevel& current, PlayControl& play)
    : current_(current), play_(play) {
    // However many records an edit touches, the level is compiled once.
    editWaiting_.setSingleShot(true);
    settling_.setSingleShot(true);
    settling_.setInterval(60);
    connect(&editWaiting_, &QTimer::timeout, this, &LiveEdits::takeEdit);
    connect(&settling_, &QTimer::timeout, this, &LiveEdits::catchUp);
    connect(&current, &CurrentLevel::changed, this, &LiveEdits::noteEdit);
    connect(&current, &CurrentLevel::replaced, this, &LiveEdits::noteEdit);
    connect(&play, &PlayControl::opened, this, [this] {
        abandon();
        settling_.start();
    });
    connect(&play, &PlayControl::stateChanged, this, [this] {
        if (!play_.isActive()) {
            abandon();
        }
    });
    connect(&play, &PlayControl::aboutToPlay, this, [this] {
        if (editWaiting_.isActive()) {
            takeEdit();
        }
        // The game goes on from what the designer was shown.
        if (previewed_) {
            abandon();
            settling_.start();
        }
    });
}

bool LiveEdits::isBusy() const {
    return editWaiting_.isActive() || settling_.isActive() || isWorking_;
}

void LiveEdits::noteEdit() {
    if (play_.isActive() && !editWaiting_.isActive()) {
        editWaiting_.start();
    }
}

void LiveEdits::takeEdit() {
    abandon();
    play_.changeRun([this](Timeline& timeline) {
        const auto level = play_.compileLevel();
        if (play_.isRunning()) {
            timeline.editHere(level);
        } else if (!timeline.playAgain(level, previewTicks) && goesFromStart_) {
            previewed_ = level;
        }
    });
    settling_.start();
}

void LiveEdits::catchUp() {
    const Timeline* run = play_.isActive() ? play_.timeline() : nullptr;
    if (!run || (!previewed_ && run->known() >= run->length())) {
        return;
    }
    if (current_.level().workspace().isEditing()) {
        settling_.start();
        return;
    }
    const auto deliver = [this, job = ++job_,
                          revision = run->revision()](const std::shared_ptr<Timeline>& played) {
        if (job != job_) {
            return;
        }
        isWorking_ = false;
        previewed_.reset();
        if (play_.timeline()->revision() == revision) {
            play_.changeRun([&](Timeline& timeline) { timeline.replaceHistory(*played); });
        }
    };
    isWorking_ = true;
    worker_ = std::jthread([this, deliver, level = previewed_,
                            copy = std::make_shared<Timeline>(*run)](const std::stop_token& stop) {
        if (level) {
            copy->playAgain(level, Inputs::maxTicks, stop);
        }
        copy->seek(copy->length(), stop);
        QMetaObject::invokeMethod(this, [deliver, copy] { deliver(copy); }, Qt::QueuedConnection);
    });
}

void LiveEdits::abandon() {
    editWaiting_.stop();
    settling_.stop();
    previewed_.reset();
    ++job_;
    isWorking_ = false;
    worker_.request_stop();
}

} // namespace gantry
