#include "editor/import/map/mapping.h"

#include "editor/import/map/map_geometry.h"
#include "editor/import/map/map_words.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <set>

namespace gantry {
namespace {

constexpr std::string_view playerPrefab = "builtin:player";
constexpr double playerHeight = 1.5;

/// A rule, with how far its guess can be trusted.
struct Row {
    TerrainRule rule;
    /// The map says outright that this collides, so mere names like "ground" no longer count.
    bool isOutright = false;
    /// It can be the ground of a map that says nothing at all.
    bool isCandidate = false;
};

std::string ownLayerName(const MapLayer& layer) {
    return layer.name.substr(layer.name.rfind('/') + 1);
}

std::string guessPrefab(const MapObject& object, const MapLayer& layer) {
    const std::string kind = objectKind(object, layer);
    if (object.text) {
        return "builtin:sign";
    }
    const Cell terrain = terrainNamed(kind).value_or(Cell::Empty);
    if (terrain != Cell::Empty && terrain != Cell::Solid) {
        return {};
    }
    if (NameWords(kind).has("trigger|door|portal|transition") &&
        std::ranges::any_of(object.properties, [](const Member& property) {
            return NameWords(property.name).has("to|next|level|map");
        })) {
        return "builtin:goal";
    }
    if (object.properties.text("bodyType") == "dynamic" && prefabNamed(kind).empty()) {
        return "builtin:crate";
    }
    return prefabNamed(kind);
}

class Survey {
public:
    explicit Survey(const SourceMap& map) : map_(map) {
        for (const MapLevel& level : map.levels) {
            for (const MapLayer& layer : level.layers) {
                addTiles(level, layer);
                addValues(layer);
                for (const MapObject& object : layer.objects) {
                    addObject(object, layer);
                }
            }
        }
    }

    MapMapping mapping() {
        settleTerrain();
        // A door that nothing opens would only be in the way.
        for (const auto& [id, kind] : doors_) {
            if (switched_.contains(id)) {
                kinds_.at(kind).rule.prefab = "builtin:door";
            }
        }
        const Kind* player = settlePlayer();
        MapMapping made{.pixelsPerUnit = static_cast<double>(std::ranges::min(map_.grid))};
        // With no tiles the grid means little, and the player's picture gives the scale.
        if (!hasCells_ && player && player->sample->tile) {
            made.pixelsPerUnit *= std::max(
                std::round(player->sample->size.y / playerHeight / made.pixelsPerUnit), 1.0);
        }
        for (const Row& row : rows_) {
            made.terrain.push_back(row.rule);
        }
        for (const auto& [name, kind] : kinds_) {
            made.objects.push_back(kind.rule);
        }
        return made;
    }

private:
    struct Kind {
        ObjectRule rule;
        const MapObject* sample = nullptr;
    };

    /// Counts towards the row that `first` begins.
    void add(const Row& first, std::size_t count) {
        const TerrainRule& rule = first.rule;
        const auto [place, isNew] =
            places_.try_emplace({rule.source, rule.layer, rule.name}, rows_.size());
        if (isNew) {
            rows_.push_back(first);
        }
        rows_[place->second].rule.count += count;
    }

    void addTiles(const MapLevel& level, const MapLayer& layer) {
        if (layer.tiles.empty()) {
            return;
        }
        hasCells_ = true;
        std::map<const MapTileData*, std::size_t> uses;
        for (const MapTile& tile : layer.tiles) {
            ++uses[dataOf(map_, tile.tile)];
        }
        const auto declared = terrainInProperties(layer.properties);
        const auto named = declared ? declared : terrainNamed(ownLayerName(layer));
        const bool isScenery =
            named == Cell::Empty || layer.parallax != glm::dvec2(1) || !layer.values.empty();
        std::size_t shaped = 0;
        std::map<std::string, std::pair<Cell, std::size_t>> kinds;
        for (const auto& [data, count] : uses) {
            shaped += data && !data->shapes.empty() ? count : 0;
            if (const std::string kind = data ? tileKind(*data) : ""; !kind.empty()) {
                auto& [cell, total] = kinds[kind];
                cell = std::max(cell, terrainInProperties(data->properties)
                                          .value_or(terrainNamed(kind).value_or(Cell::Empty)));
                total += count;
            }
        }

        const glm::dvec2 cells = level.size / toVector(layer.grid);
        const bool isFilled = static_cast<double>(layer.tiles.size()) > 0.95 * cells.x * cells.y;
        const bool isOutright = declared || namesCollision(layer.name);
        const bool isLeftToShapes = 2 * shaped > layer.tiles.size() && named == Cell::Solid;
        const bool isNone = isScenery || (!isOutright && (isLeftToShapes || isFilled));
        add({{TerrainSource::Tiles, layer.name, "",
              isNone ? Cell::Empty : named.value_or(Cell::Empty), layer.name + ": every tile"},
             isOutright,
             !isNone && layer.visible},
            layer.tiles.size());
        if (shaped > 0) {
            add({{TerrainSource::TileShapes, layer.name, "",
                  isScenery ? Cell::Empty : named.value_or(Cell::Solid),
                  layer.name + ": tiles with collision shapes"},
                 true},
                shaped);
        }
        for (const auto& [kind, use] : kinds) {
            // Shapes know better than a class where a solid tile is.
            const bool isPlain = use.first == Cell::Solid && shaped > 0 && !namesCollision(kind);
            add({{TerrainSource::TileType, layer.name, kind,
                  isScenery || isPlain ? Cell::Empty : use.first,
                  fmt::format("{}: tiles marked {}", layer.name, kind)},
                 namesCollision(kind)},
                use.second);
        }
    }

    void addValues(const MapLayer& layer) {
        std::map<int, std::size_t> uses;
        for (const MapValue& value : layer.values) {
            ++uses[value.value];
            hasCells_ = true;
        }
        const auto ofLayer = terrainNamed(layer.name);
        for (const auto& [value, count] : uses) {
            const auto entry = layer.valueNames.find(value);
            const std::string name = entry == layer.valueNames.end() ? "" : entry->second;
            const auto named = ofLayer == Cell::Empty ? ofLayer : terrainNamed(name);
            Cell cell = named.value_or(ofLayer.value_or(Cell::Empty));
            if (cell == Cell::Solid && uses.size() > 1 && NameWords(name).has("platform")) {
                cell = Cell::OneWay;
            }
            add({{TerrainSource::Value, layer.name, std::to_string(value), cell,
                  fmt::format("{}: value {}{}", layer.name, value,
                              name.empty() ? "" : " (" + name + ")")},
                 true,
                 !named},
                count);
        }
    }

    void addObject(const MapObject& object, const MapLayer& layer) {
        const std::string name = objectKind(object, layer);
        Kind& kind = kinds_[name];
        if (!kind.sample) {
            kind = {{name, guessPrefab(object, layer)}, &object};
        }
        ++kind.rule.count;
        if (kind.rule.prefab == "builtin:switch") {
            switched_.insert(object.references.begin(), object.references.end());
        } else if (kind.rule.prefab.empty() && NameWords(name).has("door|gate")) {
            doors_[object.id] = name;
        }
        if (object.shape == MapShapeKind::Point) {
            return;
        }
        // The first of a kind makes its row, so the guess is not worked out again.
        if (const auto row = places_.find({TerrainSource::Shapes, layer.name, name});
            row != places_.end()) {
            ++rows_[row->second].rule.count;
            return;
        }
        const auto ofLayer = terrainInProperties(layer.properties)
                                 .value_or(terrainNamed(ownLayerName(layer)).value_or(Cell::Empty));
        const auto declared = terrainInProperties(object.properties);
        Cell cell = declared.value_or(terrainNamed(name).value_or(ofLayer));
        if (cell == Cell::SlopeLeft || cell == Cell::SlopeRight) {
            cell = Cell::Solid;
        } else if (cell == Cell::Solid && namesCollision(layer.name) &&
                   NameWords(name).has("platform")) {
            cell = Cell::OneWay;
        }
        const bool isNone = !kind.rule.prefab.empty() || layer.parallax != glm::dvec2(1);
        add({{TerrainSource::Shapes, layer.name, name, isNone ? Cell::Empty : cell,
              fmt::format("{}: {}", layer.name, name == layer.name ? "unnamed objects" : name)},
             namesCollision(layer.name)},
            1);
    }

    void settleTerrain() {
        const auto isSolid = [](const Row& row) { return row.rule.cell == Cell::Solid; };
        // A few shaped tiles, such as slopes, do not speak for the rest of the map.
        const bool isSpelledOut = std::ranges::any_of(rows_, [&](const Row& row) {
            return row.isOutright && isSolid(row) && row.rule.source != TerrainSource::TileShapes;
        });
        Row* likeliest = nullptr;
        for (Row& row : rows_) {
            if (isSpelledOut && !row.isOutright && isSolid(row) &&
                row.rule.source == TerrainSource::Tiles) {
                row.rule.cell = Cell::Empty;
            }
            if (row.isCandidate && row.rule.cell == Cell::Empty &&
                (!likeliest || row.rule.count > likeliest->rule.count)) {
                likeliest = &row;
            }
        }
        if (likeliest && std::ranges::none_of(rows_, isSolid)) {
            likeliest->rule.cell = Cell::Solid;
        }
    }

    /// Leaves one kind as the player: by its own name if possible, rather than its layer's.
    const Kind* settlePlayer() {
        const auto rankOf = [](const Kind& kind) {
            return std::pair(!kind.sample->type.empty() || !kind.sample->name.empty(),
                             NameWords(kind.rule.kind).has("player|hero"));
        };
        Kind* best = nullptr;
        for (auto& [name, kind] : kinds_) {
            if (kind.rule.prefab == playerPrefab) {
                kind.rule.prefab.clear();
                best = !best || rankOf(kind) > rankOf(*best) ? &kind : best;
            }
        }
        if (best) {
            best->rule.prefab = playerPrefab;
        }
        return best;
    }

    const SourceMap& map_;
    std::vector<Row> rows_;
    std::map<std::tuple<TerrainSource, std::string, std::string>, std::size_t> places_;
    std::map<std::string, Kind> kinds_;
    std::map<std::string, std::string> doors_; ///< Their kinds, by their ids.
    std::set<std::string> switched_;
    bool hasCells_ = false;
};

} // namespace

std::string objectKind(const MapObject& object, const MapLayer& layer) {
    if (!object.type.empty()) {
        return object.type;
    }
    if (!object.name.empty()) {
        return object.name;
    }
    return object.text ? "Text" : layer.name;
}

std::string tileKind(const MapTileData& tile) {
    if (!tile.type.empty()) {
        return tile.type;
    }
    const auto meaning = terrainInProperties(tile.properties);
    for (const Member& property : tile.properties) {
        if (meaning && terrainInProperties({property}) == meaning) {
            const auto* text = property.value.as<std::string>();
            return text && *text != "true" ? *text : property.name;
        }
    }
    return {};
}

MapMapping guessMapping(const SourceMap& map) {
    return Survey(map).mapping();
}

} // namespace gantry
