#include "shared/sim/motion.h"
#include "shared/sim/systems/systems.h"

#include <ranges>

namespace gantry {
namespace {

void follow(const Tick& tick, Entity entity, Vec2 offset) {
    const std::vector<Entity> riders = ridersOf(tick.space, entity);
    const std::vector<Entity> stack = stackOn(tick.space, entity);
    // What rides on it goes up before it and down after it, so that it is never in their way.
    for (const Entity body : std::views::reverse(stack)) {
        move(tick.space, body, Axis::Y, std::max(offset.y, Fixed{}));
    }
    carryTo(tick.space, entity, offset);
    for (const Entity body : stack) {
        move(tick.space, body, Axis::Y, std::min(offset.y, Fixed{}));
    }
    slideRiders(tick.space, riders, offset.x);
}

} // namespace

void followParents(const Tick& tick) {
    World& world = tick.world;
    world.each<Attachment, Transform>(
        [&](Entity entity, const Attachment& attachment, const Transform& transform) {
            const auto* anchor = tick.seen().get<Transform>(attachment.anchor);
            if (!anchor || !world.isAlive(attachment.parent)) {
                world.destroy(entity);
                return;
            }
            const Vec2 offset = anchor->position.xy() + attachment.offset - transform.position.xy();
            if (offset != Vec2{}) {
                follow(tick, entity, offset);
            }
        });
}

} // namespace gantry
