#include "shared/core/units.h"
#include "shared/format/document_file.h"
#include "shared/format/document_formats.h"
#include "shared/format/layer_keys.h"
#include "shared/format/terrain_blocks.h"
#include "shared/format/tile_blocks.h"

#include <fmt/format.h>

namespace gantry {
namespace {

class DocumentReader {
public:
    DocumentReader(const SourceText& source, DocumentKind kind)
        : source_(source), shape_(source), document_{.kind = kind} {}

    Result<ReadDocument> run() {
        auto root = readJson(source_, [this](std::string_view key, JsonNode& item) {
            return isListed(key) && takeItem(key, item);
        });
        if (!root) {
            return fail(root.error());
        }
        shape_.takeHeader(*root, formatOf(document_.kind));
        for (JsonNode& member : root->children) {
            if (isListed(member.key)) {
                shape_.isList(member);
            } else if (member.key != "name") {
                document_.settings.set(member.key, member.takeValue());
            } else if (std::string name = shape_.optionalText(member); !name.empty()) {
                document_.settings.set("name", std::move(name));
            }
        }
        if (const auto comment = source_.firstComment()) {
            shape_.warn(*comment, "The file has comments, which saving will drop.",
                        "Put notes in a key of your own, which is kept.");
        }
        return shape_.result(ReadDocument{std::move(document_), shape_.warnings()});
    }

private:
    bool isListed(std::string_view key) const {
        return holdsEntities(document_.kind) && (key == "entities" || key == "layers");
    }

    bool takeItem(std::string_view key, JsonNode& item) {
        if (key == "entities" && shape_.isObject(item, "An entity")) {
            readEntity(item);
        } else if (key == "layers" && shape_.isObject(item, "A layer")) {
            readLayer(item);
        }
        return true;
    }

    template <class IsTaken>
    std::string readId(const JsonNode& object, std::string_view noun, IsTaken isTaken) {
        const JsonNode* node = object.find("id");
        std::string id = node ? shape_.text(*node) : std::string();
        const std::size_t offset = node ? node->offset : object.offset;
        if (id.empty()) {
            shape_.refuse(offset, fmt::format("This {} has no \"id\".", noun),
                          "Give it any text that is unique.");
        } else if (isTaken(id)) {
            shape_.refuse(offset, fmt::format("An earlier {} already has the id \"{}\".", noun, id),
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
            return document_.findEntity(other) != nullptr;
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
                blockKeys = readBlocks(member, document_.terrain[layer.id], shape_);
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

    const SourceText& source_;
    Shape shape_;
    Document document_;
    std::size_t artPlanes_ = 0;
};

} // namespace

Result<ReadDocument> readDocument(const SourceText& source, DocumentKind kind) {
    return DocumentReader(source, kind).run();
}

DocumentKind kindOfFile(const Path& file) {
    const std::string name = file.filename().string();
    if (name.ends_with(".component.json")) {
        return DocumentKind::Component;
    }
    return name.ends_with(".prefab.json") ? DocumentKind::Prefab : DocumentKind::Level;
}

} // namespace gantry
