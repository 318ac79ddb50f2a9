#pragma once

#include "shared/solve/trial.h"

#include <deque>
#include <unordered_map>

namespace gantry::solver {

using NodeId = std::uint32_t;

/// A World that the search has kept, as the step that leads to it from another.
struct Node {
    NodeId parent = 0;
    Step step;
    int depth = 0;
    std::uint8_t repertoiresTried = 0; ///< A bit for each.
    std::uint64_t everDone = 0;        ///< The landmarks that were done anywhere on the way here.
};

/// All the nodes of a search. Only some have a snapshot of their World, within a fixed amount of
/// memory, and the others are played again from the nearest ancestor that has one.
class Tree {
public:
    static constexpr NodeId root = 0;

    explicit Tree(const World& start);

    NodeId add(NodeId parent, Step step, std::uint64_t everDone);
    Node& operator[](NodeId id) { return nodes_[id]; }
    const Node& operator[](NodeId id) const { return nodes_[id]; }
    std::size_t size() const { return nodes_.size(); }

    /// Any number of threads may call this at once.
    World worldOf(NodeId id, Runner& runner) const;
    void keep(NodeId id, World world);
    std::vector<Step> stepsTo(NodeId id) const { return stepsBetween(root, id); }

private:
    struct Snapshot {
        World world;
        std::int64_t lastUsed = 0;
    };

    NodeId nearestSnapshot(NodeId id) const;
    std::vector<Step> stepsBetween(NodeId ancestor, NodeId id) const;
    void thinOut();

    std::deque<Node> nodes_;
    std::unordered_map<NodeId, Snapshot> snapshots_;
    std::size_t bytes_ = 0;
    std::int64_t clock_ = 0;
};

} // namespace gantry::solver
