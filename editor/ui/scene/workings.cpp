#include "editor/ui/scene/workings.h"

#include "editor/tools/sight.h"
#include "editor/ui/scene/strokes.h"
#include "shared/components/camera.h"
#include "shared/components/path_follower.h"
#include "shared/components/scroller.h"
#include "shared/components/spawner.h"
#include "shared/core/distance.h"
#include "shared/schema/links.h"
#include "shared/sim/bodies.h"
#include "shared/sim/frame.h"

namespace gantry {
namespace {

/// Paths and links run along the fronts of things.
glm::vec3 frontOf(Vec3 point) {
    return toGlm(point) + glm::vec3(0, 0, cellFront);
}

void paintBox(QPainter& painter, const View& view, const Box& box, const QColor& colour,
              const QBrush& fill = {}) {
    paintBox(painter, view, Footprint{toArea(box)}, colour, 1, fill);
}

void paintCameras(QPainter& painter, const View& view, const World& world) {
    world.each<Camera>([&](Entity entity, const Camera& camera) {
        const Vec2 centre = centreOf(world, entity);
        const Box frame = Box{centre, centre}.grown(halfFrame(camera.height));
        paintBox(painter, view, frame, faded(sceneColours::text, 110));
        if (camera.bounded) {
            paintBox(painter, view,
                     Box{camera.boundsMin, camera.boundsMin}.united(
                         {camera.boundsMax, camera.boundsMax}),
                     faded(sceneColours::accent, 130));
        }
        // All that it will pass over.
        if (const auto* scroller = world.get<Scroller>(entity);
            scroller && scroller->velocity != Vec2{}) {
            const Fixed distance = scroller->distance.isZero() ? 1000_fx : scroller->distance;
            const Fixed speed = length(scroller->velocity);
            const Box last = frame.moved(
                Vec2{scroller->velocity.x / speed, scroller->velocity.y / speed} * distance);
            paintBox(painter, view, frame.united(last), faded(sceneColours::text, 60));
            paintBox(painter, view, last, faded(sceneColours::text, 110));
        }
    });
}

/// Those of the selection, and those that nothing else shows.
void paintHitboxes(QPainter& painter, const ToolContext& context, const World& shown) {
    const Stage& stage = context.level.stage();
    shown.each<Hitbox>([&](Entity entity, const Hitbox&) {
        const bool isSelected = context.level.isSelected(stage.idOf(entity));
        if (isSelected || footprintOf(stage.world(), entity, context.sizes).isMarker) {
            paintBox(painter, context.view, hitboxOf(stage.world(), entity),
                     faded(sceneColours::warning, isSelected ? 220 : 120),
                     isSelected ? faded(sceneColours::warning, 20) : QBrush());
        }
    });
}

void paintPath(QPainter& painter, const View& view, Vec3 start, std::span<const Vec2> points,
               bool isLoop) {
    if (points.empty()) {
        return;
    }
    std::vector<glm::vec3> stops{frontOf(start)};
    for (const Vec2 point : points) {
        stops.push_back(frontOf(start + point));
    }
    painter.setPen(QPen(faded(sceneColours::warning, 170), 2));
    for (std::size_t index = 0; index < stops.size(); ++index) {
        if (index + 1 < stops.size() || isLoop) {
            paintLine(painter, view, stops[index], stops[(index + 1) % stops.size()]);
        }
        if (const glm::vec2 pixel = view.toPixel(stops[index]); view.seesPoint(stops[index])) {
            painter.fillRect(toRect({pixel - 3.0F, pixel + 3.0F}), QColor(sceneColours::warning));
        }
    }
}

void paintPaths(QPainter& painter, const View& view, const World& world) {
    world.each<PathFollower>([&](Entity entity, const PathFollower& follower) {
        paintPath(painter, view, positionOf(world, entity), world.constants()[follower.points],
                  follower.mode == PathMode::Loop);
    });
    world.each<Spawner>([&](Entity entity, const Spawner& spawner) {
        paintPath(painter, view, positionOf(world, entity), world.constants()[spawner.path], false);
    });
}

/// From each component's description, so that any link shows. The selection's stand out.
void paintLinks(QPainter& painter, const ToolContext& context, const World& shown) {
    const OpenLevel& level = context.level;
    const Stage& stage = level.stage();
    const auto paintLink = [&](Entity source, Entity target, bool isSelected) {
        if (const auto line = lineOnScreen(context.view, frontOf(positionOf(shown, source)),
                                           frontOf(positionOf(shown, target)))) {
            paintArrow(painter, {toQt(line->from), toQt(line->to)},
                       faded(sceneColours::playing, isSelected ? 255 : 120));
        }
    };
    for (const ComponentType& type : level.registry().types()) {
        const bool canLink = std::ranges::any_of(type.fields, [](const Field& field) {
            return !field.notes.state && holdsLinks(field);
        });
        if (!canLink || type.category == Category::Internal) {
            continue;
        }
        for (const Entity source : shown.entitiesWith({type.name})) {
            const EntityId& id = stage.idOf(source);
            Record values = *level.resolved().find(id)->components.findRecord(type.name);
            visitReferences(
                type.fields, values, FieldKind::Entity, [&](const Field&, const std::string& link) {
                    if (const Entity target = stage.find(link); shown.isAlive(target)) {
                        paintLink(source, target, level.isSelected(id) || level.isSelected(link));
                    }
                });
        }
    }
}

} // namespace

void paintWorkings(QPainter& painter, const ToolContext& context, const World& shown) {
    paintCameras(painter, context.view, shown);
    paintHitboxes(painter, context, shown);
    paintPaths(painter, context.view, shown);
    paintLinks(painter, context, shown);
}

} // namespace gantry
