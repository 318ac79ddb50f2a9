#include "shared/script/scope.h"

#include "shared/components/spawned.h"

#include <utility>

namespace gantry::script {

void Scope::indexLevel() {
    if (!byHandle_.empty()) {
        return;
    }
    for (const LevelEntity& entry : tick->level.entities) {
        if (!entry.isScenery) {
            byHandle_.emplace(entry.entity, &entry);
            byName_.emplace(entry.name, entry.entity);
        }
    }
}

std::string Scope::idOf(Entity other) {
    indexLevel();
    const auto found = byHandle_.find(other);
    return found == byHandle_.end() ? "" : found->second->id;
}

std::string Scope::nameOf(Entity other) {
    indexLevel();
    if (const auto found = byHandle_.find(other); found != byHandle_.end()) {
        return found->second->name.empty() ? found->second->id : found->second->name;
    }
    const auto* spawned = world().get<Spawned>(other);
    const std::string_view prefab = spawned ? world().constants()[spawned->prefab] : "";
    const auto original = tick->level.templates.find(prefab);
    const bool isNamed = original != tick->level.templates.end() && !original->second.name.empty();
    return isNamed ? original->second.name : std::string(prefab);
}

Entity Scope::named(std::string_view name) {
    indexLevel();
    for (auto [next, end] = byName_.equal_range(name); next != end; ++next) {
        if (world().isAlive(next->second)) {
            return next->second;
        }
    }
    Entity found;
    std::as_const(world()).each<Spawned>([&](Entity copy, const Spawned&) {
        found = !found && nameOf(copy) == name ? copy : found;
    });
    const LevelEntity* entry = found ? nullptr : tick->level.find(std::string(name));
    return entry && !entry->isScenery && world().isAlive(entry->entity) ? entry->entity : found;
}

void Scope::print(std::string text, int line) {
    constexpr std::size_t mostLines = 200;
    std::vector<PrintedLine>& printed = output().printed;
    if (printed.size() <= mostLines) {
        printed.push_back({.text = printed.size() < mostLines
                                       ? std::move(text)
                                       : "(The rest of this tick's lines are left out.)",
                           .tick = world().progress().tick,
                           .file = type().script->file,
                           .line = line,
                           .entity = idOf(entity),
                           .entityName = nameOf(entity)});
    }
}

} // namespace gantry::script
