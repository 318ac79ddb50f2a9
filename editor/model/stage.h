#pragma once

#include "shared/document/resolved_level.h"
#include "shared/sim/world.h"

#include <set>
#include <unordered_map>

namespace gantry {

/// A level's entities as a World that is never stepped and follows every edit. The editor draws and
/// picks from it with the same code as the game, so the two cannot look different.
class Stage {
public:
    /// Names one state of one Stage. The default names none.
    struct Mark {
        std::uint64_t stage = 0;
        std::size_t changes = 0;

        bool operator==(const Mark&) const = default;
    };

    /// Told now and then what share of the entities has been placed. If it answers false, the rest
    /// are not, and the Stage is of no use.
    using Pace = std::function<bool(double done)>;

    Stage(const Document& document, const ResolvedLevel& resolved, const RegistryPtr& registry,
          const Pace& pace = {});

    /// `changed` has the entities that came, changed or went.
    void update(const Document& document, const ResolvedLevel& resolved,
                std::span<const EntityId> changed);

    /// Transforms are in world space.
    const World& world() const { return world_; }
    /// A handle to nothing if there is no such entity.
    Entity find(const EntityId& id) const;
    const EntityId& idOf(Entity entity) const { return notes_[entity.index].id; }
    /// Whether the editor leaves it out of the scene, for its own sake or an ancestor's.
    bool isHidden(Entity entity) const { return entity && notes_[entity.index].hidden; }
    /// Whether it, or an ancestor, is locked against picking and moving in the scene.
    bool isLocked(Entity entity) const { return entity && notes_[entity.index].locked; }
    bool hasName(const std::string& name) const { return names_.contains(name); }
    /// What its fields name, whether or not those exist.
    std::span<const EntityId> linksOf(Entity entity) const { return notes_[entity.index].links; }

    Mark mark() const { return {serial_, forgotten_ + changes_.size()}; }
    /// The indices of the entities that came, changed or went, and of those that link to one that
    /// did. Nothing if `since` is of another Stage, or so old that starting afresh is as quick.
    std::optional<std::span<const std::uint32_t>> changesSince(Mark since) const;

private:
    struct Notes {
        EntityId id;
        EntityId parent;
        std::string name;
        std::vector<EntityId> links;
        bool hidden = false;
        bool locked = false;
    };

    Entity place(const Document& document, const ResolvedLevel& resolved,
                 const ResolvedEntity& source);
    void takeOff(Entity entity);
    void noteChange(Entity entity);
    std::vector<EntityId> linksIn(const Record& components) const;

    World world_;
    std::vector<const ComponentType*> linkingTypes_;
    std::unordered_map<EntityId, Entity> entities_;
    std::vector<Notes> notes_;                           ///< By entity index.
    std::unordered_map<std::string, std::size_t> names_; ///< How many entities have each.
    /// By id, the indices of the entities that link to it.
    std::unordered_map<EntityId, std::set<std::uint32_t>> linkers_;

    std::uint64_t serial_;
    std::size_t forgotten_ = 0; ///< How many changes came before `changes_`.
    std::vector<std::uint32_t> changes_;
};

/// The components that have a field which the designer can link to an entity.
std::vector<const ComponentType*> linkingTypesOf(const Registry& registry);

} // namespace gantry
