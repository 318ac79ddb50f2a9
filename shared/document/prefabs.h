#pragma once

#include "shared/core/problem.h"
#include "shared/document/document.h"
#include "shared/schema/registry.h"

#include <functional>

namespace gantry {

/// An entity with its prefabs applied. Fields at their defaults are still left out.
struct ResolvedEntity {
    EntityId id;
    EntityId owner; ///< The record that it comes from: itself, or the instance that it is part of.
    std::string name;
    EntityId parent;
    std::string prefab;
    bool placeholder = false; ///< Its prefab could not be read.
    Record components;

    bool isPartOfInstance() const { return id != owner; }
    /// Its name, or its id if it has none.
    const std::string& label() const { return name.empty() ? id : name; }
    bool operator==(const ResolvedEntity&) const = default;
};

/// The entities that one record stands for, itself first.
struct Expansion {
    std::vector<ResolvedEntity> entities;
    Problems problems;
};

/// Applies prefabs to records. Each prefab is loaded and flattened once.
class Prefabs {
public:
    using Loader = std::function<Result<Document>(const std::string& reference)>;

    static constexpr std::size_t maxDepth = 32;
    static constexpr std::size_t maxEntities = 100'000;

    Prefabs(RegistryPtr registry, Loader loader);

    const RegistryPtr& registry() const { return registry_; }

    /// The chain of prefabs, then the record's own overrides. Links between a prefab's entities
    /// are rewritten to stay within this instance.
    Expansion expand(const EntityId& id, const EntityRecord& record);

    /// Every prefab that has been asked for, nested ones included.
    std::vector<std::string> used() const;

private:
    const Result<Expansion>& flattened(const std::string& reference);
    Result<Expansion> flatten(const std::string& reference, const Document& prefab);
    Expansion instantiate(const EntityId& id, const std::string& reference);
    void renameAll(Expansion& expansion,
                   const std::function<EntityId(const EntityId&)>& rename) const;

    RegistryPtr registry_;
    Loader loader_;
    std::map<std::string, Result<Expansion>> cache_;
    std::vector<std::string> underway_;
};

} // namespace gantry
