#pragma once

#include "shared/document/document.h"
#include "shared/document/environment.h"
#include "shared/sim/box_grid.h"
#include "shared/sim/terrain_layer.h"
#include "shared/sim/world.h"

namespace gantry {

/// Pictures that never collide.
struct ArtLayer {
    Layer layer;
    ArtGrid cells;
};

/// Ties an entity of the Document to the one that it became.
struct LevelEntity {
    EntityId id;
    std::string name;
    Entity entity;
    bool isScenery = false; ///< Whether the handle is into `Level::scenery`.
};

/// A prefab that can be spawned in play.
struct Template {
    std::string name;
    std::vector<Entity> entities; ///< In `Level::prototypes`, the root first.
    bool hasLinks = false;        ///< Whether they refer to each other.
};

/// All of a compiled level that never changes in play. Any number of Worlds can share one.
struct Level {
    explicit Level(const RegistryPtr& registry)
        : start(registry), scenery(registry), prototypes(registry) {}

    std::string name;
    Environment environment;
    std::vector<TerrainLayer> terrain;
    std::vector<ArtLayer> art; ///< The visible ones, from the back to the front.
    /// The World at tick 0.
    World start;
    /// The entities that nothing can change: looks and fixed colliders.
    World scenery;
    BoxGrid sceneryColliders;
    /// The entities that spawns are copied from. Its text and lists are those of `start`.
    World prototypes;
    std::map<std::string, Template, std::less<>> templates; ///< By the prefab's reference.
    std::vector<LevelEntity> entities;                      ///< In id order.
    /// The script components that it has, or that it can come to have. In the order of their names.
    std::vector<TypeIndex> scripts;
    /// The lowest point of the terrain, the colliders, and the entities in play with their paths.
    Fixed bottom;
    SerialNumber serial;

    const LevelEntity* find(const EntityId& id) const {
        const auto place = std::ranges::lower_bound(entities, id, {}, &LevelEntity::id);
        return place != entities.end() && place->id == id ? &*place : nullptr;
    }
};

} // namespace gantry
