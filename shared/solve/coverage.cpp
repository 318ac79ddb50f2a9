#include "shared/solve/coverage.h"

#include "shared/solve/measures.h"

namespace gantry::solver {

void Coverage::note(const World& world, std::span<const Event> events, Visits& visits) const {
    for (const Event& event : events) {
        const bool isTaken = event.kind == EventKind::Collect || event.kind == EventKind::PowerUp;
        if (isTaken && !hasCollected(event.entity)) {
            visits.collected.push_back(event.entity);
        }
    }
    const Entity player = world.first<PlayerController>();
    if (!player) {
        return;
    }
    // Its middle, from its feet to its head.
    constexpr int mostRows = 16;
    const GridPoint feet = cellAt(feetOf(world, player));
    const int head = (extentOf(world, player).max.y - 0.25_fx).floor();
    for (int y = feet.y; y <= std::clamp(head, feet.y, feet.y + mostRows); ++y) {
        if (!hasReached({feet.x, y})) {
            visits.cells.push_back({feet.x, y});
        }
    }
}

void Coverage::add(const Visits& visits) {
    for (const GridPoint cell : visits.cells) {
        if (index_.raise(hashOf(cell.x, cell.y), 0)) {
            cells_.push_back(cell);
        }
    }
    collected_.insert(visits.collected.begin(), visits.collected.end());
}

bool Coverage::hasReached(GridPoint cell) const {
    return index_.contains(hashOf(cell.x, cell.y));
}

} // namespace gantry::solver
