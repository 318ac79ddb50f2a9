#include "editor/import/map/map_level.h"

#include "editor/import/map/map_entities.h"
#include "editor/import/map/map_words.h"
#include "shared/core/text.h"
#include "shared/core/units.h"
#include "shared/document/art_limits.h"
#include "shared/scene/view.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace gantry {
namespace {

// Each layer has a thin band of depth, behind every body or in front of it.
constexpr double backmost = -1;
constexpr double nearestFront = 1;
constexpr double allBands = 0.4;
constexpr double widestBand = 0.01;
/// A taller level is followed up and down. In cells.
constexpr double tallestWholeView = 20;
constexpr double usualView = 16;
/// How far past the level a repeating picture goes, in cells, and in copies each way.
constexpr double repeatMargin = 64;
constexpr double maxRepeats = 512;

bool isDrawn(const MapLayer& layer) {
    return layer.picture || !layer.tiles.empty();
}

class LevelMaker {
public:
    LevelMaker(const Conversion& with, const MapLevel& level, const MapFrame& frame,
               const MapTerrain& terrain)
        : with_(with), level_(level), frame_(frame), terrain_(terrain),
          entities_(with, level, frame, terrain),
          bounds_(frame.toLevel(MapArea{{0, 0}, level.size})) {}

    Result<Document> make() {
        made_.settings = {
            {"name", level_.name}, {"theme", "none"}, {"backdrop", "none"}, {"flat", true}};
        // Terrain with no art over it must draw itself.
        if (std::ranges::all_of(level_.layers,
                                [](const MapLayer& layer) { return layer.tiles.empty(); }) &&
            std::ranges::any_of(level_.layers,
                                [](const MapLayer& layer) { return !layer.values.empty(); })) {
            made_.settings.erase("theme");
        }
        if (level_.background) {
            Colour opaque = *level_.background;
            opaque.alpha = Colour{}.alpha;
            made_.settings.set("backdropColour", formatColour(opaque));
        }
        made_.layers.push_back({.id = "terrain", .name = "Terrain"});
        made_.terrain["terrain"] = terrain_.cells;
        addLayers();
        addRoles();
        addCamera();
        addProperties();
        if (!isWithinLimits_) {
            return fail({.message = fmt::format("Part of \"{}\" lies beyond the limit of {} cells "
                                                "from its corner.",
                                                level_.name, worldReach),
                         .remedy = "Move it nearer, or split the map into smaller ones.",
                         .file = with_.map.file.string()});
        }
        if (planes_ > maxArtPlanes) {
            return fail({.message = fmt::format("The tiles of \"{}\" are spread over more than the "
                                                "limit of {} chunks of 32 by 32 cells.",
                                                level_.name, maxArtPlanes),
                         .remedy = "Split the map into smaller ones.",
                         .file = with_.map.file.string()});
        }
        return std::move(made_);
    }

private:
    /// The first layer that is drawn over the player, or the end.
    std::size_t firstInFront() {
        bool hasArt = false;
        for (std::size_t place = 0; place < level_.layers.size(); ++place) {
            const MapLayer& layer = level_.layers[place];
            if (hasArt && namesForeground(layer.name)) {
                return place;
            }
            hasArt = hasArt || isDrawn(layer);
            const auto isPlayer = [&](const MapObject& object) {
                return entities_.isPlayer(object, layer);
            };
            // Beneath all the art, the player would never be seen.
            if (hasArt && std::ranges::any_of(layer.objects, isPlayer)) {
                return place + 1;
            }
        }
        return level_.layers.size();
    }

    void addLayers() {
        const std::size_t front = firstInFront();
        const double band =
            std::min(widestBand, allBands / static_cast<double>(level_.layers.size()));
        for (std::size_t place = 0; place < level_.layers.size(); ++place) {
            const MapLayer& layer = level_.layers[place];
            const double z =
                (place < front ? backmost : nearestFront) + band * static_cast<double>(place);
            if (layer.isTileLayer || !layer.tiles.empty()) {
                addTiles(layer, z);
            }
            if (const auto& picture = layer.picture) {
                if (layer.repeatsX || layer.repeatsY || layer.parallax != glm::dvec2(1)) {
                    addPicture(layer, *picture, z);
                } else {
                    add(layer.id, entities_.fromPicture(layer, *picture, z));
                }
            }
            const double step =
                band / std::max(static_cast<double>(layer.objects.size() + 1), 100.0);
            for (double along = z; const MapObject& object : layer.objects) {
                along += step;
                add(object.id, entities_.fromObject(object, layer, along));
            }
        }
    }

    void add(const EntityId& id, EntityRecord record) {
        const Value& position = *record.components.findRecord("Transform")->find("position");
        for (const Value& number : *position.as<ValueList>()) {
            isWithinLimits_ =
                isWithinLimits_ && std::abs(number.number().value_or(0)) <= worldReach;
        }
        made_.entities[id] = std::move(record);
    }

    /// `corner` is the pixel at the bottom left of its cell (0, 0).
    Layer artLayer(const MapLayer& layer, glm::dvec2 cellPixels, glm::dvec2 corner, double z) {
        const glm::dvec2 cell = cellPixels / frame_.pixelsPerUnit;
        const glm::dvec2 parallax = glm::clamp(layer.parallax, -maxParallax, maxParallax);
        const glm::dvec2 offset = frame_.toLevel(corner + layer.offset) -
                                  (1.0 - parallax) * frame_.toLevel(level_.parallaxOrigin);
        isWithinLimits_ =
            isWithinLimits_ && std::max(std::abs(offset.x), std::abs(offset.y)) <= worldReach;
        return {.id = layer.id,
                .name = layer.name,
                .kind = std::string(artKind),
                .depth = tidy(z - cellFront),
                .opacity = layer.opacity,
                .visible = layer.visible,
                .locked = layer.locked,
                .art = {.cellSize = {cell.x, cell.y},
                        .offset = {offset.x + 0.0, offset.y + 0.0},
                        .parallax = {parallax.x, parallax.y},
                        .tint = layer.tint}};
    }

    void addTiles(const MapLayer& layer, double z) {
        const glm::dvec2 grid = toVector(layer.grid);
        const double rows = std::min<double>(std::ceil(frame_.floor / grid.y), artReach);
        Layer art = artLayer(layer, grid, {0, rows * grid.y}, z);
        ArtGrid& cells = made_.art[layer.id];
        std::map<std::size_t, std::uint8_t> numbers;
        for (const MapTile& placed : layer.tiles) {
            numbers.try_emplace(placed.tile.tileset);
        }
        if (numbers.empty() && !with_.map.tilesets.empty()) {
            numbers.try_emplace(1);
        }
        for (auto& [place, number] : numbers) {
            art.art.tilesets.push_back(with_.files.tileset(place, layer.grid));
            number = static_cast<std::uint8_t>(art.art.tilesets.size());
        }
        std::optional<MapArea> reach;
        for (const MapTile& placed : layer.tiles) {
            const GridPoint cell{placed.cell.x, static_cast<int>(rows) - 1 - placed.cell.y};
            isWithinLimits_ = isWithinLimits_ && isInArtReach(cell.x, cell.y);
            if (!isWithinLimits_ || planes_ + cells.chunks().size() > maxArtPlanes) {
                break;
            }
            TileStack stack = cells.at(cell);
            stack.push_back(placed.tile);
            stack.back().tileset = numbers.at(placed.tile.tileset);
            cells.set(cell, stack);
            const glm::dvec2 corner =
                glm::dvec2(placed.cell.x, placed.cell.y) * grid + layer.offset;
            reach = reach.value_or(MapArea{corner, corner}).united({corner, corner + grid});
        }
        for (const auto& [place, chunk] : cells.chunks()) {
            planes_ += chunk->planes.size();
        }
        if (reach && layer.parallax == glm::dvec2(1)) {
            bounds_ = bounds_.united(frame_.toLevel(*reach));
        }
        made_.layers.push_back(std::move(art));
    }

    /// As an art layer whose one tile is the picture.
    void addPicture(const MapLayer& layer, const MapPicture& picture, double z) {
        const glm::dvec2 size = sizeOf(with_.files.images().sourceOf(picture)) * layer.pictureScale;
        Layer art = artLayer(layer, size, {0, size.y}, z);
        art.art.tilesets = {with_.files.tileset(picture)};
        const auto copies = [&](int axis, bool repeats) {
            const double offset = art.art.offset.at(axis);
            const double parallax = art.art.parallax.at(axis);
            const auto [low, high] =
                std::minmax({bounds_.min[axis] * parallax, bounds_.max[axis] * parallax});
            const auto cellAt = [&](double units) {
                const double cell = std::floor((units - offset) / art.art.cellSize.at(axis));
                return repeats ? static_cast<int>(std::clamp(cell, -maxRepeats, maxRepeats)) : 0;
            };
            return std::pair(cellAt(low - repeatMargin), cellAt(high + repeatMargin));
        };
        const auto [left, right] = copies(0, layer.repeatsX);
        const auto [bottom, top] = copies(1, layer.repeatsY);
        ArtGrid& cells = made_.art[layer.id];
        for (int y = bottom; y <= top; ++y) {
            for (int x = left; x <= right; ++x) {
                cells.set({x, y}, std::array{Tile{.tileset = 1}});
            }
        }
        planes_ += cells.chunks().size();
        made_.layers.push_back(std::move(art));
    }

    MapArea boundsInWorld() const {
        return {glm::max(bounds_.min, -1.0 * worldReach), glm::min(bounds_.max, 1.0 * worldReach)};
    }

    /// A player at the left and a goal at the right, where the map has none.
    void addRoles() {
        start_ = entities_.player();
        if (entities_.sparePlayers() > 0) {
            warn(fmt::format("has {} after the first, kept as plain entities",
                             counted(entities_.sparePlayers(), "more player")));
        }
        if ((start_ && entities_.hasGoal()) || !isWithinLimits_) {
            return;
        }
        const std::vector<glm::dvec2> places = standingPlaces(terrain_, boundsInWorld());
        if (places.empty()) {
            warn("has nothing to stand on", "Say which of its layers are solid, or paint terrain.");
            return;
        }
        std::vector<std::string_view> added;
        if (!start_) {
            start_ = places.front() + glm::dvec2(0, 0.75);
            add("player", {.name = "Player",
                           .prefab = "builtin:player",
                           .components = {{"Transform", placedAt(*start_)}}});
            added.emplace_back("player");
        }
        const glm::dvec2 start = *start_;
        const glm::dvec2 farthest = std::ranges::max(
            places, {}, [&](glm::dvec2 place) { return std::abs(place.x - start.x); });
        if (!entities_.hasGoal() && std::abs(farthest.x - start.x) > 2) {
            add("goal", {.name = "Goal",
                         .prefab = "builtin:goal",
                         .components = {{"Transform", placedAt(farthest + glm::dvec2(0, 1))}}});
            added.emplace_back("goal");
        }
        if (!added.empty()) {
            warn(fmt::format("has no {}, so Gantry added {}", fmt::join(added, " or "),
                             added.size() > 1 ? "them" : "one"),
                 "Move what was added to where it belongs.");
        }
    }

    void addCamera() {
        // Its marker would hide the player.
        const glm::dvec2 overhead(0, 3);
        const MapArea view = boundsInWorld();
        const double height = view.size().y;
        const Record camera{
            {"fieldOfView", 0},
            {"height", tidy(height > tallestWholeView ? usualView : std::max(height, 8.0))},
            {"bounded", true},
            {"boundsMin", tidyPair(view.min)},
            {"boundsMax", tidyPair(view.max)}};
        add("camera",
            {.name = "Camera",
             .prefab = "builtin:camera",
             .components = {{"Camera", camera},
                            {"Transform", placedAt(start_ ? *start_ + overhead : view.centre())}}});
    }

    /// Those of the level and of its layers, on one entity.
    void addProperties() {
        Record all = level_.properties;
        for (const MapLayer& layer : level_.layers) {
            for (const auto& [name, value] : layer.properties) {
                addBeside(all, layer.name + '/' + name, value);
            }
        }
        if (!all.empty()) {
            add("properties", {.name = "Map properties",
                               .components = {{"Properties", entities_.propertiesOf(all)},
                                              {"Transform", placedAt({0, 0})}}});
        }
    }

    void warn(std::string_view what, std::string remedy = {}) {
        with_.import.warn(with_.map.file, fmt::format("\"{}\" {}.", level_.name, what),
                          std::move(remedy));
    }

    const Conversion& with_;
    const MapLevel& level_;
    const MapFrame& frame_;
    const MapTerrain& terrain_;
    MapEntities entities_;
    MapArea bounds_;
    Document made_;
    std::optional<glm::dvec2> start_;
    std::size_t planes_ = 0;
    bool isWithinLimits_ = true;
};

} // namespace

Result<Document> convertLevel(const Conversion& with, const MapLevel& level,
                              const MapFrame& frame) {
    return makeTerrain(with.map, level, with.mapping, frame)
        .and_then([&](const MapTerrain& terrain) {
            return LevelMaker(with, level, frame, terrain).make();
        });
}

} // namespace gantry
