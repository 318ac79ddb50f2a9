#include "shared/document/resolved_level.h"

#include "shared/core/rules.h"
#include "shared/core/text.h"
#include "shared/document/document_limits.h"
#include "shared/document/expansion_size.h"

#include <fmt/format.h>

#include <algorithm>
#include <unordered_map>
#include <utility>

namespace gantry {
namespace {

/// Notes the entities of `one` that `other` lacks, or has in another form.
void noteDifferences(const ResolvedLevel& one, const ResolvedLevel& other,
                     std::set<EntityId>& changed) {
    for (const auto& [id, entity] : one.entities()) {
        if (const ResolvedEntity* twin = other.find(id); !twin || *twin != entity) {
            changed.insert(id);
        }
    }
}

/// Adds up what the instances would expand to, without making them.
std::optional<Problem> findOversize(const Document& document, Prefabs& prefabs) {
    std::map<std::string_view, ExpansionSize> sizes{{"", {.entities = 1}}};
    ExpansionSize total;
    for (const auto& [id, record] : document.entities) {
        const auto [known, isNew] = sizes.try_emplace(record.prefab);
        if (isNew) {
            known->second = sizeOf(prefabs.expand({}, {.prefab = record.prefab}));
        }
        if (auto problem = oversizedLevel(total += known->second)) {
            problem->entity = id;
            return problem;
        }
    }
    return std::nullopt;
}

/// What an instance is in a level that is too large to expand.
Expansion placeholderFor(const EntityId& id, EntityRecord record, Prefabs& prefabs) {
    const std::string prefab = std::exchange(record.prefab, {});
    record.overrides = {};
    Expansion expansion = prefabs.expand(id, record);
    expansion.entities.front().prefab = prefab;
    expansion.entities.front().placeholder = !prefab.empty();
    return expansion;
}

/// A near id for a parent that does not exist, unless the level is too large to search.
std::string parentRemedy(const EntityId& parent, const ResolvedLevel& level) {
    constexpr std::size_t most = 1000;
    std::vector<std::string> ids;
    if (level.entities().size() <= most) {
        for (const auto& [id, entity] : level.entities()) {
            if (entity.parent != parent) {
                ids.push_back(id);
            }
        }
    }
    const std::string guess = didYouMean(parent, ids);
    return guess.empty() ? "Correct or remove its \"parent\"." : guess;
}

} // namespace

ResolvedLevel::ResolvedLevel(const Document& document, Prefabs& prefabs) {
    const std::optional<Problem> oversize = findOversize(document, prefabs);
    for (const auto& [id, record] : document.entities) {
        add(id, oversize ? placeholderFor(id, record, prefabs) : prefabs.expand(id, record),
            document);
    }
    if (oversize) {
        owned_[oversize->entity].problems.push_back(*oversize);
        tangled_ = true;
    }
}

std::vector<EntityId> ResolvedLevel::update(const Document& document,
                                            std::span<const EntityId> records, Prefabs& prefabs) {
    std::set<EntityId> changed;
    tangled_ = tangled_ || std::ranges::any_of(records, [&](const EntityId& id) {
                   const ResolvedEntity* old = find(id);
                   return old && old->isPartOfInstance();
               });
    if (!tangled_) {
        replace(document, records, prefabs, changed);
    }
    if (tangled_) {
        const ResolvedLevel old = std::exchange(*this, ResolvedLevel(document, prefabs));
        noteDifferences(old, *this, changed);
        noteDifferences(*this, old, changed);
    }
    return {changed.begin(), changed.end()};
}

void ResolvedLevel::replace(const Document& document, std::span<const EntityId> records,
                            Prefabs& prefabs, std::set<EntityId>& changed) {
    const auto remove = [&](const EntityId& id) {
        if (const auto old = entities_.find(id); old != entities_.end()) {
            const auto siblings = children_.find(old->second.parent);
            if (siblings != children_.end() && siblings->second.erase(id) > 0 &&
                siblings->second.empty()) {
                children_.erase(siblings);
            }
            changed.insert(id);
            entities_.erase(old);
        }
    };
    // All go before any returns, so that swapping a parent and its child never looks like a loop.
    for (const EntityId& id : records) {
        remove(id);
        if (const auto owned = owned_.extract(id)) {
            std::ranges::for_each(owned.mapped().parts, remove);
        }
    }
    for (const EntityId& id : records) {
        if (const EntityRecord* record = document.findEntity(id)) {
            Expansion expansion = prefabs.expand(id, *record);
            for (const ResolvedEntity& entity : expansion.entities) {
                changed.insert(entity.id);
            }
            add(id, std::move(expansion), document);
        }
        if (entities_.size() > maxLevelEntities) {
            tangled_ = true;
            return;
        }
    }
}

void ResolvedLevel::add(const EntityId& id, Expansion expansion, const Document& document) {
    Owned owned{.problems = std::move(expansion.problems)};
    for (ResolvedEntity& entity : expansion.entities) {
        if (entity.isPartOfInstance() && (document.findEntity(entity.id) || find(entity.id))) {
            owned.problems.push_back(
                {.message = fmt::format("The id \"{}\" of its prefab's child is already in use.",
                                        entity.id),
                 .remedy = "Give one of the two another id.",
                 .entity = id});
            tangled_ = true;
            continue;
        }
        if (entity.isPartOfInstance()) {
            owned.parts.push_back(entity.id);
        }
        insert(std::move(entity), owned.problems);
    }
    if (!owned.parts.empty() || !owned.problems.empty()) {
        owned_[id] = std::move(owned);
    }
}

void ResolvedLevel::insert(ResolvedEntity entity, Problems& problems) {
    // Cutting a loop here lets everything else walk the hierarchy without looking for one.
    if (entity.parent == entity.id ||
        (children_.contains(entity.id) && isBelow(entity.parent, entity.id))) {
        problems.push_back(
            {.message =
                 fmt::format("It is its own ancestor, through its parent \"{}\".", entity.parent),
             .remedy = "Remove one \"parent\" from the loop.",
             .entity = entity.id,
             .rule = rules::badParent,
             .suggestion = entity.parent});
        entity.parent.clear();
        tangled_ = true;
    }
    if (!entity.parent.empty()) {
        children_[entity.parent].insert(entity.id);
    }
    const EntityId id = entity.id;
    entities_.insert_or_assign(entities_.end(), id, std::move(entity));
}

/// The climb from `id` takes a step for each descendant of `ancestor`, and no loop can be longer.
/// So the shorter side sets the cost, in whatever order a long chain is put together.
bool ResolvedLevel::isBelow(const EntityId& id, const EntityId& ancestor) const {
    const ResolvedEntity* step = find(id);
    std::vector<const EntityId*> waiting{&ancestor};
    while (step && !waiting.empty()) {
        const std::set<EntityId>& children = childrenOf(*waiting.back());
        waiting.pop_back();
        for (auto child = children.begin(); step && child != children.end(); ++child) {
            if (step->parent == ancestor) {
                return true;
            }
            step = parentOf(*step);
            waiting.push_back(&*child);
        }
    }
    return false;
}

const ResolvedEntity* ResolvedLevel::find(const EntityId& id) const {
    const auto found = entities_.find(id);
    return found == entities_.end() ? nullptr : &found->second;
}

const std::set<EntityId>& ResolvedLevel::childrenOf(const EntityId& id) const {
    static const std::set<EntityId> none;
    const auto found = children_.find(id);
    return found == children_.end() ? none : found->second;
}

void ResolvedLevel::appendChildren(std::vector<const ResolvedEntity*>& list) const {
    for (std::size_t next = 0; next < list.size(); ++next) {
        for (const EntityId& child : childrenOf(list[next]->id)) {
            list.push_back(find(child));
        }
    }
}

std::vector<const ResolvedEntity*>
ResolvedLevel::withDescendants(std::span<const EntityId> tops) const {
    std::vector<const ResolvedEntity*> list;
    // Whether an entity is among `tops`, or below one. It spares climbing through any twice.
    std::unordered_map<const ResolvedEntity*, bool> isTaken;
    for (const EntityId& id : tops) {
        if (const ResolvedEntity* top = find(id)) {
            list.push_back(top);
            if (children_.contains(id)) {
                isTaken[top] = true;
            }
        }
    }
    if (!std::ranges::is_sorted(list, {}, &ResolvedEntity::id)) {
        std::ranges::sort(list, {}, &ResolvedEntity::id);
    }
    list.erase(std::ranges::unique(list).begin(), list.end());
    const auto isBelowAnother = [&](const ResolvedEntity* top) {
        std::vector<const ResolvedEntity*> climbed;
        const ResolvedEntity* above = parentOf(*top);
        for (; above && !isTaken.contains(above); above = parentOf(*above)) {
            climbed.push_back(above);
        }
        const bool answer = above && isTaken.at(above);
        for (const ResolvedEntity* step : climbed) {
            isTaken[step] = answer;
        }
        return answer;
    };
    if (list.size() > 1 && !isTaken.empty()) {
        std::erase_if(list, isBelowAnother);
    }
    appendChildren(list);
    return list;
}

std::vector<const ResolvedEntity*> ResolvedLevel::topDown() const {
    std::vector<const ResolvedEntity*> list;
    for (const auto& [id, entity] : entities_) {
        if (!parentOf(entity)) {
            list.push_back(&entity);
        }
    }
    appendChildren(list);
    return list;
}

Problems ResolvedLevel::problems() const {
    Problems all;
    for (const auto& [id, owned] : owned_) {
        all.insert(all.end(), owned.problems.begin(), owned.problems.end());
    }
    for (const auto& [parent, children] : children_) {
        if (find(parent)) {
            continue;
        }
        const std::string remedy = parentRemedy(parent, *this);
        for (const EntityId& child : children) {
            all.push_back({.message = fmt::format(
                               "Its parent \"{}\" does not exist, so it stands by itself.", parent),
                           .remedy = remedy,
                           .severity = Severity::Warning,
                           .entity = child,
                           .rule = rules::badParent,
                           .suggestion = parent});
        }
    }
    return all;
}

} // namespace gantry
