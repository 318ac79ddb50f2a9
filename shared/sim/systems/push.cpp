#include "shared/components/horizontal_velocity.h"
#include "shared/components/pushable.h"
#include "shared/components/walker.h"
#include "shared/sim/systems/systems.h"

namespace gantry {

void push(const Tick& tick) {
    World& world = tick.world;
    std::vector<std::pair<Entity, Fixed>> pushers;
    world.each<Walker>([&](Entity entity, const Walker& walker) {
        // Not from the air, or jumping onto a crate would shove it away.
        if (!walker.velocity.isZero() && !isAirborne(world, entity)) {
            pushers.emplace_back(entity, walker.velocity);
        }
    });
    world.eachStirring<HorizontalVelocity>([&](Entity entity, const HorizontalVelocity& sliding) {
        if (!sliding.velocity.isZero() && tick.space.boxOf(entity)) {
            pushers.emplace_back(entity, sliding.velocity);
        }
    });
    // Whatever is pushed joins the list, so a whole chain starts in this tick. A chain only leads
    // onwards, and a body joins only when it speeds up, so the list ends.
    for (std::size_t next = 0; next < pushers.size(); ++next) {
        const auto [pusher, velocity] = pushers[next];
        const int direction = velocity.sign();
        for (const Entity other : tick.space.touching(pusher, Axis::X, direction)) {
            const auto* pushable = tick.seen().get<Pushable>(other);
            auto* sliding = pushable ? world.get<HorizontalVelocity>(other) : nullptr;
            if (!sliding || isHeld(world, other)) {
                continue;
            }
            const Fixed speed = std::min(abs(velocity), pushable->speed);
            const Fixed onward = sliding->velocity * direction;
            if (onward.sign() < 0) {
                sliding->velocity = {};
            } else if (onward < speed) {
                sliding->velocity = speed * direction;
                pushers.emplace_back(other, sliding->velocity);
            }
        }
    }
}

} // namespace gantry
