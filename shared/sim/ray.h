#pragma once

#include "shared/sim/space.h"

namespace gantry {

/// The straight flight of a box, or of a point, in any direction.
struct Ray {
    Vec2 from;
    Vec2 to;
    Vec2 halfSize;

    /// Around all that it passes.
    Box bounds() const { return Box{from, from}.united({to, to}).grown(halfSize); }
    Vec2 at(Fixed share) const { return from + (to - from) * share; }

    /// The share of the way at which it enters `obstacle`: zero if it starts inside. One-way
    /// platforms let it pass, and so does a side that it only slides along.
    std::optional<Fixed> entry(const Obstacle& obstacle) const;

    /// Calls `meet(const Ray&)` with each short stretch in turn, until that gives a share, and
    /// returns that point. Short stretches keep shares precise and searches small.
    template <class Meet>
    std::optional<Vec2> trace(Meet meet) const {
        const int count = stretchCount();
        for (int index = 0; index < count; ++index) {
            const Ray stretch{corner(index, count), corner(index + 1, count), halfSize};
            if (const std::optional<Fixed> share = meet(stretch)) {
                return stretch.at(*share);
            }
        }
        return std::nullopt;
    }

private:
    int stretchCount() const;
    Vec2 corner(int index, int count) const;
};

/// What a ray meets first.
struct RayHit {
    Fixed share;
    Entity entity; ///< Nothing for terrain and scenery.

    auto operator<=>(const RayHit&) const = default;
};

/// The nearest thing that stops shots, beams and sight: terrain, scenery, or a solid body without
/// Health. Neither `shooter` with what it carries, nor `shot`, is in the way.
std::optional<RayHit> firstCover(const Space& space, const Ray& stretch, Entity shooter,
                                 Entity shot = {});

/// Where such cover stops a ray of any length.
std::optional<Vec2> coverAlong(const Space& space, const Ray& ray, Entity shooter);

} // namespace gantry
