#include "shared/components/builtin.h"

#include "shared/components/aim.h"
#include "shared/components/arrived.h"
#include "shared/components/attachment.h"
#include "shared/components/beam.h"
#include "shared/components/bouncer.h"
#include "shared/components/breakable.h"
#include "shared/components/camera.h"
#include "shared/components/camera_zone.h"
#include "shared/components/carrier.h"
#include "shared/components/chase.h"
#include "shared/components/checkpoint.h"
#include "shared/components/collectible.h"
#include "shared/components/collidable.h"
#include "shared/components/conveyor.h"
#include "shared/components/counter.h"
#include "shared/components/cues.h"
#include "shared/components/damage.h"
#include "shared/components/door.h"
#include "shared/components/dormant.h"
#include "shared/components/emitter.h"
#include "shared/components/facing.h"
#include "shared/components/gate.h"
#include "shared/components/goal.h"
#include "shared/components/gravity.h"
#include "shared/components/health.h"
#include "shared/components/hitbox.h"
#include "shared/components/horizontal_velocity.h"
#include "shared/components/intent.h"
#include "shared/components/key.h"
#include "shared/components/light.h"
#include "shared/components/lock.h"
#include "shared/components/model.h"
#include "shared/components/model_fit.h"
#include "shared/components/parallax.h"
#include "shared/components/path_follower.h"
#include "shared/components/patrol.h"
#include "shared/components/phases.h"
#include "shared/components/pickupable.h"
#include "shared/components/player_controller.h"
#include "shared/components/power_up.h"
#include "shared/components/powered.h"
#include "shared/components/pressure_plate.h"
#include "shared/components/projectile.h"
#include "shared/components/properties.h"
#include "shared/components/pushable.h"
#include "shared/components/respawning.h"
#include "shared/components/reward.h"
#include "shared/components/scripted.h"
#include "shared/components/scroller.h"
#include "shared/components/ship.h"
#include "shared/components/sign.h"
#include "shared/components/signal.h"
#include "shared/components/spawned.h"
#include "shared/components/spawner.h"
#include "shared/components/sprite.h"
#include "shared/components/stand_in.h"
#include "shared/components/switch.h"
#include "shared/components/team.h"
#include "shared/components/teleporter.h"
#include "shared/components/timer.h"
#include "shared/components/transform.h"
#include "shared/components/trigger.h"
#include "shared/components/turret.h"
#include "shared/components/walker.h"
#include "shared/components/watcher.h"
#include "shared/components/weapon.h"

namespace gantry {

// An explicit list, because the linker drops self-registering objects from a static library.
std::vector<ComponentType> builtinComponents() {
    // clang-format off
    return {
        describeTransform(),
        describeFacing(),
        describeCollidable(),
        describeHitbox(),
        describeGravity(),
        describeHorizontalVelocity(),
        describePushable(),
        describePathFollower(),
        describeConveyor(),
        describeBouncer(),
        describeDoor(),
        describePickupable(),
        describeWalker(),
        describeShip(),
        describeCarrier(),
        describePlayerController(),
        describePatrol(),
        describeChase(),
        describeTurret(),
        describePhases(),
        describeTeam(),
        describeHealth(),
        describeDamage(),
        describeBreakable(),
        describeAim(),
        describeWeapon(),
        describeProjectile(),
        describeBeam(),
        describeReward(),
        describeGoal(),
        describeCollectible(),
        describePowerUp(),
        describeKey(),
        describeLock(),
        describeCheckpoint(),
        describeTeleporter(),
        describeSign(),
        describeSpawner(),
        describeDormant(),
        describeTrigger(),
        describeSwitch(),
        describePressurePlate(),
        describeTimer(),
        describeCounter(),
        describeGate(),
        describeWatcher(),
        describeSignal(),
        describeModel(),
        describeModelFit(),
        describeSprite(),
        describeLight(),
        describeEmitter(),
        describeCues(),
        describeCamera(),
        describeScroller(),
        describeCameraZone(),
        describeParallax(),
        describeProperties(),
        describeIntent(),
        describeAttachment(),
        describeStandIn(),
        describePowered(),
        describeSpawned(),
        describeArrived(),
        describeRespawning(),
        describeScripted(),
    };
    // clang-format on
}

const RegistryPtr& builtinRegistry() {
    static const RegistryPtr registry = std::make_shared<const Registry>(builtinComponents());
    return registry;
}

} // namespace gantry
