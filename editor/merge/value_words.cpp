#include "editor/merge/value_words.h"

#include "editor/merge/cell_runs.h"
#include "editor/merge/references.h"
#include "editor/model/layer_edits.h"
#include "shared/core/files.h"
#include "shared/core/text.h"
#include "shared/format/json_writer.h"

#include <fmt/format.h>

#include <algorithm>

namespace gantry {
namespace {

std::string shortened(std::string text) {
    std::size_t length = 160;
    if (text.size() <= length) {
        return text;
    }
    // Not in the middle of a letter.
    while ((static_cast<unsigned char>(text[length]) & 0xC0U) == 0x80U) {
        --length;
    }
    return text.substr(0, length) + "…";
}

/// `field` is null where nothing describes the value.
std::string plainWords(const Value& value, const Field* field, const Document& document) {
    std::vector<std::string> parts;
    if (const auto* text = value.as<std::string>()) {
        const bool isLink = field && field->kind == FieldKind::Entity;
        return text->empty() ? "None" : isLink ? nameOfEntity(document, *text) : *text;
    }
    if (const auto* flag = value.as<bool>()) {
        return *flag ? "On" : "Off";
    }
    if (const auto* items = value.as<ValueList>()) {
        const Field* each = field && field->kind == FieldKind::List ? &field->item() : nullptr;
        for (const Value& item : *items) {
            const std::string words = plainWords(item, each, document);
            parts.push_back(item.as<ValueList>() || item.as<Record>() ? "(" + words + ")" : words);
        }
    } else if (const auto* record = value.as<Record>()) {
        for (const auto& [name, inner] : *record) {
            const Field* part = field ? findField(field->parts, name) : nullptr;
            parts.push_back(lowerCase(toWords(name)) + " " + plainWords(inner, part, document));
        }
    } else {
        return toJson(value);
    }
    return parts.empty() ? "Empty" : fmt::to_string(fmt::join(parts, ", "));
}

std::string fieldWords(const FieldAddress& place, const Slot& value, const Document& document,
                       const Registry& registry) {
    const ComponentType* type = registry.find(place.component);
    if (place.depth == 1) {
        const Record* fields = value ? value->as<Record>() : nullptr;
        const Field whole{.kind = FieldKind::Record,
                          .parts = type ? type->fields : std::vector<Field>()};
        if (!fields) {
            return "Removed";
        }
        return fields->empty() ? "Kept" : "Kept, with " + plainWords(*fields, &whole, document);
    }
    const Field* field = type && place.depth == 2 ? findField(type->fields, place.field) : nullptr;
    const EntityRecord* entity = document.findEntity(place.entity);
    if (!value && (!field || !entity || !entity->prefab.empty())) {
        return field ? "As in the prefab" : "Not set";
    }
    const Value shown = value ? *value : field->defaultValue;
    const bool hasUnit = field && !field->notes.unit.empty() && shown.number();
    return plainWords(shown, field, document) + (hasUnit ? " " + field->notes.unit : "") +
           (value ? "" : " (the default)");
}

std::string contentWords(const Value& content) {
    constexpr std::array terrain{"Empty",      "Solid",  "One-way", "Slope right",
                                 "Slope left", "Ladder", "Hazard"};
    if (const auto* letter = content.as<std::string>()) {
        return terrain[static_cast<std::size_t>(
            cellFromLetter((*letter)[0]).value_or(Cell::Empty))];
    }
    std::vector<std::string> tiles;
    for (const Value& tile : content.as<ValueList>() ? *content.as<ValueList>() : ValueList()) {
        const auto* parts = tile.as<ValueList>();
        if (const auto* set =
                parts && parts->size() == 3 ? (*parts)[0].as<std::string>() : nullptr) {
            const std::string name = Path(set->substr(set->find(':') + 1)).stem().stem().string();
            tiles.push_back(fmt::format("Tile {} of {}{}", toJson((*parts)[1]), name,
                                        (*parts)[2] == "" ? "" : " (flipped)"));
        }
    }
    return tiles.empty() ? "Empty" : fmt::to_string(fmt::join(tiles, " + "));
}

std::string cellWords(const Value& runs) {
    std::map<std::string, int> counts;
    for (const CellRun& run : readRuns(runs)) {
        counts[contentWords(run.content)] += run.cells.size().x;
    }
    std::vector<std::string> parts;
    parts.reserve(counts.size());
    for (const auto& [content, count] : counts) {
        parts.push_back(counts.size() == 1 ? content : fmt::format("{} × {}", content, count));
    }
    return listed(std::move(parts));
}

} // namespace

std::string nameOfEntity(const Document& document, const EntityId& id) {
    const EntityId owner = ownerOf(document, id);
    if (owner.empty() || document.findEntity(owner)->name.empty()) {
        return id;
    }
    return document.findEntity(owner)->name + id.substr(owner.size());
}

std::string nameOfLayer(const Document& document, const LayerId& id) {
    return document.findLayer(id) ? document.findLayer(id)->label() : id;
}

std::string listed(std::vector<std::string> names) {
    constexpr std::size_t most = 4;
    if (const std::size_t count = names.size(); count > most) {
        names.resize(most - 1);
        names.push_back(fmt::format("{} more", count - names.size()));
    }
    if (names.size() < 2) {
        return names.empty() ? "" : names.front();
    }
    return fmt::format("{} and {}", fmt::join(names.begin(), names.end() - 1, ", "), names.back());
}

std::string valueWords(const Address& at, const Slot& value, const Document& document,
                       const Registry& registry) {
    if (const std::optional<FieldAddress> place = fieldAt(at)) {
        return shortened(fieldWords(*place, value, document, registry));
    }
    if (!value) {
        return "Not set";
    }
    if (at.front() == inCells) {
        return shortened(cellWords(*value));
    }
    if (at == Address{inLayers}) {
        std::vector<std::string> names = textsOf(*value).value_or(std::vector<std::string>());
        for (std::string& name : names) {
            name = nameOfLayer(document, name);
        }
        return shortened(fmt::to_string(fmt::join(names, ", ")));
    }
    return shortened(plainWords(*value, nullptr, document));
}

} // namespace gantry
