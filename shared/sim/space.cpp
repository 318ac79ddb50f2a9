#include "shared/sim/space.h"

#include <tuple>

namespace gantry {

namespace {

/// What touches this overlaps `box`.
Box interiorOf(const Box& box) {
    return box.grown({-Fixed::epsilon(), -Fixed::epsilon()});
}

/// What one side of `box` passes over in going `distance`. All that can stop it touches this.
template <Axis Along>
inline Box stripAhead(const Box& box, Fixed distance) {
    const Fixed low = distance.sign() > 0 ? box.max[Along] : box.min[Along] + distance;
    const Fixed high = distance.sign() > 0 ? box.max[Along] + distance : box.min[Along];
    const Fixed first = box.min[across(Along)] + Fixed::epsilon();
    const Fixed last = box.max[across(Along)] - Fixed::epsilon();
    return Along == Axis::X ? Box{{low, first}, {high, last}} : Box{{first, low}, {last, high}};
}

} // namespace

Space::Space(const Level& level, World& world, SpaceMemory& memory)
    : level_(level), world_(world), memory_(memory),
      attachments_(world.pool(world.registry().indexOf<Attachment>())),
      hasScenery_(!level.sceneryColliders.isEmpty()) {
    memory.comparisons = 0;
    world.rest().open(memory.log, level.serial);
    settle();
}

Space::~Space() {
    // Writes that were never settled may have disturbed anything.
    if (!memory_.log.writes.empty()) {
        world_.rest().stirAll();
    }
    world_.rest().close();
}

void Space::readWrites() const {
    for (const auto& writes = memory_.log.writes; writesRead_ < writes.size(); ++writesRead_) {
        const auto [index, effect] = writes[writesRead_];
        if (index == WriteLog::everything) {
            indexAll();
        } else if (effect == WriteEffect::Shape ? !reindex(index) : !world_.rest().isAllStirred()) {
            if (const BodyIndex::Body* body = memory_.bodies.find(index)) {
                disturb(body->box);
            }
        }
    }
}

void Space::rereadWrites() {
    WriteLog& log = memory_.log;
    const std::size_t readEarlier = writesRead_;
    readWrites();
    for (const auto [index, effect] : std::span(log.writes).first(readEarlier)) {
        if (effect == WriteEffect::Shape && index != WriteLog::everything) {
            reindex(index);
        }
    }
    log.writes.clear();
    log.woken.clear();
    writesRead_ = 0;
}

void Space::indexAll() const {
    memory_.bodies.clear();
    std::as_const(world_).each<Transform, Collidable>(
        [&](Entity entity, const Transform& transform, const Collidable& collidable) {
            memory_.bodies.set({boxAt(transform, collidable.size), entity});
        });
}

bool Space::reindex(std::uint32_t index) const {
    const Entity entity = world_.entityAt(index);
    const std::optional<Box> box = colliderOf(world_, entity);
    const BodyIndex::Body* old = memory_.bodies.find(index);
    if (old ? box == old->box && entity == old->entity : !box) {
        return false;
    }
    if (old && box && box->overlaps(old->box)) {
        disturb(box->united(old->box));
    } else {
        for (const Box* place : {old ? &old->box : nullptr, box ? &*box : nullptr}) {
            if (place) {
                disturb(*place);
            }
        }
    }
    box ? memory_.bodies.set({*box, entity}) : memory_.bodies.erase(index);
    return true;
}

/// Stirs what overlaps the box or stands on it. A body's rest depends on no other neighbours.
void Space::disturb(const Box& box) const {
    Box area = interiorOf(box);
    area.max.y = box.max.y + roundingSlack;
    memory_.comparisons += memory_.bodies.query(area, [&](const BodyIndex::Body& body) {
        world_.rest().stir(body.entity.index);
        body.isAlone = false;
    });
}

template <Axis Along>
Sweep Space::sweepAlong(const Box& box, Fixed distance, Movers movers, OneWays oneWays) const {
    constexpr Axis axis = Along;
    const int direction = distance.sign();
    Fixed reach = abs(distance);
    Sweep result;
    std::optional<Obstacle>& nearest = result.obstacle;
    if (direction == 0) {
        return result;
    }
    // Of two that are met together, the one with more contact wins, then the lower entity.
    const auto rank = [&](const Obstacle& obstacle) {
        return std::tuple(-obstacle.box.shared(box, across(axis)), obstacle.entity);
    };
    const auto meet = [&](const Obstacle& obstacle) {
        if (obstacle.shape == Cell::OneWay && oneWays == OneWays::Pass) {
            return;
        }
        const auto gap = obstacle.gapFrom(box, axis, direction);
        if (gap &&
            (*gap < reach || (*gap == reach && (!nearest || rank(obstacle) < rank(*nearest))))) {
            reach = *gap;
            nearest = obstacle;
        }
    };
    const Box strip = stripAhead<Along>(box, distance);
    eachSolidCell(strip, meet);
    // The area decides the order that scenery is met in, and the first of two equals wins.
    if (hasScenery_) {
        eachScenery(box.united(box.moved(Vec2::along(axis, distance))), meet);
    }
    eachBody(strip, movers, meet);
    result.distance = direction < 0 ? -reach : reach;
    return result;
}

template Sweep Space::sweepAlong<Axis::X>(const Box&, Fixed, Movers, OneWays) const;
template Sweep Space::sweepAlong<Axis::Y>(const Box&, Fixed, Movers, OneWays) const;

template <class Visit>
void Space::eachFixtureIn(const Box& box, Visit& visit) const {
    eachSolidCell(interiorOf(box), visit);
    if (hasScenery_) {
        eachScenery(box, visit);
    }
}

bool Space::isFree(const Box& box, Movers movers) const {
    bool free = true;
    const auto meet = [&](const Obstacle& obstacle) { free = free && !obstacle.contains(box); };
    eachFixtureIn(box, meet);
    eachBody(interiorOf(box), movers, meet);
    return free;
}

bool Space::isFoundStuck(const BodyIndex::Body& body) const {
    bool isAlone = true;
    const auto meet = [&](const auto& other) {
        isAlone = isAlone && (other.entity == body.entity || !other.box.overlaps(body.box));
    };
    eachFixtureIn(body.box, meet);
    memory_.comparisons += memory_.bodies.query(interiorOf(body.box), meet);
    body.isAlone = isAlone;
    return !isAlone && !isFree(body.box, {body.entity, loadOf(world_, body.entity)});
}

bool Space::isClearOfFixtures(const Box& box) const {
    bool clear = true;
    eachFixture(box, [&](const Obstacle& obstacle) { clear = clear && !obstacle.contains(box); });
    return clear;
}

std::vector<Entity> Space::touching(Entity entity, Axis axis, int direction) const {
    std::vector<Entity> found;
    if (const Box* box = boxOf(entity)) {
        eachBody(*box, {entity, loadOf(world_, entity)}, [&](const Obstacle& other) {
            if (other.gapFrom(*box, axis, direction) == Fixed{}) {
                found.push_back(other.entity);
            }
        });
    }
    std::ranges::sort(found);
    return found;
}

void Space::shift(Entity entity, Vec2 offset) {
    if (offset == Vec2{}) {
        return;
    }
    catchUp();
    if (auto* transform = world_.get<Transform>(entity)) {
        transform->position = transform->position + offset;
        // Nobody holds that pointer, so this write needs no second look.
        memory_.log.writes.pop_back();
        if (memory_.bodies.find(entity.index)) {
            reindex(entity.index);
        }
    }
}

} // namespace gantry
