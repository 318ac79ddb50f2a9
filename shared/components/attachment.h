#pragma once

#include "shared/core/entity.h"
#include "shared/core/geometry.h"

namespace gantry {

struct ComponentType;

/// Keeps a child that has no motion of its own with its parent.
struct Attachment {
    /// The nearest ancestor that is not attached itself, so followers can move in any order.
    Entity anchor;
    Vec2 offset;
    Entity parent;
};

ComponentType describeAttachment();

} // namespace gantry
