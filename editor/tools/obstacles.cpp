#include "editor/tools/obstacles.h"

#include "shared/sim/bodies.h"

namespace gantry {

std::vector<Obstacle> obstaclesIn(const OpenLevel& level, const Box& area, bool withBodies) {
    std::vector<Obstacle> obstacles;
    for (const Layer& layer : level.document().layers) {
        level.document().cellsOf(layer.id).eachCell(
            {area.min.x.floor(), area.min.y.floor()}, {area.max.x.floor(), area.max.y.floor()},
            [&](GridPoint place, Cell cell) {
                if (cell != Cell::Ladder && cell != Cell::Hazard) {
                    obstacles.push_back({cellBox(place), cell});
                }
            });
    }
    if (withBodies) {
        level.stage().world().each<Transform, Collidable>(
            [&](Entity entity, const Transform& transform, const Collidable& collidable) {
                if (const Box box = boxAt(transform, collidable.size); box.touches(area)) {
                    obstacles.push_back({.box = box, .entity = entity});
                }
            });
    }
    std::ranges::sort(obstacles, {}, [](const Obstacle& obstacle) { return obstacle.box.min.y; });
    return obstacles;
}

} // namespace gantry
