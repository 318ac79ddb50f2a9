#pragma once

#include "shared/sim/event.h"
#include "shared/sim/level.h"

namespace gantry {

/// Steps Worlds of one level. It keeps only scratch memory, so any World of that level can be
/// handed to it in any order. Use one for each thread.
class Simulation {
public:
    explicit Simulation(std::shared_ptr<const Level> level) : level_(std::move(level)) {}

    const Level& level() const { return *level_; }

    /// Plays one tick with `buttons` held. A World whose level has ended stays as it is.
    void step(World& world, Buttons buttons);
    /// What happened in the latest step. Nothing in play depends on these.
    std::span<const Event> events() const { return events_; }

private:
    std::shared_ptr<const Level> level_;
    BoxGrid grid_;
    BoxGrid victimGrid_;
    std::vector<Event> events_;
};

} // namespace gantry
