#include "editor/tools/stage_index.h"

#include "shared/components/emitter.h"
#include "shared/components/light.h"
#include "shared/components/path_follower.h"
#include "shared/components/spawner.h"
#include "shared/sim/bodies.h"

#include <glm/gtc/matrix_access.hpp>

namespace gantry {
namespace {

Extent extentAround(glm::vec3 middle, glm::vec3 reach) {
    return {middle - reach, middle + reach};
}

Extent extentOfBody(const World& world, Entity entity, const LookSizes& sizes) {
    /// Cells below a body at which its shadow has faded.
    constexpr float shadowDrop = 5;
    const Footprint body = footprintOf(world, entity, sizes);
    // The frames of an animation may reach beyond the size of its look.
    const glm::vec3 spare = glm::vec3(body.area.size(), body.thickness) / 2.0F + cellFront;
    Extent extent{glm::vec3(body.area.min, body.depth - body.thickness) - spare,
                  glm::vec3(body.area.max, body.depth) + spare};
    extent.min.y -= shadowDrop;
    if (world.has<Hitbox>(entity)) {
        const Area hitbox = toArea(hitboxOf(world, entity));
        extent.include({{hitbox.min, 0}, {hitbox.max, 0}});
    }
    return extent;
}

Extent extentOnStage(const Stage& stage, Entity entity, const LookSizes& sizes) {
    /// Cells that a particle of size 1 can fly, with its own width.
    constexpr float particleFlight = 12;
    const World& world = stage.world();
    const Transform& transform = *world.get<Transform>(entity);
    Extent extent = extentOfBody(world, entity, sizes);
    // Paths and links run along the fronts of things.
    const auto includePoint = [&](Vec3 point) {
        extent.include(extentAround(toGlm(point), glm::vec3(cellFront)));
    };
    const auto includeEffect = [&](Vec3 offset, float reach) {
        extent.include(extentAround(toGlm(transform.position),
                                    glm::abs(toGlm(offset) * toGlm(transform.scale)) + reach));
    };
    const auto includePath = [&](ListOf<Vec2> points) {
        for (const Vec2 point : world.constants()[points]) {
            includePoint(transform.position + point);
        }
    };
    includePoint(transform.position);
    if (const auto* light = world.get<Light>(entity)) {
        // Lights that are a little out of reach still decide how the farthest are dimmed.
        includeEffect(light->offset, 2 * light->range.toFloat());
    }
    if (const auto* emitter = world.get<Emitter>(entity)) {
        includeEffect(emitter->offset, particleFlight * emitter->size.toFloat());
    }
    if (const auto* follower = world.get<PathFollower>(entity)) {
        includePath(follower->points);
    }
    if (const auto* spawner = world.get<Spawner>(entity)) {
        includePath(spawner->path);
    }
    for (const EntityId& link : stage.linksOf(entity)) {
        if (const Entity target = stage.find(link)) {
            includePoint(positionOf(world, target));
        }
    }
    return extent;
}

/// What a view shows in a rectangle of pixels lies on the positive side of each of these planes.
/// They are relative to its centre.
std::array<glm::dvec4, 5> planesAround(const View& view, const Area& pixels) {
    /// Pixels. A marker keeps its size at every zoom, and so do strokes.
    constexpr float rim = 24;
    const glm::dmat4 projection(view.projection());
    const glm::dvec4 right = glm::row(projection, 0);
    const glm::dvec4 down = -glm::row(projection, 1);
    const glm::dvec4 whole = glm::row(projection, 3);
    const glm::dvec2 low = (pixels.min - rim) / view.size * 2.0F - 1.0F;
    const glm::dvec2 high = (pixels.max + rim) / view.size * 2.0F - 1.0F;
    return {right - low.x * whole, high.x * whole - right, down - low.y * whole,
            high.y * whole - down, whole - glm::row(projection, 2)};
}

} // namespace

void StageIndex::follow(const Stage& stage, const LookSizes& sizes) {
    const auto renew = [&](std::uint32_t index) {
        if (const Entity entity = stage.world().entityAt(index)) {
            tree_.set(index, extentOnStage(stage, entity, sizes));
        } else {
            tree_.erase(index);
        }
    };
    if (const auto changes = stage.changesSince(std::exchange(followed_, stage.mark()))) {
        std::vector<std::uint32_t> indices(changes->begin(), changes->end());
        std::ranges::sort(indices);
        std::for_each(indices.begin(), std::unique(indices.begin(), indices.end()), renew);
        return;
    }
    tree_ = {};
    for (const Entity entity : stage.world().entities()) {
        renew(entity.index);
    }
}

std::vector<Entity> StageIndex::find(const Stage& stage, const LookSizes& sizes, const View& view,
                                     const Area& pixels) {
    follow(stage, sizes);
    const std::array<glm::dvec4, 5> planes = planesAround(view, pixels);
    const glm::dvec3 centre(view.centre, 0);
    std::vector<std::uint32_t> indices = tree_.find([&](const Extent& extent) {
        return std::ranges::none_of(planes, [&](const glm::dvec4& plane) {
            const glm::bvec3 isHigh = glm::greaterThan(glm::dvec3(plane), glm::dvec3(0));
            const glm::dvec3 innermost = glm::mix(extent.min, extent.max, isHigh);
            return glm::dot(plane, glm::dvec4(innermost - centre, 1)) < 0;
        });
    });
    std::ranges::sort(indices);
    std::vector<Entity> entities;
    entities.reserve(indices.size());
    for (const std::uint32_t index : indices) {
        entities.push_back(stage.world().entityAt(index));
    }
    return entities;
}

} // namespace gantry
