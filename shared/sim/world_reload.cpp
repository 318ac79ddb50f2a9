#include "shared/schema/conform.h"
#include "shared/schema/storage.h"
#include "shared/sim/world.h"

namespace gantry {
namespace {

/// Copies a value to another version of its field, if that can hold it.
void carryOver(const Field& old, const std::byte* from, const Field& field, std::byte* to,
               Constants& constants) {
    std::map<std::string, Entity> links;
    const Value value = loadField(old, from, constants, [&](Entity entity) {
        return links.emplace(std::to_string(links.size()), entity).first->first;
    });
    Problems ignored; // The default stands in.
    storeField(field, conform(field, value, {}, ignored), to, constants,
               [&](const std::string& key) { return links[key]; });
}

} // namespace

World World::withRegistry(const RegistryPtr& registry) const {
    if (registry == registry_) {
        return *this;
    }
    World world(registry);
    world.lives_ = lives_;
    world.rest_.resize(lives_.size());
    world.freeIndices_ = freeIndices_;
    world.constants_ = constants_;
    world.progress_ = progress_;
    world.progress_.stoppedScripts.clear();
    for (TypeIndex index = 0; index < pools_.size(); ++index) {
        const ComponentType& old = (*registry_)[index];
        const auto found = registry->indexOf(old.name);
        if (!found) {
            continue;
        }
        const ComponentType& type = (*registry)[*found];
        if (old.nativeSlot && old.nativeSlot == type.nativeSlot) {
            world.pools_[*found] = pools_[index];
            continue;
        }
        for (const Entity entity : entitiesWith({old.name})) {
            std::byte* component = world.add(entity, type.name);
            for (const Field& field : type.fields) {
                if (const Field* was = findField(old.fields, field.name)) {
                    carryOver(*was, pools_[index].find(entity), field, component, world.constants_);
                }
            }
        }
    }
    return world;
}

} // namespace gantry
