#include "editor/import/model/model_edits.h"

#include "editor/model/component_edits.h"
#include "editor/model/entity_edits.h"
#include "shared/components/model.h"
#include "shared/components/model_fit.h"
#include "shared/components/walker.h"
#include "shared/scene/collect.h"
#include "shared/sim/bodies.h"

#include <algorithm>
#include <cmath>

namespace gantry {
namespace {

/// Cells. Anything less is the noise of floats.
constexpr float negligible = 0.0005F;

/// An entity with a model, as it is before it faces left or right.
struct Wearer {
    Entity entity;
    Bounds bounds;   ///< Of the model, in its own space.
    glm::mat3 basis; ///< From the entity's space to the world's axes.
    glm::vec2 scale;
};

std::optional<Wearer> wearerOf(const OpenLevel& level, const EntityId& id, AssetStore& assets) {
    const std::string reference = modelOf(level, id);
    if (reference.empty() || !assets.model(reference)) {
        return std::nullopt;
    }
    const Entity entity = level.stage().find(id);
    const Transform& transform = *level.stage().world().get<Transform>(entity);
    const Pose pose{.rotation = toGlm(transform.rotation), .scale = toGlm(transform.scale)};
    if (!std::isnormal(glm::determinant(pose.basis()))) {
        return std::nullopt;
    }
    return Wearer{entity, assets.model(reference)->bounds, pose.basis(), glm::abs(pose.scale)};
}

double tidy(double number) {
    return std::round(number * 100'000) / 100'000;
}

void ensureComponent(Transaction& edit, const EntityId& id, const char* name) {
    addComponent(edit, std::span(&id, 1), *edit.level().registry().find(name));
    edit.publish();
}

void setFit(Transaction& edit, const EntityId& id, float scale, glm::vec3 offset) {
    if (std::abs(scale - 1) < negligible && glm::length(offset) < negligible) {
        removeComponent(edit, std::span(&id, 1), "ModelFit");
        return;
    }
    ensureComponent(edit, id, "ModelFit");
    setField(edit, id, "ModelFit", "scale", tidy(scale));
    setField(edit, id, "ModelFit", "offset", vectorValue(offset));
}

/// Moves the entity, but not its children. A prefab's root stays at the prefab's origin.
void moveAlone(Transaction& edit, const EntityId& id, glm::vec2 offset) {
    const OpenLevel& level = edit.level();
    const auto& own = level.resolved().childrenOf(id);
    const std::vector<MoveStart> children =
        startMove(level, std::vector<EntityId>(own.begin(), own.end()));
    if (edit.document().kind != DocumentKind::Prefab ||
        !level.resolved().find(id)->parent.empty()) {
        moveEntities(edit, startMove(level, std::span(&id, 1)), offset);
    }
    moveEntities(edit, children, -offset);
}

} // namespace

std::string modelOf(const OpenLevel& level, const EntityId& id) {
    const World& world = level.stage().world();
    const auto* model = world.get<Model>(level.stage().find(id));
    return model ? std::string(world.constants()[model->asset]) : "";
}

void useModel(Transaction& edit, std::span<const EntityId> entities, const std::string& reference,
              AssetStore& assets) {
    removeComponent(edit, entities, "Sprite");
    removeComponent(edit, entities, "ModelFit");
    for (const EntityId& id : entities) {
        ensureComponent(edit, id, "Model");
        setField(edit, id, "Model", "asset", reference);
    }
    edit.publish();
    fitModelToCollider(edit, entities, assets);
}

void fitModelToCollider(Transaction& edit, std::span<const EntityId> entities, AssetStore& assets) {
    constexpr float walkerOverhang = 1.5F;
    // Cells. The rest of a long body trails behind, so that its head stays out of walls.
    constexpr float longestNose = 0.3F;
    for (const EntityId& id : entities) {
        const World& world = edit.level().stage().world();
        const auto wearer = wearerOf(edit.level(), id, assets);
        if (!wearer ||
            (!world.has<Collidable>(wearer->entity) && !world.has<Hitbox>(wearer->entity))) {
            continue;
        }
        const glm::vec2 body =
            toArea(colliderOf(world, wearer->entity).value_or(hitboxOf(world, wearer->entity)))
                .size();
        const float width =
            world.has<Walker>(wearer->entity) ? walkerOverhang * std::max(body.x, body.y) : body.x;
        const Bounds box = wearer->bounds.transformed(wearer->basis, {});
        const float scale = std::min(width / box.size().x, body.y / box.size().y);
        if (std::isnormal(scale)) {
            const glm::vec3 foot(box.centre().x, box.min.y, box.centre().z);
            const float trail = std::max((box.size().x * scale - body.x) / 2 - longestNose, 0.0F);
            setFit(edit, id, scale,
                   glm::inverse(wearer->basis) *
                       (glm::vec3(-trail, -body.y / 2, 0) - foot * scale));
        }
    }
}

void fitColliderToModel(Transaction& edit, std::span<const EntityId> entities, AssetStore& assets) {
    constexpr float thinnest = 0.05F;
    for (const EntityId& id : entities) {
        const auto wearer = wearerOf(edit.level(), id, assets);
        if (!wearer) {
            continue;
        }
        const World& world = edit.level().stage().world();
        const auto* own = world.get<ModelFit>(wearer->entity);
        const ModelFit fit = own ? *own : ModelFit{};
        const auto facing = static_cast<float>(facingOf(world, wearer->entity));
        const Bounds box = wearer->bounds.transformed(wearer->basis * fit.scale.toFloat(),
                                                      wearer->basis * toGlm(fit.offset));
        const glm::vec2 size = glm::max(box.area().size() / wearer->scale, thinnest);
        ensureComponent(edit, id, "Collidable");
        setField(edit, id, "Collidable", "size", ValueList{tidy(size.x), tidy(size.y)});
        if (const glm::vec2 middle = box.centre(); glm::length(middle) > negligible) {
            setFit(edit, id, fit.scale.toFloat(),
                   toGlm(fit.offset) - glm::inverse(wearer->basis) * glm::vec3(middle, 0));
            moveAlone(edit, id, {middle.x * facing, middle.y});
        }
        edit.publish();
    }
}

} // namespace gantry
