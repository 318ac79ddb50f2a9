#include "shared/sim/instantiate.h"

#include "shared/components/model.h"
#include "shared/components/stand_in.h"
#include "shared/core/rules.h"
#include "shared/core/spelling.h"
#include "shared/core/text.h"
#include "shared/schema/conform.h"

#include <fmt/format.h>

namespace gantry {

namespace {

bool hasLook(const ResolvedEntity& entity) {
    return entity.components.contains("Model") || entity.components.contains("Sprite");
}

/// A fixed collider with no look is an invisible wall, but a moving one is surely meant to be seen.
bool needsStandIn(const ResolvedLevel& level, const ResolvedEntity& source,
                  const Registry& registry) {
    const auto moves = [&](const Member& component) {
        const ComponentType* type = registry.find(component.name);
        return type && type->activity == Activity::Moving;
    };
    return !hasLook(source) && source.components.contains("Collidable") &&
           std::ranges::any_of(source.components, moves) &&
           std::ranges::none_of(level.childrenOf(source.id),
                                [&](const EntityId& id) { return hasLook(*level.find(id)); });
}

} // namespace

void instantiate(const ResolvedLevel& level, const ResolvedEntity& source, World& world,
                 Entity entity, const EntityById& entityById, Problems& problems) {
    for (const auto& [name, values] : source.components) {
        const std::size_t earlier = problems.size();
        if (const ComponentType* type = world.registry().find(name)) {
            const Record conformed = conform(type->fields, *values.as<Record>(), name, problems);
            std::byte* component = world.add(entity, name);
            for (const Field& field : type->fields) {
                storeField(field, *conformed.find(field.name), component, world.constants(),
                           entityById);
            }
        } else {
            problems.push_back(
                {.message = fmt::format(
                     "There is no component \"{}\"; it is kept but does nothing.", name),
                 .remedy = didYouMean(name, world.registry().names()),
                 .severity = Severity::Warning,
                 .rule = rules::unknownComponent,
                 .suggestion = nearestName(name, world.registry().names())});
        }
        for (Problem& problem : std::span(problems).subspan(earlier)) {
            problem.entity = source.id;
            problem.component = name;
        }
    }
    if (source.placeholder && !hasLook(source)) {
        world.add<Model>(entity); // With no asset, it is drawn as a placeholder.
    } else if (needsStandIn(level, source, world.registry())) {
        world.add<StandIn>(entity);
    }
}

} // namespace gantry
