#include "shared/components/chase.h"
#include "shared/components/health.h"
#include "shared/components/patrol.h"
#include "shared/components/phases.h"
#include "shared/components/scripted.h"
#include "shared/components/turret.h"
#include "shared/sim/opponents.h"
#include "shared/sim/power.h"
#include "shared/sim/systems/ground.h"
#include "shared/sim/systems/systems.h"

namespace gantry {
namespace {

Intent intentFrom(Buttons buttons, Buttons before) {
    const auto held = [&](Button button) { return buttons.has(button) ? 1 : 0; };
    const auto pressed = [&](Button button) { return buttons.has(button) && !before.has(button); };
    return {.moveX = held(Button::Right) - held(Button::Left),
            .moveY = held(Button::Up) - held(Button::Down),
            .relative = true,
            .jumpHeld = buttons.has(Button::Jump),
            .fireHeld = buttons.has(Button::Fire),
            .jump = pressed(Button::Jump),
            .grab = pressed(Button::Grab),
            .fire = pressed(Button::Fire),
            .use = pressed(Button::Up) || pressed(Button::Grab)};
}

} // namespace

void clearIntents(const Tick& tick) {
    World& world = tick.world;
    world.each<Intent>([](Entity, Intent& intent) { intent = {}; });
    const auto provide = [&](Entity entity, const auto&) { world.add<Intent>(entity); };
    world.each<PlayerController>(provide);
    world.each<Patrol>(provide);
    world.each<Chase>(provide);
    world.each<Turret>(provide);
    world.each<Phases>(provide);
}

void controlPlayers(const Tick& tick) {
    const Intent wanted = intentFrom(tick.buttons, tick.world.progress().previousButtons);
    tick.world.each<PlayerController, Intent>(
        [&](Entity, const PlayerController&, Intent& intent) { intent = wanted; });
}

void controlScripted(const Tick& tick) {
    World& world = tick.world;
    world.each<Scripted>([&](Entity entity, Scripted& orders) {
        const auto buttonsIn = [](int bits) {
            return Buttons::fromBits(static_cast<std::uint8_t>(bits));
        };
        if (std::exchange(orders.controlled, false)) {
            Intent& intent =
                world.has<Intent>(entity) ? *world.get<Intent>(entity) : *world.add<Intent>(entity);
            intent = intentFrom(buttonsIn(orders.buttons), buttonsIn(orders.previousButtons));
            intent.relative = false;
        }
        orders.previousButtons = std::exchange(orders.buttons, 0);
    });
}

void controlPatrols(const Tick& tick) {
    World& world = tick.world;
    world.each<Patrol, Intent>([&](Entity entity, Patrol& patrol, Intent& intent) {
        if (!isOn(world, entity)) {
            return;
        }
        const Axis axis = patrol.vertical ? Axis::Y : Axis::X;
        const Fixed place = centreOf(world, entity)[axis];
        if (patrol.heading == 0) {
            patrol.heading = patrol.vertical ? 1 : facingOf(world, entity);
            patrol.origin = place;
        }
        const auto isOpen = [&](int direction) {
            return (patrol.range.isZero() || (place - patrol.origin) * direction < patrol.range) &&
                   !wallAhead(tick.space, entity, axis, direction) &&
                   !(patrol.turnAtLedges && !patrol.vertical &&
                     isAtBrink(tick.space, entity, direction));
        };
        for (const int direction : {patrol.heading, -patrol.heading}) {
            if (isOpen(direction)) {
                patrol.heading = (patrol.vertical ? intent.moveY : intent.moveX) = direction;
                return;
            }
        }
    });
}

void controlChasers(const Tick& tick) {
    World& world = tick.world;
    if (world.count<Chase>() == 0) {
        return;
    }
    const Opponents opponents(tick.space);
    world.each<Chase, Intent>([&](Entity entity, const Chase& chase, Intent& intent) {
        const auto way = isOn(world, entity) ? opponents.nearest(entity, centreOf(world, entity),
                                                                 chase.range, chase.needsSight)
                                             : std::nullopt;
        if (!way) {
            return;
        }
        intent.moveX = headingFor(way->x, chase.distance);
        intent.moveY = headingFor(way->y);
        intent.jumpHeld = chase.jumps;
        if (intent.moveX == 0) {
            return;
        }
        const auto wall = wallAhead(tick.space, entity, Axis::X, intent.moveX);
        if ((wall && !world.has<Health>(wall->entity)) ||
            isAtBrink(tick.space, entity, intent.moveX)) {
            intent.jump = chase.jumps && !isAirborne(world, entity);
            intent.moveX = chase.jumps ? intent.moveX : 0;
        }
    });
}

void controlTurrets(const Tick& tick) {
    World& world = tick.world;
    if (world.count<Turret>() == 0) {
        return;
    }
    const Opponents opponents(tick.space);
    world.each<Turret, Intent>([&](Entity entity, const Turret& turret, Intent& intent) {
        intent.fireHeld = isOn(world, entity) && opponents.nearest(entity, centreOf(world, entity),
                                                                   turret.range, turret.needsSight);
    });
}

} // namespace gantry
