#include "shared/scene/collect.h"

#include "shared/components/model.h"
#include "shared/components/model_fit.h"
#include "shared/components/parallax.h"
#include "shared/components/player_controller.h"
#include "shared/components/projectile.h"
#include "shared/components/ship.h"
#include "shared/components/sprite.h"
#include "shared/components/stand_in.h"
#include "shared/components/walker.h"
#include "shared/core/units.h"
#include "shared/document/sprite_sheet.h"
#include "shared/scene/clips.h"
#include "shared/scene/effects.h"
#include "shared/scene/gunfire.h"
#include "shared/scene/posture.h"
#include "shared/sim/bodies.h"

#include <algorithm>

namespace gantry {
namespace {

Pose fitted(Pose pose, const ModelFit* fit) {
    if (fit) {
        pose.position += pose.basis() * toGlm(fit->offset);
        pose.scale *= fit->scale.toFloat();
    }
    return pose;
}

/// Parallax needs `eye`, the middle of the game's picture.
void collectBodies(const Moment& moment, DrawList& list, std::optional<glm::vec2> eye = {}) {
    moment.after.each<Transform>([&](Entity entity, const Transform&) {
        const std::size_t models = list.models.size();
        const std::size_t sprites = list.sprites.size();
        collectLooks(moment, entity, list);
        if (const auto* parallax = moment.after.get<Parallax>(entity); parallax && eye) {
            const glm::vec3 shift(
                (1.0F - toGlm(parallax->factor)) * (*eye - toGlm(parallax->origin)), 0);
            const auto slide = [&](auto& draw) { draw.pose.position += shift; };
            std::ranges::for_each(std::span(list.models).subspan(models), slide);
            std::ranges::for_each(std::span(list.sprites).subspan(sprites), slide);
        }
    });
}

/// Shots are in front, then the player, other characters, loose things, and last the scenery.
std::uint8_t prominenceOf(const World& world, Entity entity) {
    const std::array ranks{world.has<Gravity>(entity),
                           world.has<Walker>(entity) || world.has<Ship>(entity),
                           world.has<PlayerController>(entity), world.has<Projectile>(entity)};
    return static_cast<std::uint8_t>(ranks.rend() - std::find(ranks.rbegin(), ranks.rend(), true));
}

} // namespace

void collectLooks(const Moment& moment, Entity entity, DrawList& list) {
    const World& world = moment.after;
    if (!world.has<Transform>(entity) || isHidden(world, entity)) {
        return;
    }
    const Pose pose = poseOf(moment, entity);
    const Wash wash = washOf(moment, entity);
    const auto resized = [&](glm::vec2 size) {
        return Pose{pose.position, pose.rotation, pose.scale * glm::vec3(size, 1)};
    };
    if (const auto* model = world.get<Model>(entity)) {
        const Pose flown = fitted(flownPose(moment, entity, pose), world.get<ModelFit>(entity));
        list.models.push_back({world.constants()[model->asset], flown, wash.applyTo(model->tint),
                               wash.flash, animationOf(moment, entity, flown)});
    }
    if (const auto* sprite = world.get<Sprite>(entity)) {
        const std::string_view asset = world.constants()[sprite->asset];
        list.sprites.push_back({asset, resized(glm::vec2(sprite->height.toFloat())),
                                wash.applyTo(sprite->tint), sprite->smooth, wash.flash,
                                namesSheet(asset) ? animationOf(moment, entity, pose) : Animation{},
                                prominenceOf(world, entity)});
    }
    if (const auto* collidable = world.get<Collidable>(entity);
        collidable && world.has<StandIn>(entity)) {
        list.models.push_back(
            {standInModel, resized(toGlm(collidable->size)), wash.applyTo({}), wash.flash});
    }
}

void collectLooks(const Moment& moment, DrawList& list) {
    list.environment.flat = looksFlat(list.environment, moment.after);
    collectBodies(moment, list);
    collectLights(moment, list);
    collectEmitters({&moment}, steadyView(moment).centre, list);
}

void collectLayers(const Document& document, DrawList& list) {
    for (const Layer& layer : document.layers) {
        if (!layer.visible || layer.opacity <= 0) {
            continue;
        }
        if (layer.isTerrain()) {
            list.terrain.push_back({&document.cellsOf(layer.id), static_cast<float>(layer.depth),
                                    static_cast<float>(layer.opacity)});
        } else if (layer.isArt()) {
            list.art.push_back({&layer, &document.tilesOf(layer.id)});
        }
    }
}

DrawList collect(const Level& level, const Moment& moment) {
    DrawList list{.environment = level.environment, .seconds = moment.time / ticksPerSecond};
    list.environment.flat = looksFlat(level.environment, moment.after);
    for (const TerrainLayer& layer : level.terrain) {
        if (layer.opacity > 0) {
            list.terrain.push_back({&layer.cells, layer.depth.toFloat(), layer.opacity});
        }
    }
    for (const ArtLayer& art : level.art) {
        list.art.push_back({&art.layer, &art.cells});
    }
    const Moment scenery{.before = level.scenery, .after = level.scenery, .time = moment.time};
    for (const Moment* part : {&scenery, &moment}) {
        collectBodies(*part, list, steadyView(moment).centre);
        collectLights(*part, list);
    }
    // What the player must see goes in first, in case the particles run out.
    collectBeams(moment, list);
    collectShots(moment, list);
    collectBursts(moment, list);
    collectEmitters({&scenery, &moment}, steadyView(moment).centre, list);
    return list;
}

} // namespace gantry
