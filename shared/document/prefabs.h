#pragma once

#include "shared/core/problem.h"
#include "shared/document/document.h"
#include "shared/schema/registry.h"

#include <functional>

namespace gantry {

/// Among a component's fields in a record, the reference of the shared component that they start
/// from. No field can have this name.
constexpr std::string_view sharedKey = "$shared";

/// An entity with its prefabs applied. Fields at their defaults are still left out.
struct ResolvedEntity {
    EntityId id;
    EntityId owner; ///< The record that it comes from: itself, or the instance that it is part of.
    std::string name;
    EntityId parent;
    std::string prefab;
    bool placeholder = false; ///< Its prefab could not be read.
    Record components;
    Record shared;    ///< By component name, the reference of the shared component that it uses.
    double order = 0; ///< As its record's.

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
    /// Reads a prefab or a shared component, as the reference's ending says.
    using Loader = std::function<Result<Document>(const std::string& reference)>;

    static constexpr std::size_t maxDepth = 32;
    static constexpr std::size_t maxEntities = 100'000;

    Prefabs(RegistryPtr registry, Loader loader);

    const RegistryPtr& registry() const { return registry_; }

    /// The chain of prefabs, then the record's own overrides. Links between a prefab's entities
    /// are rewritten to stay within this instance.
    Expansion expand(const EntityId& id, const EntityRecord& record);

    /// The fields that a shared component sets. Fails unless it is of the type `component`.
    Result<Record> sharedValues(const std::string& reference, std::string_view component);

    /// Every prefab that has been asked for, nested ones included.
    std::vector<std::string> used() const;
    /// The same for shared components.
    std::vector<std::string> usedShared() const;
    /// Whether the file has been asked for, so that a change to it may change an expansion.
    bool hasRead(const std::string& reference) const;
    /// Has every file read again when it is next needed.
    void forget();

private:
    void applyOverrides(ResolvedEntity& entity, const Record& overrides, Problems& problems);
    void overrideChildren(Expansion& expansion, const EntityId& id, const Record& overrides);
    const Result<Expansion>& flattened(const std::string& reference);
    Result<Expansion> flatten(const std::string& reference, const Document& prefab);
    Expansion instantiate(const EntityId& id, const std::string& reference);
    void renameAll(Expansion& expansion,
                   const std::function<EntityId(const EntityId&)>& rename) const;

    RegistryPtr registry_;
    Loader loader_;
    std::map<std::string, Result<Expansion>> cache_;
    std::map<std::string, Result<Document>> shared_;
    std::vector<std::string> underway_;
};

} // namespace gantry
