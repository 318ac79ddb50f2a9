#include "shared/core/text.h"
#include "shared/document/environment.h"
#include "shared/format/document_file.h"
#include "shared/format/json_reader.h"
#include "shared/format/layer_keys.h"
#include "shared/schema/field.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>

namespace gantry {
namespace {

/// The offset of the most exact part of `entity` that `problem` names and the file has.
std::size_t placeIn(const JsonNode& entity, const JsonNode* components, const Problem& problem) {
    const JsonNode* holder = problem.component.empty() ? &entity : nullptr;
    if (components && !holder) {
        holder = components->find(problem.component);
    }
    if (const JsonNode* field = holder ? holder->find(problem.field) : nullptr) {
        return field->keyOffset;
    }
    return holder && holder != &entity ? holder->keyOffset : entity.offset;
}

Problem unknownKey(std::string_view owner, const std::string& key,
                   const std::vector<std::string>& known) {
    return {.message =
                fmt::format("{} has no key \"{}\"; it is kept but does nothing.", owner, key),
            .remedy = didYouMean(key, known),
            .severity = Severity::Warning,
            .field = key};
}

std::vector<std::string> topLevelKeys(DocumentKind kind) {
    if (kind == DocumentKind::Component) {
        return {"name", "component", "values"};
    }
    std::vector<std::string> keys{"name", "layers", "entities"};
    if (kind == DocumentKind::Level) {
        for (const Field& field : environmentFields()) {
            keys.push_back(field.name);
        }
    } else {
        keys.insert(keys.end(), {"group", "help"});
    }
    return keys;
}

Problems unknownKeysOf(const Layer& layer) {
    const std::string owner =
        fmt::format("The layer \"{}\"", layer.name.empty() ? layer.id : layer.name);
    if (!layer.isTerrain() && !layer.isArt()) {
        return {{.message =
                     fmt::format("{} is of the unknown kind \"{}\"; it is kept but does nothing.",
                                 owner, layer.kind),
                 .remedy = didYouMean(layer.kind,
                                      std::array{std::string(terrainKind), std::string(artKind)}),
                 .severity = Severity::Warning}};
    }
    Problems problems;
    const std::vector<std::string> known = layerKeyNames(layer);
    for (const Member& member : layer.unknown) {
        if (const auto need = unmetNeedOf(layer, member)) {
            problems.push_back(
                {.message = fmt::format("{} cannot use its \"{}\"; it is kept but does nothing.",
                                        owner, member.name),
                 .remedy = fmt::format("Make it {}.", *need),
                 .severity = Severity::Warning});
        } else if (std::ranges::find(known, member.name) == known.end()) {
            problems.push_back(unknownKey(owner, member.name, known));
        }
    }
    return problems;
}

/// Such a key is kept as it was written, though saving would not have written it.
bool isEntityDefault(const Member& kept) {
    return kept == Member{"order", 0} || kept == Member{"hidden", false} ||
           kept == Member{"locked", false};
}

} // namespace

void locateProblems(const SourceText& source, Problems& problems) {
    std::multimap<EntityId, Problem*> wanted;
    for (Problem& problem : problems) {
        if (problem.file.empty()) {
            problem.file = source.name();
            wanted.emplace(problem.entity, &problem);
        }
    }
    if (wanted.empty()) {
        return;
    }
    const auto root = readJson(source, [&](std::string_view key, const JsonNode& item) {
        const JsonNode* idNode = key == "entities" ? item.find("id") : nullptr;
        const auto* id = idNode ? idNode->value.as<std::string>() : nullptr;
        if (!id) {
            return true;
        }
        for (auto [entry, end] = wanted.equal_range(*id); entry != end; ++entry) {
            *entry->second =
                source.at(placeIn(item, item.find("components"), *entry->second), *entry->second);
        }
        const std::string inside = *id + "/";
        const JsonNode* overrides = item.find("overrides");
        for (auto entry = wanted.lower_bound(inside);
             entry != wanted.end() && entry->first.starts_with(inside); ++entry) {
            const JsonNode* components =
                overrides ? overrides->find(entry->first.substr(inside.size())) : nullptr;
            *entry->second = source.at(placeIn(item, components, *entry->second), *entry->second);
        }
        return true;
    });
    for (auto [entry, end] = wanted.equal_range({}); root && entry != end; ++entry) {
        if (const JsonNode* member = root->find(entry->second->field)) {
            *entry->second = source.at(member->keyOffset, *entry->second);
        }
    }
}

Problems unknownKeys(const Document& document) {
    Problems problems;
    const std::vector<std::string> known = topLevelKeys(document.kind);
    for (const Member& member : document.settings) {
        if (std::ranges::find(known, member.name) == known.end()) {
            problems.push_back(unknownKey("The file", member.name, known));
        }
    }
    for (const Layer& layer : document.layers) {
        for (Problem& problem : unknownKeysOf(layer)) {
            problem.field = "layers";
            problems.push_back(std::move(problem));
        }
    }
    for (const auto& [id, record] : document.entities) {
        for (const Member& member : record.unknown) {
            if (!isEntityDefault(member)) {
                problems.push_back(
                    unknownKey("An entity", member.name,
                               {"name", "parent", "prefab", "components", "overrides"}));
                problems.back().entity = id;
            }
        }
    }
    return problems;
}

} // namespace gantry
