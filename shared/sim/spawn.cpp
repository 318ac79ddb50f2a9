#include "shared/sim/spawn.h"

#include "shared/components/camera.h"
#include "shared/components/path_follower.h"
#include "shared/components/projectile.h"
#include "shared/components/spawned.h"
#include "shared/core/angles.h"
#include "shared/schema/links.h"

namespace gantry {
namespace {

/// Each copy's lists of links stay in the World's constants for good, so they have a limit too.
constexpr std::size_t maxLinkLists = 10'000;

/// Room beyond the limit for the player's shots, so that a runaway spawner cannot disarm it.
constexpr std::size_t keptForPlayer = 500;

const Template* templateFor(const Level& level, const World& world, const Spawn& request) {
    const auto found = level.templates.find(world.constants()[request.prefab]);
    if (found == level.templates.end()) {
        return nullptr;
    }
    const Template& original = found->second;
    const bool hasListsLeft =
        world.constants().size() < level.start.constants().size() + maxLinkLists;
    const std::size_t most = maxSpawned + (request.side == Side::Player ? keptForPlayer : 0);
    const bool fits = world.count<Spawned>() + original.entities.size() <= most;
    return fits && (hasListsLeft || !original.hasLinks) ? &original : nullptr;
}

Vec3 offsetOf(const Level& level, const Template& original, const Spawn& request) {
    return request.position - level.prototypes.get<Transform>(original.entities[0])->position;
}

void relink(World& world, const std::map<Entity, Entity>& copies) {
    for (const ComponentType& type : world.registry().types()) {
        if (std::ranges::none_of(type.fields, holdsLinks)) {
            continue;
        }
        for (const auto& [original, copy] : copies) {
            std::byte* component = world.get(copy, type.name);
            for (const Field& field :
                 component ? std::span(type.fields) : std::span<const Field>()) {
                remapLinks(field, component, world.constants(), copies);
            }
        }
    }
}

void launch(World& world, Entity root, const Spawn& request) {
    world.get<Spawned>(root)->source = request.angle ? Entity{} : request.source;
    if (auto* facing = world.get<Facing>(root); facing && world.has<Facing>(request.source)) {
        *facing = *world.get<Facing>(request.source);
    }
    if (request.side) {
        world.add<Team>(root, *request.side); // A Team of its own is left untouched.
    }
    if (auto* projectile = world.get<Projectile>(root)) {
        projectile->owner = request.source;
        if (request.angle) {
            projectile->angle = angleFacing(*request.angle, facingOf(world, root));
        }
    }
    if (auto* follower = world.get<PathFollower>(root); follower && request.path.bytes != Text{}) {
        follower->points = request.path;
    }
}

} // namespace

bool hasRoomFor(const Level& level, const Space& space, const Spawn& request) {
    const Template* original = templateFor(level, space.world(), request);
    return original && std::ranges::all_of(original->entities, [&](Entity part) {
               const auto box = colliderOf(level.prototypes, part);
               return !box || level.prototypes.has<Attachment>(part) ||
                      space.isFree(box->moved(offsetOf(level, *original, request).xy()),
                                   {request.source, {}});
           });
}

Entity spawn(const Level& level, Space& space, const Spawn& request) {
    if (!hasRoomFor(level, space, request)) {
        return {};
    }
    World& world = space.world();
    const Template* original = templateFor(level, world, request);
    std::map<Entity, Entity> copies;
    for (const Entity part : original->entities) {
        const Entity copy = copies[part] = world.create();
        world.copyComponents(copy, level.prototypes, part);
        Transform& transform = *world.get<Transform>(copy);
        transform.position = transform.position + offsetOf(level, *original, request);
        world.add<Spawned>(copy, request.prefab);
        world.remove<Camera>(copy); // The level's own stays in charge.
    }
    if (original->hasLinks || copies.size() > 1) {
        relink(world, copies);
    }
    const Entity root = copies[original->entities[0]];
    launch(world, root, request);
    return root;
}

} // namespace gantry
