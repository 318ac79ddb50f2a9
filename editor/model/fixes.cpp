#include "editor/model/fixes.h"

#include "editor/model/component_edits.h"
#include "editor/model/fix_kinds.h"
#include "editor/model/own_components.h"
#include "editor/model/script_components.h"
#include "shared/core/rules.h"

#include <fmt/format.h>

namespace gantry {
namespace {

/// What the level itself sets of the problem's component, or null.
const Record* ownFields(const Fault& fault) {
    return fault.entity ? ownComponents(fault.level.document(), *fault.entity)
                              .findRecord(fault.problem.component)
                        : nullptr;
}

/// Renames a member unless the new name is empty, and then only removes it.
void renameMember(Record& record, const std::string& name, const std::string& newName) {
    if (const Value* value = record.find(name); value && !newName.empty()) {
        record.set(newName, Value(*value));
    }
    record.erase(name);
}

std::string renamingLabel(const std::string& name, const std::string& newName) {
    return newName.empty() ? "Remove " + name : "Rename to " + newName;
}

void addWithNeeds(Transaction& edit, const EntityId& id, const std::string& name) {
    const ComponentType* type = edit.level().registry().find(name);
    if (type && !edit.level().resolved().find(id)->components.contains(name)) {
        addComponent(edit, {&id, 1}, *type);
        edit.publish();
        for (const std::string& needed : type->needs) {
            addWithNeeds(edit, id, needed);
        }
    }
}

std::optional<Fix> addCompanion(const Fault& fault) {
    const Problem& problem = fault.problem;
    if (!fault.entity || fault.entity->components.contains(problem.suggestion)) {
        return std::nullopt;
    }
    return sureFix("Add " + problem.suggestion, [problem](Transaction& edit) {
        addWithNeeds(edit, problem.entity, problem.suggestion);
    });
}

/// Those of the entity's fields that lead to `target`, as they would be without that link.
Record withoutLink(const ResolvedEntity& entity, const Registry& registry, const EntityId& target) {
    Record cleared = entity.components;
    registry.visitReferences(cleared, FieldKind::Entity, [&](const Field&, std::string& link) {
        if (link == target) {
            link.clear();
        }
    });
    Record changed;
    for (const auto& [component, fields] : cleared) {
        for (Member field : *fields.as<Record>()) {
            if (field.value != *entity.components.findRecord(component)->find(field.name)) {
                if (auto* links = field.value.as<ValueList>()) {
                    std::erase(*links, Value(""));
                }
                changed.recordAt(component).set(field.name, field.value);
            }
        }
    }
    return changed;
}

std::optional<Fix> removeLink(const Fault& fault) {
    const Record changed =
        fault.entity ? withoutLink(*fault.entity, fault.level.registry(), fault.problem.suggestion)
                     : Record();
    if (changed.empty()) {
        return std::nullopt;
    }
    return sureFix("Remove the link", [changed, id = fault.problem.entity](Transaction& edit) {
        for (const Member& component : changed) {
            for (const Member& field : *component.value.as<Record>()) {
                setField(edit, id, component.name, field.name, field.value);
            }
        }
    });
}

std::optional<Fix> dropOrphanedOverrides(const Fault& fault) {
    const Problem& problem = fault.problem;
    const EntityRecord* record = fault.level.document().findEntity(problem.entity);
    if (!record || !record->overrides.contains(problem.suggestion)) {
        return std::nullopt;
    }
    return sureFix("Drop the overrides", [problem](Transaction& edit) {
        edit.entity(problem.entity).overrides.erase(problem.suggestion);
    });
}

std::optional<Fix> clearParent(const Fault& fault) {
    const EntityRecord* record = fault.level.document().findEntity(fault.problem.entity);
    if (!record || record->parent != fault.problem.suggestion) {
        return std::nullopt;
    }
    return sureFix("Remove its parent", [id = fault.problem.entity](Transaction& edit) {
        edit.entity(id).parent.clear();
    });
}

std::optional<Fix> mendComponentName(const Fault& fault) {
    Problem problem = fault.problem;
    // It may be that of a script which does not load just now, and whose values must be kept.
    if (!ownFields(fault) || fault.level.registry().find(problem.component) ||
        faultOfScript(fault.level.registry(), problem.component)) {
        return std::nullopt;
    }
    if (fault.entity->components.contains(problem.suggestion)) {
        problem.suggestion.clear();
    }
    const auto rename = [problem](const ResolvedEntity&, Record& components) {
        renameMember(components, problem.component, problem.suggestion);
    };
    return sureFix(renamingLabel(problem.component, problem.suggestion),
                   [id = problem.entity, rename](Transaction& edit) {
                       editOwnComponents(edit, {&id, 1}, rename);
                   });
}

std::optional<Fix> mendFieldName(const Fault& fault) {
    Problem problem = fault.problem;
    const Record* fields = ownFields(fault);
    const ComponentType* type = fault.level.registry().find(problem.component);
    if (!fields || !type || !fields->contains(problem.field)) {
        return std::nullopt;
    }
    // The stray name is then inside one of the field's rows.
    if (const Field* known = findField(type->fields, problem.field); known && !known->notes.state) {
        return std::nullopt;
    }
    if (fields->contains(problem.suggestion)) {
        problem.suggestion.clear();
    }
    const auto rename = [problem](const ResolvedEntity&, Record& components) {
        renameMember(components.recordAt(problem.component), problem.field, problem.suggestion);
    };
    return sureFix(renamingLabel(problem.field, problem.suggestion),
                   [id = problem.entity, rename](Transaction& edit) {
                       editOwnComponents(edit, {&id, 1}, rename);
                   });
}

std::optional<Fix> keepValueInPlay(const Fault& fault) {
    const Problem& problem = fault.problem;
    const Record* fields = ownFields(fault);
    const ComponentType* type = fault.level.registry().find(problem.component);
    const Field* field = type ? findField(type->fields, problem.field) : nullptr;
    const Value* given = fields && field ? fields->find(field->name) : nullptr;
    const Value used = given ? fieldValue(*fault.entity, *type, *field) : Value();
    if (!given || used == *given) {
        return std::nullopt;
    }
    return sureFix(used.number() ? fmt::format("Set to {}", *used.number()) : "Correct the value",
                   [problem, used](Transaction& edit) {
                       setField(edit, problem.entity, problem.component, problem.field, used);
                   });
}

} // namespace

Fix sureFix(std::string label, const std::function<void(Transaction&)>& change) {
    return {std::move(label), [change](Transaction& edit) {
                change(edit);
                return Result<void>();
            }};
}

std::optional<Fix> fixFor(const Problem& problem, const OpenLevel& level, OpenProject& project) {
    static const std::map<std::string_view, std::optional<Fix> (*)(const Fault&)> byRule{
        {rules::noPlayer, placePlayer},         {rules::noGoal, placeGoal},
        {rules::insideWall, moveOutOfWall},     {rules::missingCompanion, addCompanion},
        {rules::brokenLink, removeLink},        {rules::idleLink, removeLink},
        {rules::missingFile, mendReference},    {rules::wrongCase, mendReference},
        {rules::prefabCycle, breakPrefabCycle}, {rules::orphanedOverride, dropOrphanedOverrides},
        {rules::badParent, clearParent},        {rules::unknownComponent, mendComponentName},
        {rules::unknownField, mendFieldName},   {rules::badValue, keepValueInPlay}};
    const auto found = byRule.find(problem.rule);
    return found == byRule.end()
               ? std::nullopt
               : found->second({problem, level, project, level.resolved().find(problem.entity)});
}

Result<int> applyFixes(std::span<const Problem> problems, OpenLevel& level, OpenProject& project) {
    const auto only = problems.size() == 1 ? fixFor(problems[0], level, project) : std::nullopt;
    Transaction edit(level, only ? only->label : "Fix problems");
    int fixed = 0;
    std::set<std::string> renamed;
    std::optional<Problem> failure;
    for (const Problem& problem : problems) {
        // One fix of a file's name mends every use of it.
        if (problem.missingFile && renamed.contains(problem.suggestion)) {
            ++fixed;
            continue;
        }
        const std::optional<Fix> fix = fixFor(problem, level, project);
        if (!fix) {
            continue;
        }
        if (const Result<void> applied = fix->apply(edit); !applied) {
            failure = applied.error();
            continue;
        }
        if (problem.missingFile && !problem.suggestion.empty()) {
            renamed.insert(problem.suggestion);
        }
        edit.publish();
        ++fixed;
    }
    if (failure && fixed == 0) {
        return fail(*failure);
    }
    return edit.commit() ? fixed : 0;
}

} // namespace gantry
