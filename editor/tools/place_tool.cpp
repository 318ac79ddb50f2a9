#include "editor/tools/place_tool.h"

#include "editor/model/entity_edits.h"
#include "editor/tools/obstacles.h"
#include "editor/tools/picking.h"
#include "shared/sim/bodies.h"
#include "shared/sim/obstacle.h"

namespace gantry {
namespace {

/// How far a placed thing is lifted out of the ground, and how far it is let down onto it.
constexpr Fixed greatestLift = 32_fx;
constexpr Fixed greatestDrop = 1_fx;

/// How far `box` must rise, or fall if negative, to rest.
Fixed riseToRest(const OpenLevel& level, const Box& box, bool isSolid) {
    const Box column =
        box.moved({{}, -greatestDrop - Fixed::epsilon()}).united(box.moved({{}, greatestLift}));
    const std::vector<Obstacle> obstacles = obstaclesIn(level, column, isSolid);
    Fixed rise;
    for (const Obstacle& obstacle : obstacles) {
        if (const Box now = box.moved({{}, rise}); obstacle.contains(now)) {
            rise = obstacle.facing(now, Axis::Y).max.y - box.min.y;
        }
    }
    if (rise.sign() > 0) {
        return rise <= greatestLift ? rise : Fixed{};
    }
    Fixed drop = Fixed::largest();
    for (const Obstacle& obstacle : obstacles) {
        drop = std::min(drop, obstacle.gapFrom(box, Axis::Y, -1).value_or(drop));
    }
    return drop <= greatestDrop ? -drop : Fixed{};
}

/// The point of the plane at `depth` under `pixel`. A turned view shows the tops of floors behind
/// that plane, and pointing at one of those means that place on the floor.
glm::dvec2 pointUnder(const ToolContext& context, glm::vec2 pixel, float depth) {
    constexpr int samples = 32;
    constexpr float floorDepth = 2;
    const Document& document = context.level.document();
    for (int sample = 0; context.view.isTurned() && sample <= samples; ++sample) {
        const float behind = depth - floorDepth * static_cast<float>(sample) / samples;
        const GridPoint place = cellAt(context.view, pixel, behind);
        for (const Layer& layer : document.layers) {
            const float inside = static_cast<float>(layer.depth) + cellFront - behind;
            if (inside >= 0 && inside <= floorDepth &&
                document.cellsOf(layer.id).at(place) != Cell::Empty) {
                return context.view.toPlane(pixel, behind);
            }
        }
    }
    return context.view.toPlane(pixel, depth);
}

} // namespace

glm::dvec3 placement(const ToolContext& context, const Specimen& specimen, const Pointer& pointer) {
    const World& world = specimen.world();
    const Footprint footprint = footprintOf(world, specimen.entity(), context.sizes);
    const glm::vec3 origin = specimen.position();
    const double feet = origin.y - anchorOf(world, specimen.entity(), context.sizes).y;
    const glm::dvec2 at = pointUnder(context, pointer.pixel, footprint.depth);
    const double x = context.snap.apply(at.x, pointer);
    double bottom = context.snap.apply(at.y - feet, pointer);
    const auto collider = colliderOf(world, specimen.entity());
    if (!footprint.isMarker && !pointer.control) {
        // Scenery may stand behind anything, so only its foot looks for the ground.
        const Vec2 size = collider ? collider->size() : Vec2{0.5_fx, 0.5_fx};
        const Box box =
            Box::around({Fixed::fromDouble(x), Fixed::fromDouble(bottom) + size.y / 2}, size);
        bottom += riseToRest(context.level, box, collider.has_value()).toDouble();
    }
    return {x, bottom + feet, origin.z};
}

void place(const ToolContext& context, const Specimen& specimen, const Pointer& pointer) {
    Transaction edit(context.level, "Place " + specimen.name());
    const EntityId id = createEntity(edit, specimen.name(), specimen.reference(),
                                     placement(context, specimen, pointer));
    edit.commit();
    context.level.select({id});
}

} // namespace gantry
