#include "runtime/shell.h"

#include "runtime/menus/screens.h"
#include "runtime/saves/reached.h"
#include "shared/play/answer.h"
#include "shared/replay/replay_names.h"

#include <algorithm>

namespace gantry {
namespace {

/// Long enough for things that start in the air to land, in the picture behind the title.
constexpr int settlingTicks = ticksPerSecond / 2;

} // namespace

Shell::Shell(Run first, Profile profile, bool hasTitle)
    : game_(std::move(first)), profile_(std::move(profile)), hasTitle_(hasTitle),
      firstPlace_(hasTitle ? *listedPlace(game_.project(), 1) : game_.place()) {
    if (hasTitle_) {
        showTitle();
    }
    updateNotice();
}

void Shell::step(Buttons buttons) {
    if (menus_.empty()) {
        recorder_.notePlay(game_);
        game_.step(buttons);
        if (game_.session().hasEnded()) {
            finishRun();
        }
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

void Shell::open(Menu menu) {
    leaveScreen();
    menus_.push_back(std::move(menu));
}

bool Shell::goBack() {
    if (menus_.size() < 2 && !isAt(Screen::Paused)) {
        return false;
    }
    leaveScreen();
    menus_.pop_back();
    return true;
}

void Shell::showTitle() {
    finishRun();
    const Journey& journey = profile_.journey();
    const Place place = placeToContinue(game_.project(), journey).value_or(firstPlace_);
    if (!game_.enter(place, game_.project().file.start)) {
        // Any level will do for a picture. Continue says what is wrong with this one.
        game_.restart();
    }
    for (int tick = 0; tick < settlingTicks; ++tick) {
        game_.step({});
    }
    show({titleMenu(game_.project(), journey)});
}

void Shell::newGame() {
    enter(firstPlace_, game_.project().file.start);
}

void Shell::play(const Place& place) {
    enter(place, broughtInto(game_.project(), profile_.journey(), place));
}

void Shell::restart() {
    finishRun();
    game_.restart();
    remember(game_.place(), game_.run().carried);
    show({});
}

void Shell::saveReplay() {
    const Path file = fileForRun(game_, profile_.folder() / replayFolder);
    if (const auto saved = saveRun(game_, file); !saved) {
        printProblems({saved.error()});
        announce("The replay was not saved. " + explain(saved.error()));
        return;
    }
    // With no time limit, since a path takes a while to note down.
    notice_ = {.text = "This run is saved as\n" + file.string()};
}

void Shell::finishRun() {
    if (const auto saved = recorder_.finishRun(game_); !saved) {
        recording_ = saved;
        announce("The run was not recorded. " + explain(saved.error()));
        notice_.outlastsScreen = true;
    }
}

const std::string& Shell::music() const {
    return isAt(Screen::Title) || isAt(Screen::Ending) ? game_.project().file.titleMusic
                                                       : game_.session().level().environment.music;
}

void Shell::announce(std::string text) {
    constexpr int lettersPerSecond = 20;
    const int seconds = 2 + static_cast<int>(text.size()) / lettersPerSecond;
    notice_ = {std::move(text), seconds * ticksPerSecond};
}

void Shell::show(std::vector<Menu> menus) {
    leaveScreen();
    menus_ = std::move(menus);
}

void Shell::leaveScreen() {
    if (!notice_.outlastsScreen) {
        notice_ = {};
    }
}

void Shell::enter(const Place& place, Carried carried) {
    finishRun();
    if (const auto entered = game_.enter(place, carried); !entered) {
        printProblems(entered.error());
        show({troubleMenu(entered.error(), hasTitle_)});
        return;
    }
    remember(place, carried);
    show({});
}

void Shell::remember(const Place& place, Carried carried) {
    Journey journey = profile_.journey();
    journey.current = keyOf(game_.project(), place);
    journey.reached[journey.current] = {carried, place.number};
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
        notice_.outlastsScreen = true;
    } else if (notice_.ticksLeft > 0 && --notice_.ticksLeft == 0) {
        notice_ = {};
    }
}

} // namespace gantry
