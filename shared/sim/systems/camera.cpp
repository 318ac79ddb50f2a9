#include "shared/components/camera.h"

#include "shared/components/player_controller.h"
#include "shared/sim/systems/systems.h"

namespace gantry {
namespace {

/// How much empty space the picture may show under the level.
constexpr Fixed spaceBelow = 2_fx;

} // namespace

Vec2 cameraAim(const Level& level, const World& world, Entity entity) {
    const Camera& camera = *world.get<Camera>(entity);
    const Entity target = camera.target ? camera.target : world.first<PlayerController>();
    if (const auto* followed = world.get<Transform>(target); followed && camera.follow) {
        Vec2 aim = followed->position.xy() + camera.offset;
        // It watches a fall from above instead of diving into the void after it.
        if (world.has<Gravity>(target)) {
            aim.y = std::max(aim.y, level.bottom - spaceBelow + camera.height / 2);
        }
        return aim;
    }
    const bool targetWasLost = camera.follow && camera.target;
    const auto* own = world.get<Transform>(entity);
    return own && !targetWasLost ? own->position.xy() : camera.focus;
}

void moveCameras(const Tick& tick) {
    tick.world.each<Camera>([&](Entity entity, Camera& camera) {
        const Fixed share = camera.follow ? perTick(camera.followSpeed) : 1_fx;
        camera.focus =
            camera.focus + (cameraAim(tick.level, tick.world, entity) - camera.focus) * share;
    });
}

} // namespace gantry
