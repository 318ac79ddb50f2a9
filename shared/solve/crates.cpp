#include "shared/solve/crates.h"

#include "shared/components/pressure_plate.h"
#include "shared/components/pushable.h"
#include "shared/solve/measures.h"

namespace gantry::solver {

std::vector<Crate> cratesIn(const World& world) {
    std::vector<Crate> crates;
    world.each<Collidable, Transform>(
        [&](Entity entity, const Collidable& collidable, const Transform& transform) {
            const auto* gravity = world.get<Gravity>(entity);
            const bool isPickupable = world.has<Pickupable>(entity);
            const bool isLoose = gravity && !world.has<Walker>(entity);
            if ((isPickupable || isLoose || world.has<Pushable>(entity)) &&
                !world.has<PlayerController>(entity)) {
                crates.push_back({entity, boxAt(transform, collidable.size),
                                  gravity ? gravity->weight : Fixed{}, isHeld(world, entity),
                                  isPickupable});
            }
        });
    return crates;
}

bool restsOn(const Crate& crate, const Box& sensor) {
    const Box column{sensor.min, sensor.max + Vec2{{}, 2_fx}};
    return !crate.isHeld && crate.box.touches(column) && crate.box.overlapsOn(column, Axis::X);
}

Fixed weightWanted(const World& world, Entity sensor) {
    const auto* plate = world.get<PressurePlate>(sensor);
    return plate ? plate->weight : Fixed::epsilon();
}

} // namespace gantry::solver
