#include "editor/import/ldtk/ldtk_project.h"
#include "editor/import/map/property_values.h"
#include "shared/core/text.h"

#include <fmt/format.h>

#include <algorithm>

namespace gantry::ldtk {
namespace {

Value referenceValue(const Node& reference, std::vector<std::string>& references) {
    if (!reference) {
        return {};
    }
    references.push_back(reference.need("entityIid").text());
    return references.back();
}

/// `type` is as the file gives it, such as `Int` or `Array<FilePath>`.
Value fieldValue(Reading& reading, const std::string& type, const Node& given,
                 std::vector<std::string>& references) {
    if (type == "Array<EntityRef>" || type == "Array<FilePath>") {
        const std::string inner = type == "Array<FilePath>" ? "FilePath" : "EntityRef";
        ValueList items;
        for (const Node& item : given.items()) {
            items.push_back(fieldValue(reading, inner, item, references));
        }
        return items;
    }
    if (type == "EntityRef") {
        return referenceValue(given, references);
    }
    if (type == "FilePath" && given) {
        return toValue(NamedFile{reading.folder(), given.text()});
    }
    if ((type == "Tile" || type == "Array<Tile>") && given) {
        reading.warn("Fields that hold tiles keep where each lies in its tileset, but no picture.");
    }
    return given.value();
}

/// Before LDtk 1.0, the four numbers were a list.
PixelRect rectangleOf(const Node& tile) {
    if (const Node old = tile["srcRect"]) {
        const std::vector<double> parts = old.numbers(4);
        return {static_cast<int>(parts[0]), static_cast<int>(parts[1]), static_cast<int>(parts[2]),
                static_cast<int>(parts[3])};
    }
    return {tile["x"].pixels(), tile["y"].pixels(), tile["w"].pixels(), tile["h"].pixels()};
}

std::optional<MapPicture> pictureOf(Reading& reading, const Node& tile) {
    const PixelRect source = rectangleOf(tile);
    if (source.x < 0 || source.y < 0 || source.width <= 0 || source.height <= 0) {
        tile.warn("An entity's tile lies outside its tileset, and is left out.");
        return std::nullopt;
    }
    Path image = reading.imageOf(reading.definition("tilesets", tile["tilesetUid"].uid()));
    if (image.empty()) {
        reading.warn("Entities that show LDtk's own icons come in without them, as those are not "
                     "among the project's files.",
                     "Map their types to prefabs, or give them tiles of your own in LDtk.");
        return std::nullopt;
    }
    return MapPicture{.image = std::move(image), .source = source};
}

/// A picture fills its object, so the object takes the picture's size where that loses nothing.
void fitToPicture(Reading& reading, const Node& definition, MapObject& object) {
    const std::string mode = definition["tileRenderMode"].text("Stretch");
    const glm::dvec2 own(object.picture->source->width, object.picture->source->height);
    const bool isResizable =
        definition["resizableX"].flag(false) || definition["resizableY"].flag(false);
    const bool isInProportion = own.x * object.size.y == own.y * object.size.x;
    const bool isScaled = mode == "FitInside" || mode == "Cover";
    if (mode == "Stretch" || own == object.size || (isScaled && isInProportion)) {
        return;
    }
    if (mode == "FullSizeUncropped" && !isResizable) {
        object.size = own;
    } else if (mode == "FitInside" && !isResizable) {
        object.size = own * std::min(object.size.x / own.x, object.size.y / own.y);
    } else {
        reading.warn(fmt::format(R"(The picture of "{}" is stretched, where LDtk has "{}".)",
                                 object.type, toWords(mode)));
    }
}

MapObject readEntity(Reading& reading, const Node& entity) {
    const Node definition = reading.definition("entities", entity["defUid"].uid());
    const auto length = [&](std::string_view key) {
        return entity[key].number(0, maxPixels,
                                  definition[key].number(0, maxPixels, reading.map.grid[0]));
    };
    MapObject object{.id = entity["iid"].text(),
                     .type = entity.need("__identifier").text(),
                     .size = {length("width"), length("height")},
                     .picture = pictureOf(reading, entity["__tile"])};
    if (definition["renderMode"].text() == "Ellipse") {
        object.shape = MapShapeKind::Ellipse;
    }
    if (object.picture) {
        object.opacity = definition["tileOpacity"].number(0, 1, 1);
        fitToPicture(reading, definition, object);
    }
    object.centre = entity.need("px").pair() + (0.5 - entity["__pivot"].pair()) * object.size;
    object.properties = readFields(reading, entity["fieldInstances"], object.references);
    const Node tags = entity["__tags"] ? entity["__tags"] : definition["tags"];
    if (!tags.items().empty()) {
        addBeside(object.properties, "tags", tags.value());
    }
    return object;
}

} // namespace

Record readFields(Reading& reading, const Node& instances, std::vector<std::string>& references) {
    Record fields;
    for (const Node& field : instances.items()) {
        const std::string name = field.need("__identifier").text();
        if (fields.contains(name)) {
            field.warn(fmt::format(R"(The field "{}" is given twice. The last is used.)", name));
        }
        fields.set(name, fieldValue(reading, field["__type"].text(), field["__value"], references));
    }
    return fields;
}

std::vector<MapObject> readEntities(Reading& reading, const Node& layer,
                                    std::set<std::string>& taken) {
    std::vector<MapObject> objects;
    std::map<std::string, int> counts;
    for (const Node& entity : layer["entityInstances"].items()) {
        MapObject object = readEntity(reading, entity);
        if (taken.contains(object.id)) {
            entity.warn(fmt::format(R"(Several entities have the id "{}". References lead to the )"
                                    "first, and the others get ids of their own.",
                                    object.id));
        }
        // Entities have had ids since LDtk 1.0. Counting each type apart keeps most of the others
        // the same when one is deleted.
        while (object.id.empty() || !taken.insert(object.id).second) {
            object.id = fmt::format("{}-{}", object.type, ++counts[object.type]);
        }
        objects.push_back(std::move(object));
    }
    return objects;
}

void settleReferences(Reading& reading) {
    std::vector<std::pair<const MapLevel*, MapObject*>> objects;
    std::set<std::pair<std::string_view, const MapLevel*>> homes;
    for (MapLevel& level : reading.map.levels) {
        for (MapLayer& layer : level.layers) {
            for (MapObject& object : layer.objects) {
                objects.emplace_back(&level, &object);
                homes.emplace(object.id, &level);
            }
        }
    }
    for (const auto& [level, object] : objects) {
        if (object->references.empty()) {
            continue;
        }
        const std::string subject = fmt::format(R"("{}" in "{}")", object->type, level->name);
        std::erase_if(object->references, [&, own = level](const std::string& id) {
            if (homes.contains({id, own})) {
                return false;
            }
            const auto home = homes.lower_bound({id, nullptr});
            reading.warn(home != homes.end() && home->first == id
                             ? fmt::format("{} refers to an entity in \"{}\". The id is kept among "
                                           "its properties, but links stay within a level.",
                                           subject, home->second->name)
                             : fmt::format("{} refers to an entity that the project does not have.",
                                           subject));
            return true;
        });
    }
}

} // namespace gantry::ldtk
