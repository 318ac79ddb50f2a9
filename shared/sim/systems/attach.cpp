#include "shared/sim/motion.h"
#include "shared/sim/systems/systems.h"

namespace gantry {

void followParents(const Tick& tick) {
    World& world = tick.world;
    world.each<Attachment, Transform>(
        [&](Entity entity, const Attachment& attachment, const Transform& transform) {
            const auto* anchor = world.get<Transform>(attachment.anchor);
            if (!anchor) {
                world.destroy(entity);
                return;
            }
            const Vec2 offset = anchor->position.xy() + attachment.offset - transform.position.xy();
            if (offset == Vec2{}) {
                return;
            }
            // Riders go up before it and down after it, so that it is never in their way.
            const std::vector<Entity> riders = ridersOf(tick.space, entity);
            const auto moveRiders = [&](Fixed rise) {
                for (const Entity rider : riders) {
                    move(tick.space, rider, Axis::Y, rise);
                }
            };
            moveRiders(std::max(offset.y, Fixed{}));
            tick.space.shift(entity, offset);
            moveRiders(std::min(offset.y, Fixed{}));
            for (const Entity rider : riders) {
                slide(tick.space, rider, offset.x);
            }
        });
}

} // namespace gantry
