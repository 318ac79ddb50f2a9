#include "shared/core/rules.h"
#include "shared/core/text.h"
#include "shared/document/conflicts_key.h"
#include "shared/document/environment.h"
#include "shared/format/document_file.h"
#include "shared/format/json_reader.h"
#include "shared/format/json_writer.h"
#include "shared/format/layer_keys.h"
#include "shared/format/shape.h"
#include "shared/schema/field.h"
#include "shared/schema/quoting.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace gantry {
namespace {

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

Problem unusableKey(std::string_view owner, const std::string& key, std::string_view need,
                    const std::string& guess) {
    return {.message =
                fmt::format("{} cannot use its \"{}\"; it is kept but does nothing.", owner, key),
            .remedy = guess.empty() ? fmt::format("Make it {}.", need) : guess,
            .severity = Severity::Warning,
            .field = key};
}

/// The need that a key of the file itself does not meet, among those that no field describes.
std::optional<std::string_view> unmetNeedOfFile(const Member& member) {
    if (member.name == "values" && !member.value.as<Record>()) {
        return "an object in { }";
    }
    const bool isText = member.name == "group" || member.name == "help";
    return isText && !member.value.as<std::string>() ? std::optional("text in quotes")
                                                     : std::nullopt;
}

/// What the text in `value` would be without its quotes, in a list too.
Value unquoted(Value value) {
    if (auto* items = value.as<ValueList>()) {
        std::ranges::transform(*items, items->begin(), unquoted);
    } else if (const auto* text = value.as<std::string>()) {
        const auto inner = readJson(SourceText({}, *text));
        return inner && inner->children.empty() ? inner->value : value;
    }
    return value;
}

/// Empty unless quotes are all that is wrong with the layer's key.
std::string guessFor(const Layer& layer, const Member& kept) {
    const Member meant{kept.name, unquoted(kept.value)};
    return unmetNeedOf(layer, meant)
               ? ""
               : fmt::format("Did you mean {}, without quotes?", toJson(meant.value));
}

Problems unknownKeysOf(const Layer& layer) {
    const std::string owner = fmt::format("The layer \"{}\"", layer.label());
    if (!layer.isTerrain() && !layer.isArt()) {
        return {{.message =
                     fmt::format("{} is of the unknown kind \"{}\"; it is kept but does nothing.",
                                 owner, layer.kind),
                 .remedy = didYouMean(layer.kind,
                                      std::array{std::string(terrainKind), std::string(artKind)}),
                 .severity = Severity::Warning,
                 .field = "kind"}};
    }
    Problems problems;
    const std::vector<std::string> known = layerKeyNames(layer);
    for (const Member& member : layer.unknown) {
        if (const auto need = unmetNeedOf(layer, member)) {
            problems.push_back(unusableKey(owner, member.name, *need, guessFor(layer, member)));
        } else if (std::ranges::find(known, member.name) == known.end()) {
            problems.push_back(unknownKey(owner, member.name, known));
        }
    }
    return problems;
}

/// Nothing for a key that only repeats its default, which is kept as it was written.
std::optional<Problem> keptKeyOfEntity(const Member& kept) {
    const auto& [key, value] = kept;
    if (key == "order") {
        return value.number() ? std::nullopt
                              : std::optional(unusableKey("An entity", key, "a number",
                                                          unquotedNumber(value)));
    }
    if (key == "hidden" || key == "locked") {
        return value.as<bool>() ? std::nullopt
                                : std::optional(unusableKey("An entity", key, "true or false",
                                                            unquotedFlag(value)));
    }
    return unknownKey(
        "An entity", key,
        {"name", "parent", "prefab", "components", "overrides", "order", "hidden", "locked"});
}

} // namespace

Problems unknownKeys(const Document& document) {
    Problems problems;
    const std::vector<std::string> known = topLevelKeys(document.kind);
    for (const Member& member : document.settings) {
        if (member.name == schemaKey || listsConflicts(member)) {
            continue;
        }
        if (std::ranges::find(known, member.name) == known.end()) {
            problems.push_back(unknownKey("The file", member.name, known));
        } else if (const auto need = unmetNeedOfFile(member)) {
            problems.push_back(unusableKey("The file", member.name, *need, {}));
        }
    }
    for (const Layer& layer : document.layers) {
        for (Problem& problem : unknownKeysOf(layer)) {
            problem.rule = rules::layerKey;
            problem.suggestion = layer.id + "/" + std::exchange(problem.field, "layers");
            problems.push_back(std::move(problem));
        }
    }
    for (const auto& [id, record] : document.entities) {
        for (const Member& member : record.unknown) {
            if (auto problem = keptKeyOfEntity(member)) {
                problem->entity = id;
                problems.push_back(std::move(*problem));
            }
        }
    }
    return problems;
}

} // namespace gantry
