#pragma once

#include "shared/components/carrier.h"
#include "shared/components/collidable.h"
#include "shared/components/facing.h"
#include "shared/components/gravity.h"
#include "shared/components/hitbox.h"
#include "shared/components/intent.h"
#include "shared/components/pickupable.h"
#include "shared/components/player_controller.h"
#include "shared/components/transform.h"
#include "shared/sim/world.h"

#include <optional>

// Small questions about one entity that several systems ask.

namespace gantry {

inline Box boxAt(const Transform& transform, Vec2 size) {
    return Box::around(transform.position.xy(), size * transform.scale.xy());
}

inline Vec3 positionOf(const World& world, Entity entity) {
    const auto* transform = world.get<Transform>(entity);
    return transform ? transform->position : Vec3{};
}

inline Vec2 centreOf(const World& world, Entity entity) {
    return positionOf(world, entity).xy();
}

inline std::optional<Box> colliderOf(const World& world, Entity entity) {
    const auto* transform = world.get<Transform>(entity);
    const auto* collidable = world.get<Collidable>(entity);
    return transform && collidable ? std::optional(boxAt(*transform, collidable->size))
                                   : std::nullopt;
}

/// Its collider, or else the point where it is.
inline Box extentOf(const World& world, Entity entity) {
    const auto collider = colliderOf(world, entity);
    return collider ? *collider : Box::around(centreOf(world, entity), {});
}

/// Where it touches things: its Hitbox, or else its collider, or else one cell.
inline Box hitboxOf(const World& world, Entity entity) {
    const auto* transform = world.get<Transform>(entity);
    const auto* hitbox = world.get<Hitbox>(entity);
    const auto* collidable = world.get<Collidable>(entity);
    const Vec2 solid = collidable ? collidable->size : Hitbox{}.size;
    return boxAt(transform ? *transform : Transform{}, hitbox ? hitbox->size : solid);
}

/// Around both its hitbox and its collider.
inline Box fullExtentOf(const World& world, Entity entity) {
    return hitboxOf(world, entity).united(extentOf(world, entity));
}

/// What it holds. A hold counts only while both ends agree, so losing either end cannot dangle.
inline Entity loadOf(const World& world, Entity entity) {
    const auto* carrier = world.get<Carrier>(entity);
    const auto* load = carrier ? world.get<Pickupable>(carrier->load) : nullptr;
    return load && load->carrier == entity ? carrier->load : Entity{};
}

/// What holds it, in the same way.
inline Entity carrierOf(const World& world, Entity entity) {
    const auto* pickupable = world.get<Pickupable>(entity);
    const bool agrees =
        pickupable && pickupable->carrier && loadOf(world, pickupable->carrier) == entity;
    return agrees ? pickupable->carrier : Entity{};
}

inline bool isHeld(const World& world, Entity entity) {
    return bool{carrierOf(world, entity)};
}

/// Whether the two touch: by their hitboxes, or as solids, or by the load of `toucher`, since a
/// collider or a load that is wider than a hitbox would keep the hitboxes apart for ever.
inline bool isTouching(const World& world, Entity toucher, Entity other) {
    if (hitboxOf(world, toucher).touches(hitboxOf(world, other))) {
        return true;
    }
    const auto solid = colliderOf(world, other);
    if (!solid) {
        return false;
    }
    const auto body = colliderOf(world, toucher);
    const auto load = colliderOf(world, loadOf(world, toucher));
    return (body && body->touches(*solid)) ||
           (load && load->touches(*solid) && load->overlapsOn(*solid, Axis::Y));
}

/// The first entity with a PlayerController that touches this one, or nothing.
inline Entity playerAt(const World& world, Entity entity) {
    Entity found;
    world.each<PlayerController>([&](Entity player, const PlayerController&) {
        if (!found && player != entity && isTouching(world, player, entity)) {
            found = player;
        }
    });
    return found;
}

/// Whether Gravity has it in the air. Without Gravity nothing is.
inline bool isAirborne(const World& world, Entity entity) {
    const auto* gravity = world.get<Gravity>(entity);
    return gravity && !gravity->grounded;
}

/// -1 for left, 1 for right.
inline int facingOf(const World& world, Entity entity) {
    const auto* facing = world.get<Facing>(entity);
    return facing ? facing->sign() : 1;
}

/// Turns it left or right, if it has a Facing and `direction` is not zero.
inline void face(World& world, Entity entity, int direction) {
    if (auto* facing = world.get<Facing>(entity); facing && direction != 0) {
        facing->direction = direction < 0 ? Direction::Left : Direction::Right;
    }
}

inline Intent intentOf(const World& world, Entity entity) {
    const auto* intent = world.get<Intent>(entity);
    return intent ? *intent : Intent{};
}

} // namespace gantry
