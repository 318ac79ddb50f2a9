#pragma once

#include "shared/core/entity.h"
#include "shared/core/geometry.h"
#include "shared/schema/constants.h"

#include <cstdint>

namespace gantry {

struct ComponentType;

enum class DrawnShape : std::uint8_t { Rectangle, Ellipse, Point, Polygon, Polyline };

struct Property {
    Text name;
    Text value;
    Entity link;
};

/// Notes on an entity, such as those that it had in the editor that it was imported from.
struct Properties {
    Text type;
    ListOf<Property> values;
    DrawnShape shape = DrawnShape::Rectangle;
    ListOf<Vec2> points;
};

ComponentType describeProperties();

} // namespace gantry
