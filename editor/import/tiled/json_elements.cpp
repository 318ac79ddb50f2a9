#include "editor/import/tiled/element.h"
#include "shared/format/json_reader.h"
#include "shared/format/json_writer.h"

#include <algorithm>
#include <map>

namespace gantry::tiled {
namespace {

/// The text of each list of cells, by the offset of its bracket.
using CellLists = std::map<std::size_t, std::string>;

/// Blanks out the lists of cells, which as nodes would take fifty times the room.
CellLists liftCells(std::string& text) {
    constexpr std::string_view key = "\"data\"";
    CellLists lists;
    for (std::size_t at = text.find(key); at != std::string::npos; at = text.find(key, at + 1)) {
        const std::size_t open = text.find_first_not_of(" \t\r\n:", at + key.size());
        if (open == std::string::npos || text[open] != '[') {
            continue;
        }
        const std::size_t close = text.find_first_not_of("0123456789, \t\r\n", open + 1);
        if (close != std::string::npos && text[close] == ']') {
            lists[open] = text.substr(open + 1, close - open - 1);
            const std::span inside = std::span(text).subspan(open + 1, close - open - 1);
            std::ranges::replace_if(inside, [](char letter) { return letter != '\n'; }, ' ');
        }
    }
    return lists;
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

class Translator {
public:
    Translator(const SourceText& source, const CellLists& cells)
        : source_(source), cells_(cells), file_(std::make_shared<const Path>(source.name())) {}

    Element element(std::string name, const JsonNode& node) const {
        Element made = at(std::move(name), node);
        for (const JsonNode& member : node.children) {
            if (member.key == "data" || member.key == "chunks") {
                addCells(made, node, member);
            } else if (member.isList() || member.isObject()) {
                addChildren(made, node, member);
            } else if (!member.value.isNull()) {
                addScalar(made, node, member);
            }
        }
        return made;
    }

private:
    Element at(std::string name, const JsonNode& node) const {
        const Problem place = source_.at(node.offset, {});
        return {.name = std::move(name), .file = file_, .line = place.line, .column = place.column};
    }

    void addScalar(Element& made, const JsonNode& owner, const JsonNode& member) const {
        const std::string& key = member.key;
        if (key == "image") {
            Element image = at("image", member);
            image.attributes = {{"source", textOf(member)},
                                {"width", textOf(owner, "imagewidth")},
                                {"height", textOf(owner, "imageheight")},
                                {"trans", textOf(owner, "transparentcolor")}};
            made.children.push_back(std::move(image));
        } else if (key == "ellipse" || key == "point" || key == "capsule") {
            if (member.value == Value(true)) {
                made.children.push_back(at(key, member));
            }
        } else if (key == "text") {
            made.text = textOf(member);
        } else {
            made.attributes.emplace_back(key, textOf(member));
        }
    }

    std::string cellText(const JsonNode& data) const {
        if (const auto lifted = cells_.find(data.offset); lifted != cells_.end()) {
            return lifted->second;
        }
        std::string text = data.isList() ? "" : textOf(data);
        for (const JsonNode& cell : data.children) {
            text += textOf(cell) + ',';
        }
        return text;
    }

    void addCells(Element& made, const JsonNode& owner, const JsonNode& member) const {
        if (made.name == "chunk") {
            made.text = cellText(member);
            return;
        }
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

    void addEach(Element& made, const std::string& name, const JsonNode& list) const {
        for (const JsonNode& item : list.children) {
            made.children.push_back(element(name, item));
        }
    }

    void addChildren(Element& made, const JsonNode& owner, const JsonNode& member) const {
        const std::string& key = member.key;
        if (key == "layers") {
            for (const JsonNode& layer : member.children) {
                const std::string type = textOf(layer, "type");
                made.children.push_back(
                    element(type == "tilelayer" || type.empty() ? "layer" : type, layer));
            }
        } else if (key == "tilesets" || key == "objects") {
            addEach(made, key.substr(0, key.size() - 1), member);
        } else if (key == "animation") {
            addEach(made.children.emplace_back(at(key, member)), "frame", member);
        } else if (key == "tiles" || key == "tileproperties") {
            addTiles(made, member);
        } else if (key == "properties") {
            made.children.push_back(properties(member, owner.find("propertytypes")));
        } else if (key == "polygon" || key == "polyline") {
            std::string points;
            for (const JsonNode& point : member.children) {
                points += textOf(point, "x") + ',' + textOf(point, "y") + ' ';
            }
            made.children.emplace_back(at(key, member)).attributes = {{"points", points}};
        } else if (member.isObject()) {
            made.children.push_back(element(key, member));
        } else if (!member.children.empty()) {
            made.children.push_back(at(key, member));
        }
    }

    /// Before Tiled 1.2 these were objects, with the ids as keys.
    void addTiles(Element& made, const JsonNode& tiles) const {
        for (const JsonNode& node : tiles.children) {
            Element tile = tiles.key == "tiles" ? element("tile", node) : at("tile", node);
            if (tiles.key == "tileproperties") {
                tile.children.push_back(properties(node, nullptr));
            }
            if (tiles.isObject()) {
                tile.attributes.emplace_back("id", node.key);
            }
            made.children.push_back(std::move(tile));
        }
    }

    /// A list of names, types and values, or an object of values, whose `types` may be given.
    Element properties(const JsonNode& node, const JsonNode* types) const {
        Element all = at("properties", node);
        for (const JsonNode& item : node.children) {
            if (node.isObject()) {
                all.children.push_back(
                    property(item.key, types ? textOf(*types, item.key) : "", item));
            } else if (const JsonNode* value = item.find("value")) {
                all.children.push_back(
                    property(textOf(item, "name"), textOf(item, "type"), *value));
            }
        }
        return all;
    }

    Element property(const std::string& name, const std::string& type,
                     const JsonNode& value) const {
        Element made = at("property", value);
        made.attributes = {{"name", name}, {"type", type.empty() ? typeOf(value) : type}};
        if (value.isObject()) {
            made.children.push_back(properties(value, nullptr));
        } else if (value.isList()) {
            for (const JsonNode& item : value.children) {
                const JsonNode* inner = item.find("value");
                made.children.push_back(property("", textOf(item, "type"), inner ? *inner : item));
            }
        } else {
            made.attributes.emplace_back("value", textOf(value));
        }
        return made;
    }

    const SourceText& source_;
    const CellLists& cells_;
    std::shared_ptr<const Path> file_;
};

/// Files from before Tiled 1.0 do not say.
std::string kindOf(const JsonNode& root) {
    if (root.find("layers") || root.find("orientation")) {
        return "map";
    }
    return root.find("tilewidth") ? "tileset" : textOf(root, "type");
}

} // namespace

Result<Element> parseJson(const Path& file, std::string bytes) {
    std::string text(SourceText(file.string(), std::move(bytes)).text());
    const CellLists cells = liftCells(text);
    if (static_cast<std::size_t>(std::ranges::count(text, ',')) > maxParts) {
        return fail(tooManyParts(file));
    }
    const SourceText source(file.string(), std::move(text));
    return readJson(source).map([&](const JsonNode& root) {
        return Translator(source, cells).element(kindOf(root), root);
    });
}

} // namespace gantry::tiled
