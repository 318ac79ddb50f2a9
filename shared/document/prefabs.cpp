#include "shared/document/prefabs.h"

#include <fmt/format.h>

#include <algorithm>

namespace gantry {
namespace {

/// The id of a flattened prefab's root, whatever its file calls it. It is not UTF-8, so no file
/// can give it to a child.
constexpr std::string_view rootId = "\xFF";

void applyOverrides(Record& components, const Record& overrides) {
    for (const auto& [name, value] : overrides) {
        if (const auto* fields = value.as<Record>()) {
            Record& merged = components.recordAt(name);
            for (const Member& field : *fields) {
                merged.set(field.name, field.value);
            }
        } else {
            components.erase(name);
        }
    }
}

void overrideChildren(Expansion& expansion, const EntityId& id, const Record& overrides) {
    for (const auto& [path, components] : overrides) {
        const auto child = std::ranges::find(expansion.entities, fmt::format("{}/{}", id, path),
                                             &ResolvedEntity::id);
        if (child != expansion.entities.end() && components.as<Record>()) {
            applyOverrides(child->components, *components.as<Record>());
        } else if (!expansion.entities.front().placeholder) {
            expansion.problems.push_back(
                {.message = fmt::format(
                     "The prefab has no child \"{}\"; its overrides are kept but do nothing.",
                     path),
                 .severity = Severity::Warning,
                 .entity = id});
        }
    }
}

} // namespace

Prefabs::Prefabs(RegistryPtr registry, Loader loader)
    : registry_(std::move(registry)), loader_(std::move(loader)) {}

Expansion Prefabs::expand(const EntityId& id, const EntityRecord& record) {
    Expansion expansion = record.prefab.empty() ? Expansion{.entities = {{.id = id}}}
                                                : instantiate(id, record.prefab);
    ResolvedEntity& root = expansion.entities.front();
    if (!record.name.empty()) {
        root.name = record.name;
    }
    root.parent = record.parent;
    root.prefab = record.prefab;
    applyOverrides(root.components, record.components);
    overrideChildren(expansion, id, record.overrides);
    for (ResolvedEntity& entity : expansion.entities) {
        entity.owner = id;
        for (const ComponentType& type : registry_->types()) {
            if (type.essential) {
                entity.components.recordAt(type.name);
            }
        }
    }
    return expansion;
}

std::vector<std::string> Prefabs::used() const {
    std::vector<std::string> references;
    references.reserve(cache_.size());
    for (const auto& [reference, expansion] : cache_) {
        references.push_back(reference);
    }
    return references;
}

Expansion Prefabs::instantiate(const EntityId& id, const std::string& reference) {
    Result<Expansion> expansion;
    if (std::ranges::find(underway_, reference) != underway_.end()) {
        expansion = fail({.message = fmt::format("The prefab \"{}\" contains itself.", reference),
                          .remedy = fmt::format("Break the loop {} → {}.",
                                                fmt::join(underway_, " → "), reference)});
    } else if (underway_.size() >= maxDepth) {
        expansion = fail(
            {.message = fmt::format("Prefabs are nested deeper than the limit of {}.", maxDepth)});
    } else {
        expansion = flattened(reference);
    }
    if (!expansion) {
        expansion = Expansion{.entities = {{.id = EntityId(rootId), .placeholder = true}},
                              .problems = {expansion.error()}};
    }
    renameAll(*expansion,
              [&](const EntityId& local) { return local == rootId ? id : id + "/" + local; });
    for (Problem& problem : expansion->problems) {
        problem.entity = id;
    }
    return std::move(*expansion);
}

const Result<Expansion>& Prefabs::flattened(const std::string& reference) {
    if (const auto known = cache_.find(reference); known != cache_.end()) {
        return known->second;
    }
    underway_.push_back(reference);
    auto result = loader_(reference).and_then(
        [&](const Document& prefab) { return flatten(reference, prefab); });
    underway_.pop_back();
    return cache_.emplace(reference, std::move(result)).first->second;
}

Result<Expansion> Prefabs::flatten(const std::string& reference, const Document& prefab) {
    const auto isRoot = [](const auto& entry) { return entry.second.parent.empty(); };
    if (const auto roots = std::ranges::count_if(prefab.entities, isRoot); roots != 1) {
        return fail({.message = fmt::format("The prefab \"{}\" has {} entities without a parent.",
                                            reference, roots),
                     .remedy = "Give it one root, and make the others its children."});
    }
    const auto& [root, rootRecord] = *std::ranges::find_if(prefab.entities, isRoot);
    Expansion whole = expand(root, rootRecord);
    for (const auto& [id, record] : prefab.entities) {
        if (id == root) {
            continue;
        }
        Expansion part = expand(id, record);
        std::ranges::move(part.entities, std::back_inserter(whole.entities));
        std::ranges::move(part.problems, std::back_inserter(whole.problems));
        if (whole.entities.size() > maxEntities) {
            return fail(
                {.message = fmt::format("The prefab \"{}\" expands past the limit of {} entities.",
                                        reference, maxEntities)});
        }
    }
    // A variant's inherited children keep the paths that they have in its base.
    const std::string rootPath = root + "/";
    renameAll(whole, [&, &root = root](const EntityId& id) {
        return id == root ? EntityId(rootId)
                          : id.substr(id.starts_with(rootPath) ? rootPath.size() : 0);
    });
    if (rootRecord.name.empty() && !prefab.name().empty()) {
        whole.entities.front().name = prefab.name();
    }
    return whole;
}

void Prefabs::renameAll(Expansion& expansion,
                        const std::function<EntityId(const EntityId&)>& rename) const {
    for (ResolvedEntity& entity : expansion.entities) {
        entity.id = rename(entity.id);
        if (!entity.parent.empty()) {
            entity.parent = rename(entity.parent);
        }
        registry_->visitReferences(entity.components, FieldKind::Entity,
                                   [&](const Field&, std::string& link) { link = rename(link); });
    }
}

} // namespace gantry
