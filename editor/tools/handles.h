#pragma once

#include "editor/tools/tool.h"

// Grips on the shapes of a lone selected entity. They come from descriptions, for any component
// with a field in cells that is a vec2 called `size` (a box around the entity), a vec2 whose name
// starts with `bounds` (a point in the world), or a list of vec2 (a path from the entity).

namespace gantry {

enum class HandleKind : std::uint8_t {
    Corner,
    WorldPoint,
    PathPoint,
    NewPathPoint, ///< Between two points or past the last. Dragging it adds one.
};

struct Handle {
    HandleKind kind{};
    glm::vec2 pixel{0};
    const ComponentType* type = nullptr;
    const Field* field = nullptr;
    std::size_t index = 0; ///< Of a path's point.
    glm::dvec2 side{0};    ///< Of a corner: -1 or 1 on each axis.

    bool operator==(const Handle&) const = default;
};

std::vector<Handle> handlesOf(const ToolContext& context);

/// The one under `pixel`, if any.
std::optional<Handle> pickHandle(const ToolContext& context, glm::vec2 pixel);

/// The box of something that has a look grows about its middle, so that the two stay together.
/// Otherwise the opposite corner stays put.
std::unique_ptr<Gesture> beginHandleDrag(const ToolContext& context, const Handle& handle);

} // namespace gantry
