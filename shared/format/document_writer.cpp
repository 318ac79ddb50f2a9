#include "shared/document/conflicts_key.h"
#include "shared/format/document_file.h"
#include "shared/format/document_formats.h"
#include "shared/format/document_stream.h"
#include "shared/format/layer_keys.h"
#include "shared/format/terrain_blocks.h"
#include "shared/format/tile_blocks.h"

namespace gantry {
namespace {

void writeIfSet(JsonWriter& writer, std::string_view key, std::string_view text) {
    if (!text.empty()) {
        writer.member(key, std::string(text));
    }
}

bool isTable(const Member& field) {
    const auto* rows = field.value.as<ValueList>();
    return rows && !rows->empty() && rows->front().as<Record>();
}

/// On one line, unless it holds a list of records, whose rows then get a line each.
void writeComponent(JsonWriter& writer, std::string_view name, const Value& component) {
    const auto* fields = component.as<Record>();
    if (!fields || std::ranges::none_of(*fields, isTable)) {
        writer.member(name, component);
        return;
    }
    writer.openObject(name);
    for (const Member& field : *fields) {
        if (isTable(field)) {
            writeList(writer, field.name, *field.value.as<ValueList>());
        } else {
            writer.member(field.name, field.value);
        }
    }
    writer.close();
}

/// Transform goes last. Nearly every entity has one, so it takes the line without a comma, and
/// adding or removing another component touches no line but its own.
void writeComponents(JsonWriter& writer, std::string_view key, const Record& components) {
    constexpr std::string_view last = "Transform";
    writer.openObject(key);
    for (const auto& [name, fields] : components) {
        if (name != last) {
            writeComponent(writer, name, fields);
        }
    }
    if (const Value* transform = components.find(last)) {
        writer.member(last, *transform);
    }
    writer.close();
}

void writeEntity(JsonWriter& writer, const EntityId& id, const EntityRecord& record) {
    writer.openObject();
    writer.member("id", id);
    writeIfSet(writer, "name", record.name);
    writeIfSet(writer, "parent", record.parent);
    writeIfSet(writer, "prefab", record.prefab);
    // A key that was unusable or had its default was kept as unknown, and gives way once it is set.
    Record extras = record.unknown;
    if (record.order != 0) {
        extras.set("order", record.order);
    }
    if (record.hidden) {
        extras.set("hidden", true);
    }
    if (record.locked) {
        extras.set("locked", true);
    }
    writer.members(extras);
    if (!record.overrides.empty()) {
        writer.openObject("overrides");
        for (const auto& [path, components] : record.overrides) {
            writeComponents(writer, path, *components.as<Record>());
        }
        writer.close();
    }
    writeComponents(writer, "components", record.components);
    writer.close();
}

void writeLayer(JsonWriter& writer, const Layer& layer, const Document& document) {
    writer.openObject();
    writer.member("id", layer.id);
    writeIfSet(writer, "name", layer.name);
    writer.member("kind", layer.kind);
    if (layer.depth != 0) {
        writer.member("depth", layer.depth);
    }
    writer.members(layerKeysOf(layer));
    if (layer.isTerrain()) {
        writeBlocks(document.cellsOf(layer.id), writer);
    } else if (layer.isArt()) {
        writeTileBlocks(document.tilesOf(layer.id), writer);
    }
    writer.close();
}

void writeDocumentKeys(const Document& document, JsonWriter& writer) {
    for (const Member& setting : document.settings) {
        if (listsConflicts(setting)) {
            writeList(writer, setting.name, *setting.value.as<ValueList>());
        } else {
            writer.member(setting.name, setting.value);
        }
    }
    if (document.kind == DocumentKind::Level || !document.layers.empty()) {
        writer.openList("layers");
        for (const Layer& layer : document.layers) {
            writeLayer(writer, layer, document);
        }
        writer.close();
    }
    if (holdsEntities(document.kind)) {
        writer.openList("entities");
        for (const auto& [id, record] : document.entities) {
            writeEntity(writer, id, record);
        }
        writer.close();
    }
}

} // namespace

std::string writeDocument(const Document& document) {
    return writeFileOf(formatOf(document.kind),
                       [&](JsonWriter& writer) { writeDocumentKeys(document, writer); });
}

Result<std::string> writeReadableDocument(const Document& document) {
    std::string text = writeDocument(document);
    if (const auto read = readDocument(SourceText({}, text), document.kind); !read) {
        return fail({.message = "It was not saved, since it could not have been opened again. " +
                                read.error().message,
                     .remedy = "Undo the edit that did this."});
    }
    return text;
}

void streamDocument(const Document& document, const JsonWriter::Spill& spill) {
    spill(writeFileOf(
        formatOf(document.kind), [&](JsonWriter& writer) { writeDocumentKeys(document, writer); },
        JsonWriter(spill)));
}

} // namespace gantry
