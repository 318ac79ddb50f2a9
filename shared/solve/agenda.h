#pragma once

#include "shared/solve/estimates.h"
#include "shared/solve/tree.h"

#include <bitset>
#include <limits>

namespace gantry::solver {

/// A node that has just been made, with all that decides when its turn comes.
struct Candidate {
    NodeId node = 0;
    int tick = 0;
    std::bitset<lensCount> isNew; ///< By lens.
    Estimates estimates;
    std::uint64_t region = 0; ///< Equal for nodes that are close together, with the same logic.
    std::uint64_t layout = 0; ///< See Features.
    std::uint64_t done = 0;
};

struct Turn {
    NodeId node = 0;
    Repertoire repertoire = Repertoire::Usual;
};

/// Decides which node to try moves from next. No one plan suits every level, so it has a queue for
/// each plan and landmark, and they take turns. One that is getting somewhere has more of them.
class Agenda {
public:
    explicit Agenda(const Survey& survey);

    void offer(const Candidate& candidate);
    /// Nothing once every node has had its turn. Marks the turn as taken in `tree`.
    std::optional<Turn> next(Tree& tree);
    /// How many turns ago any queue last got nearer to its landmark.
    std::int64_t turnsSinceHeadway() const { return turns_ - lastHeadway_; }

    /// What a queue holds, and in what order.
    struct Plan {
        Lens lens;
        /// Null for one that has no landmark, and goes wherever the search has been least.
        int Estimate::* estimate = nullptr;
        int share;                ///< Of the turns, for all the queues of this plan together.
        bool isEager = false;     ///< Whether headway earns it more turns.
        bool isForLedges = false; ///< And for no other landmarks.
        /// Whether it tires of a layout of the crates. That gets it out of a trap that looks like
        /// progress, such as a one-way drop that the player took with too few of them.
        bool isRestless = false;
    };

private:
    struct Entry {
        int cost;
        int tick;
        NodeId node;
        std::uint32_t layout;
        int boredom; ///< How much of `cost` is for the turns spent on its layout.

        auto operator<=>(const Entry&) const = default;
    };
    struct Queue {
        const Plan* plan;
        std::size_t landmark;
        std::int64_t due = 0; ///< The queue with the least goes next.
        std::vector<Entry> heap;
        std::unordered_map<std::uint64_t, int> crowds;
        std::unordered_map<std::uint32_t, int> turnsByLayout;
        int best = std::numeric_limits<int>::max();
        int eagerTurns = 0;
    };

    std::int64_t intervalOf(const Queue& queue) const;
    void push(Queue& queue, const Candidate& candidate);
    static bool putBackIfBored(Queue& queue);
    std::optional<Turn> pop(Queue& queue, Tree& tree);

    std::vector<Queue> queues_;
    std::uint64_t everDone_ = 0; ///< In any node.
    std::int64_t now_ = 0;
    std::int64_t turns_ = 0;
    std::int64_t lastHeadway_ = 0;
};

} // namespace gantry::solver
