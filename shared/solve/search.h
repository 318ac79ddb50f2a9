#pragma once

#include "shared/solve/agenda.h"
#include "shared/solve/crew.h"
#include "shared/solve/solver.h"

namespace gantry::solver {

/// The search itself. It works in batches: the agenda names some nodes, the crew tries moves from
/// them while nothing shared changes, and the results are taken in in the agenda's order. So the
/// number of threads, and their timing, make no difference to anything.
class Search {
public:
    Search(const std::shared_ptr<const Level>& level, const World& start,
           const SolveOptions& options);

    SolveEnd run();

    const std::vector<Step>& route() const { return route_; }
    std::int64_t nodes() const { return nodes_; }
    const Coverage& coverage() const { return coverage_; }

private:
    /// A World that a move led to, and what a worker has worked out about it.
    struct Arrival {
        Trial trial;
        std::uint64_t everDone = 0;
        int tick = 0;
        std::optional<Estimates> estimates; ///< Nothing if its like has been seen.
    };
    struct Expansion {
        Turn turn;
        std::optional<World> world;
        std::vector<Arrival> arrivals;
        std::int64_t effort = 0;
    };
    /// What each thread has to itself.
    struct Bench {
        Runner runner;
        World scratch; ///< Assigning to it reuses its memory.
    };

    std::vector<Expansion> nextBatch();
    void expand(Expansion& expansion, Bench& bench) const;
    Arrival appraise(Trial trial, const World& world, std::uint64_t everDone) const;
    std::optional<SolveEnd> takeIn(Expansion& expansion);
    /// Whether it was new enough to keep.
    bool admit(Arrival& arrival, std::optional<NodeId> parent);
    int percentSpent() const;

    const SolveOptions& options_;
    Survey survey_;
    Tree tree_;
    Agenda agenda_;
    Coverage coverage_;
    ScoreTable seen_;
    std::vector<Step> route_;
    std::int64_t nodes_ = 0;
    std::int64_t effort_ = 0;
    std::int64_t mostEffort_;
    std::vector<Bench> benches_;
    Crew crew_;
};

} // namespace gantry::solver
