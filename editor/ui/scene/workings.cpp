#include "editor/ui/scene/workings.h"

#include "editor/tools/shown_stage.h"
#include "editor/tools/sight.h"
#include "editor/ui/scene/beam_path.h"
#include "editor/ui/scene/strokes.h"
#include "shared/components/aim.h"
#include "shared/components/beam.h"
#include "shared/components/camera.h"
#include "shared/components/path_follower.h"
#include "shared/components/scroller.h"
#include "shared/components/spawner.h"
#include "shared/core/distance.h"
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

/// All of them, since their bounds may lie anywhere.
void paintCameras(QPainter& painter, const View& view, const Stage& stage) {
    const World& world = stage.world();
    world.each<Camera>([&](Entity entity, const Camera& camera) {
        if (stage.isHidden(entity)) {
            return;
        }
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

/// If it is selected, or nothing else shows it.
void paintHitbox(QPainter& painter, const ToolContext& context, Entity entity) {
    const Stage& stage = context.level.stage();
    const bool isSelected = context.level.isSelected(stage.idOf(entity));
    if (isSelected || footprintOf(stage.world(), entity, context.sizes).isMarker) {
        paintBox(painter, context.view, hitboxOf(stage.world(), entity),
                 faded(sceneColours::warning, isSelected ? 220 : 120),
                 isSelected ? faded(sceneColours::warning, 20) : QBrush());
    }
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

void paintPaths(QPainter& painter, const View& view, const World& world, Entity entity) {
    if (const auto* follower = world.get<PathFollower>(entity)) {
        paintPath(painter, view, positionOf(world, entity), world.constants()[follower->points],
                  follower->mode == PathMode::Loop);
    }
    if (const auto* spawner = world.get<Spawner>(entity)) {
        paintPath(painter, view, positionOf(world, entity), world.constants()[spawner->path],
                  false);
    }
}

void paintBeam(QPainter& painter, const ToolContext& context, Entity entity) {
    const Stage& stage = context.level.stage();
    const Ray path = beamPath(context.level, entity);
    const Fixed depth = positionOf(stage.world(), entity).z;
    const bool isSelected = context.level.isSelected(stage.idOf(entity));
    painter.setPen(QPen(faded(sceneColours::error, isSelected ? 255 : 150), 2));
    paintLine(painter, context.view, toGlm(Vec3{path.from.x, path.from.y, depth}),
              toGlm(Vec3{path.to.x, path.to.y, depth}));
}

/// The selection's stand out.
void paintLinks(QPainter& painter, const ToolContext& context, Entity source) {
    const OpenLevel& level = context.level;
    const Stage& stage = level.stage();
    for (const EntityId& link : stage.linksOf(source)) {
        const Entity target = stage.find(link);
        const auto line = lineOnScreen(context.view, frontOf(positionOf(stage.world(), source)),
                                       frontOf(positionOf(stage.world(), target)));
        if (line && target && !stage.isHidden(target)) {
            const bool isSelected = level.isSelected(stage.idOf(source)) || level.isSelected(link);
            paintArrow(painter, {toQt(line->from), toQt(line->to)},
                       faded(sceneColours::playing, isSelected ? 255 : 120));
        }
    }
}

} // namespace

void paintWorkings(QPainter& painter, const ToolContext& context, std::span<const Entity> shown) {
    const Stage& stage = context.level.stage();
    const World& world = stage.world();
    const auto those = [&](const auto& holds) {
        std::vector<Entity> entities;
        std::ranges::copy_if(shown, std::back_inserter(entities), holds);
        return thinnedOut(context, std::move(entities));
    };
    paintCameras(painter, context.view, stage);
    for (const Entity entity : those([&](Entity one) { return world.has<Hitbox>(one); })) {
        paintHitbox(painter, context, entity);
    }
    for (const Entity entity : those(
             [&](Entity one) { return world.has<PathFollower>(one) || world.has<Spawner>(one); })) {
        paintPaths(painter, context.view, world, entity);
    }
    for (const Entity entity : those([&](Entity one) { return !stage.linksOf(one).empty(); })) {
        paintLinks(painter, context, entity);
    }
}

void paintBeams(QPainter& painter, const ToolContext& context, std::vector<Entity> shown) {
    const World& world = context.level.stage().world();
    // One that aims has no direction until there is somebody to aim at.
    std::erase_if(shown, [&](Entity one) { return !world.has<Beam>(one) || world.has<Aim>(one); });
    for (const Entity entity : thinnedOut(context, std::move(shown))) {
        paintBeam(painter, context, entity);
    }
}

} // namespace gantry
