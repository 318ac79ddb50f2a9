#include "editor/model/stage.h"

#include "shared/components/transform.h"
#include "shared/schema/links.h"
#include "shared/sim/instantiate.h"
#include "shared/sim/serial_number.h"

namespace gantry {

std::vector<const ComponentType*> linkingTypesOf(const Registry& registry) {
    std::vector<const ComponentType*> types;
    for (const ComponentType& type : registry.types()) {
        if (type.category != Category::Internal && std::ranges::any_of(type.fields, holdsLinks)) {
            types.push_back(&type);
        }
    }
    return types;
}

Stage::Stage(const Document& document, const ResolvedLevel& resolved, const RegistryPtr& registry,
             const Pace& pace)
    : world_(registry), linkingTypes_(linkingTypesOf(*registry)), serial_(SerialNumber().value()) {
    constexpr std::size_t betweenReports = 1024;
    const std::vector<const ResolvedEntity*> sources = resolved.topDown();
    entities_.reserve(sources.size());
    notes_.reserve(sources.size());
    for (std::size_t done = 0; done < sources.size(); ++done) {
        if (pace && done % betweenReports == 0 &&
            !pace(static_cast<double>(done) / static_cast<double>(sources.size()))) {
            return;
        }
        place(document, resolved, *sources[done]);
    }
}

void Stage::update(const Document& document, const ResolvedLevel& resolved,
                   std::span<const EntityId> changed) {
    if (const std::size_t kept = notes_.size(); changes_.size() > 2 * kept) {
        forgotten_ += changes_.size() - kept;
        changes_.erase(changes_.begin(), changes_.end() - static_cast<std::ptrdiff_t>(kept));
    }
    std::vector<EntityId> stale(changed.begin(), changed.end());
    std::set<EntityId> parents;
    for (const EntityId& id : changed) {
        const Entity old = find(id);
        // Whether a parent needs a stand-in look depends on its children.
        if (old) {
            parents.insert(notes_[old.index].parent);
        }
        if (const ResolvedEntity* source = resolved.find(id)) {
            parents.insert(source->parent);
        } else {
            takeOff(old);
            entities_.erase(id);
            std::ranges::copy(resolved.childrenOf(id), std::back_inserter(stale));
        }
    }
    const auto placeAgain = [&](const ResolvedEntity& source) {
        takeOff(find(source.id));
        noteChange(place(document, resolved, source));
    };
    for (const ResolvedEntity* source : resolved.withDescendants(stale)) {
        placeAgain(*source);
    }
    for (const EntityId& id : parents) {
        if (const ResolvedEntity* parent = resolved.find(id)) {
            placeAgain(*parent);
        }
    }
}

Entity Stage::find(const EntityId& id) const {
    const auto found = entities_.find(id);
    return found == entities_.end() ? Entity{} : found->second;
}

std::optional<std::span<const std::uint32_t>> Stage::changesSince(Mark since) const {
    if (since.stage != serial_ || since.changes < forgotten_) {
        return std::nullopt;
    }
    return std::span(changes_).subspan(since.changes - forgotten_);
}

Entity Stage::place(const Document& document, const ResolvedLevel& resolved,
                    const ResolvedEntity& source) {
    const Entity entity = entities_[source.id] = world_.create();
    const Entity parent = find(source.parent);
    const EntityRecord* record = document.findEntity(source.id);
    notes_.resize(std::max<std::size_t>(notes_.size(), entity.index + 1));
    notes_[entity.index] = {.id = source.id,
                            .parent = source.parent,
                            .name = source.name,
                            .links = linksIn(source.components),
                            .hidden = (record && record->hidden) || isHidden(parent),
                            .locked = (record && record->locked) || isLocked(parent)};
    ++names_[source.name];
    for (const EntityId& link : linksOf(entity)) {
        linkers_[link].insert(entity.index);
    }
    Problems ignored; // The Problems panel finds them again, with everything else.
    instantiate(resolved, source, world_, entity, {}, ignored);
    if (const auto* above = world_.get<Transform>(parent)) {
        Transform& own = *world_.get<Transform>(entity);
        own = inWorld(*above, own);
    }
    return entity;
}

void Stage::takeOff(Entity entity) {
    if (!entity) {
        return;
    }
    noteChange(entity);
    for (const EntityId& link : linksOf(entity)) {
        if (linkers_[link].erase(entity.index); linkers_[link].empty()) {
            linkers_.erase(link);
        }
    }
    if (const std::string& name = notes_[entity.index].name; --names_[name] == 0) {
        names_.erase(name);
    }
    world_.destroy(entity);
}

void Stage::noteChange(Entity entity) {
    changes_.push_back(entity.index);
    if (const auto linkers = linkers_.find(idOf(entity)); linkers != linkers_.end()) {
        changes_.insert(changes_.end(), linkers->second.begin(), linkers->second.end());
    }
}

std::vector<EntityId> Stage::linksIn(const Record& components) const {
    std::vector<EntityId> links;
    for (const ComponentType* type : linkingTypes_) {
        if (const Record* given = components.findRecord(type->name)) {
            Record values = *given;
            visitReferences(type->fields, values, FieldKind::Entity,
                            [&](const Field& field, const std::string& link) {
                                if (!field.notes.state && !link.empty()) {
                                    links.push_back(link);
                                }
                            });
        }
    }
    return links;
}

} // namespace gantry
