#include "shared/components/weapon.h"

#include "shared/schema/describe.h"

namespace gantry {

ComponentType describeWeapon() {
    return Describe<Weapon>("Weapon", Category::Combat,
                            "Shoots a prefab while its controller fires.")
        .asset("projectile", &Weapon::projectile, AssetKind::Prefab,
               {.help = "The prefab that it shoots."})
        .field("automatic", &Weapon::automatic,
               {.help = "Fires whenever it is on, and needs no controller."})
        .field("rate", &Weapon::rate,
               {.unit = "/s", .min = 0.01, .max = 60, .help = "Volleys each second."})
        .choice("pattern", &Weapon::pattern, {"forward", "aimed", "ring"},
                {.help = "Forward follows its Facing, aimed goes at an opponent, and ring goes all"
                         " round."})
        .field("shots", &Weapon::shots,
               {.min = 1, .max = 128, .help = "Projectiles in each volley."})
        .field("spread", &Weapon::spread,
               {.unit = "°",
                .min = 0,
                .max = 180,
                .help = "The angle between neighbouring shots, except in a ring."})
        .field("spin", &Weapon::spin,
               {.unit = "°",
                .min = -180,
                .max = 180,
                .help = "Turns each volley further than the last, to make a spiral."})
        .field("shotsPerPower", &Weapon::shotsPerPower,
               {.min = 0, .max = 16, .help = "More shots for each of the player's power-ups."})
        .field("offset", &Weapon::offset,
               {.unit = "cells",
                .min = -1000,
                .max = 1000,
                .help = "The middle of the gun, forwards and upwards from its centre."})
        .field(
            "muzzle", &Weapon::muzzle,
            {.unit = "cells", .min = 0, .max = 100, .help = "How far from there a shot appears."})
        .field("cooldown", &Weapon::cooldown,
               {.unit = "ticks", .help = "Until it can shoot again.", .state = true})
        .field("turned", &Weapon::turned,
               {.unit = "°", .help = "How far the spiral has come.", .state = true})
        .switchable();
}

} // namespace gantry
