#include "shared/solve/tree.h"

#include "shared/components/transform.h"

#include <bit>
#include <tuple>

namespace gantry::solver {
namespace {

constexpr std::size_t mostBytes = std::size_t{320} << 20U;

/// A guess from counts alone, so that what is kept is the same on every machine.
std::size_t bytesOf(const World& world) {
    return 9000 + 260 * world.count<Transform>();
}

} // namespace

Tree::Tree(const World& start) : nodes_(1) {
    snapshots_.emplace(root, Snapshot{start});
    bytes_ = bytesOf(start);
}

NodeId Tree::add(NodeId parent, Step step, std::uint64_t everDone) {
    nodes_.push_back(
        {.parent = parent, .step = step, .depth = nodes_[parent].depth + 1, .everDone = everDone});
    return static_cast<NodeId>(nodes_.size() - 1);
}

NodeId Tree::nearestSnapshot(NodeId id) const {
    while (!snapshots_.contains(id)) {
        id = nodes_[id].parent;
    }
    return id;
}

std::vector<Step> Tree::stepsBetween(NodeId ancestor, NodeId id) const {
    std::vector<Step> steps;
    for (; id != ancestor; id = nodes_[id].parent) {
        steps.push_back(nodes_[id].step);
    }
    std::ranges::reverse(steps);
    return steps;
}

World Tree::worldOf(NodeId id, Runner& runner) const {
    const NodeId ancestor = nearestSnapshot(id);
    World world = snapshots_.at(ancestor).world;
    for (const Step step : stepsBetween(ancestor, id)) {
        runner.play(world, step);
    }
    return world;
}

void Tree::keep(NodeId id, World world) {
    const NodeId source = nearestSnapshot(id);
    snapshots_.at(source).lastUsed = ++clock_;
    if (source != id) {
        bytes_ += bytesOf(world);
        snapshots_.emplace(id, Snapshot{std::move(world), ++clock_});
    }
    if (bytes_ > mostBytes) {
        thinOut();
    }
}

/// Spares what was used lately, and of the rest those at round depths, which leaves one every so
/// often along each branch.
void Tree::thinOut() {
    const auto recent = clock_ - static_cast<std::int64_t>(snapshots_.size()) / 2;
    std::vector<std::tuple<bool, int, std::int64_t, NodeId>> ranks;
    for (const auto& [id, snapshot] : snapshots_) {
        if (id != root) {
            const int roundness = std::countr_zero(static_cast<unsigned>(nodes_[id].depth));
            ranks.emplace_back(snapshot.lastUsed > recent, roundness, snapshot.lastUsed, id);
        }
    }
    std::ranges::sort(ranks);
    for (const auto& rank : ranks) {
        if (bytes_ <= mostBytes / 4 * 3) {
            break;
        }
        const auto found = snapshots_.find(std::get<NodeId>(rank));
        bytes_ -= bytesOf(found->second.world);
        snapshots_.erase(found);
    }
}

} // namespace gantry::solver
