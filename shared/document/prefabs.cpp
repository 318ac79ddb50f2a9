#include "shared/document/prefabs.h"

#include "shared/core/rules.h"
#include "shared/core/text.h"
#include "shared/document/displaced.h"
#include "shared/document/expansion_size.h"

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>
#include <set>
#include <unordered_map>

namespace gantry {
namespace {

/// A built-in prefab means the built-in components, even those whose names a script has taken.
void keepToBuiltins(Record& components, const Registry& registry) {
    for (const auto& [name, values] : Record(components)) {
        if (registry.find(displacedName(name))) {
            Record& fields = components.recordAt(displacedName(name));
            for (const Member& field : *values.as<Record>()) {
                fields.set(field.name, field.value);
            }
            components.erase(name);
        }
    }
}

/// The id of a flattened prefab's root, whatever its file calls it. It is not UTF-8, so no file
/// can give it to a child.
constexpr std::string_view rootId = "\xFF";

template <class Map>
std::vector<std::string> keysOf(const Map& map) {
    std::vector<std::string> keys;
    keys.reserve(map.size());
    for (const auto& entry : map) {
        keys.push_back(entry.first);
    }
    return keys;
}

void overlay(Record& fields, const Record& above) {
    for (const Member& field : above) {
        if (field.name != sharedKey) {
            fields.set(field.name, field.value);
        }
    }
}

/// The entities of one prefab, as they are gathered from its records.
class Gathering {
public:
    explicit Gathering(const std::string& reference) : reference_(reference) {}

    /// A part that is too large fails the whole. As a placeholder it would be multiplied again.
    Result<void> add(Expansion part) {
        for (Problem& problem : part.problems) {
            if (problem.rule == rules::tooLarge) {
                return fail(std::move(problem));
            }
            // All will be put down to one instance, so a repeat would say nothing more.
            if (said_.insert(formatProblem(problem)).second) {
                whole_.problems.push_back(std::move(problem));
            }
        }
        if (auto problem = oversizedPrefab(size_ += sizeOf(part), reference_)) {
            return fail(std::move(*problem));
        }
        std::ranges::move(part.entities, std::back_inserter(whole_.entities));
        return {};
    }

    Expansion finish() && { return std::move(whole_); }

private:
    const std::string& reference_;
    Expansion whole_;
    ExpansionSize size_;
    std::set<std::string> said_;
};

/// The paths of an instance's children, or none if they are too many to search for a near one.
std::vector<std::string> childPaths(const Expansion& instance, const EntityId& id) {
    constexpr std::size_t most = 1000;
    std::vector<std::string> paths;
    if (instance.entities.size() <= most) {
        for (const ResolvedEntity& child : std::span(instance.entities).subspan(1)) {
            paths.push_back(child.id.substr(id.size() + 1));
        }
    }
    return paths;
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
    root.order = record.order;
    applyOverrides(root, record.components, expansion.problems);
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

/// A shared component lies just under the record that names it, and so over that record's prefab.
void Prefabs::applyOverrides(ResolvedEntity& entity, const Record& overrides, Problems& problems) {
    for (const auto& [name, value] : overrides) {
        const auto* fields = value.as<Record>();
        if (!fields || fields->contains(sharedKey)) {
            entity.shared.erase(name);
        }
        if (!fields) {
            entity.components.erase(name);
            continue;
        }
        Record& merged = entity.components.recordAt(name);
        if (const Value* shared = fields->find(sharedKey);
            shared && !shared->isNull() && !shared->as<std::string>()) {
            problems.push_back({.message = fmt::format(
                                    R"({} cannot use {} as its "{}"; it is kept but does nothing.)",
                                    name, shared->kindName(), sharedKey),
                                .remedy = "Make it the path of a shared component, in quotes.",
                                .severity = Severity::Warning,
                                .entity = entity.id,
                                .component = name,
                                .field = std::string(sharedKey)});
        }
        if (const std::string reference(fields->text(sharedKey)); !reference.empty()) {
            entity.shared.set(name, reference);
            if (const auto values = sharedValues(reference, name)) {
                overlay(merged, *values);
            } else {
                problems.push_back(values.error());
                problems.back().entity = entity.id;
                problems.back().component = name;
            }
        }
        overlay(merged, *fields);
    }
}

void Prefabs::overrideChildren(Expansion& expansion, const EntityId& id, const Record& overrides) {
    if (overrides.empty()) {
        return;
    }
    std::unordered_map<std::string_view, ResolvedEntity*> children;
    for (ResolvedEntity& entity : expansion.entities) {
        children.emplace(entity.id, &entity);
    }
    for (const auto& [path, components] : overrides) {
        const auto child = children.find(fmt::format("{}/{}", id, path));
        if (child != children.end() && components.as<Record>()) {
            applyOverrides(*child->second, *components.as<Record>(), expansion.problems);
        } else if (!expansion.entities.front().placeholder) {
            expansion.problems.push_back(
                {.message = fmt::format(
                     "The prefab has no child \"{}\"; its overrides are kept but do nothing.",
                     path),
                 .remedy = didYouMean(path, childPaths(expansion, id)),
                 .severity = Severity::Warning,
                 .entity = id,
                 .rule = rules::orphanedOverride,
                 .suggestion = path});
        }
    }
}

Result<Record> Prefabs::sharedValues(const std::string& reference, std::string_view component) {
    if (!shared_.contains(reference)) {
        shared_.emplace(reference, loader_(reference));
    }
    return shared_.at(reference).and_then([&](const Document& file) -> Result<Record> {
        if (file.kind != DocumentKind::Component || file.settings.text("component") != component) {
            return fail({.message = fmt::format("\"{}\" is not a shared {}.", reference, component),
                         .remedy = "Choose another, or make the component unique."});
        }
        const Record* values = file.settings.findRecord("values");
        return values ? *values : Record();
    });
}

std::vector<std::string> Prefabs::used() const {
    return keysOf(cache_);
}

std::vector<std::string> Prefabs::usedShared() const {
    return keysOf(shared_);
}

bool Prefabs::hasRead(const std::string& reference) const {
    // One file can be named in several ways, such as with "./" or backslashes.
    const auto plain = [](std::string name) {
        std::ranges::replace(name, '\\', '/');
        return std::filesystem::path(name).lexically_normal();
    };
    const auto isIt = [&](const auto& entry) { return plain(entry.first) == plain(reference); };
    return std::ranges::any_of(cache_, isIt) || std::ranges::any_of(shared_, isIt);
}

void Prefabs::forget() {
    cache_.clear();
    shared_.clear();
}

Expansion Prefabs::instantiate(const EntityId& id, const std::string& reference) {
    Result<Expansion> expansion;
    if (std::ranges::find(underway_, reference) != underway_.end()) {
        expansion = fail({.message = fmt::format("The prefab \"{}\" contains itself.", reference),
                          .remedy = fmt::format("Break the loop {} → {}.",
                                                fmt::join(underway_, " → "), reference),
                          .rule = rules::prefabCycle,
                          .suggestion = underway_.back()});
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
    Gathering gathering(reference);
    Result<void> fits = gathering.add(expand(root, rootRecord));
    for (const auto& [id, record] : prefab.entities) {
        if (fits && id != root) {
            fits = gathering.add(expand(id, record));
        }
    }
    if (!fits) {
        return fail(fits.error());
    }
    Expansion whole = std::move(gathering).finish();
    // A variant's inherited children keep the paths that they have in its base.
    const std::string rootPath = root + "/";
    renameAll(whole, [&](const EntityId& id) {
        return id == root ? EntityId(rootId)
                          : id.substr(id.starts_with(rootPath) ? rootPath.size() : 0);
    });
    if (reference.starts_with("builtin:")) {
        for (ResolvedEntity& entity : whole.entities) {
            keepToBuiltins(entity.components, *registry_);
        }
    }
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
