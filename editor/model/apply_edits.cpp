#include "editor/model/apply_edits.h"

#include "editor/model/component_edits.h"
#include "editor/model/overrides.h"
#include "editor/model/own_components.h"
#include "editor/model/prefab_review.h"
#include "editor/model/shared_edits.h"
#include "shared/schema/links.h"

#include <fmt/format.h>

namespace gantry {
namespace {

/// An instance, and the document of its prefab within the same step.
class Applier {
public:
    static Result<Applier> of(Transaction& edit, OpenProject& project, const EntityId& id) {
        if (std::string obstacle = obstacleToApplying(edit.level(), id); !obstacle.empty()) {
            return fail({.message = std::move(obstacle)});
        }
        const EntityId instance = edit.level().resolved().find(id)->owner;
        return project.load(edit.document().findEntity(instance)->prefab, AssetKind::Prefab)
            .map([&](OpenFile* file) { return Applier(edit, edit.in(*file->level), instance); });
    }

    /// False, with nothing done, if it links to something outside the instance.
    bool field(const EntityId& id, const std::string& component, const std::string& name) {
        const Record* own = ownOf(id).findRecord(component);
        if (!own || !own->contains(name)) {
            return true;
        }
        Record moved{{component, Record{{name, *own->find(name)}}}};
        bool staysInside = true;
        edit_.level().registry().visitReferences(moved, FieldKind::Entity,
                                                 [&](const Field&, std::string& link) {
                                                     link = inPrefab(link);
                                                     staysInside = staysInside && !link.empty();
                                                 });
        if (staysInside) {
            changePrefab(id, [&](Record& components) {
                components.recordAt(component).set(name, *moved.findRecord(component)->find(name));
            });
            revertField(edit_, {&id, 1}, component, name);
        }
        return staysInside;
    }

    void component(const EntityId& id, const std::string& name) {
        const EntityId target = inPrefab(id);
        if (!ownOf(id).contains(name)) {
            return;
        }
        if (!ownOf(id).findRecord(name)) {
            removeComponent(prefab_, {&target, 1}, name);
            edit_.publish();
            removeComponent(edit_, {&id, 1}, name);
            return;
        }
        const Record fields = *ownOf(id).findRecord(name);
        changePrefab(id, [&](Record& components) {
            // The instance's shared component lay over the prefab's own values.
            const ComponentType* type = edit_.level().registry().find(name);
            Record& kept = components.recordAt(name);
            for (const Field& hidden :
                 type && !fields.text(sharedKey).empty() ? type->fields : std::vector<Field>()) {
                if (canShare(hidden)) {
                    kept.erase(hidden.name);
                }
            }
        });
        for (const Member& member : fields) {
            if (!isOwnPlace(*edit_.level().resolved().find(id), name, member.name)) {
                field(id, name, member.name);
            }
        }
        editOwnComponents(edit_, {&id, 1}, [&](const ResolvedEntity&, Record& components) {
            if (const Record* left = components.findRecord(name); left && left->empty()) {
                components.erase(name);
            }
        });
    }

    const Record& ownOf(const EntityId& id) const {
        return ownComponents(edit_.document(), *edit_.level().resolved().find(id));
    }

private:
    Applier(Transaction& edit, Transaction& prefab, EntityId instance)
        : edit_(edit), prefab_(prefab), instance_(std::move(instance)) {}

    /// What the prefab's own document calls a part of the instance. Empty if it is no part.
    EntityId inPrefab(const EntityId& id) const {
        EntityId root = rootOf(prefab_.document());
        const ResolvedEntity* part = edit_.level().resolved().find(id);
        if (!part || part->owner != instance_) {
            return {};
        }
        if (id == instance_) {
            return root;
        }
        // A variant's inherited children lie under its root there.
        const EntityId path = id.substr(instance_.size() + 1);
        return prefab_.level().resolved().find(path) ? path : root + "/" + path;
    }

    void changePrefab(const EntityId& id, const std::function<void(Record&)>& change) {
        const EntityId target = inPrefab(id);
        editOwnComponents(prefab_, {&target, 1},
                          [&](const ResolvedEntity&, Record& components) { change(components); });
        edit_.publish();
        edit_.level().followPrefabs();
    }

    Transaction& edit_;
    Transaction& prefab_;
    EntityId instance_;
};

/// The instance that `id` belongs to, and its parts.
std::vector<EntityId> partsOf(const OpenLevel& level, const EntityId& id) {
    const EntityId instance = level.resolved().find(id)->owner;
    std::vector<EntityId> parts;
    for (const ResolvedEntity* part : level.resolved().withDescendants({&instance, 1})) {
        if (part->owner == instance) {
            parts.push_back(part->id);
        }
    }
    return parts;
}

} // namespace

std::string obstacleToApplying(const OpenLevel& level, const EntityId& id) {
    const ResolvedEntity* entity = level.resolved().find(id);
    const ResolvedEntity* instance = entity ? level.resolved().find(entity->owner) : nullptr;
    if (!instance || instance->prefab.empty()) {
        return "This is not an instance of a prefab.";
    }
    if (instance->prefab.starts_with(builtinPrefix)) {
        return "A built-in prefab cannot be changed. Make prefab saves this as a variant of it.";
    }
    return instance->placeholder ? "Its prefab cannot be read." : "";
}

Result<void> applyField(Transaction& edit, OpenProject& project, const EntityId& id,
                        const std::string& component, const std::string& field) {
    return Applier::of(edit, project, id).and_then([&](Applier applier) -> Result<void> {
        if (!applier.field(id, component, field)) {
            return fail({.message = fmt::format("{}.{} links to something outside the prefab, so "
                                                "it stays with this instance.",
                                                component, field)});
        }
        return {};
    });
}

Result<void> applyComponent(Transaction& edit, OpenProject& project, const EntityId& id,
                            const std::string& component) {
    return Applier::of(edit, project, id).map([&](Applier applier) {
        applier.component(id, component);
    });
}

Result<void> applyInstance(Transaction& edit, OpenProject& project, const EntityId& id) {
    return Applier::of(edit, project, id).map([&](Applier applier) {
        for (const EntityId& part : partsOf(edit.level(), id)) {
            for (const Member& component : Record(applier.ownOf(part))) {
                applier.component(part, component.name);
            }
        }
    });
}

void revertInstance(Transaction& edit, const EntityId& id) {
    OpenLevel& level = edit.level();
    const std::vector<EntityId> parts = partsOf(level, id);
    if (level.resolved().find(parts.front())->prefab.empty()) {
        return;
    }
    editOwnComponents(edit, parts, [&](const ResolvedEntity& entity, Record& components) {
        const Record base = inherited(level, entity).components;
        for (const auto& [name, fields] : std::exchange(components, {})) {
            for (const Member& field : fields.as<Record>() ? *fields.as<Record>() : Record()) {
                Record probe{{name, Record{field}}};
                bool leadsOut = false;
                level.registry().visitReferences(
                    probe, FieldKind::Entity, [&](const Field&, const std::string& link) {
                        leadsOut = leadsOut || std::ranges::count(parts, link) == 0;
                    });
                if (isOwnPlace(entity, name, field.name) || (leadsOut && base.contains(name))) {
                    components.recordAt(name).set(field.name, field.value);
                }
            }
        }
    });
}

} // namespace gantry
