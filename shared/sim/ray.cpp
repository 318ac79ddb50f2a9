#include "shared/sim/ray.h"

#include "shared/components/health.h"

namespace gantry {
namespace {

/// The part of a ray that lies within every limit given so far.
class Interval {
public:
    /// Keeps the shares at which `start + change * share` is below zero.
    void keepBelowZero(Fixed start, Fixed change) {
        if (change.isZero()) {
            isEmpty_ = isEmpty_ || start.sign() >= 0;
        } else if (change.sign() < 0) {
            enter_ = std::max(enter_, -start / change);
        } else {
            isEmpty_ = isEmpty_ || start.sign() >= 0;
            leave_ = std::min(leave_, -start / change);
        }
    }

    std::optional<Fixed> start() const {
        return isEmpty_ || enter_ > leave_ ? std::nullopt : std::optional(enter_);
    }

private:
    Fixed enter_;
    Fixed leave_ = 1_fx;
    bool isEmpty_ = false;
};

} // namespace

std::optional<Fixed> Ray::entry(const Obstacle& obstacle) const {
    if (obstacle.shape == Cell::OneWay) {
        return std::nullopt;
    }
    const Vec2 travel = to - from;
    const Box box = obstacle.box.grown(halfSize);
    Interval inside;
    for (const Axis axis : {Axis::X, Axis::Y}) {
        // A point that runs along the seam between two cells must not slip between them.
        const Fixed seam = halfSize[axis].isZero() ? Fixed::epsilon() : Fixed{};
        inside.keepBelowZero(from[axis] - box.max[axis], travel[axis]);
        inside.keepBelowZero(box.min[axis] - seam - from[axis], -travel[axis]);
    }
    if (obstacle.isSlope()) {
        const int uphill = obstacle.rises(1) ? 1 : -1;
        const Vec2 offset = from - obstacle.box.centre();
        inside.keepBelowZero(offset.y - offset.x * uphill - halfSize.x - halfSize.y,
                             travel.y - travel.x * uphill);
    }
    return inside.start();
}

int Ray::stretchCount() const {
    constexpr int longest = 4;
    return std::max(abs(to.x - from.x), abs(to.y - from.y)).floor() / longest + 1;
}

Vec2 Ray::corner(int index, int count) const {
    const auto along = [&](Fixed start, Fixed end) {
        return start + Fixed::fromRaw(std::int64_t{(end - start).raw()} * index / count);
    };
    return {along(from.x, to.x), along(from.y, to.y)};
}

std::optional<RayHit> firstCover(const Space& space, const Ray& stretch, Entity shooter,
                                 Entity shot) {
    const World& world = space.world();
    std::optional<RayHit> first;
    const Movers movers{shooter, loadOf(world, shooter)};
    space.eachObstacle(stretch.bounds(), movers, [&](const Obstacle& obstacle) {
        if (obstacle.entity && (obstacle.entity == shot || world.has<Health>(obstacle.entity))) {
            return;
        }
        if (const auto share = stretch.entry(obstacle)) {
            const RayHit hit{*share, obstacle.entity};
            first = std::min(first.value_or(hit), hit);
        }
    });
    return first;
}

std::optional<Vec2> coverAlong(const Space& space, const Ray& ray, Entity shooter) {
    return ray.trace([&](const Ray& stretch) {
        const auto hit = firstCover(space, stretch, shooter);
        return hit ? std::optional(hit->share) : std::nullopt;
    });
}

} // namespace gantry
