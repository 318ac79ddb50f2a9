#include "shared/time/timeline.h"

#include "shared/replay/player_path.h"
#include "shared/sim/bodies.h"
#include "shared/time/adopt.h"

#include <algorithm>

namespace gantry {
namespace {

constexpr int firstInterval = 30;
/// A drag edits the level in every frame. History keeps one version of it for this many ticks.
constexpr int editInterval = 15;

/// A snapshot grows with the entities in play, so a crowded level gets fewer.
std::ptrdiff_t mostKeyframes(const World& world) {
    constexpr std::size_t entitiesInAll = 100'000;
    return std::clamp<std::ptrdiff_t>(entitiesInAll / (world.count<Transform>() + 1), 16, 320);
}

std::optional<MarkKind> markFor(EventKind event) {
    switch (event) {
    case EventKind::LoseLife:
        return MarkKind::Death;
    case EventKind::Collect:
    case EventKind::PowerUp:
        return MarkKind::Pickup;
    case EventKind::Checkpoint:
        return MarkKind::Checkpoint;
    case EventKind::Win:
        return MarkKind::Win;
    default:
        return {};
    }
}

std::shared_ptr<const Snapshot> share(Snapshot snapshot) {
    return std::make_shared<const Snapshot>(std::move(snapshot));
}

std::optional<Vec2> placeOf(const EntityId& id, const Level& level, const World& world) {
    const LevelEntity* entry = level.find(id);
    const bool isThere = entry && !entry->isScenery && world.isAlive(entry->entity);
    return isThere ? std::optional(centreOf(world, entry->entity)) : std::nullopt;
}

void extend(Trail& trail, int tick, const std::optional<Vec2>& place) {
    if (trail.points.empty()) {
        trail.firstTick = tick;
    }
    if (place && trail.firstTick + std::ssize(trail.points) == tick) {
        trail.points.push_back(*place);
    }
}

} // namespace

Timeline::Timeline(const std::shared_ptr<const Level>& level, Carried carried, Inputs inputs)
    : latest_(level), carried_(carried), inputs_(std::move(inputs)), session_(level, carried),
      keyframes_{{0, share(session_.snapshot())}}, path_{playerPosition(session_.world())},
      interval_(firstInterval) {}

void Timeline::advance() {
    const int before = tick();
    session_.step(inputs_.at(before));
    wanted_ = tick();
    if (tick() > known_) {
        note();
    } else if (const auto keyframe = keyframeAt(tick());
               keyframe->tick > before && keyframe->beforeEdit) {
        restore(*keyframe);
    }
}

void Timeline::record(Buttons buttons) {
    if (!session_.hasEnded()) {
        cut();
        inputs_.append(buttons);
    }
    advance();
}

void Timeline::cut() {
    inputs_.resize(tick());
    forgetAhead();
    wanted_ = tick();
    if (&session_.level() != latest_.get()) {
        changeLevel(latest_, true);
    }
}

void Timeline::seek(int tick, const std::stop_token& stop) {
    const int target = std::clamp(tick, 0, end_.value_or(Inputs::maxTicks));
    if (const auto keyframe = keyframeAt(target);
        target < this->tick() || keyframe->tick > this->tick()) {
        restore(*keyframe);
    }
    while (this->tick() < target && !session_.hasEnded() && !stop.stop_requested()) {
        advance();
    }
    wanted_ = this->tick();
}

void Timeline::editHere(const std::shared_ptr<const Level>& edited) {
    changeLevel(edited, true);
}

bool Timeline::playAgain(const std::shared_ptr<const Level>& edited, int lookBack,
                         const std::stop_token& stop) {
    const int wanted = wanted_;
    auto earliest = keyframeAt(tick());
    while (earliest->tick > 0 && !earliest->wasPlayed) {
        --earliest;
    }
    const bool isWhole = tick() - lookBack <= earliest->tick;
    // From a keyframe, so that each step of a drag starts from the same game.
    seek(isWhole ? earliest->tick : keyframeAt(tick() - lookBack)->tick);
    changeLevel(edited, false);
    seek(wanted, stop);
    wanted_ = wanted;
    return isWhole;
}

void Timeline::replaceHistory(Timeline other) {
    other.seek(wanted_);
    other.wanted_ = wanted_;
    other.revision_ = revision_ + 1;
    *this = std::move(other);
}

std::vector<Trail> Timeline::trails(std::span<const EntityId> ids, int first, int last) const {
    std::vector<Trail> found;
    for (const EntityId& id : ids) {
        found.push_back({id});
    }
    visitTicks(first, last, [&](const Level& level, const World& world) {
        for (Trail& trail : found) {
            extend(trail, world.progress().tick, placeOf(trail.id, level, world));
        }
    });
    return found;
}

Trail Timeline::playerTrail(int first, int last) const {
    Trail trail;
    for (int tick = std::max(first, 0); tick <= std::min(last, known_); ++tick) {
        extend(trail, tick, path_[tick]);
    }
    if (last > known_ && !end_) {
        visitTicks(std::max(first, known_ + 1), last, [&](const Level&, const World& world) {
            extend(trail, world.progress().tick, playerPosition(world));
        });
    }
    return trail;
}

void Timeline::visitTicks(int first, int last,
                          const std::function<void(const Level&, const World&)>& visit) const {
    auto next = keyframeAt(std::max(first, 0));
    Simulation simulation(next->snapshot->level);
    World world =
        tick() >= next->tick && tick() <= first ? session_.world() : next->snapshot->world;
    for (++next;; simulation.step(world, inputs_.at(world.progress().tick))) {
        if (next != keyframes_.end() && next->tick == world.progress().tick) {
            if (next->beforeEdit) {
                simulation = Simulation(next->snapshot->level);
                world = next->snapshot->world;
            }
            ++next;
        }
        if (world.progress().tick >= first) {
            visit(simulation.level(), world);
        }
        if (world.progress().tick >= last || world.progress().outcome != Outcome::Playing) {
            return;
        }
    }
}

std::vector<Timeline::Keyframe>::const_iterator Timeline::keyframeAt(int tick) const {
    return std::ranges::upper_bound(keyframes_, tick, {}, &Keyframe::tick) - 1;
}

void Timeline::restore(const Keyframe& keyframe) {
    session_ = Session(*keyframe.snapshot, inputs_);
}

/// Takes in a tick that has been played for the first time.
void Timeline::note() {
    known_ = tick();
    path_.push_back(playerPosition(session_.world()));
    for (const Happening& happening : session_.happenings()) {
        if (const auto kind = markFor(happening.event.kind)) {
            marks_.push_back({known_, *kind});
        }
    }
    if (session_.hasEnded()) {
        end_ = known_;
    } else if (known_ % interval_ == 0) {
        keyframes_.push_back({known_, share(session_.snapshot())});
        thinOut();
    }
}

/// However long the run, its snapshots take bounded memory, and going back gets slower instead.
void Timeline::thinOut() {
    const auto isPlain = [](const Keyframe& keyframe) { return !keyframe.beforeEdit; };
    if (std::ranges::count_if(keyframes_, isPlain) > mostKeyframes(session_.world())) {
        interval_ *= 2;
        std::erase_if(keyframes_, [&](const Keyframe& keyframe) {
            return isPlain(keyframe) && keyframe.tick % interval_ != 0;
        });
    }
}

void Timeline::forgetAhead() {
    keyframes_.erase(keyframeAt(tick()) + 1, keyframes_.end());
    marks_.erase(std::ranges::upper_bound(marks_, tick(), {}, &Mark::tick), marks_.end());
    known_ = tick();
    path_.resize(known_ + 1);
    end_ = session_.hasEnded() ? std::optional(known_) : std::nullopt;
    ++revision_;
}

void Timeline::changeLevel(const std::shared_ptr<const Level>& edited, bool wasPlayed) {
    latest_ = edited;
    forgetAhead();
    Keyframe changed{tick(), {}, share(session_.snapshot()), wasPlayed};
    const auto drop = [this] {
        std::erase(marks_, Mark{keyframes_.back().tick, MarkKind::Edit});
        keyframes_.pop_back();
    };
    if (const Keyframe& last = keyframes_.back(); last.tick == tick()) {
        changed.beforeEdit = last.beforeEdit ? last.beforeEdit : last.snapshot;
        changed.wasPlayed = wasPlayed || last.wasPlayed;
        drop();
    } else if (wasPlayed && last.wasPlayed && keyframes_.end()[-2].wasPlayed &&
               last.tick - keyframes_.end()[-2].tick < editInterval) {
        drop();
    }
    if (tick() == 0) {
        changed = {0, share(Session(edited, carried_).snapshot())};
        interval_ = firstInterval;
    } else {
        changed.snapshot = share(adopt(*changed.beforeEdit, edited));
        marks_.push_back({tick(), MarkKind::Edit});
    }
    keyframes_.push_back(changed);
    restore(changed);
    path_.back() = playerPosition(session_.world());
}

} // namespace gantry
