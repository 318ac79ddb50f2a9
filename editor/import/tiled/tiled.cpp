#include "editor/import/tiled/tiled.h"

#include "editor/import/map/map_geometry.h"
#include "editor/import/map/property_values.h"
#include "editor/import/map_json.h"
#include "editor/import/tiled/cell_data.h"
#include "editor/import/tiled/objects.h"
#include "editor/import/tiled/render_order.h"
#include "shared/document/art_limits.h"

#include <fmt/format.h>

#include <algorithm>

namespace gantry::tiled {
namespace {

bool isLayer(const Element& element) {
    const std::string& name = element.name;
    return name == "layer" || name == "objectgroup" || name == "imagelayer" || name == "group";
}

class MapReader {
public:
    MapReader(const ImportRequest& request, Reading& reading, const Element& root)
        : request_(request), root_(root), reading_(reading), tilesets_(reading_),
          objects_(reading_, tilesets_) {}

    Result<SourceMap> read() {
        SourceMap& map = reading_.map;
        map.file = request_.source;
        map.grid = {reading_.whole(root_, "tilewidth", 0, 1, maxTilePixels),
                    reading_.whole(root_, "tileheight", 0, 1, maxTilePixels)};
        if (root_.name != "map" && root_.name != "tileset") {
            reading_.refuse(root_, "This is not a Tiled map or tileset.",
                            "A template comes with the map that uses it.");
        } else if (std::ranges::min(map.grid) == 0) {
            reading_.refuse(root_, fmt::format("The {} has no tile size.", root_.name),
                            "Give it a tilewidth and a tileheight.");
        } else if (root_.name == "tileset") {
            tilesets_.add(root_);
        } else {
            readLevel();
        }
        if (const auto& failure = reading_.failure()) {
            return fail(*failure);
        }
        return std::move(map);
    }

private:
    void readLevel() {
        const std::string orientation = root_.get("orientation");
        if (!orientation.empty() && orientation != "orthogonal") {
            reading_.refuse(
                root_,
                fmt::format("This map is {}, and Gantry imports only orthogonal maps.",
                            orientation == "staggered" ? "staggered isometric" : orientation),
                "Its levels are seen from the side, on a square grid.");
            return;
        }
        const PixelPair size{reading_.whole(root_, "width", 0, 0, artReach),
                             reading_.whole(root_, "height", 0, 0, artReach)};
        level_ = {.id = "map",
                  .name = request_.source.stem().string(),
                  .size = toVector(size) * toVector(reading_.map.grid),
                  .background = reading_.colour(root_, "backgroundcolor"),
                  .parallaxOrigin = {reading_.number(root_, "parallaxoriginx"),
                                     reading_.number(root_, "parallaxoriginy")},
                  .properties = propertiesOf(root_)};
        table_ = tilesets_.tableOf(root_);
        readLayers(root_, {.grid = reading_.map.grid});
        objects_.listLooseEnds();
        reading_.map.levels.push_back(std::move(level_));
    }

    Record propertiesOf(const Element& element) {
        Record properties = readProperties(reading_, element);
        if (const std::string type = element.get("class"); !type.empty()) {
            addBeside(properties, "class", type);
        }
        return properties;
    }

    void readLayers(const Element& owner, const MapLayer& group) {
        for (const Element& element : owner.children) {
            if (!isLayer(element) || reading_.failure()) {
                continue;
            }
            MapLayer layer = within(group, element);
            const double done = static_cast<double>(&element - owner.children.data()) /
                                static_cast<double>(owner.children.size());
            done_ = &owner == &root_ ? done : done_;
            if (const auto going = request_.reach("Reading " + layer.name, done_); !going) {
                reading_.refuse(going.error());
            } else if (element.name == "group") {
                readGroup(element, std::move(layer));
            } else if (element.name == "layer") {
                readTiles(element, std::move(layer));
            } else if (element.name == "objectgroup") {
                layer.objects = objects_.read(element, table_);
                level_.layers.push_back(std::move(layer));
            } else {
                readPicture(element, std::move(layer));
            }
        }
    }

    /// Its layers inherit its properties. One that none of them has kept goes to the level.
    void readGroup(const Element& element, MapLayer group) {
        group.name += '/';
        const std::size_t first = level_.layers.size();
        readLayers(element, group);
        for (const Member& property : propertiesOf(element)) {
            const auto keepsIt = [&](const MapLayer& layer) {
                return *layer.properties.find(property.name) == property.value;
            };
            if (std::ranges::none_of(std::span(level_.layers).subspan(first), keepsIt)) {
                addBeside(level_.properties, group.name + property.name, property.value);
            }
        }
    }

    /// What every kind of layer has, with its group's applied.
    MapLayer within(const MapLayer& group, const Element& element) {
        MapLayer layer = group;
        layer.name += element.get("name");
        layer.id = "layer-" +
                   (element.find("id") ? plainNumber(element.get("id")) : safeFileName(layer.name));
        if (const int use = ++uses_[layer.id]; use > 1) {
            if (reading_.number(element, "id") != 0) {
                reading_.warn(element,
                              fmt::format(R"(The layer "{}" has the id of an earlier one, )"
                                          "and gets its own.",
                                          layer.name));
            }
            layer.id += fmt::format(".{}", use);
        }
        layer.visible = reading_.flag(element, "visible", true) && group.visible;
        layer.locked = reading_.flag(element, "locked", false) || group.locked;
        layer.opacity *= std::clamp(reading_.number(element, "opacity", 1), 0.0, 1.0);
        layer.tint =
            multiplied(group.tint, reading_.colour(element, "tintcolor").value_or(Colour{}));
        layer.offset +=
            glm::dvec2(reading_.number(element, "offsetx"), reading_.number(element, "offsety"));
        layer.parallax *= glm::dvec2(reading_.number(element, "parallaxx", 1),
                                     reading_.number(element, "parallaxy", 1));
        for (const auto& [name, value] : propertiesOf(element)) {
            layer.properties.set(name, value);
        }
        if (const std::string mode = element.get("mode"); !mode.empty() && mode != "normal") {
            reading_.warn(
                element, fmt::format(R"(The layer "{}" blends by "{}", which is not carried over.)",
                                     layer.name, mode));
        }
        return layer;
    }

    void readPicture(const Element& element, MapLayer layer) {
        // Before Tiled 0.15 an image layer had a position instead of an offset.
        if (!element.find("offsetx") && !element.find("offsety")) {
            layer.offset +=
                glm::dvec2(reading_.number(element, "x"), reading_.number(element, "y"));
        }
        layer.repeatsX = reading_.flag(element, "repeatx", false);
        layer.repeatsY = reading_.flag(element, "repeaty", false);
        if (const auto image = readImage(reading_, element.child("image"))) {
            layer.picture = image->picture;
        }
        level_.layers.push_back(std::move(layer));
    }

    void readTiles(const Element& element, MapLayer layer) {
        layer.isTileLayer = true;
        // Between pixels, crisp tiles would blur.
        if (layer.offset != glm::round(layer.offset)) {
            reading_.warn(element, fmt::format(R"(The offset of "{}" is rounded to whole pixels.)",
                                               layer.name));
        }
        layer.offset = glm::round(layer.offset);
        const Element* data = element.child("data");
        if (data && data->children.empty()) {
            const bool isBlank = data->text.find_first_not_of(" \t\r\n") == std::string::npos;
            if (!isBlank || !reading_.flag(root_, "infinite", false)) {
                readBlock(*data, *data, element, layer);
            }
        } else if (data) {
            for (const Element& chunk : data->children) {
                readBlock(*data, chunk, chunk, layer);
            }
        }
        const std::string_view order = reading_.choice(
            root_, "renderorder", {"right-down", "right-up", "left-down", "left-up"});
        if (order != "right-down" && !reading_.failure()) {
            auto sheets = splitForOrder(reading_.map, layer, order);
            if (!sheets.empty()) {
                std::ranges::move(sheets, std::back_inserter(level_.layers));
                return;
            }
            reading_.warn(element, fmt::format("The overlapping tiles of \"{}\" are drawn "
                                               "right-down instead of {}.",
                                               layer.name, order));
        }
        level_.layers.push_back(std::move(layer));
    }

    /// `frame` has the place and the size of the cells in `holder`.
    void readBlock(const Element& data, const Element& holder, const Element& frame,
                   MapLayer& layer) {
        const auto side = [&](std::string_view name) {
            return reading_.whole(frame, name, reading_.whole(root_, name, 0, 0, artReach), 0,
                                  artReach);
        };
        const GridPoint corner{reading_.whole(frame, "x", 0, -artReach, artReach),
                               reading_.whole(frame, "y", 0, -artReach, artReach)};
        const int width = side("width");
        const std::size_t count = static_cast<std::size_t>(width) * side("height");
        cells_ += count;
        if (cells_ > maxMapCells) {
            refuseSize(frame, maxMapCells, "cells");
        }
        if (reading_.failure()) {
            return;
        }
        const auto gids = decodeCells(data, holder, count);
        if (!gids) {
            reading_.refuse(gids.error());
            return;
        }
        tiles_ += count - static_cast<std::size_t>(std::ranges::count(*gids, 0U));
        if (tiles_ > maxMapTiles) {
            refuseSize(frame, maxMapTiles, "tiles");
        }
        for (int place = 0; place < std::ssize(*gids) && !reading_.failure(); ++place) {
            if (const Tile tile = tilesets_.tileOf((*gids)[place], table_, holder)) {
                layer.tiles.push_back({{corner.x + place % width, corner.y + place / width}, tile});
            }
        }
    }

    void refuseSize(const Element& element, std::size_t limit, std::string_view what) {
        reading_.refuse(
            element,
            fmt::format("The map's layers have more than the limit of {} {}.", limit, what),
            "Split it into smaller maps.");
    }

    const ImportRequest& request_;
    const Element& root_;
    Reading& reading_;
    Tilesets tilesets_;
    Objects objects_;
    GidTable table_;
    MapLevel level_;
    std::map<std::string, int> uses_; ///< Of each layer's id.
    std::size_t cells_ = 0;
    std::size_t tiles_ = 0;
    double done_ = 0;
};

} // namespace
} // namespace gantry::tiled

namespace gantry {

Result<SourceMap> readTiled(const ImportRequest& request) {
    tiled::Reading reading;
    return request.reach("Reading " + request.source.filename().string(), 0)
        .and_then([&] { return reading.read(request.source); })
        .and_then([&](const tiled::Element& root) {
            return tiled::MapReader(request, reading, root).read();
        });
}

bool isTiledMap(std::string_view text) {
    if (tiled::isXml(text)) {
        // The reader says best where XML is broken.
        const std::string root = tiled::rootNameOf(text);
        return root == "map" || root.empty();
    }
    const std::set<std::string> keys = topKeysOf(text);
    return keys.contains("tilewidth") && keys.contains("layers");
}

bool isTiledTileset(std::string_view text) {
    return tiled::isXml(text) ? tiled::rootNameOf(text) == "tileset"
                              : topKeysOf(text).contains("tilewidth");
}

} // namespace gantry
