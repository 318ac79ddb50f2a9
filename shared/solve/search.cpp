#include "shared/solve/search.h"

#include "shared/solve/measures.h"

#include <bit>

namespace gantry::solver {
namespace {

/// While the search makes headway a large batch would be wasted on second choices.
constexpr std::int64_t smallestBatch = 8;
constexpr std::int64_t largestBatch = 64;
/// The default budget, in the units of Runner::takeEffort().
constexpr std::int64_t usualEffort = 90'000'000'000;
/// What a node costs besides its ticks, and what it costs to weigh one crate for one landmark.
constexpr std::int64_t effortPerNode = 5000;
constexpr std::int64_t effortPerGuess = 60;
constexpr std::size_t mostKeptNodes = 4'000'000;

std::size_t threadsFor(const SolveOptions& options) {
    const std::int64_t wanted =
        options.threads > 0 ? options.threads : std::int64_t{std::thread::hardware_concurrency()};
    return static_cast<std::size_t>(std::clamp<std::int64_t>(wanted, 1, largestBatch));
}

/// Having done more on the way makes a World new, or one that had done less could bar its way.
std::uint64_t keyOf(const Features& features, std::size_t lens, std::uint64_t everDone) {
    return hashOf(features.keys[lens], lens, std::popcount(everDone));
}

} // namespace

Search::Search(const std::shared_ptr<const Level>& level, const World& start,
               const SolveOptions& options)
    : options_(options), survey_(*level), tree_(start), agenda_(survey_),
      // Behind a wall there is little to do but to see how far the player gets.
      mostEffort_(survey_.isWalledOff() ? usualEffort / 16 : usualEffort),
      benches_(threadsFor(options), Bench{Runner(level, options.stop), start}),
      crew_(benches_.size()) {
    Trial outset{.features = featuresOf(survey_, start)};
    coverage_.note(start, {}, outset.visits);
    coverage_.add(outset.visits);
    Arrival arrival = appraise(std::move(outset), start, 0);
    admit(arrival, std::nullopt);
}

SolveEnd Search::run() {
    while (true) {
        std::vector<Expansion> batch = nextBatch();
        if (batch.empty()) {
            return SolveEnd::NothingLeft;
        }
        crew_.run(batch.size(), [&](std::size_t job, std::size_t member) {
            expand(batch[job], benches_[member]);
        });
        if (options_.stop.stop_requested()) {
            return SolveEnd::Stopped;
        }
        for (Expansion& expansion : batch) {
            if (const auto end = takeIn(expansion)) {
                return *end;
            }
        }
        if (options_.onProgress) {
            options_.onProgress({nodes_, percentSpent()});
        }
    }
}

std::vector<Search::Expansion> Search::nextBatch() {
    const auto size = std::clamp(agenda_.turnsSinceHeadway() / 16, smallestBatch, largestBatch);
    std::vector<Expansion> batch;
    while (std::ssize(batch) < size) {
        const auto turn = agenda_.next(tree_);
        if (!turn) {
            break;
        }
        batch.push_back({*turn});
    }
    return batch;
}

void Search::expand(Expansion& expansion, Bench& bench) const {
    if (bench.runner.isStopped()) {
        return;
    }
    const auto [node, repertoire] = expansion.turn;
    const World& world = expansion.world.emplace(tree_.worldOf(node, bench.runner));
    const Features features = featuresOf(survey_, world);
    for (const Move& move : movesFrom(survey_.level, world, features, repertoire)) {
        bench.scratch = world;
        Trial trial = tryMove(survey_, coverage_, bench.runner, bench.scratch, features, move);
        expansion.arrivals.push_back(
            appraise(std::move(trial), bench.scratch, tree_[node].everDone));
    }
    const auto guesses = std::ssize(survey_.landmarks) * (std::ssize(features.crates) + 4);
    expansion.effort = bench.runner.takeEffort() +
                       (effortPerNode + effortPerGuess * guesses) * std::ssize(expansion.arrivals);
}

Search::Arrival Search::appraise(Trial trial, const World& world, std::uint64_t everDone) const {
    everDone |= trial.features.done;
    Arrival arrival{std::move(trial), everDone, world.progress().tick};
    const Features& features = arrival.trial.features;
    for (std::size_t lens = 0; lens < lensCount && arrival.trial.end == Trial::End::Alive; ++lens) {
        if (seen_.isBeatenBy(keyOf(features, lens, everDone), features.vigour[lens])) {
            arrival.estimates = estimate(survey_, coverage_, world, features, everDone);
            break;
        }
    }
    return arrival;
}

std::optional<SolveEnd> Search::takeIn(Expansion& expansion) {
    const NodeId parent = expansion.turn.node;
    bool hasChildren = false;
    effort_ += expansion.effort;
    for (Arrival& arrival : expansion.arrivals) {
        if (percentSpent() >= 100) {
            return SolveEnd::OutOfBudget;
        }
        ++nodes_;
        if (arrival.trial.end == Trial::End::Won) {
            route_ = tree_.stepsTo(parent);
            route_.push_back(arrival.trial.step);
            return SolveEnd::Found;
        }
        // Or the hazard that the player died in would count as reached.
        if (arrival.trial.end == Trial::End::Lost) {
            arrival.trial.visits.cells.clear();
        }
        coverage_.add(arrival.trial.visits);
        hasChildren = admit(arrival, parent) || hasChildren;
    }
    if (hasChildren) {
        tree_.keep(parent, std::move(*expansion.world));
    }
    return tree_.size() < mostKeptNodes ? std::nullopt : std::optional(SolveEnd::OutOfMemory);
}

bool Search::admit(Arrival& arrival, std::optional<NodeId> parent) {
    if (!arrival.estimates) {
        return false;
    }
    const Features& features = arrival.trial.features;
    Candidate candidate{.tick = arrival.tick,
                        .estimates = std::move(*arrival.estimates),
                        .region = hashOf(features.logic, binOf(features.feet.x, 4_fx),
                                         binOf(features.feet.y, 4_fx)),
                        .layout = features.layout,
                        .done = features.done};
    for (std::size_t lens = 0; lens < lensCount; ++lens) {
        candidate.isNew[lens] =
            seen_.raise(keyOf(features, lens, arrival.everDone), features.vigour[lens]);
    }
    if (candidate.isNew.none()) {
        return false;
    }
    candidate.node = parent ? tree_.add(*parent, arrival.trial.step, arrival.everDone) : Tree::root;
    agenda_.offer(candidate);
    return true;
}

int Search::percentSpent() const {
    const std::int64_t spent = options_.budget ? nodes_ : effort_;
    const std::int64_t limit = options_.budget.value_or(mostEffort_);
    return spent >= limit ? 100 : static_cast<int>(spent * 100 / limit);
}

} // namespace gantry::solver
