#pragma once

#include "shared/core/entity.h"
#include "shared/core/terrain.h"

#include <optional>

namespace gantry {

/// Something in a body's way: a cell, a piece of scenery, or another body.
struct Obstacle {
    Box box;
    Cell shape = Cell::Solid; ///< Solid, OneWay, or a slope that fills half of `box`.
    Entity entity;            ///< Set only for an entity of the World.

    bool isSlope() const { return shape == Cell::SlopeRight || shape == Cell::SlopeLeft; }

    /// The box that stands for this obstacle when `body` moves along `axis`. A slope is as tall as
    /// it is under the body's uphill corner, and as wide as it is at the body's feet.
    Box facing(const Box& body, Axis axis) const;

    /// Whether `body` is inside it. Nothing is ever inside a one-way platform.
    bool contains(const Box& body) const;

    /// How far `body` can go along `axis` in `direction` (1 or -1) before it meets this obstacle.
    /// Nothing, if it never would, or is already past or inside it.
    std::optional<Fixed> gapFrom(const Box& body, Axis axis, int direction) const;
};

} // namespace gantry
