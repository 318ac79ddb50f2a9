#pragma once

#include "shared/core/entity.h"
#include "shared/core/terrain.h"

#include <optional>

namespace gantry {

/// Decimals in a file round, so surfaces that were meant to be level may differ by this much.
constexpr Fixed roundingSlack = Fixed::fromRaw(64);

/// Something in a body's way: a cell, a piece of scenery, or another body.
struct Obstacle {
    Box box;
    Cell shape = Cell::Solid; ///< Solid, OneWay, or a slope that fills half of `box`.
    Entity entity;            ///< Set only for an entity of the World.

    bool isSlope() const { return shape == Cell::SlopeRight || shape == Cell::SlopeLeft; }
    /// Whether it is a slope that goes uphill in `direction` (1 or -1).
    bool rises(int direction) const {
        return shape == (direction > 0 ? Cell::SlopeRight : Cell::SlopeLeft);
    }

    /// The box that stands for this obstacle when `body` moves along `axis`. A slope is as tall as
    /// it is under the body's uphill corner, and as wide as it is at the body's feet.
    Box facing(const Box& body, Axis axis) const;

    /// Whether `body` is inside it. Nothing is ever inside a one-way platform.
    bool contains(const Box& body) const {
        return shape != Cell::OneWay && (isSlope() ? facing(body, Axis::Y) : box).overlaps(body);
    }

    /// How far `body` can go along `axis` in `direction` (1 or -1) before it meets this obstacle.
    /// Nothing, if it never would, or is already past or inside it.
    std::optional<Fixed> gapFrom(const Box& body, Axis axis, int direction) const {
        const bool falling = axis == Axis::Y && direction < 0;
        if (!box.overlapsOn(body, across(axis)) || (shape == Cell::OneWay && !falling)) {
            return std::nullopt;
        }
        const Box solid = isSlope() ? facing(body, axis) : box;
        const Fixed gap =
            direction > 0 ? solid.min[axis] - body.max[axis] : body.min[axis] - solid.max[axis];
        const Fixed least = shape == Cell::OneWay ? -roundingSlack : Fixed{};
        return gap >= least ? std::optional(std::max(gap, Fixed{})) : std::nullopt;
    }
};

} // namespace gantry
