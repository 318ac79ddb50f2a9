#include "shared/sim/compile.h"

#include "shared/components/attachment.h"
#include "shared/components/camera.h"
#include "shared/sim/bodies.h"
#include "shared/sim/instantiate.h"
#include "shared/sim/systems/systems.h"

#include <fmt/format.h>

#include <unordered_map>

namespace gantry {
namespace {

class Compiler {
public:
    Compiler(const ResolvedLevel& resolved, const RegistryPtr& registry)
        : resolved_(resolved), topDown_(resolved.topDown()),
          level_(std::make_shared<Level>(registry)), problems_(resolved.problems()) {}

    Compiled run(const Document& document) {
        level_->name = document.name();
        level_->environment = environmentOf(document, problems_);
        for (const Layer& layer : document.layers) {
            if (layer.isTerrain()) {
                level_->terrain.push_back(
                    {document.cellsOf(layer.id), Fixed::fromDouble(layer.depth)});
            }
        }
        findActivities();
        createEntities();
        placeInWorld();
        indexScenery();
        findBottom();
        ensureCamera();
        return {level_, std::move(problems_)};
    }

private:
    struct Plan {
        Activity activity = Activity::Inert;
        Entity entity;
        Entity anchor; ///< What its children follow.
    };

    World& worldOf(const Plan& plan) {
        return plan.activity == Activity::Inert ? level_->scenery : level_->start;
    }

    static void raise(Plan& plan, Activity activity) {
        plan.activity = std::max(plan.activity, activity);
    }

    /// An entity is in play if it acts, if anything links to it, or if its parent is in play.
    void findActivities() {
        const Registry& registry = level_->start.registry();
        for (const ResolvedEntity* entity : topDown_) {
            for (const Member& component : entity->components) {
                if (const ComponentType* type = registry.find(component.name)) {
                    raise(plans_[entity], type->activity);
                }
            }
            Record components = entity->components;
            registry.visitReferences(
                components, FieldKind::Entity, [&](const Field& field, std::string& link) {
                    if (const ResolvedEntity* target = resolved_.find(link)) {
                        raise(plans_[target], Activity::Active);
                    } else {
                        problems_.push_back(
                            {.message = fmt::format("Its {} links to \"{}\", which does not exist.",
                                                    field.name, link),
                             .remedy = "Choose another entity, or none.",
                             .severity = Severity::Warning,
                             .entity = entity->id});
                    }
                });
        }
        for (const ResolvedEntity* entity : topDown_) {
            const ResolvedEntity* parent = resolved_.parentOf(*entity);
            if (parent && plans_[parent].activity != Activity::Inert) {
                raise(plans_[entity], Activity::Active);
            }
        }
    }

    /// In id order, so that entity order, which breaks every tie, ignores names and hierarchy.
    void createEntities() {
        for (const auto& [id, source] : resolved_.entities()) {
            Plan& plan = plans_[&source];
            plan.entity = worldOf(plan).create();
            level_->entities.push_back(
                {id, source.name, plan.entity, plan.activity == Activity::Inert});
        }
        const EntityById entityById = [&](const EntityId& id) {
            const ResolvedEntity* target = resolved_.find(id);
            return target ? plans_[target].entity : Entity{};
        };
        for (const auto& [id, source] : resolved_.entities()) {
            const Plan& plan = plans_[&source];
            instantiate(resolved_, source, worldOf(plan), plan.entity, entityById, problems_);
        }
    }

    void placeInWorld() {
        // Attachments are found in hierarchy order; a batch adds them in entity order.
        const World::Batch batch(level_->start);
        for (const ResolvedEntity* source : topDown_) {
            Plan& plan = plans_[source];
            plan.anchor = plan.entity;
            const ResolvedEntity* parent = resolved_.parentOf(*source);
            if (!parent) {
                continue;
            }
            const Plan& above = plans_[parent];
            Transform& transform = *worldOf(plan).get<Transform>(plan.entity);
            transform = inWorld(*worldOf(above).get<Transform>(above.entity), transform);
            if (above.activity != Activity::Inert && plan.activity != Activity::Moving) {
                plan.anchor = above.anchor;
                const Vec3 anchorAt = level_->start.get<Transform>(plan.anchor)->position;
                level_->start.add<Attachment>(plan.entity, plan.anchor,
                                              (transform.position - anchorAt).xy());
            }
        }
    }

    void indexScenery() {
        level_->sceneryColliders.reset(level_->entities.size());
        level_->scenery.each<Transform, Collidable>(
            [&](Entity entity, const Transform& transform, const Collidable& collidable) {
                level_->sceneryColliders.insert(entity, boxAt(transform, collidable.size));
            });
    }

    void findBottom() {
        std::optional<Fixed> lowest;
        const auto include = [&](const Box& box) {
            lowest = std::min(lowest.value_or(box.min.y), box.min.y);
        };
        for (const TerrainLayer& layer : level_->terrain) {
            if (const auto bounds = layer.cells.bounds()) {
                include(*bounds);
            }
        }
        for (const LevelEntity& entry : level_->entities) {
            if (!entry.isScenery) {
                include(extentOf(level_->start, entry.entity));
            } else if (const auto collider = colliderOf(level_->scenery, entry.entity)) {
                include(*collider);
            }
        }
        level_->bottom = lowest.value_or(Fixed{});
    }

    void ensureCamera() {
        World& world = level_->start;
        if (!world.first<Camera>()) {
            // With no player to follow it shows the middle of the terrain.
            const auto bounds =
                level_->terrain.empty() ? std::nullopt : level_->terrain.front().cells.bounds();
            world.add<Camera>(world.create())->focus = bounds.value_or(Box{}).centre();
        }
        world.each<Camera>([&](Entity entity, Camera& camera) {
            camera.focus = cameraAim(*level_, world, entity);
        });
    }

    const ResolvedLevel& resolved_;
    std::vector<const ResolvedEntity*> topDown_;
    std::unordered_map<const ResolvedEntity*, Plan> plans_;
    std::shared_ptr<Level> level_;
    Problems problems_;
};

} // namespace

Compiled compile(const Document& document, const ResolvedLevel& resolved,
                 const RegistryPtr& registry) {
    return Compiler(resolved, registry).run(document);
}

} // namespace gantry
