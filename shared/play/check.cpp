#include "shared/play/check.h"

#include "shared/components/goal.h"
#include "shared/components/player_controller.h"
#include "shared/format/document_file.h"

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
        if (isNew && !hasBakedForm(use, paths)) {
            if (const auto file = paths.find(use.reference, use.kind); !file) {
                verdict->second = asMissing(file.error());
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
                     .component = type.name});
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
            if (field.kind == FieldKind::Asset && (given ? *given : field.defaultValue) == "") {
                problems.push_back(
                    {.message =
                         fmt::format("{} has no {}, so a placeholder is drawn.", name, field.name),
                     .remedy = "Choose one.",
                     .severity = Severity::Warning,
                     .entity = entity.id,
                     .component = name});
            }
        }
    }
}

} // namespace

Problem AssetUse::blame(Problem problem) const {
    problem.entity = entity;
    problem.component = component;
    problem.field = field;
    return problem;
}

std::vector<AssetUse> assetsInUse(const ResolvedLevel& resolved, const Registry& registry) {
    std::vector<AssetUse> uses;
    for (const auto& entry : resolved.entities()) {
        for (const Member& component : entry.second.components) {
            if (const ComponentType* type = registry.find(component.name)) {
                Record values = *component.value.as<Record>();
                visitReferences(type->fields, values, FieldKind::Asset,
                                [&](const Field& field, const std::string& reference) {
                                    uses.push_back({reference, field.assetKind, entry.first,
                                                    component.name, field.name});
                                });
            }
        }
    }
    return uses;
}

Compiled compileAndCheck(const Document& document, const ResolvedLevel& resolved,
                         const RegistryPtr& registry, const AssetPaths& paths) {
    Compiled compiled = compile(document, resolved, registry);
    Problems& problems = compiled.problems;
    std::ranges::move(unknownKeys(document), std::back_inserter(problems));
    findMissingAssets(assetsInUse(resolved, *registry), paths, problems);
    for (const auto& [id, entity] : resolved.entities()) {
        findMissingCompanions(entity, *registry, problems);
        findUnchosenAssets(entity, *registry, problems);
    }
    for (Problem& problem : problems) {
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
                            .severity = Severity::Warning});
    }
    if (level.start.count<Goal>() == 0) {
        problems.push_back({.message = "The level has no goal, so it cannot be won.",
                            .remedy = "Place a Goal.",
                            .severity = Severity::Warning});
    }
    return problems;
}

} // namespace gantry
