#include "editor/import/ldtk/ldtk_reader.h"

#include "editor/import/ldtk/ldtk_project.h"
#include "shared/core/text.h"

#include <QVersionNumber>

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <limits>

namespace gantry {
namespace ldtk {
namespace {

constexpr int maxGrid = 4096;
constexpr int maxValue = std::numeric_limits<int>::max() - 1;

Result<void> checkProject(const Path& file, const Node& root) {
    const auto refusal = [&](std::string message, std::string remedy) {
        return fail(
            {.message = std::move(message), .remedy = std::move(remedy), .file = file.string()});
    };
    if (root["layerInstances"]) {
        return refusal("This is one level of an LDtk project, which lacks its tilesets.",
                       fmt::format("Import the project instead: \"{}.ldtk\".",
                                   file.parent_path().filename().string()));
    }
    const std::string written = root["jsonVersion"].text();
    if (written.empty()) {
        return refusal("This is not an LDtk project: it has no \"jsonVersion\".",
                       "Check that this is the file you meant.");
    }
    if (QVersionNumber::fromString(QString::fromStdString(written)) < QVersionNumber(0, 9)) {
        return refusal(
            fmt::format("The project is from LDtk {}, and Gantry reads those from 0.9 on.",
                        written),
            "Open it in a newer LDtk and save it.");
    }
    return {};
}

/// A value without a name of its own goes by its group's.
std::map<int, std::string> valueNamesOf(const Node& definition) {
    std::map<int, std::string> groups;
    for (const Node& group : definition["intGridValuesGroups"].items()) {
        groups[group["uid"].uid()] = group["identifier"].text();
    }
    std::map<int, std::string> names;
    int place = 0;
    for (const Node& value : definition["intGridValues"].items()) {
        const int number = value["value"].whole(0, maxValue, ++place);
        std::string name = value["identifier"].text(groups[value["groupUid"].uid()]);
        if (!name.empty()) {
            names[number] = std::move(name);
        }
    }
    return names;
}

std::vector<MapValue> valuesOf(const Node& instance) {
    const int width = instance.need("__cWid").whole(1, maxPixels, 1);
    const std::int64_t area = std::int64_t{width} * instance.need("__cHei").whole(1, maxPixels, 1);
    if (std::cmp_greater(area, maxMapCells)) {
        instance["__cWid"].refuse(
            fmt::format("The layer has more than the limit of {} cells.", maxMapCells),
            "Split the level into smaller ones.");
    }
    std::vector<MapValue> values;
    const auto add = [&](int place, int value) {
        if (value != 0) {
            values.push_back({{place % width, place / width}, value});
        }
    };
    const Node list = instance["intGridCsv"];
    if (!list) {
        // The older form lists only the cells that are set, and counts values from zero.
        for (const Node& cell : instance["intGrid"].items()) {
            add(cell.need("coordId").whole(0, maxValue), cell.need("v").whole(-1, maxValue) + 1);
        }
        return values;
    }
    const std::vector<int> cells = list.cells(maxValue);
    if (!cells.empty() && std::ssize(cells) != area) {
        list.refuse(fmt::format("The IntGrid has {} values, but its layer has {} cells.",
                                cells.size(), area),
                    "Save the project again in LDtk.");
    }
    int place = 0;
    for (const int cell : cells) {
        add(place++, cell);
    }
    return values;
}

/// All but its content.
MapLayer layerOf(Reading& reading, const Node& instance, const Node& definition) {
    const int grid = instance.need("__gridSize").whole(1, maxGrid, 1);
    MapLayer layer{
        .name = instance.need("__identifier").text(),
        .visible = instance["visible"].flag(true),
        .opacity = instance["__opacity"].number(0, 1, 1),
        .offset = {instance["__pxTotalOffsetX"].pixels(), instance["__pxTotalOffsetY"].pixels()},
        .parallax = {1 - definition["parallaxFactorX"].number(-1, 1),
                     1 - definition["parallaxFactorY"].number(-1, 1)},
        .grid = {grid, grid}};
    layer.id = instance["iid"].text(layer.name);
    if (layer.parallax.x != 1 && definition["parallaxScaling"].flag(true)) {
        reading.warn(fmt::format("The layer \"{}\" keeps its parallax, but is not scaled by it.",
                                 layer.name));
    }
    return layer;
}

std::optional<MapLayer> backgroundOf(Reading& reading, const Node& level) {
    Path image = reading.imageAt(level["bgRelPath"]);
    if (image.empty()) {
        return std::nullopt;
    }
    MapLayer layer{.id = "background-image",
                   .name = "Background image",
                   .grid = reading.map.grid,
                   .picture = MapPicture{.image = std::move(image)}};
    const Node place = level["__bgPos"];
    if (level["bgPos"].text() == "Repeat") {
        layer.repeatsX = true;
        layer.repeatsY = true;
    } else if (place) {
        const std::vector<double> crop = place.need("cropRect").numbers(4);
        // A crop may end within a pixel. Whole pixels are stretched over the same area.
        const auto whole = [](double pixels) {
            return std::max(static_cast<int>(std::lround(pixels)), 0);
        };
        const PixelRect source{whole(crop[0]), whole(crop[1]),
                               std::max(whole(crop[0] + crop[2]) - whole(crop[0]), 1),
                               std::max(whole(crop[1] + crop[3]) - whole(crop[1]), 1)};
        layer.picture->source = source;
        layer.offset = place["topLeftPx"].pair();
        layer.pictureScale = place["scale"].pair(1) * glm::dvec2(crop[2], crop[3]) /
                             glm::dvec2(source.width, source.height);
    }
    return layer;
}

MapLevel readLevel(Reading& reading, TileReader& tiles, const Node& source) {
    MapLevel level{.name = source.need("identifier").text(),
                   .size = {source.need("pxWid").whole(1, maxPixels),
                            source.need("pxHei").whole(1, maxPixels)},
                   .background = parseColour(source["__bgColor"].text())};
    level.id = source["iid"].text(source["uid"] ? std::to_string(source["uid"].uid()) : level.name);
    if (!level.background) {
        source["__bgColor"].warn("The background colour is not a colour, and is left out.");
    }
    level.parallaxOrigin = level.size / 2.0;
    std::vector<std::string> unlinked;
    level.properties = readFields(reading, source["fieldInstances"], unlinked);
    if (!source["__neighbours"].items().empty()) {
        reading.warn(
            "Levels that touch in LDtk's world are separate here, and are played in order.",
            "Put each one's goal where it led into the next.");
    }
    if (auto background = backgroundOf(reading, source)) {
        level.layers.push_back(std::move(*background));
    }
    std::set<std::string> entityIds;
    std::set<std::string> layerIds;
    std::vector<Node> instances = source.need("layerInstances").items();
    std::ranges::reverse(instances);
    for (const Node& instance : instances) {
        const Node definition = reading.definition("layers", instance["layerDefUid"].uid());
        MapLayer layer = layerOf(reading, instance, definition);
        if (!layerIds.insert(layer.id).second) {
            instance.warn(fmt::format(R"(The layer "{}" has the id of another, and gets its own.)",
                                      layer.name));
            layer.id += fmt::format("-at-{}", level.layers.size());
        }
        const std::string type = instance.need("__type").text();
        if (type != "Entities" && type != "IntGrid" && type != "Tiles" && type != "AutoLayer") {
            reading.warn(
                fmt::format(R"(The layer "{}" is of the unknown type "{}". Only its tiles )"
                            "and entities are read.",
                            layer.name, type));
        }
        std::vector<MapLayer> parts = tiles.read(instance, layer);
        parts.front().isTileLayer = type == "Tiles";
        parts.front().objects = readEntities(reading, instance, entityIds);
        if (type == "IntGrid") {
            parts.front().values = valuesOf(instance);
            parts.front().valueNames = valueNamesOf(definition);
        }
        std::ranges::move(parts, std::back_inserter(level.layers));
    }
    return level;
}

/// Reads the level that `entry` holds, or names the file of.
Result<void> addLevel(Reading& reading, TileReader& tiles, const Node& entry) {
    const Path path = entry["externalRelPath"].path(reading.folder());
    if (entry["layerInstances"] || path.empty()) {
        reading.map.levels.push_back(readLevel(reading, tiles, entry));
        return {};
    }
    if (std::error_code error; !exists(path, error)) {
        reading.warn(fmt::format(R"(The level "{}" is left out, because its file "{}" is missing.)",
                                 entry["identifier"].text(), entry["externalRelPath"].text()),
                     "Keep the folder of levels beside the project's file.");
        return {};
    }
    return File::read(path).and_then([&](const std::unique_ptr<File>& file) {
        reading.map.levels.push_back(readLevel(reading, tiles, file->root()));
        std::ranges::copy(file->warnings(), std::back_inserter(reading.map.warnings));
        return file->verdict();
    });
}

struct Listed {
    Node level;
    std::string world;
};

std::vector<Listed> levelsOf(const Node& root) {
    std::vector<Listed> all;
    for (const Node& level : root["levels"].items()) {
        all.push_back({level, {}});
    }
    for (const Node& world : root["worlds"].items()) {
        for (const Node& level : world["levels"].items()) {
            all.push_back({level, world["identifier"].text()});
        }
    }
    return all;
}

/// The grid that most IntGrid cells are on, since those become terrain, or else most tiles.
PixelPair usualGrid(const SourceMap& map) {
    std::map<PixelPair, std::pair<std::size_t, std::size_t>> uses{{map.grid, {}}};
    for (const MapLevel& level : map.levels) {
        for (const MapLayer& layer : level.layers) {
            if (!layer.values.empty() || !layer.tiles.empty()) {
                uses[layer.grid].first += layer.values.size();
                uses[layer.grid].second += layer.tiles.size();
            }
        }
    }
    return std::ranges::max_element(uses, {}, [](const auto& use) { return use.second; })->first;
}

/// What belongs to the project as a whole, and so to no level.
void listProjectLosses(Reading& reading, const TileReader& tiles, const Node& root,
                       const std::vector<Listed>& levels) {
    const auto isPlaced = [](const Listed& listed) {
        // A world that is laid out in a line gives every level -1.
        return std::ranges::any_of(std::array{"worldX", "worldY", "worldDepth"}, [&](auto* key) {
            const double place = listed.level[key].value().number().value_or(0);
            return place != 0 && place != -1;
        });
    };
    if (levels.size() > 1 && std::ranges::any_of(levels, isPlaced)) {
        reading.warn("Where each level lies in LDtk's world is not kept.");
    }
    const Node definitions = root["defs"];
    for (const Node& tileset : definitions["tilesets"].items()) {
        if (tileset["relPath"] && !tiles.hasUsed(tileset["uid"].uid())) {
            reading.warn(fmt::format(R"(No layer uses the tileset "{}", so it is not among those )"
                                     "to paint with.",
                                     tileset["identifier"].text()),
                         "Import its image as tiles if you need it.");
        }
    }
    if (!definitions["enums"].items().empty() || !definitions["externalEnums"].items().empty()) {
        reading.warn(
            "Fields keep the names of their enum values, but the enums and their icons are "
            "not carried over.");
    }
}

Result<SourceMap> readProject(const ImportRequest& request, File& file) {
    const Node root = file.root();
    Reading reading(request.source, root);
    const int grid = root["defaultGridSize"].whole(1, maxGrid, 16);
    reading.map.grid = {grid, grid};
    TileReader tiles(reading);
    const std::vector<Listed> levels = levelsOf(root);
    std::map<std::string, int> namesakes;
    for (const Listed& listed : levels) {
        ++namesakes[listed.level["identifier"].text()];
    }
    std::set<std::string> ids;
    for (std::size_t index = 0; index < levels.size(); ++index) {
        const Listed& listed = levels[index];
        const std::string name = listed.level["identifier"].text();
        const double done = static_cast<double>(index) / static_cast<double>(levels.size());
        const std::size_t before = reading.map.levels.size();
        const auto added = request.reach("Reading " + name, done)
                               .and_then([&] { return addLevel(reading, tiles, listed.level); })
                               .and_then([&] { return file.verdict(); });
        if (!added) {
            return fail(added.error());
        }
        for (MapLevel& level : std::span(reading.map.levels).subspan(before)) {
            if (namesakes[name] > 1 && !listed.world.empty()) {
                level.name = listed.world + ' ' + level.name;
            }
            if (!ids.insert(level.id).second) {
                listed.level.warn(fmt::format(
                    R"(The level "{}" has the id of an earlier one, and gets its own.)", name));
                level.id += fmt::format("-at-{}", index);
            }
        }
    }
    listProjectLosses(reading, tiles, root, levels);
    std::ranges::copy(file.warnings(), std::back_inserter(reading.map.warnings));
    if (const auto sound = file.verdict(); !sound) {
        return fail(sound.error());
    }
    if (reading.map.levels.empty()) {
        return fail({.message = levels.empty() ? "The project has no levels."
                                               : "The files of the project's levels are missing.",
                     .remedy = levels.empty()
                                   ? "Add one in LDtk."
                                   : "Keep the folder of levels beside the project's file.",
                     .file = request.source.string()});
    }
    settleReferences(reading);
    reading.map.grid = usualGrid(reading.map);
    return std::move(reading.map);
}

} // namespace
} // namespace ldtk

bool isLdtkProject(std::string_view text) {
    const std::set<std::string> keys = topKeysOf(text);
    return keys.contains("jsonVersion") && keys.contains("defs");
}

bool isLdtkFile(const Path& file) {
    const std::string ending = lowerCase(file.extension().string());
    return ending.starts_with(".ldtk") ||
           (ending == ".json" && isLdtkProject(readFile(file).value_or("")));
}

Result<SourceMap> readLdtk(const ImportRequest& request) {
    return request.reach("Reading " + request.source.filename().string(), 0)
        .and_then([&] { return ldtk::File::read(request.source); })
        .and_then([&](const std::unique_ptr<ldtk::File>& file) {
            return ldtk::checkProject(request.source, file->root()).and_then([&] {
                return ldtk::readProject(request, *file);
            });
        });
}

} // namespace gantry
