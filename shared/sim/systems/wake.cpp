#include "shared/components/dormant.h"
#include "shared/sim/frame.h"
#include "shared/sim/systems/systems.h"

namespace gantry {
namespace {

/// How far beyond its margin something is surely out of the picture, in any window.
constexpr Fixed wellOutside = 8_fx;

} // namespace

void wake(const Tick& tick) {
    World& world = tick.world;
    const Box frame = cameraFrame(world);
    world.each<Dormant>([&](Entity entity, Dormant& dormant) {
        const auto isWithin = [&](Fixed margin) {
            return frame.grown({margin, margin}).touches(hitboxOf(world, entity));
        };
        dormant.awake = dormant.awake || isWithin(dormant.margin);
        if (dormant.awake && dormant.vanishes &&
            !isWithin(std::max(dormant.margin, Fixed{}) + wellOutside)) {
            world.destroy(entity);
        }
    });
}

} // namespace gantry
