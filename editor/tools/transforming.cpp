#include "editor/tools/transforming.h"

#include "editor/model/component_edits.h"
#include "editor/model/entity_edits.h"

#include <glm/gtc/quaternion.hpp>

#include <algorithm>
#include <cmath>
#include <set>

namespace gantry {
namespace {

const Field& transformField(const OpenLevel& level, const char* name) {
    return *findField(level.registry().find("Transform")->fields, name);
}

/// Keeps to the field's range, and leaves no override where nothing is different.
void change(Transaction& edit, const EntityId& id, const char* name, glm::dvec3 before,
            glm::dvec3 after) {
    const FieldNotes& notes = transformField(edit.level(), name).notes;
    // Adding zero turns a negative zero into a plain one.
    const glm::dvec3 tidy = glm::round(glm::clamp(after, notes.min, notes.max) * 1e5) / 1e5 + 0.0;
    if (Value value = vectorValue(tidy); value != vectorValue(before)) {
        setField(edit, id, "Transform", name, std::move(value));
    }
}

/// By `offset` world cells, relative to its parent.
void shift(Transaction& edit, const Original& original, glm::dvec3 offset) {
    glm::dvec3 position = original.position;
    for (const int axis : {0, 1, 2}) {
        // Under a parent that is scaled to nothing, no position would move it.
        if (original.parent.scale[axis] != 0) {
            position[axis] += offset[axis] / original.parent.scale[axis];
        }
    }
    change(edit, original.id, "position", original.position, position);
}

/// Angles about x, then y, then z, as a Transform has them, followed by `turn`.
glm::dvec3 turned(glm::dvec3 angles, int axis, double degrees, const glm::dquat& turn) {
    // While no later angle is in use, a sum is exact and keeps the designer's own numbers.
    if (axis == 2 || (angles.z == 0 && (axis == 1 || angles.y == 0))) {
        angles[axis] = std::remainder(angles[axis] + degrees, 360);
        return angles;
    }
    const glm::dvec3 found = glm::eulerAngles(turn * glm::dquat(glm::radians(angles)));
    return glm::round(glm::degrees(found) * 1e3) / 1e3;
}

} // namespace

std::vector<Original> originalsOf(const OpenLevel& level, std::span<const EntityId> ids) {
    std::vector<Original> originals;
    std::set<EntityId> seen;
    Placements placements(level);
    for (const ResolvedEntity* entity : level.resolved().withDescendants(ids)) {
        seen.insert(entity->id);
        originals.push_back({entity->id, transformVector(level.registry(), *entity, "position"),
                             transformVector(level.registry(), *entity, "rotation"),
                             transformVector(level.registry(), *entity, "scale"),
                             placements(entity->parent), !seen.contains(entity->parent)});
    }
    return originals;
}

glm::dvec3 pivotOf(std::span<const Original> originals) {
    glm::dvec3 sum(0);
    double count = 0;
    for (const Original& original : originals) {
        if (original.isTop) {
            sum += original.inWorld();
            ++count;
        }
    }
    return sum / std::max(count, 1.0);
}

void moveBy(Transaction& edit, std::span<const Original> originals, glm::dvec3 offset) {
    for (const Original& original : originals) {
        if (original.isTop) {
            shift(edit, original, offset);
        }
    }
}

void rotateBy(Transaction& edit, std::span<const Original> originals, int axis, double degrees) {
    if (degrees == 0) {
        return;
    }
    const glm::dvec3 pivot = pivotOf(originals);
    const glm::dquat turn = glm::angleAxis(glm::radians(degrees), glm::dmat3(1)[axis]);
    for (const Original& original : originals) {
        const glm::dvec3 arm =
            original.inWorld() - (original.isTop ? pivot : original.parent.position);
        shift(edit, original, turn * arm - arm);
        change(edit, original.id, "rotation", original.rotation,
               turned(original.rotation, axis, degrees, turn));
    }
}

void scaleBy(Transaction& edit, std::span<const Original> originals, glm::dvec3 factors) {
    const glm::dvec3 pivot = pivotOf(originals);
    for (const Original& original : originals) {
        if (original.isTop) {
            shift(edit, original, (original.inWorld() - pivot) * (factors - 1.0));
            change(edit, original.id, "scale", original.scale, original.scale * factors);
        }
    }
}

} // namespace gantry
