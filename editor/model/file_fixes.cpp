#include "editor/model/component_edits.h"
#include "editor/model/entity_edits.h"
#include "editor/model/file_references.h"
#include "editor/model/fix_kinds.h"
#include "editor/model/level_edits.h"
#include "editor/model/own_components.h"
#include "shared/document/environment.h"

#include <fmt/format.h>

#include <utility>

namespace gantry {
namespace {

/// The level, and those of the project's prefabs and shared components that it uses.
std::vector<OpenLevel*> sourcesOf(OpenLevel& level, OpenProject& project) {
    std::vector<OpenLevel*> sources{&level};
    for (const auto& [references, kind] :
         {std::pair(level.prefabs().used(), AssetKind::Prefab),
          std::pair(level.prefabs().usedShared(), AssetKind::Component)}) {
        for (const std::string& reference : references) {
            if (const auto file = project.load(reference, kind)) {
                sources.push_back((*file)->level.get());
            }
        }
    }
    return sources;
}

/// Where the name is written, which may be in a prefab, so that no instance needs an override.
Result<void> useFile(Transaction& edit, OpenProject& project, const std::string& trueName) {
    const AssetPaths paths = project.paths();
    std::map<std::pair<std::string, AssetKind>, bool> verdicts;
    const auto meansIt = [&](const std::string& reference, AssetKind kind) {
        const auto [verdict, isNew] = verdicts.try_emplace({reference, kind});
        if (isNew) {
            const Result<Path> found = paths.find(reference, kind);
            verdict->second = !found && found.error().suggestion == trueName;
        }
        return verdict->second;
    };
    int renamed = 0;
    for (OpenLevel* source : sourcesOf(edit.level(), project)) {
        Document mended = source->document();
        const int before = renamed;
        visitFiles(source->registry(), mended,
                   [&](const ReferencePlace&, AssetKind kind, std::string& reference) {
                       if (meansIt(reference, kind)) {
                           reference = trueName;
                           ++renamed;
                       }
                   });
        if (renamed > before) {
            edit.in(*source).replaceAll(mended);
        }
    }
    if (renamed == 0) {
        return fail({"That name is not in this level or its prefabs.",
                     "Correct it in the tileset or the model that has it."});
    }
    return {};
}

bool isAbout(const Fault& fault, std::string_view reference, AssetKind kind) {
    const Result<Path> found = fault.project.paths().find(reference, kind);
    return !reference.empty() && !found && fault.problem.message.ends_with(found.error().message);
}

std::optional<Fix> clearLevelSetting(const Fault& fault) {
    for (const Field& field : environmentFields()) {
        if (field.kind == FieldKind::Asset &&
            isAbout(fault, fault.level.document().settings.text(field.name), field.assetKind)) {
            return sureFix("Clear the " + field.name, [&field](Transaction& edit) {
                setLevelSetting(edit, field, field.defaultValue);
            });
        }
    }
    return std::nullopt;
}

/// For a file that has gone, with nothing like it in its folder.
std::optional<Fix> doWithout(const Fault& fault) {
    const Problem& problem = fault.problem;
    const std::vector ids{problem.entity};
    const EntityRecord* record = fault.level.document().findEntity(problem.entity);
    if (record && isAbout(fault, record->prefab, AssetKind::Prefab)) {
        return sureFix("Delete " + fault.entity->label(),
                       [ids](Transaction& edit) { deleteEntities(edit, ids); });
    }
    const Record* own =
        ownComponents(fault.level.document(), *fault.entity).findRecord(problem.component);
    const ComponentType* type = fault.level.registry().find(problem.component);
    if (!own || !type) {
        return std::nullopt;
    }
    if (isAbout(fault, own->text(sharedKey), AssetKind::Component)) {
        return sureFix("Stop sharing " + type->name, [ids, problem](Transaction& edit) {
            revertField(edit, ids, problem.component, std::string(sharedKey));
        });
    }
    Record cleared = *own;
    visitReferences(type->fields, cleared, FieldKind::Asset,
                    [&](const Field& field, std::string& reference) {
                        if (isAbout(fault, reference, field.assetKind)) {
                            reference.clear();
                        }
                    });
    const Value* value = cleared.find(problem.field);
    if (!value || cleared == *own) {
        return std::nullopt;
    }
    return sureFix("Stop using it", [ids, problem, rest = *value](Transaction& edit) {
        if (rest == "") {
            revertField(edit, ids, problem.component, problem.field);
        } else {
            setField(edit, problem.entity, problem.component, problem.field, rest);
        }
    });
}

Result<void> removeInstancesOfItself(Transaction& edit, OpenProject& project,
                                     const std::string& reference) {
    return project.load(reference, AssetKind::Prefab).map([&](OpenFile* file) {
        Transaction& part = edit.in(*file->level);
        std::vector<EntityId> looping;
        for (const auto& [id, record] : part.document().entities) {
            Prefabs fresh(file->level->prefabs().registry(),
                          [&](const std::string& other) { return project.read(other); });
            fresh.expand(id, {.prefab = record.prefab});
            if (fresh.hasRead(reference) && record.parent.empty()) {
                // A prefab needs its root, so a variant only loses its base.
                part.entity(id).prefab.clear();
            } else if (fresh.hasRead(reference)) {
                looping.push_back(id);
            }
        }
        deleteEntities(part, looping);
    });
}

} // namespace

std::optional<Fix> mendReference(const Fault& fault) {
    const std::string& name = fault.problem.suggestion;
    if (name.empty()) {
        return fault.entity ? doWithout(fault) : clearLevelSetting(fault);
    }
    return Fix{"Use " + name, [name, &project = fault.project](Transaction& edit) {
                   return useFile(edit, project, name);
               }};
}

std::optional<Fix> breakPrefabCycle(const Fault& fault) {
    const std::string& prefab = fault.problem.suggestion;
    return Fix{fmt::format("Cut the loop in {}", Path(prefab).stem().stem().string()),
               [prefab, &project = fault.project](Transaction& edit) {
                   return removeInstancesOfItself(edit, project, prefab);
               }};
}

} // namespace gantry
