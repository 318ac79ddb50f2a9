#pragma once

#include "shared/play/run.h"

namespace gantry {

/// A project's levels, played one after another. It knows nothing of windows or clocks.
class Game {
public:
    /// How long a win is shown before the next level starts, in ticks.
    static constexpr int victoryPause = 2 * ticksPerSecond;

    explicit Game(Run first);

    /// Plays one tick. The run's inputs come first, and `buttons` count once they are used up.
    void step(Buttons buttons);
    /// Starts the level again, or the whole game once it has been won.
    void restart();
    /// Goes on from a level that has ended, without waiting.
    void proceed();

    const Run& run() const { return run_; }
    const Session& session() const { return session_; }
    /// What can be done once the level has ended.
    std::string hint() const;
    /// Why a level could not be loaded, which is the end of the game.
    const Problems& failure() const { return failure_; }

private:
    bool hasWon() const { return session_.progress().outcome == Outcome::Won; }
    std::optional<int> nextLevel() const;
    void load(int number, Carried carried);
    void begin(Carried carried);

    Run run_;
    Session session_;
    int ticksSinceEnd_ = 0;
    Problems failure_;
};

} // namespace gantry
