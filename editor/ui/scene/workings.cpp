#include "editor/ui/scene/workings.h"

#include "editor/ui/common/theme.h"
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

/// Kept to what a painter can hold at any zoom.
QPointF pixelOf(const View& view, Vec3 point) {
    constexpr float limit = 100'000;
    const glm::vec2 pixel =
        glm::clamp(view.toPixel(toGlm(point) + glm::vec3(0, 0, cellFront)), -limit, limit);
    return {pixel.x, pixel.y};
}

void paintBox(QPainter& painter, const View& view, const Box& box, const QColor& colour,
              const QBrush& fill = {}) {
    const Area pixels = Footprint{toArea(box)}.onScreen(view);
    if (pixels.touches({{0, 0}, view.size})) {
        outline(painter, toRect(pixels), colour, 1, fill);
    }
}

void paintCameras(QPainter& painter, const View& view, const World& world) {
    world.each<Camera>([&](Entity entity, const Camera& camera) {
        const Vec2 centre = centreOf(world, entity);
        const Box frame = Box{centre, centre}.grown(halfFrame(camera.height));
        paintBox(painter, view, frame, faded(colours::text, 110));
        if (camera.bounded) {
            paintBox(painter, view,
                     Box{camera.boundsMin, camera.boundsMin}.united(
                         {camera.boundsMax, camera.boundsMax}),
                     faded(colours::accent, 130));
        }
        // All that it will pass over.
        if (const auto* scroller = world.get<Scroller>(entity);
            scroller && scroller->velocity != Vec2{}) {
            const Fixed distance = scroller->distance.isZero() ? 1000_fx : scroller->distance;
            const Fixed speed = length(scroller->velocity);
            const Box last = frame.moved(
                Vec2{scroller->velocity.x / speed, scroller->velocity.y / speed} * distance);
            paintBox(painter, view, frame.united(last), faded(colours::text, 60));
            paintBox(painter, view, last, faded(colours::text, 110));
        }
    });
}

/// Those of the selection, and those that nothing else shows.
void paintHitboxes(QPainter& painter, const ToolContext& context) {
    const Stage& stage = context.level.stage();
    stage.world().each<Hitbox>([&](Entity entity, const Hitbox&) {
        const bool isSelected = context.level.isSelected(stage.idOf(entity));
        if (isSelected || footprintOf(stage.world(), entity, context.sizes).isMarker) {
            paintBox(painter, context.view, hitboxOf(stage.world(), entity),
                     faded(colours::warning, isSelected ? 220 : 120),
                     isSelected ? faded(colours::warning, 20) : QBrush());
        }
    });
}

void paintPath(QPainter& painter, const View& view, Vec3 start, std::span<const Vec2> points,
               bool isLoop) {
    QPolygonF path{pixelOf(view, start)};
    for (const Vec2 point : points) {
        path << pixelOf(view, start + point);
    }
    if (points.empty() ||
        !path.boundingRect().adjusted(-3, -3, 3, 3).intersects({0, 0, view.size.x, view.size.y})) {
        return;
    }
    for (const QPointF& stop : path) {
        painter.fillRect(QRectF(stop - QPointF(3, 3), QSizeF(6, 6)), QColor(colours::warning));
    }
    if (isLoop) {
        path << path.front();
    }
    painter.setPen(QPen(faded(colours::warning, 170), 2));
    painter.drawPolyline(path);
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
void paintLinks(QPainter& painter, const ToolContext& context) {
    const OpenLevel& level = context.level;
    const Stage& stage = level.stage();
    const auto placeOf = [&](Entity entity) {
        return pixelOf(context.view, positionOf(stage.world(), entity));
    };
    for (const ComponentType& type : level.registry().types()) {
        const bool canLink = std::ranges::any_of(type.fields, [](const Field& field) {
            return !field.notes.state && holdsLinks(field);
        });
        if (!canLink || type.category == Category::Internal) {
            continue;
        }
        for (const Entity source : stage.world().entitiesWith({type.name})) {
            const EntityId& id = stage.idOf(source);
            Record values = *level.resolved().find(id)->components.findRecord(type.name);
            visitReferences(
                type.fields, values, FieldKind::Entity, [&](const Field&, const std::string& link) {
                    if (const Entity target = stage.find(link)) {
                        const bool isSelected = level.isSelected(id) || level.isSelected(link);
                        paintArrow(painter, {placeOf(source), placeOf(target)},
                                   faded(colours::playing, isSelected ? 255 : 120));
                    }
                });
        }
    }
}

} // namespace

void paintWorkings(QPainter& painter, const ToolContext& context) {
    paintCameras(painter, context.view, context.level.stage().world());
    paintHitboxes(painter, context);
    paintPaths(painter, context.view, context.level.stage().world());
    paintLinks(painter, context);
}

} // namespace gantry
