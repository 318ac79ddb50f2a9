#include "shared/components/camera.h"

#include "shared/components/camera_zone.h"
#include "shared/components/scroller.h"
#include "shared/core/units.h"
#include "shared/sim/frame.h"
#include "shared/sim/power.h"
#include "shared/sim/systems/systems.h"

namespace gantry {
namespace {

/// How much empty space the picture may show under the level.
constexpr Fixed spaceBelow = 2_fx;

Entity zoneAround(const World& world, Entity target) {
    const Vec2 centre = centreOf(world, target);
    Entity found;
    world.each<CameraZone>([&](Entity entity, const CameraZone&) {
        if (!found && isOn(world, entity) && hitboxOf(world, entity).touches({centre, centre})) {
            found = entity;
        }
    });
    return found;
}

/// Drags the dead zone along, and looks further ahead the further it is dragged.
void track(Camera& camera, const World& world, Entity target) {
    const Vec2 centre = centreOf(world, target);
    const Box slack = Box{centre, centre}.grown(camera.deadZone / 2);
    const Fixed x = std::clamp(camera.anchor.x, slack.min.x, slack.max.x);
    camera.lead =
        std::clamp(camera.lead + (x - camera.anchor.x) / 2, -camera.lookAhead, camera.lookAhead);
    // A jump leaves the picture still, and the ground that it ends on levels it again.
    const auto* gravity = world.get<Gravity>(target);
    const bool stands = gravity && gravity->grounded;
    camera.anchor = {x, stands ? centre.y : std::clamp(camera.anchor.y, slack.min.y, slack.max.y)};
}

Entity targetOf(const World& world, const Camera& camera) {
    const Entity target = camera.target ? camera.target : world.first<PlayerController>();
    return camera.follow && world.has<Transform>(target) ? target : Entity{};
}

/// Goes `share` of the way to showing `target`.
void follow(const Level& level, const World& world, Camera& camera, Entity target, Fixed share) {
    const Entity place = zoneAround(world, target);
    const auto* zone = world.get<CameraZone>(place);
    const Fixed height =
        zone && !zone->height.isZero() ? std::max(zone->height, 1_fx) : camera.height;
    camera.zoom += (height - camera.height - camera.zoom) * share;

    Vec2 aim = camera.anchor + camera.offset + Vec2{camera.lead, {}};
    // It watches a fall from above instead of diving into the void after it.
    if (world.has<Gravity>(target)) {
        aim.y = std::max(aim.y, level.bottom - spaceBelow + height / 2);
    }
    if (zone && zone->confine) {
        aim = confined(aim, height, hitboxOf(world, place));
    }
    camera.focus = camera.focus + (aim - camera.focus) * share;
}

} // namespace

void placeCameras(const Level& level, World& world) {
    world.each<Camera>([&](Entity entity, Camera& camera) {
        if (const Entity target = targetOf(world, camera); target && !world.has<Scroller>(entity)) {
            camera.focus = camera.anchor = centreOf(world, target);
            follow(level, world, camera, target, 1_fx);
        } else if (world.has<Transform>(entity)) {
            camera.focus = centreOf(world, entity);
        }
        keepInBounds(camera);
    });
}

void moveCameras(const Tick& tick) {
    World& world = tick.world;
    world.each<Camera>([&](Entity entity, Camera& camera) {
        if (world.has<Scroller>(entity)) {
            return;
        }
        if (const Entity target = targetOf(world, camera)) {
            track(camera, world, target);
            follow(tick.level, world, camera, target, perTick(camera.followSpeed));
        } else if (world.has<Transform>(entity) && !(camera.follow && camera.target)) {
            camera.focus = centreOf(world, entity);
        }
        keepInBounds(camera);
    });
}

} // namespace gantry
