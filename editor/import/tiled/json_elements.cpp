#include "editor/import/map_json.h"
#include "editor/import/tiled/element.h"
#include "editor/import/tiled/vocabulary.h"
#include "shared/format/shape.h"

#include <fmt/format.h>

#include <algorithm>

namespace gantry::tiled {
namespace {

/// The `data` of a layer, however deep in groups, or of one of its chunks.
bool holdsTiledCells(JsonPath path) {
    if (path.size() < 2 || path.back() != "data") {
        return false;
    }
    const JsonPath layers = path.first(path.size() - (path[path.size() - 2] == "chunks" ? 2 : 1));
    return !layers.empty() && std::cmp_equal(std::ranges::count(layers, "layers"), layers.size());
}

std::string textOf(const JsonNode& node) {
    const auto* text = node.value.as<std::string>();
    return text ? *text : toJson(node.value);
}

std::string textOf(const JsonNode& object, std::string_view key) {
    const JsonNode* member = object.find(key);
    return member && !member->value.isNull() ? textOf(*member) : std::string();
}

std::string typeOf(const JsonNode& value) {
    if (value.isObject() || value.isList()) {
        return value.isList() ? "list" : "class";
    }
    if (value.value.as<bool>()) {
        return "bool";
    }
    return value.value.number() ? "float" : "string";
}

bool isOneOf(std::string_view word, std::initializer_list<std::string_view> words) {
    return std::ranges::find(words, word) != words.end();
}

/// Gives each key the meaning that it has in its owner, and no other.
class Translator {
public:
    Translator(const MapJson& json, const Warn& warn)
        : json_(json), warn_(warn), shape_(json.source),
          file_(std::make_shared<const Path>(json.source.name())) {}

    Result<Element> translate(std::string kind) {
        return shape_.result(element(std::move(kind), json_.root));
    }

private:
    Element at(std::string name, const JsonNode& node) const {
        const Problem place = json_.source.at(node.offset, {});
        return {.name = std::move(name), .file = file_, .line = place.line, .column = place.column};
    }

    Element element(std::string name, const JsonNode& node) {
        Element made = at(std::move(name), node);
        if (!shape_.isObject(node, "Each " + made.name)) {
            return made;
        }
        made.attributes.reserve(node.children.size());
        for (const JsonNode& member : node.children) {
            if (member.value.isNull()) {
                listNull(made, member);
            } else if (!addPart(made, node, member)) {
                checkKind(member, member.key, kindOfAttribute(made.name, member.key));
                made.attributes.emplace_back(member.key, textOf(member));
            }
        }
        if (made.name == "tileset") {
            addTiles(made, node);
        }
        return made;
    }

    void listNull(const Element& owner, const JsonNode& member) {
        const auto kind = kindOfAttribute(owner.name, member.key);
        if (kind == AttributeKind::Number || kind == AttributeKind::Flag) {
            warn_(json_.source.at(
                member.offset,
                {.message = fmt::format(R"("{}" is null, so its default is used.)", member.key)}));
        }
    }

    /// Whether a value in the wrong form can be made out is found when it is read.
    void checkKind(const JsonNode& node, std::string_view name, std::optional<AttributeKind> kind) {
        if (kind.value_or(AttributeKind::Any) == AttributeKind::Any) {
            return;
        }
        const bool wantsText = kind == AttributeKind::Text;
        const char* wanted = wantsText                     ? "text in quotes"
                             : kind == AttributeKind::Flag ? "true or false"
                                                           : "a number";
        if (node.isList() || node.isObject()) {
            shape_.refuse(node.offset, fmt::format(R"("{}" must be {}, not {}.)", name, wanted,
                                                   node.value.kindName()));
        } else if (wantsText != (node.value.as<std::string>() != nullptr)) {
            warn_(json_.source.at(
                node.offset,
                {.message = fmt::format(R"("{}" should be {}, and is read as such.)", name, wanted),
                 .remedy = wantsText ? "Put it in quotes." : "Take the quotes away."}));
        }
    }

    /// False for a member that is no child element in the XML form.
    bool addPart(Element& made, const JsonNode& owner, const JsonNode& member) {
        const std::string& key = member.key;
        if (key == "properties") {
            made.children.push_back(properties(member, owner.find("propertytypes")));
        } else if (key == "image" && isOneOf(made.name, {"tileset", "tile", "imagelayer"})) {
            addImage(made, owner, member);
        } else if (key == "layers" && isOneOf(made.name, {"map", "group"})) {
            addLayers(made, member);
        } else if ((key == "tilesets" && made.name == "map") ||
                   (key == "objects" && made.name == "objectgroup")) {
            addEach(made, key.substr(0, key.size() - 1), member);
        } else if (made.name == "layer" && isOneOf(key, {"data", "chunks"})) {
            addCells(made, owner, member);
        } else if (made.name == "chunk" && key == "data") {
            made.text = cellText(member);
        } else if (made.name == "tile" && key == "animation") {
            addEach(made.children.emplace_back(at(key, member)), "frame", member);
        } else if ((made.name == "tile" && key == "objectgroup") ||
                   (made.name == "tileset" && key == "tileoffset") ||
                   (made.name == "template" && isOneOf(key, {"tileset", "object"}))) {
            made.children.push_back(element(key, member));
        } else if (isOneOf(key,
                           {"wangsets", "terrains", "grid", "transformations", "editorsettings"})) {
            if (!member.children.empty()) {
                made.children.push_back(at(key, member));
            }
        } else {
            return made.name == "object" && addShape(made, member);
        }
        return true;
    }

    bool addShape(Element& object, const JsonNode& member) {
        const std::string& key = member.key;
        if (isOneOf(key, {"ellipse", "point", "capsule"})) {
            if (member.value == Value(true)) {
                object.children.push_back(at(key, member));
            } else if (member.value != Value(false)) {
                shape_.refuse(member.offset, fmt::format(R"("{}" must be true or false.)", key));
            }
        } else if (isOneOf(key, {"polygon", "polyline"})) {
            object.children.emplace_back(at(key, member)).attributes = {{"points", points(member)}};
        } else if (key == "text") {
            object.children.emplace_back(at(key, member)).text =
                member.isObject() ? textOf(member, "text") : shape_.text(member);
        } else {
            return false;
        }
        return true;
    }

    std::string points(const JsonNode& list) {
        std::string text;
        for (const JsonNode& point : itemsOf(list)) {
            for (const char* axis : {"x", "y"}) {
                const JsonNode* number = point.find(axis);
                if (!number || number->value.isNull()) {
                    shape_.refuse(point.offset, R"(Each point needs an "x" and a "y".)");
                    return {};
                }
                checkKind(*number, axis, AttributeKind::Number);
            }
            text += textOf(point, "x") + ',' + textOf(point, "y") + ' ';
        }
        return text;
    }

    void addImage(Element& made, const JsonNode& owner, const JsonNode& member) {
        made.children.emplace_back(at("image", member)).attributes = {
            {"source", shape_.text(member)},
            {"width", textOf(owner, "imagewidth")},
            {"height", textOf(owner, "imageheight")},
            {"trans", textOf(owner, "transparentcolor")}};
    }

    void addLayers(Element& made, const JsonNode& list) {
        for (const JsonNode& layer : itemsOf(list)) {
            const std::string type = textOf(layer, "type");
            if (type == "tilelayer" || type.empty()) {
                made.children.push_back(element("layer", layer));
            } else if (isOneOf(type, {"objectgroup", "imagelayer", "group"})) {
                made.children.push_back(element(type, layer));
            } else {
                warn_(json_.source.at(
                    layer.offset,
                    {.message = fmt::format(R"(The layer "{}" is of the unknown type "{:.40}", )"
                                            "and is left out.",
                                            textOf(layer, "name"), type)}));
            }
        }
    }

    std::string cellText(const JsonNode& data) {
        if (const std::string* lifted = json_.cellsOf(data)) {
            return *lifted;
        }
        if (const auto* packed = data.value.as<std::string>()) {
            return *packed;
        }
        std::string text;
        for (const JsonNode& cell : itemsOf(data)) {
            checkKind(cell, "data", AttributeKind::Number);
            text += textOf(cell) + ',';
        }
        return text;
    }

    void addCells(Element& made, const JsonNode& owner, const JsonNode& member) {
        Element data = at("data", member);
        data.attributes = {{"encoding", textOf(owner, "encoding")},
                           {"compression", textOf(owner, "compression")}};
        if (member.key == "chunks") {
            addEach(data, "chunk", member);
        } else {
            data.text = cellText(member);
        }
        made.children.push_back(std::move(data));
    }

    std::span<const JsonNode> itemsOf(const JsonNode& list) {
        return shape_.isList(list) ? list.children : std::span<const JsonNode>();
    }

    /// Of what is a list now, and was an object before Tiled 1.2.
    std::span<const JsonNode> entriesOf(const JsonNode* node) {
        if (!node || node->value.isNull()) {
            return {};
        }
        return node->isObject() ? node->children : itemsOf(*node);
    }

    void addEach(Element& made, const std::string& name, const JsonNode& list) {
        for (const JsonNode& item : itemsOf(list)) {
            made.children.push_back(element(name, item));
        }
    }

    /// The old form has ids as keys, and the tiles' properties and their types apart from them.
    void addTiles(Element& made, const JsonNode& tileset) {
        std::map<std::string, Element> byKey;
        if (const JsonNode* tiles = tileset.find("tiles"); tiles && tiles->isList()) {
            addEach(made, "tile", *tiles);
        } else {
            for (const JsonNode& node : entriesOf(tiles)) {
                byKey[node.key] = element("tile", node);
            }
        }
        std::map<std::string, const JsonNode*> types;
        for (const JsonNode& node : entriesOf(tileset.find("tilepropertytypes"))) {
            types[node.key] = &node;
        }
        for (const JsonNode& node : entriesOf(tileset.find("tileproperties"))) {
            Element& tile = byKey.try_emplace(node.key, at("tile", node)).first->second;
            tile.children.push_back(properties(node, types[node.key]));
        }
        for (auto& [id, tile] : byKey) {
            tile.attributes.emplace_back("id", id);
            made.children.push_back(std::move(tile));
        }
    }

    /// A list of names, types and values, or an object of values, whose `types` may be given.
    Element properties(const JsonNode& node, const JsonNode* types) {
        Element all = at("properties", node);
        for (const JsonNode& item : entriesOf(&node)) {
            if (node.isList()) {
                all.children.push_back(described("property", item));
                continue;
            }
            Element& made = all.children.emplace_back(at("property", item));
            made.attributes = {{"name", item.key}};
            setValue(made, types ? textOf(*types, item.key) : "", item);
        }
        return all;
    }

    /// A property or a list's item, from an object with its type and its value.
    Element described(std::string name, const JsonNode& node) {
        Element made = element(std::move(name), node);
        std::erase_if(made.attributes, [](const auto& attribute) {
            return attribute.first == "type" || attribute.first == "value";
        });
        if (const JsonNode* value = node.find("value")) {
            const std::string type = textOf(node, "type");
            if (isOneOf(type, {"int", "float", "object", "bool"})) {
                checkKind(*value, made.get("name"),
                          type == "bool" ? AttributeKind::Flag : AttributeKind::Number);
            }
            setValue(made, type, *value);
        }
        return made;
    }

    void setValue(Element& made, const std::string& type, const JsonNode& value) {
        const bool isWhole = value.isObject() || value.isList();
        made.attributes.emplace_back("type", type.empty() || isWhole ? typeOf(value) : type);
        if (value.isObject()) {
            made.children.push_back(properties(value, nullptr));
        } else if (!isWhole) {
            made.attributes.emplace_back("value", textOf(value));
        } else {
            for (const JsonNode& item : value.children) {
                if (item.find("type") && item.find("value")) {
                    made.children.push_back(described("item", item));
                } else {
                    setValue(made.children.emplace_back(at("item", item)), "", item);
                }
            }
        }
    }

    const MapJson& json_;
    const Warn& warn_;
    Shape shape_;
    std::shared_ptr<const Path> file_;
};

/// Files from before Tiled 1.0 do not say.
std::string kindOf(const JsonNode& root) {
    if (root.find("layers") || root.find("orientation")) {
        return "map";
    }
    if (root.find("tilewidth")) {
        return "tileset";
    }
    const std::string type = textOf(root, "type");
    return type.empty() ? "file" : type;
}

} // namespace

Result<Element> parseJson(const Path& file, std::string bytes, const Warn& warn) {
    return readMapJson(file, std::move(bytes), holdsTiledCells).and_then([&](const MapJson& json) {
        return Translator(json, warn).translate(kindOf(json.root));
    });
}

} // namespace gantry::tiled
