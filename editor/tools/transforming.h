#pragma once

#include "editor/model/hierarchy_edits.h"

// Moving, turning and sizing in three dimensions. Each edit works from where things were when the
// gesture began, and sets only the fields that it changes. An axis is 0 for x, 1 for y or 2 for z.

namespace gantry {

/// An entity's Transform when a gesture began.
struct Original {
    EntityId id;
    glm::dvec3 position; ///< This and the next two are as the file has them.
    glm::dvec3 rotation;
    glm::dvec3 scale;
    Placement parent;
    bool isTop = true; ///< No ancestor is among the originals.

    glm::dvec3 inWorld() const { return parent.position + position * parent.scale; }
};

/// Of `ids` and all below them, parents first.
std::vector<Original> originalsOf(const OpenLevel& level, std::span<const EntityId> ids);

/// The mean position of the topmost ones, which turning and sizing about it leave where it is.
glm::dvec3 pivotOf(std::span<const Original> originals);

/// By `offset` world cells.
void moveBy(Transaction& edit, std::span<const Original> originals, glm::dvec3 offset);

/// Anticlockwise about their pivot. Children do not inherit rotation, so each is turned and carried
/// round too, and a group turns as one thing.
void rotateBy(Transaction& edit, std::span<const Original> originals, int axis, double degrees);

/// Multiplies their scales, and their distances from their pivot.
void scaleBy(Transaction& edit, std::span<const Original> originals, glm::dvec3 factors);

} // namespace gantry
