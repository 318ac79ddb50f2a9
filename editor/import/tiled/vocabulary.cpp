#include "editor/import/tiled/vocabulary.h"

#include "shared/core/text.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <map>
#include <ranges>
#include <set>

namespace gantry::tiled {
namespace {

/// Each has words with spaces between. An element that is in several rows has all their words.
struct Words {
    std::string_view elements;
    std::string_view numbers;
    std::string_view flags;
    std::string_view texts;
    std::string_view anything;
    std::string_view once; ///< Children.
    std::string_view many;
};

// The JSON form adds attributes of its own. A child with no row is not looked into.
constexpr std::array<Words, 21> wordTable{{
    {.elements = "map tileset template",
     .texts = "type class",
     .anything = "version tiledversion schemaLocation $schema"},
    {.elements = "map tileset tile layer objectgroup imagelayer group object",
     .anything = "propertytypes",
     .once = "properties"},
    {.elements = "map group", .many = "layer objectgroup imagelayer group"},
    {.elements = "map",
     .numbers = "width height tilewidth tileheight parallaxoriginx parallaxoriginy nextlayerid "
                "nextobjectid compressionlevel hexsidelength skewx skewy",
     .flags = "infinite",
     .texts = "orientation renderorder backgroundcolor staggeraxis staggerindex",
     .once = "editorsettings",
     .many = "tileset"},
    {.elements = "tileset",
     .numbers = "firstgid tilewidth tileheight spacing margin tilecount columns",
     .texts = "source name objectalignment tilerendersize fillmode backgroundcolor",
     .anything = "tiles tileproperties tilepropertytypes",
     .once = "tileoffset grid terraintypes terrains wangsets transformations editorsettings",
     .many = "tile"},
    {.elements = "tileset tile imagelayer",
     .numbers = "imagewidth imageheight",
     .texts = "transparentcolor",
     .once = "image"},
    {.elements = "tile",
     .numbers = "id probability x y width height",
     .texts = "type class",
     .anything = "terrain",
     .once = "objectgroup animation"},
    {.elements = "tileoffset", .numbers = "x y"},
    {.elements = "image",
     .numbers = "id width height",
     .texts = "source format trans",
     .once = "data"},
    {.elements = "animation", .many = "frame"},
    {.elements = "frame", .numbers = "tileid duration"},
    {.elements = "layer objectgroup imagelayer group",
     .numbers = "id x y width height opacity offsetx offsety parallaxx parallaxy",
     .flags = "visible locked",
     .texts = "name type class tintcolor mode"},
    {.elements = "layer",
     .numbers = "startx starty",
     .texts = "encoding compression",
     .once = "data"},
    {.elements = "data", .texts = "encoding compression", .many = "chunk"},
    {.elements = "chunk", .numbers = "x y width height"},
    {.elements = "objectgroup", .texts = "color draworder", .many = "object"},
    {.elements = "imagelayer", .flags = "repeatx repeaty"},
    {.elements = "object",
     .numbers = "id x y width height rotation opacity gid",
     .flags = "visible",
     .texts = "name type class template",
     .once = "ellipse capsule point polygon polyline text"},
    {.elements = "template", .once = "tileset object"},
    {.elements = "properties", .many = "property"},
    {.elements = "property item",
     .texts = "name type propertytype",
     .anything = "value",
     .once = "properties",
     .many = "item"},
}};

struct Terms {
    std::map<std::string, AttributeKind, std::less<>> attributes;
    std::map<std::string, bool, std::less<>> children; ///< Whether each may come again.
};

std::vector<std::string> wordsIn(std::string_view text) {
    std::vector<std::string> words;
    for (const auto word : std::views::split(text, ' ')) {
        words.emplace_back(word.begin(), word.end());
    }
    return words;
}

void learn(Terms& terms, const Words& words) {
    for (const auto& [list, kind] : {std::pair{words.numbers, AttributeKind::Number},
                                     {words.flags, AttributeKind::Flag},
                                     {words.texts, AttributeKind::Text},
                                     {words.anything, AttributeKind::Any}}) {
        for (const std::string& name : wordsIn(list)) {
            terms.attributes[name] = kind;
        }
    }
    for (const auto& [list, repeats] : {std::pair{words.once, false}, {words.many, true}}) {
        for (const std::string& name : wordsIn(list)) {
            terms.children[name] = repeats;
        }
    }
}

const Terms* termsOf(std::string_view element) {
    static const auto all = [] {
        std::map<std::string, Terms, std::less<>> terms;
        for (const Words& words : wordTable) {
            for (const std::string& name : wordsIn(words.elements)) {
                learn(terms[name], words);
            }
        }
        return terms;
    }();
    const auto found = all.find(element);
    return found == all.end() ? nullptr : &found->second;
}

class Vetter {
public:
    explicit Vetter(const Warn& warn) : warn_(warn) {}

    void vet(Element& element) {
        const Terms* terms = termsOf(element.name);
        if (!terms) {
            return;
        }
        for (const auto& [name, value] : element.attributes) {
            if (!terms->attributes.contains(name)) {
                listUnknown(element, element, name, *terms);
            }
        }
        std::set<std::string> seen;
        std::erase_if(element.children,
                      [&](const Element& child) { return !admits(element, child, *terms, seen); });
        for (Element& child : element.children) {
            vet(child);
        }
    }

private:
    bool admits(const Element& owner, const Element& child, const Terms& terms,
                std::set<std::string>& seen) {
        const auto known = terms.children.find(child.name);
        if (known == terms.children.end()) {
            listUnknown(owner, child, child.name, terms);
            return false;
        }
        if (known->second || seen.insert(child.name).second) {
            return true;
        }
        warn_(child.blame({.message = fmt::format(R"(The {} has "{}" twice. The first is used.)",
                                                  owner.name, child.name),
                           .remedy = "Keep the one that you mean."}));
        return false;
    }

    void listUnknown(const Element& owner, const Element& place, const std::string& name,
                     const Terms& terms) {
        if (!listed_.emplace(owner.name, name).second) {
            return;
        }
        std::vector<std::string> known;
        std::ranges::copy(std::views::keys(terms.attributes), std::back_inserter(known));
        std::ranges::copy(std::views::keys(terms.children), std::back_inserter(known));
        std::erase(known, name);
        warn_(place.blame(
            {.message = fmt::format(R"(The {}'s "{:.40}" is not known, and is left out.)",
                                    owner.name, name),
             .remedy = didYouMean(name, known)}));
    }

    const Warn& warn_;
    std::set<std::pair<std::string, std::string>> listed_;
};

} // namespace

std::optional<AttributeKind> kindOfAttribute(std::string_view element, std::string_view attribute) {
    const Terms* terms = termsOf(element);
    if (!terms) {
        return std::nullopt;
    }
    const auto found = terms->attributes.find(attribute);
    return found == terms->attributes.end() ? std::nullopt : std::optional(found->second);
}

void vet(Element& root, const Warn& warn) {
    Vetter(warn).vet(root);
}

} // namespace gantry::tiled
