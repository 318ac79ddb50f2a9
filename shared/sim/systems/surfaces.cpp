#include "shared/components/bouncer.h"
#include "shared/components/conveyor.h"
#include "shared/components/walker.h"
#include "shared/sim/motion.h"
#include "shared/sim/power.h"
#include "shared/sim/systems/systems.h"

namespace gantry {

void convey(const Tick& tick) {
    tick.world.each<Conveyor>([&](Entity entity, const Conveyor& conveyor) {
        if (isOn(tick.world, entity)) {
            slideRiders(tick.space, ridersOf(tick.space, entity),
                        perTick(conveyor.speed) * facingOf(tick.world, entity));
        }
    });
}

void bounce(const Tick& tick) {
    tick.world.each<Bouncer>([&](Entity entity, const Bouncer& bouncer) {
        // The whole stack goes up, or what is on top would stop the rest.
        const std::vector<Entity> stack = stackOn(tick.space, entity);
        if (stack.empty() || !isOn(tick.world, entity)) {
            return;
        }
        tick.announce(EventKind::Bounce, entity);
        for (const Entity body : stack) {
            tick.world.get<Gravity>(body)->launch(bouncer.speed);
            // It counts as a landing, except that a late jump must not replace the bounce.
            if (auto* walker = tick.world.get<Walker>(body)) {
                walker->coyoteLeft = walker->airJumpsUsed = 0;
                walker->dashUsed = false;
            }
        }
    });
}

} // namespace gantry
