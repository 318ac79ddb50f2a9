#include "shared/play/check.h"

#include "shared/components/goal.h"
#include "shared/components/player_controller.h"
#include "shared/core/rules.h"
#include "shared/core/text.h"
#include "shared/format/document_file.h"
#include "shared/play/art_check.h"
#include "shared/play/script_check.h"
#include "shared/play/text_warnings.h"
#include "shared/play/walls.h"
#include "shared/project/model_settings.h"
#include "shared/schema/conform.h"
#include "shared/schema/links.h"
#include "shared/sim/script_needs.h"

#include <fmt/format.h>

namespace gantry {
namespace {

/// A shipped game has only the baked form of a model.
bool hasBakedForm(const AssetUse& use, const AssetPaths& paths) {
    std::error_code error;
    const auto file = paths.pathOf(use.reference, use.kind);
    return use.kind == AssetKind::Model && file && std::filesystem::exists(bakedPath(*file), error);
}

void findMissingAssets(const std::vector<AssetUse>& uses, const AssetPaths& paths,
                       Problems& problems) {
    std::map<std::pair<std::string, AssetKind>, std::optional<Problem>> verdicts;
    for (const AssetUse& use : uses) {
        const auto [verdict, isNew] = verdicts.try_emplace({use.reference, use.kind});
        // Compiling has reported the prefabs.
        if (isNew && use.kind != AssetKind::Prefab && !hasBakedForm(use, paths)) {
            if (const auto file = paths.find(use.reference, use.kind); !file) {
                verdict->second = asMissing(file.error());
            } else if (use.kind == AssetKind::Model && loadModelSettings(*file)) {
                std::ranges::move(warningsOfFile(modelSettingsPath(*file)),
                                  std::back_inserter(problems));
            }
        }
        if (const auto& missing = verdict->second) {
            problems.push_back(use.blame(*missing));
        }
    }
}

void findMissingCompanions(const ResolvedEntity& entity, const Registry& registry,
                           Problems& problems) {
    for (const ComponentType& type : registry.types()) {
        for (const std::string& needed : type.needs) {
            if (entity.components.contains(type.name) && !entity.components.contains(needed)) {
                problems.push_back(
                    {.message = fmt::format("{} needs {} to work fully.", type.name, needed),
                     .remedy = fmt::format("Add {}.", needed),
                     .severity = Severity::Warning,
                     .entity = entity.id,
                     .component = type.name,
                     .rule = rules::missingCompanion,
                     .suggestion = needed});
            }
        }
    }
}

void findUnchosenAssets(const ResolvedEntity& entity, const Registry& registry,
                        Problems& problems) {
    for (const auto& [name, values] : entity.components) {
        const ComponentType* type = registry.find(name);
        for (const Field& field : type ? std::span(type->fields) : std::span<const Field>()) {
            const Value* given = values.as<Record>()->find(field.name);
            if (field.kind == FieldKind::Asset && !field.notes.optional &&
                (given ? *given : field.defaultValue) == "") {
                problems.push_back({.message = fmt::format("{} has no {}, so {}.", name, field.name,
                                                           field.assetKind == AssetKind::Prefab
                                                               ? "it makes nothing"
                                                               : "a placeholder is drawn"),
                                    .remedy = "Choose one.",
                                    .severity = Severity::Warning,
                                    .entity = entity.id,
                                    .component = name,
                                    .rule = rules::noAsset});
            }
        }
    }
}

bool isSwitchable(const ResolvedEntity& entity, const Registry& registry) {
    return std::ranges::any_of(entity.components, [&](const Member& component) {
        const ComponentType* type = registry.find(component.name);
        return type && type->switchable;
    });
}

/// Links that are missing, or that lead to something that cannot answer.
void findIdleLinks(const ResolvedEntity& entity, const ResolvedLevel& resolved,
                   const Registry& registry, Problems& problems) {
    for (const Member& component : entity.components) {
        const ComponentType* type = registry.find(component.name);
        if (!type || std::ranges::none_of(type->fields, holdsLinks)) {
            continue;
        }
        const auto warn = [&](std::string message, const char* remedy, const EntityId& target) {
            problems.push_back({.message = std::move(message),
                                .remedy = remedy,
                                .severity = Severity::Warning,
                                .entity = entity.id,
                                .component = type->name,
                                .rule = target.empty() ? rules::unlinked : rules::idleLink,
                                .suggestion = target});
        };
        Record values = *component.value.as<Record>();
        std::set<std::string> linked;
        visitReferences(
            type->fields, values, FieldKind::Entity,
            [&](const Field& field, const std::string& link) {
                linked.insert(field.name);
                const ResolvedEntity* target = resolved.find(link);
                if (field.notes.turnsOn && target && !isSwitchable(*target, registry)) {
                    warn(fmt::format(R"({} is linked to "{}", which has nothing to turn on.)",
                                     type->name, target->label()),
                         "Link it to a door, a lift, a laser, a spawner or the like.", link);
                }
            });
        for (const Field& field : type->fields) {
            if (field.notes.needed && !linked.contains(field.name)) {
                warn(fmt::format("{}.{} is not linked to anything.", type->name, field.name),
                     "Choose an entity in the inspector.", {});
            }
        }
    }
}

/// The values of a shared component's file, whether or not anything uses it yet.
void checkSharedValues(const Document& file, const Registry& registry, Compiled& compiled) {
    const std::string name(file.settings.text("component"));
    const ComponentType* type = registry.find(name);
    if (!type) {
        compiled.problems.push_back(
            {.message = fmt::format("There is no component \"{}\" to share.", name),
             .remedy = didYouMean(name, registry.names()),
             .severity = Severity::Warning,
             .field = "component",
             .rule = rules::unknownComponent});
    } else if (const Record* given = file.settings.findRecord("values")) {
        const std::size_t earlier = compiled.problems.size();
        Record values = conform(type->fields, *given, name, compiled.problems);
        for (Problem& problem : std::span(compiled.problems).subspan(earlier)) {
            problem.component = name;
        }
        visitReferences(type->fields, values, FieldKind::Asset,
                        [&](const Field& field, const std::string& reference) {
                            compiled.assets.push_back({reference, field.assetKind});
                        });
    }
}

} // namespace

Compiled compileAndCheck(const Document& document, const ResolvedLevel& resolved, Prefabs& prefabs,
                         const AssetPaths& paths) {
    const Registry& registry = *prefabs.registry();
    Compiled compiled = compile(document, resolved, prefabs);
    Problems& problems = compiled.problems;
    std::ranges::move(unknownKeys(document), std::back_inserter(problems));
    std::ranges::move(brokenScripts(resolved, registry), std::back_inserter(problems));
    checkArt(document, paths, compiled);
    if (document.kind == DocumentKind::Component) {
        checkSharedValues(document, registry, compiled);
    } else if (document.kind == DocumentKind::Level) {
        std::ranges::move(startsInsideWalls(*compiled.level), std::back_inserter(problems));
    }
    checkSheets(paths, compiled);
    findMissingAssets(compiled.assets, paths, problems);
    for (const auto& [id, entity] : resolved.entities()) {
        findMissingCompanions(entity, registry, problems);
        findUnchosenAssets(entity, registry, problems);
        // The links of a prefab are made once it is placed.
        if (document.kind == DocumentKind::Level) {
            findIdleLinks(entity, resolved, registry, problems);
        }
    }
    for (Problem& problem : problems) {
        if (problem.rule == rules::unknownField && problem.remedy.empty()) {
            problem.remedy = didYouMean(problem.field, std::array{std::string(sharedKey)});
        }
        if (const ResolvedEntity* entity = resolved.find(problem.entity)) {
            problem.message = fmt::format("{}: {}", entity->label(), problem.message);
        }
    }
    return compiled;
}

Problems missingRoles(const Level& level) {
    Problems problems;
    if (level.start.count<PlayerController>() == 0) {
        problems.push_back({.message = "The level has no player.",
                            .remedy = "Place a Player, or add PlayerController to an entity.",
                            .severity = Severity::Warning,
                            .rule = rules::noPlayer});
    }
    if (level.start.count<Goal>() == 0 && !scriptsCanWin(level)) {
        problems.push_back({.message = "The level has no goal, so it cannot be won.",
                            .remedy = "Place a Goal.",
                            .severity = Severity::Warning,
                            .rule = rules::noGoal});
    }
    return problems;
}

} // namespace gantry
