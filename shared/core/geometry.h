#pragma once

#include "shared/core/fixed.h"

#include <cstdint>

namespace gantry {

enum class Axis : std::uint8_t { X, Y };

constexpr Axis across(Axis axis) {
    return axis == Axis::X ? Axis::Y : Axis::X;
}

struct Vec2 {
    Fixed x;
    Fixed y;

    static constexpr Vec2 along(Axis axis, Fixed distance) {
        return axis == Axis::X ? Vec2{distance, {}} : Vec2{{}, distance};
    }

    constexpr bool operator==(const Vec2&) const = default;
    constexpr Fixed operator[](Axis axis) const { return axis == Axis::X ? x : y; }
    constexpr Vec2 operator+(Vec2 other) const { return {x + other.x, y + other.y}; }
    constexpr Vec2 operator-(Vec2 other) const { return {x - other.x, y - other.y}; }
    constexpr Vec2 operator*(Vec2 other) const { return {x * other.x, y * other.y}; }
    constexpr Vec2 operator*(Fixed factor) const { return {x * factor, y * factor}; }
    constexpr Vec2 operator/(int divisor) const { return {x / divisor, y / divisor}; }
};

struct Vec3 {
    Fixed x;
    Fixed y;
    Fixed z;

    constexpr Vec2 xy() const { return {x, y}; }

    constexpr bool operator==(const Vec3&) const = default;
    constexpr Vec3 operator+(Vec3 other) const { return {x + other.x, y + other.y, z + other.z}; }
    constexpr Vec3 operator-(Vec3 other) const { return {x - other.x, y - other.y, z - other.z}; }
    constexpr Vec3 operator*(Vec3 other) const { return {x * other.x, y * other.y, z * other.z}; }
    constexpr Vec3 operator+(Vec2 offset) const { return {x + offset.x, y + offset.y, z}; }
};

/// An axis-aligned box in the plane of play.
struct Box {
    Vec2 min;
    Vec2 max;

    /// Never empty, so that even a body scaled to nothing has a side to be stopped at.
    static constexpr Box around(Vec2 centre, Vec2 size) {
        const Vec2 half{std::max(abs(size.x) / 2, Fixed::epsilon()),
                        std::max(abs(size.y) / 2, Fixed::epsilon())};
        return {centre - half, centre + half};
    }

    constexpr bool operator==(const Box&) const = default;
    constexpr Vec2 size() const { return max - min; }
    constexpr Vec2 centre() const { return min + size() / 2; }
    constexpr Box moved(Vec2 offset) const { return {min + offset, max + offset}; }
    constexpr Box grown(Vec2 margin) const { return {min - margin, max + margin}; }
    constexpr Box united(const Box& other) const {
        return {{std::min(min.x, other.min.x), std::min(min.y, other.min.y)},
                {std::max(max.x, other.max.x), std::max(max.y, other.max.y)}};
    }

    /// The length that the two share on `axis`: zero when they touch, negative when apart.
    constexpr Fixed shared(const Box& other, Axis axis) const {
        return std::min(max[axis], other.max[axis]) - std::max(min[axis], other.min[axis]);
    }
    constexpr bool overlapsOn(const Box& other, Axis axis) const {
        return min[axis] < other.max[axis] && other.min[axis] < max[axis];
    }
    /// Sharing only an edge is not overlapping.
    constexpr bool overlaps(const Box& other) const {
        return overlapsOn(other, Axis::X) && overlapsOn(other, Axis::Y);
    }
    /// Overlapping, or sharing an edge or a corner.
    constexpr bool touches(const Box& other) const {
        return min.x <= other.max.x && other.min.x <= max.x && min.y <= other.max.y &&
               other.min.y <= max.y;
    }
};

} // namespace gantry
