#include "shared/solve/solver.h"

#include "shared/components/collectible.h"
#include "shared/components/goal.h"
#include "shared/core/units.h"
#include "shared/sim/bodies.h"
#include "shared/sim/script_needs.h"
#include "shared/solve/search.h"
#include "shared/solve/shorten.h"

#include <fmt/format.h>

namespace gantry {
namespace {

/// Whether the level starts with a T, or can spawn one.
template <class T>
bool canHave(const Level& level) {
    return level.start.count<T>() + level.prototypes.count<T>() > 0;
}

/// The buttons of `steps`, up to the tick that ends the level.
Inputs inputsOf(std::span<const solver::Step> steps, World world, solver::Runner& runner) {
    Inputs inputs;
    for (const solver::Step step : steps) {
        inputs.append(step.first);
        if (step.ticks > 1) {
            inputs.append(step.held, step.ticks - 1);
        }
        runner.play(world, step);
    }
    inputs.resize(world.progress().tick);
    return inputs;
}

std::vector<MissedCollectible> missedIn(const Level& level, const solver::Coverage& coverage) {
    std::vector<MissedCollectible> missed;
    for (const LevelEntity& source : level.entities) {
        if (!source.isScenery && level.start.has<Collectible>(source.entity) &&
            !coverage.hasCollected(source.entity)) {
            missed.push_back({source.id, source.name, centreOf(level.start, source.entity)});
        }
    }
    return missed;
}

Solution searchFromStart(const std::shared_ptr<const Level>& level, const SolveOptions& options) {
    World start = level->start;
    start.progress().carried = options.carried;
    solver::Search search(level, start, options);
    Solution solution{.end = search.run(), .nodes = search.nodes()};
    if (solution.isFound()) {
        solver::Runner runner(level);
        solution.route =
            inputsOf(shortened(search.route(), start, runner, options.stop), start, runner);
    } else {
        solution.reached = search.coverage().cells();
        std::ranges::sort(solution.reached);
        solution.missed = missedIn(*level, search.coverage());
    }
    return solution;
}

} // namespace

Solution solve(const std::shared_ptr<const Level>& level, const SolveOptions& options) {
    if (!canHave<PlayerController>(*level)) {
        return {.end = SolveEnd::NoPlayer};
    }
    if (!canHave<Goal>(*level) && !scriptsCanWin(*level)) {
        return {.end = SolveEnd::NoGoal};
    }
    // In the editor, an exception on the search's thread would take unsaved work with it.
    try {
        return searchFromStart(level, options);
    } catch (const std::bad_alloc&) {
        return {.end = SolveEnd::OutOfMemory};
    }
}

std::string summaryOf(const Solution& solution) {
    switch (solution.end) {
    case SolveEnd::Found:
        return fmt::format("Found a route that wins in {:.1f} s.",
                           static_cast<double>(solution.route.length()) / ticksPerSecond);
    case SolveEnd::NothingLeft:
        return "No route found: the search ran out of new things to try.";
    case SolveEnd::OutOfBudget:
        return "No route found within the budget.";
    case SolveEnd::OutOfMemory:
        return "No route found before the search ran out of memory.";
    case SolveEnd::Stopped:
        return "No route found before the search was stopped.";
    case SolveEnd::NoPlayer:
        return "No route found: the level has no player. Place one, or add a PlayerController.";
    case SolveEnd::NoGoal:
        break;
    }
    return "No route found: the level has no goal. Place one.";
}

} // namespace gantry
