#include "shared/solve/trial.h"

#include "shared/components/health.h"
#include "shared/components/projectile.h"
#include "shared/components/respawning.h"
#include "shared/components/scroller.h"
#include "shared/solve/measures.h"

namespace gantry::solver {
namespace {

/// How often a move that goes on looks at whether it still should.
constexpr int ticksPerLook = 4;

int mostTicks(Until until) {
    switch (until) {
    case Until::Now:
        return 0;
    case Until::Moved:
    case Until::Settled:
        return 2 * ticksPerSecond;
    case Until::Stirred:
        return ticksPerSecond;
    case Until::Worked:
        break;
    }
    return 60 * ticksPerSecond;
}

/// `before` is from the start of the move, and `last` from the latest look.
bool goesOn(Until until, const Features& before, const Features& last, const Features& now) {
    const auto isSame = [&](Lens lens) { return now.key(lens) == before.key(lens); };
    const bool bodiesMove = now.bodyClock != last.bodyClock;
    switch (until) {
    case Until::Now:
        break;
    case Until::Moved:
        return isSame(Lens::Coarse) && now.feet != last.feet;
    case Until::Stirred:
        return isSame(Lens::Local) && isSame(Lens::Whole) && (bodiesMove || now.feet != last.feet);
    case Until::Worked:
        return isSame(Lens::Coarse) && now.machineClock != last.machineClock;
    case Until::Settled:
        return !std::ranges::equal(now.crates, last.crates, {}, &Crate::box, &Crate::box);
    }
    return false;
}

/// Whether the player has left the level for good, which spares playing out a long fall.
bool isAstray(const Survey& survey, const World& world, Entity player) {
    const Box& bounds = survey.chart.bounds();
    const Box box = extentOf(world, player);
    if (world.has<Gravity>(player)) {
        return isAirborne(world, player) && box.max.y < bounds.min.y + 4_fx;
    }
    return player && world.count<Scroller>() == 0 && !box.touches(bounds);
}

} // namespace

void Runner::tick(World& world, Buttons buttons) {
    simulation_.step(world, buttons);
    effort_ += static_cast<std::int64_t>(
        2500 + 150 * world.count<Transform>() + 1500 * world.count<Gravity>() +
        500 * world.count<Health>() + 1200 * world.count<Projectile>());
}

void Runner::play(World& world, Step step) {
    for (int index = 0;
         index < step.ticks && world.progress().outcome == Outcome::Playing && !isStopped();
         ++index) {
        tick(world, step.at(index));
    }
}

bool hasDied(const World& world) {
    return world.count<Respawning>() > 0 || world.progress().outcome == Outcome::Lost;
}

Trial tryMove(const Survey& survey, const Coverage& coverage, Runner& runner, World& world,
              const Features& before, const Move& move) {
    Trial trial{.step = move.step};
    const Entity player = world.first<PlayerController>();
    const bool runs = move.step.held.has(Button::Left) || move.step.held.has(Button::Right);
    int nextLook = move.step.ticks;
    for (trial.step.ticks = 0;;) {
        const bool wasAirborne = isAirborne(world, player);
        runner.tick(world, move.step.at(trial.step.ticks++));
        if (world.progress().outcome == Outcome::Won) {
            trial.end = Trial::End::Won;
            return trial;
        }
        if (hasDied(world) || isAstray(survey, world, player) || runner.isStopped()) {
            trial.end = Trial::End::Lost;
            return trial;
        }
        coverage.note(world, runner.events(), trial.visits);
        // Landing, and running off an edge, are the moments to jump.
        const bool isTurningPoint = move.until == Until::Moved &&
                                    wasAirborne != isAirborne(world, player) &&
                                    (wasAirborne || runs);
        if (trial.step.ticks < nextLook && !isTurningPoint) {
            continue;
        }
        Features now = featuresOf(survey, world);
        const Features& last = nextLook == move.step.ticks ? before : trial.features;
        const bool isOver = isTurningPoint || trial.step.ticks >= mostTicks(move.until) ||
                            !goesOn(move.until, before, last, now);
        trial.features = std::move(now);
        if (isOver) {
            return trial;
        }
        nextLook += ticksPerLook;
    }
}

} // namespace gantry::solver
