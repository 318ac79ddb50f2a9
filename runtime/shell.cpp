#include "runtime/shell.h"

#include "runtime/menus/screens.h"
#include "shared/play/answer.h"

#include <algorithm>

namespace gantry {
namespace {

/// Long enough for things that start in the air to land, in the picture behind the title.
constexpr int settlingTicks = ticksPerSecond / 2;

Carried broughtInto(const Place& place, const Project& project, const Journey& journey) {
    const auto known = journey.reached.find(place.level);
    return known == journey.reached.end() ? project.file.start : known->second.carried;
}

} // namespace

Shell::Shell(Run first, Profile profile, bool hasTitle)
    : game_(std::move(first)), profile_(std::move(profile)), hasTitle_(hasTitle),
      firstPlace_(game_.place()) {
    if (hasTitle_) {
        showTitle();
    }
    updateNotice();
}

void Shell::step(Buttons buttons) {
    if (menus_.empty()) {
        game_.step(buttons);
        // At once, so that quitting during the pause loses nothing.
        if (game_.session().progress().outcome == Outcome::Won && game_.ticksSinceEnd() == 0) {
            recordWin();
        } else if (game_.ticksSinceEnd() == endPause) {
            leaveLevel();
        }
    }
    updateNotice();
}

void Shell::pause() {
    if (menus_.empty()) {
        open(pauseMenu(game_.session().level().name, hasTitle_));
    }
}

bool Shell::goBack() {
    if (menus_.size() < 2 && !isAt(Screen::Paused)) {
        return false;
    }
    menus_.pop_back();
    return true;
}

void Shell::showTitle() {
    const Journey& journey = profile_.journey();
    const Place place = placeToContinue(game_.project(), journey).value_or(firstPlace_);
    if (!game_.enter(place, game_.project().file.start)) {
        // Any level will do for a picture. Continue says what is wrong with this one.
        game_.restart();
    }
    for (int tick = 0; tick < settlingTicks; ++tick) {
        game_.step({});
    }
    menus_ = {titleMenu(game_.project(), journey)};
}

void Shell::newGame() {
    enter(firstPlace_, game_.project().file.start);
}

void Shell::play(const Place& place) {
    enter(place, broughtInto(place, game_.project(), profile_.journey()));
}

void Shell::restart() {
    game_.restart();
    remember(game_.place(), game_.run().carried);
    menus_.clear();
}

const std::string& Shell::music() const {
    return isAt(Screen::Title) || isAt(Screen::Ending) ? game_.project().file.titleMusic
                                                       : game_.session().level().environment.music;
}

void Shell::announce(std::string text) {
    constexpr int lettersPerSecond = 20;
    noticeTicksLeft_ = (2 + static_cast<int>(text.size()) / lettersPerSecond) * ticksPerSecond;
    notice_ = std::move(text);
}

void Shell::enter(const Place& place, Carried carried) {
    if (const auto entered = game_.enter(place, carried); !entered) {
        printProblems(entered.error());
        menus_ = {troubleMenu(entered.error(), hasTitle_)};
        return;
    }
    remember(place, carried);
    menus_.clear();
}

void Shell::remember(const Place& place, Carried carried) {
    Journey journey = profile_.journey();
    journey.reached[place.level] = {carried, place.number};
    journey.current = place.level;
    profile_.set(journey);
}

void Shell::recordWin() {
    const Carried carried = game_.session().progress().carried;
    if (const auto next = game_.next()) {
        remember(*next, carried);
        return;
    }
    Journey journey = profile_.journey();
    journey.current.clear();
    journey.bestScore = std::max(journey.bestScore, carried.score);
    profile_.set(journey);
}

void Shell::leaveLevel() {
    const Progress& progress = game_.session().progress();
    if (progress.outcome == Outcome::Lost) {
        open(outOfLivesMenu(progress.carried.score, hasTitle_));
    } else if (const auto next = game_.next()) {
        enter(*next, progress.carried);
    } else {
        open(endingMenu(game_.project(), progress.carried.score, profile_.journey().bestScore,
                        hasTitle_));
    }
}

void Shell::updateNotice() {
    if (const Problems problems = profile_.takeProblems(); !problems.empty()) {
        printProblems(problems);
        std::string text;
        for (const Problem& problem : problems) {
            text += (text.empty() ? "" : "\n") + explain(problem);
        }
        announce(text);
    } else if (!notice_.empty() && --noticeTicksLeft_ == 0) {
        notice_.clear();
    }
}

} // namespace gantry
