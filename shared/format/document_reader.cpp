#include "shared/core/units.h"
#include "shared/document/document_limits.h"
#include "shared/format/document_file.h"
#include "shared/format/document_formats.h"
#include "shared/format/document_stream.h"
#include "shared/format/json_stream.h"
#include "shared/format/layer_keys.h"
#include "shared/format/terrain_blocks.h"
#include "shared/format/tile_blocks.h"

#include <fmt/format.h>

namespace gantry {
namespace {

class DocumentReader {
public:
    DocumentReader(const SourceText& source, DocumentKind kind)
        : shape_(source), document_{.kind = kind} {}

    /// Takes the entities and the layers, while the text is parsed.
    ItemSink sink() {
        return [this](std::string_view key, JsonNode& item) {
            return isListed(key) && takeItem(key, item);
        };
    }

    Result<ReadDocument> finish(JsonNode root) {
        shape_.takeHeader(root, formatOf(document_.kind));
        for (JsonNode& member : root.children) {
            if (isListed(member.key)) {
                shape_.isList(member);
            } else if (member.key != "name") {
                document_.settings.set(member.key, member.takeValue());
            } else if (std::string name = shape_.optionalText(member); !name.empty()) {
                document_.settings.set("name", std::move(name));
            }
        }
        shape_.warnOfComments();
        return shape_.result(ReadDocument{std::move(document_), shape_.warnings()});
    }

private:
    bool isListed(std::string_view key) const {
        return holdsEntities(document_.kind) && (key == "entities" || key == "layers");
    }

    bool takeItem(std::string_view key, JsonNode& item) {
        if (shape_.failure()) {
            return true; // The rest is parsed only for the header, and for broken JSON.
        }
        if (key == "entities" && shape_.isObject(item, "An entity")) {
            readEntity(item);
        } else if (key == "layers" && shape_.isObject(item, "A layer")) {
            readLayer(item);
        }
        if (document_.entities.size() > maxLevelEntities) {
            shape_.refuse(item.offset, tooManyEntities());
        } else if (document_.layers.size() > maxLayers) {
            shape_.refuse(item.offset, tooManyLayers());
        }
        return true;
    }

    template <class IsTaken>
    std::string readId(const JsonNode& object, std::string_view noun, IsTaken isTaken) {
        const JsonNode* node = object.find("id");
        std::string id = node ? shape_.text(*node) : std::string();
        if (id.empty()) {
            shape_.refuseMissing(object, "id", fmt::format("This {} has no \"id\".", noun),
                                 "Give it any text that is unique.");
        } else if (isTaken(id)) {
            shape_.refuse(node->offset,
                          fmt::format("An earlier {} already has the id \"{}\".", noun, id),
                          "Give this one another.");
        }
        return id;
    }

    Record readComponents(JsonNode& node) {
        if (node.value.isNull() || !shape_.isObject(node)) {
            return {};
        }
        for (const JsonNode& component : node.children) {
            if (!component.value.isNull()) {
                shape_.isObject(component);
            }
        }
        return std::move(*node.takeValue().as<Record>());
    }

    void readEntity(JsonNode& node) {
        const EntityId id = readId(node, "entity", [&](const EntityId& other) {
            // A saved file has its ids in order, so a look at the last spares a search.
            return !document_.entities.empty() && other <= document_.entities.rbegin()->first &&
                   document_.entities.contains(other);
        });
        EntityRecord record;
        for (JsonNode& member : node.children) {
            if (member.key == "name") {
                record.name = shape_.optionalText(member);
            } else if (member.key == "parent") {
                record.parent = shape_.optionalText(member);
            } else if (member.key == "prefab") {
                record.prefab = shape_.optionalText(member);
            } else if (member.key == "order" && member.value.number().value_or(0) != 0) {
                record.order = member.value.number().value_or(0);
            } else if (member.key == "hidden" && member.value == Value(true)) {
                record.hidden = true;
            } else if (member.key == "locked" && member.value == Value(true)) {
                record.locked = true;
            } else if (member.key == "components") {
                record.components = readComponents(member);
            } else if (member.key == "overrides" && shape_.isObject(member)) {
                for (JsonNode& child : member.children) {
                    record.overrides.set(child.key, readComponents(child));
                }
            } else if (member.key != "id") {
                record.unknown.set(member.key, member.takeValue());
            }
        }
        document_.entities.emplace_hint(document_.entities.end(), id, std::move(record));
    }

    void readLayer(JsonNode& node) {
        Layer layer{.id = readId(node, "layer", [&](const LayerId& other) {
                        return document_.findLayer(other) != nullptr;
                    })};
        if (const JsonNode* kind = node.find("kind")) {
            layer.kind = shape_.text(*kind);
        }
        ValueList blockKeys;
        for (JsonNode& member : node.children) {
            if (member.key == "name") {
                layer.name = shape_.optionalText(member);
            } else if (member.key == "depth") {
                layer.depth = shape_.number(member, -worldReach, worldReach);
            } else if (member.key == "blocks" && layer.isTerrain()) {
                blockKeys = readBlocks(member, document_.terrain[layer.id], terrainChunks_, shape_);
            } else if (member.key == "tileBlocks" && layer.isArt()) {
                blockKeys = readTileBlocks(member, document_.art[layer.id], artPlanes_, shape_);
            } else if (member.key != "id" && member.key != "kind") {
                layer.unknown.set(member.key, member.takeValue());
            }
        }
        adoptLayerKeys(layer);
        if (!blockKeys.empty()) {
            keepBlockKeys(layer, std::move(blockKeys));
        }
        document_.layers.push_back(std::move(layer));
    }

    static void keepBlockKeys(Layer& layer, ValueList keys) {
        if (const Value* earlier = layer.unknown.find("blockKeys")) {
            const ValueList kept =
                earlier->as<ValueList>() ? *earlier->as<ValueList>() : ValueList(1, *earlier);
            keys.insert(keys.begin(), kept.begin(), kept.end());
        }
        layer.unknown.set("blockKeys", std::move(keys));
    }

    Shape shape_;
    Document document_;
    std::size_t terrainChunks_ = 0;
    std::size_t artPlanes_ = 0;
};

/// A message needs the text for its line and column, so this gives nothing if there is one.
std::optional<ReadDocument> streamFaultless(const Path& file, DocumentKind kind) {
    const SourceText none({}, {});
    DocumentReader reader(none, kind);
    std::optional<JsonNode> root = streamJson(file, reader.sink());
    if (!root) {
        return std::nullopt;
    }
    Result<ReadDocument> read = reader.finish(std::move(*root));
    return read && read->warnings.empty() ? std::optional(std::move(*read)) : std::nullopt;
}

} // namespace

Result<ReadDocument> readDocument(const SourceText& source, DocumentKind kind) {
    DocumentReader reader(source, kind);
    return readJson(source, reader.sink())
        .and_then(std::bind_front(&DocumentReader::finish, &reader));
}

Result<ReadDocument> loadDocument(const Path& file, DocumentKind kind) {
    if (std::optional<ReadDocument> read = streamFaultless(file, kind)) {
        return std::move(*read);
    }
    return SourceText::read(file).and_then(
        [&](const SourceText& source) { return readDocument(source, kind); });
}

DocumentKind kindOfFile(const Path& file) {
    const std::string name = file.filename().string();
    if (name.ends_with(".component.json")) {
        return DocumentKind::Component;
    }
    return name.ends_with(".prefab.json") ? DocumentKind::Prefab : DocumentKind::Level;
}

} // namespace gantry
