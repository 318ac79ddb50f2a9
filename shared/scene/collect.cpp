#include "shared/scene/collect.h"

#include "shared/components/camera.h"
#include "shared/components/model.h"
#include "shared/components/sprite.h"
#include "shared/components/stand_in.h"
#include "shared/sim/bodies.h"

namespace gantry {
namespace {

/// A move longer than this in one tick is a jump to another place, which is not blended.
constexpr float longestGlide = 4;

template <class Point>
Point glide(Point from, Point to, float blend) {
    return glm::distance(from, to) > longestGlide ? to : glm::mix(from, to, blend);
}

Pose poseOf(const Moment& moment, Entity entity, const Transform& now) {
    const auto* before = moment.before.get<Transform>(entity);
    Pose pose{glide(toGlm((before ? *before : now).position), toGlm(now.position), moment.blend),
              toGlm(now.rotation), toGlm(now.scale)};
    if (facingOf(moment.after, entity) < 0) {
        pose.scale.x = -pose.scale.x;
    }
    return pose;
}

} // namespace

void collectLooks(const Moment& moment, Entity entity, DrawList& list) {
    const World& world = moment.after;
    const auto* transform = world.get<Transform>(entity);
    if (!transform) {
        return;
    }
    const Pose pose = poseOf(moment, entity, *transform);
    const auto resized = [&](glm::vec2 size) {
        return Pose{pose.position, pose.rotation, pose.scale * glm::vec3(size, 1)};
    };
    if (const auto* model = world.get<Model>(entity)) {
        list.models.push_back({world.constants()[model->asset], pose, model->tint});
    }
    if (const auto* sprite = world.get<Sprite>(entity)) {
        list.sprites.push_back({world.constants()[sprite->asset],
                                resized(glm::vec2(sprite->height.toFloat())), sprite->tint,
                                sprite->smooth});
    }
    if (const auto* collidable = world.get<Collidable>(entity);
        collidable && world.has<StandIn>(entity)) {
        list.models.push_back({standInModel, resized(toGlm(collidable->size)), {}});
    }
}

void collectLooks(const Moment& moment, DrawList& list) {
    moment.after.each<Transform>(
        [&](Entity entity, const Transform&) { collectLooks(moment, entity, list); });
}

DrawList collect(const Level& level, const Moment& moment) {
    DrawList list;
    for (const TerrainLayer& layer : level.terrain) {
        list.terrain.push_back({&layer.cells, layer.depth.toFloat()});
    }
    collectLooks({level.scenery, level.scenery}, list);
    collectLooks(moment, list);
    return list;
}

View cameraView(const Moment& moment, glm::vec2 size) {
    const Entity entity = moment.after.first<Camera>();
    const Camera now = entity ? *moment.after.get<Camera>(entity) : Camera{};
    const auto* before = moment.before.get<Camera>(entity);
    return {.centre = glide(toGlm((before ? *before : now).focus), toGlm(now.focus), moment.blend),
            .height = now.height.toFloat(),
            .fieldOfView = now.fieldOfView.toFloat(),
            .size = size};
}

View overview(const Level& level, const World& world, glm::vec2 size) {
    std::optional<Box> whole;
    const auto include = [&](const Box& box) { whole = whole.value_or(box).united(box); };
    for (const TerrainLayer& layer : level.terrain) {
        if (const auto bounds = layer.cells.bounds()) {
            include(*bounds);
        }
    }
    for (const World* part : {&level.scenery, &world}) {
        part->each<Transform>([&](Entity entity, const Transform&) {
            include(extentOf(*part, entity).grown({1_fx, 1_fx}));
        });
    }
    return View{.fieldOfView = 0, .size = size}.framing(toArea(whole.value_or(Box{})));
}

} // namespace gantry
