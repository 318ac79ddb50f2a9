#pragma once

#include "shared/core/geometry.h"

namespace gantry {

struct ComponentType;

/// Where an entity is. Files give it relative to the parent; in a World it is in world space.
struct Transform {
    Vec3 position;
    Vec3 rotation;
    Vec3 scale{1_fx, 1_fx, 1_fx};
};

/// Where a child lies in the world. Rotation is only for the eye, so it is not handed down.
constexpr Transform inWorld(const Transform& parent, const Transform& child) {
    return {parent.position + child.position * parent.scale, child.rotation,
            child.scale * parent.scale};
}

ComponentType describeTransform();

} // namespace gantry
