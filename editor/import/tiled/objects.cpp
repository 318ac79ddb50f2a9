#include "editor/import/tiled/objects.h"

#include "editor/import/map/map_geometry.h"
#include "editor/import/map/property_values.h"

#include <fmt/format.h>
#include <glm/glm.hpp>

#include <algorithm>
#include <sstream>

namespace gantry::tiled {
namespace {

std::vector<glm::dvec2> readPoints(Reading& reading, const Element& shape) {
    std::vector<glm::dvec2> points;
    std::istringstream words(shape.get("points"));
    Element point{.name = "point", .file = shape.file, .line = shape.line, .column = shape.column};
    for (std::string word; words >> word;) {
        const std::size_t comma = word.find(',');
        point.attributes = {{"x", word.substr(0, comma)},
                            {"y", comma == std::string::npos ? "?" : word.substr(comma + 1)}};
        points.emplace_back(reading.number(point, "x"), reading.number(point, "y"));
    }
    return points;
}

glm::dvec2 positionOf(Reading& reading, const Element& object) {
    return {reading.number(object, "x"), reading.number(object, "y")};
}

/// `instance`, with what it does not say itself taken from `base`.
Element applied(const Element& instance, const Element& base) {
    Element whole = instance;
    std::erase_if(whole.attributes, [](const auto& attribute) { return attribute.second.empty(); });
    // The first of a name is the one that is found.
    whole.attributes.insert(whole.attributes.end(), base.attributes.begin(), base.attributes.end());
    const bool hasShape = std::ranges::any_of(
        whole.children, [](const Element& child) { return child.name != "properties"; });
    for (const Element& child : base.children) {
        const auto own = std::ranges::find(whole.children, child.name, &Element::name);
        if (child.name == "properties" && own != whole.children.end()) {
            for (const Element& property : child.children) {
                const auto isSame = [&](const Element& other) {
                    return other.get("name") == property.get("name");
                };
                if (std::ranges::none_of(own->children, isSame)) {
                    own->children.push_back(property);
                }
            }
        } else if (child.name == "properties" || !hasShape) {
            whole.children.push_back(child);
        }
    }
    return whole;
}

} // namespace

MapObject readShape(Reading& reading, const Element& object) {
    MapObject made{.name = object.get("name"),
                   .type = classOf(object),
                   .size = {reading.number(object, "width"), reading.number(object, "height")},
                   .rotation = reading.number(object, "rotation"),
                   .visible = reading.flag(object, "visible", true),
                   .opacity = std::clamp(reading.number(object, "opacity", 1), 0.0, 1.0)};
    made.properties = readProperties(reading, object, &made.references);
    glm::dvec2 middle = made.size / 2.0;
    made.size = glm::abs(made.size);
    for (const Element& child : object.children) {
        if (child.name == "ellipse" || child.name == "capsule") {
            made.shape = MapShapeKind::Ellipse;
            if (child.name == "capsule") {
                reading.warn(child, "Capsules become ellipses.");
            }
        } else if (child.name == "polygon" || child.name == "polyline") {
            made.shape = child.name == "polygon" ? MapShapeKind::Polygon : MapShapeKind::Polyline;
            made.points = readPoints(reading, child);
            const MapArea area = areaAround(made.points);
            middle = area.centre();
            made.size = area.size();
            std::ranges::for_each(made.points, [&](glm::dvec2& point) { point -= middle; });
        } else if (child.name == "text") {
            made.text = child.text;
            addBeside(made.properties, "text", child.text);
            reading.warn(child, "Text objects are not drawn. Their words are kept as properties, "
                                "and a sign shows them when it is touched.");
        }
    }
    if (object.child("point") || (made.points.empty() && made.size == glm::dvec2(0))) {
        made.shape = MapShapeKind::Point;
    }
    made.centre = positionOf(reading, object) + turned(middle, made.rotation);
    return made;
}

std::vector<MapObject> Objects::read(const Element& group, const GidTable& table) {
    std::multimap<double, MapObject> byDepth;
    const bool byHeight = reading_.choice(group, "draworder", {"topdown", "index"}) == "topdown";
    for (const Element& child : group.children) {
        if (child.name == "object" && !reading_.failure()) {
            byDepth.emplace(byHeight ? reading_.number(child, "y") : 0, readObject(child, table));
        }
    }
    std::vector<MapObject> objects;
    objects.reserve(byDepth.size());
    for (auto& [depth, object] : byDepth) {
        objects.push_back(std::move(object));
    }
    return objects;
}

void Objects::listLooseEnds() {
    for (const auto& [id, referrer] : referrers_) {
        if (!uses_.contains(id)) {
            reading_.warn(*referrer, fmt::format(R"(An object refers to "{}", which the map does )"
                                                 "not have. It keeps the id, but no link.",
                                                 id));
        }
    }
}

const std::optional<Objects::Template>& Objects::templateOf(const Element& object) {
    auto& known = links_[object.get("template")];
    if (!known) {
        const auto [entry, isNew] = templates_.try_emplace(linkOf(object, "template"));
        const auto root = isNew ? reading_.load(object, entry->first, "template") : std::nullopt;
        if (const Element* base = root ? root->child("object") : nullptr) {
            entry->second = Template{*base, tilesets_.tableOf(*root)};
        } else if (root) {
            reading_.refuse(*root, "The template has no object.", "Save it again from Tiled.");
        }
        known = &entry->second;
    }
    return *known;
}

MapObject Objects::readObject(const Element& object, const GidTable& table) {
    static const std::optional<Template> none;
    const bool isInstance = !object.get("template").empty();
    const std::optional<Template>& base = isInstance ? templateOf(object) : none;
    const Element filled = base ? applied(object, base->object) : Element();
    const Element& whole = base ? filled : object;
    MapObject made = readShape(reading_, whole);
    dress(made, whole, base && !object.find("gid") ? base->table : table);
    if (isInstance && made.name.empty() && made.type.empty()) {
        made.name = Path(object.get("template")).stem().string();
    }
    if (isInstance && !base && !made.tile) {
        // A picture with no image is drawn as a placeholder.
        made.picture = MapPicture{};
        made.size = glm::max(made.size, toVector(reading_.map.grid));
    }
    // Maps from before Tiled 0.11 have no ids.
    made.id = objectId(object.find("id") ? object.get("id") : "0");
    if (const int use = ++uses_[made.id]; use > 1) {
        // Programs that write maps often number no object, or every one as zero.
        if (reading_.number(object, "id") != 0) {
            reading_.warn(object,
                          fmt::format("Several objects have the id {}. References lead to the "
                                      "first, and the others get ids of their own.",
                                      plainNumber(object.get("id"))),
                          "Cut and paste the later ones in Tiled, which numbers them anew.");
        }
        made.id += fmt::format("-{}", use);
    }
    for (const std::string& id : made.references) {
        referrers_.try_emplace(id, &object);
    }
    return made;
}

void Objects::dress(MapObject& made, const Element& object, const GidTable& table) {
    const auto gid = static_cast<std::int64_t>(
        reading_.number(object, "gid", 0, INT32_MIN, static_cast<double>(UINT32_MAX)));
    made.tile = tilesets_.tileOf(static_cast<std::uint32_t>(gid), table, object);
    if (!made.tile) {
        return;
    }
    made.shape = MapShapeKind::Rectangle;
    made.flipX = made.tile.flipX;
    made.flipY = made.tile.flipY;
    made.tile.flipX = 0;
    made.tile.flipY = 0;
    const MapTileset& tileset = reading_.map.tilesets.at(made.tile.tileset - 1U);
    const auto picture = tileset.tileset.picture(made.tile.index);
    const glm::dvec2 natural = picture ? sizeOf(picture->source) : toVector(reading_.map.grid);
    made.size = glm::mix(made.size, natural, glm::equal(made.size, glm::dvec2(0)));
    const glm::dvec2 shift = picture ? toVector(picture->offset) / natural : glm::dvec2(0);
    made.centre = positionOf(reading_, object) +
                  turned((0.5 - tilesets_.anchorOf(made.tile) + shift) * made.size, made.rotation);
    if (const auto data = tileset.tiles.find(made.tile.index); data != tileset.tiles.end()) {
        made.type = made.type.empty() ? data->second.type : made.type;
        for (const auto& [name, value] : data->second.properties) {
            if (!made.properties.contains(name)) {
                made.properties.set(name, value);
            }
        }
    }
}

} // namespace gantry::tiled
