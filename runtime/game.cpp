#include "runtime/game.h"

#include "shared/play/answer.h"

#include <utility>

namespace gantry {

Game::Game(Run first) : run_(std::move(first)), session_(run_.start()) {}

void Game::step(Buttons buttons) {
    if (!session_.hasEnded()) {
        const int tick = session_.progress().tick;
        session_.step(tick < run_.inputs.length() ? run_.inputs.at(tick) : buttons);
    } else if (nextLevel() && ++ticksSinceEnd_ == victoryPause) {
        proceed();
    }
}

void Game::restart() {
    if (hasWon() && !nextLevel() && run_.number) {
        load(1, {});
    } else {
        begin(session_.progress().outcome == Outcome::Lost ? Carried() : run_.carried);
    }
}

void Game::proceed() {
    if (const auto next = nextLevel()) {
        load(*next, session_.progress().carried);
    } else if (session_.hasEnded()) {
        restart();
    }
}

std::string Game::hint() const {
    if (nextLevel()) {
        return "Get ready for the next level";
    }
    return hasWon() ? "That was the last level. Thanks for playing!\nR plays again  ·  Escape quits"
                    : "R tries again  ·  Escape quits";
}

std::optional<int> Game::nextLevel() const {
    const bool hasNext =
        hasWon() && run_.number && std::cmp_less(*run_.number, run_.project.file.levels.size());
    return hasNext ? std::optional(*run_.number + 1) : std::nullopt;
}

void Game::load(int number, Carried carried) {
    if (number != run_.number) {
        auto run = prepareRun({.path = run_.project.root, .level = number});
        if (!run) {
            failure_ = std::move(run.error());
            return;
        }
        run_ = std::move(*run);
        printProblems(run_.loaded.problems);
    }
    begin(carried);
}

void Game::begin(Carried carried) {
    // From here on it is the person's own run, and no longer the one that was asked for.
    run_.inputs = {};
    run_.expected.reset();
    run_.carried = carried;
    session_ = run_.start();
    ticksSinceEnd_ = 0;
}

} // namespace gantry
