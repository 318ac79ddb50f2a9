#include "runtime/game.h"

#include "shared/play/answer.h"
#include "shared/play/script_log.h"
#include "shared/play/status.h"

#include <algorithm>
#include <utility>

namespace gantry {

tl::expected<Run, Problems> prepareAnyLevel(const Path& project) {
    auto first = prepareRun({.path = project});
    if (const auto opened = openProject(project); opened && !first) {
        for (int number = 2; listedPlace(*opened, number); ++number) {
            if (auto run = prepareRun({.path = project, .level = number})) {
                return run;
            }
        }
    }
    return first;
}

Game::Game(Run first)
    : run_(std::move(first)), place_(listedPlace(project(), run_.number.value_or(0))
                                         .value_or(Place{project().referenceTo(run_.file)})),
      session_(run_.start()) {}

void Game::step(Buttons buttons) {
    ticksSinceEnd_ += session_.hasEnded() ? 1 : 0;
    const int tick = session_.progress().tick;
    const auto logged = std::ssize(session_.scriptErrors());
    session_.step(tick < run_.inputs.length() ? run_.inputs.at(tick) : buttons);
    logPrinted(session_);
    printProblems(
        Problems(session_.scriptErrors().begin() + logged, session_.scriptErrors().end()));
}

void Game::restart() {
    Carried carried = run_.carried;
    if (session_.progress().outcome == Outcome::Lost) {
        carried.lives = std::max(carried.lives, project().file.start.lives);
    }
    begin(carried);
}

tl::expected<void, Problems> Game::enter(const Place& place, Carried carried) {
    if (place.level != place_.level) {
        const auto file = fileOf(project(), place);
        if (!file) {
            return tl::make_unexpected(Problems{file.error()});
        }
        auto run = prepareLevel(project(), *file);
        if (!run) {
            return tl::make_unexpected(std::move(run.error()));
        }
        run_ = std::move(*run);
        printProblems(run_.loaded.problems);
    }
    place_ = place;
    begin(carried);
    return {};
}

std::optional<Place> Game::next() const {
    if (const std::string named = nextLevelOf(session_.world()); !named.empty()) {
        return placeOf(project(), named, place_.number);
    }
    return place_.number > 0 ? listedPlace(project(), place_.number + 1) : std::nullopt;
}

void Game::begin(Carried carried) {
    // From here on it is the person's own run, and no longer the one that was asked for.
    run_.inputs = {};
    run_.replay.reset();
    run_.carried = carried;
    session_ = run_.start();
    ticksSinceEnd_ = 0;
}

} // namespace gantry
