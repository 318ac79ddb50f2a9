#pragma once

#include "runtime/place.h"
#include "shared/play/run.h"

namespace gantry {

/// The first of a project's levels that can be played, for its title screen to open on. Without
/// any, what is wrong with the first.
tl::expected<Run, Problems> prepareAnyLevel(const Path& project);

/// The level of a project that is being played, and the way to the next one.
class Game {
public:
    explicit Game(Run first);

    /// Plays one tick. The run's inputs come first, and `buttons` count once they are used up.
    void step(Buttons buttons);
    /// Starts the level again with what was brought into it, and with fresh lives if it was lost.
    void restart();
    /// Changes nothing if the level cannot be played.
    tl::expected<void, Problems> enter(const Place& place, Carried carried);

    const Project& project() const { return run_.project; }
    const Run& run() const { return run_; }
    const Session& session() const { return session_; }
    const Place& place() const { return place_; }
    /// Where a win leads: to the level that its Goal names, or else the next in the list.
    std::optional<Place> next() const;
    int ticksSinceEnd() const { return ticksSinceEnd_; }

private:
    void begin(Carried carried);

    Run run_;
    Place place_;
    Session session_;
    int ticksSinceEnd_ = 0;
};

} // namespace gantry
