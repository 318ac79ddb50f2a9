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
#include <map>
#include <utility>

namespace gantry {
namespace {

/// The rule of a problem with one key of a layer, whose suggestion is `layer/key`.
constexpr std::string_view layerKeyRule = "layer-key";

/// The offset of the most exact part of `entity` that `problem` names and the file has.
std::size_t placeIn(const JsonNode& entity, const JsonNode* components, const Problem& problem) {
    const JsonNode* holder = problem.component.empty() ? &entity : nullptr;
    if (components && !holder) {
        holder = components->find(problem.component);
    }
    std::string_view key = problem.field;
    if (problem.rule == rules::badParent) {
        key = "parent";
    } else if (problem.rule == rules::orphanedOverride && entity.find("overrides")) {
        holder = entity.find("overrides");
        key = problem.suggestion;
    }
    if (const JsonNode* field = holder ? holder->find(key) : nullptr) {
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
    const std::string owner =
        fmt::format("The layer \"{}\"", layer.name.empty() ? layer.id : layer.name);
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

/// Finds the places of problems in a file, one entity or layer at a time.
class Locator {
public:
    Locator(const SourceText& source, Problems& problems) : source_(source) {
        for (Problem& problem : problems) {
            if (!problem.file.empty()) {
                continue;
            }
            problem.file = source.name();
            if (problem.rule == layerKeyRule) {
                byLayerKey_.emplace(problem.suggestion, &problem);
            } else {
                byEntity_.emplace(problem.entity, &problem);
            }
        }
    }

    void run() {
        if (byEntity_.empty() && byLayerKey_.empty()) {
            return;
        }
        const auto root = readJson(source_, [this](std::string_view key, const JsonNode& item) {
            const JsonNode* idNode = item.find("id");
            const auto* id = idNode ? idNode->value.as<std::string>() : nullptr;
            if (id && key == "entities") {
                visitEntity(*id, item);
            } else if (id && key == "layers") {
                visitLayer(*id, item);
            }
            return true;
        });
        if (root) {
            visitRoot(*root);
        }
    }

private:
    void place(Problem& problem, std::size_t offset) const {
        problem = source_.at(offset, std::move(problem));
    }

    void visitEntity(const EntityId& id, const JsonNode& item) const {
        for (auto [entry, end] = byEntity_.equal_range(id); entry != end; ++entry) {
            place(*entry->second, placeIn(item, item.find("components"), *entry->second));
        }
        const std::string inside = id + "/";
        const JsonNode* overrides = item.find("overrides");
        for (auto entry = byEntity_.lower_bound(inside);
             entry != byEntity_.end() && entry->first.starts_with(inside); ++entry) {
            const JsonNode* components =
                overrides ? overrides->find(entry->first.substr(inside.size())) : nullptr;
            place(*entry->second, placeIn(item, components, *entry->second));
        }
    }

    void visitLayer(const LayerId& id, const JsonNode& item) const {
        for (auto [entry, end] = byLayerKey_.equal_range(id + "/blockKeys"); entry != end;
             ++entry) {
            place(*entry->second, item.offset); // Reading may have made this key.
        }
        for (const JsonNode& member : item.children) {
            for (auto [entry, end] = byLayerKey_.equal_range(id + "/" + member.key); entry != end;
                 ++entry) {
                place(*entry->second, member.keyOffset);
            }
        }
    }

    void visitRoot(const JsonNode& root) const {
        for (auto [entry, end] = byEntity_.equal_range({}); entry != end; ++entry) {
            Problem& problem = *entry->second;
            // Only a shared component has a component that is no entity's.
            const JsonNode* holder = problem.component.empty() ? &root : root.find("values");
            if (const JsonNode* member = holder ? holder->find(problem.field) : nullptr) {
                place(problem, member->keyOffset);
            }
        }
    }

    const SourceText& source_;
    std::multimap<EntityId, Problem*> byEntity_;
    std::multimap<std::string, Problem*> byLayerKey_;
};

} // namespace

void locateProblems(const SourceText& source, Problems& problems) {
    Locator(source, problems).run();
}

Problems unknownKeys(const Document& document) {
    Problems problems;
    const std::vector<std::string> known = topLevelKeys(document.kind);
    for (const Member& member : document.settings) {
        if (member.name == schemaKey) {
            continue;
        }
        if (listsConflicts(member)) {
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
            problem.rule = layerKeyRule;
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
