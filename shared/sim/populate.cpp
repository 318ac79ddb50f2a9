#include "shared/sim/populate.h"

#include "shared/components/attachment.h"
#include "shared/components/transform.h"
#include "shared/core/rules.h"
#include "shared/sim/instantiate.h"
#include "shared/sim/systems/systems.h"

#include <fmt/format.h>

#include <unordered_map>

namespace gantry {
namespace {

class Population {
public:
    Population(const ResolvedLevel& resolved, World& world, World* scenery, Problems& problems)
        : resolved_(resolved), topDown_(resolved.topDown()), world_(world), scenery_(scenery),
          problems_(problems) {}

    std::vector<LevelEntity> run(const std::set<std::string>& wanted) {
        findActivities(wanted);
        createEntities();
        placeInWorld();
        markLinked(world_);
        return std::move(entities_);
    }

private:
    struct Plan {
        Activity activity = Activity::Inert;
        Entity entity;
        Entity anchor; ///< What its children follow.
    };

    World& worldOf(const Plan& plan) {
        return plan.activity == Activity::Inert ? *scenery_ : world_;
    }

    static void raise(Plan& plan, Activity activity) {
        plan.activity = std::max(plan.activity, activity);
    }

    /// An entity is in play if it acts, if anything links to it or wants it, or if its parent is in
    /// play.
    void findActivities(const std::set<std::string>& wanted) {
        const Registry& registry = world_.registry();
        for (const ResolvedEntity* entity : topDown_) {
            const bool isWanted = wanted.contains(entity->name) || wanted.contains(entity->id);
            raise(plans_[entity], scenery_ && !isWanted ? Activity::Inert : Activity::Active);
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
                            {.message = fmt::format(
                                 R"(A link in "{}" leads to "{}", which does not exist.)",
                                 field.name, link),
                             .remedy = "Choose another entity, or none.",
                             .severity = Severity::Warning,
                             .entity = entity->id,
                             .rule = rules::brokenLink,
                             .suggestion = link});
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
            entities_.push_back({id, source.name, plan.entity, plan.activity == Activity::Inert});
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
        const World::Batch batch(world_);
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
                const Vec3 anchorAt = world_.get<Transform>(plan.anchor)->position;
                world_.add<Attachment>(plan.entity, plan.anchor,
                                       (transform.position - anchorAt).xy(), above.entity);
            }
        }
    }

    const ResolvedLevel& resolved_;
    std::vector<const ResolvedEntity*> topDown_;
    World& world_;
    World* scenery_;
    Problems& problems_;
    std::unordered_map<const ResolvedEntity*, Plan> plans_;
    std::vector<LevelEntity> entities_;
};

} // namespace

std::vector<LevelEntity> populate(const ResolvedLevel& resolved, World& world, World* scenery,
                                  Problems& problems, const std::set<std::string>& wanted) {
    std::ranges::move(resolved.problems(), std::back_inserter(problems));
    return Population(resolved, world, scenery, problems).run(wanted);
}

} // namespace gantry
