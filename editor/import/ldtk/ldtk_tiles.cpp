#include "editor/import/ldtk/ldtk_project.h"
#include "editor/import/map/property_values.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace gantry::ldtk {
namespace {

constexpr int maxImagePixels = 1 << 16;
constexpr int maxTilePixels = 4096;

int floorDivide(int value, int divisor) {
    return value / divisor - (value % divisor < 0 ? 1 : 0);
}

/// The tile of the sheet whose top left is at `source`.
std::optional<int> sheetIndex(const Tileset& tileset, PixelPair source) {
    const TileSheet& sheet = tileset.sheet;
    const int step = sheet.cut[0] + sheet.spacing;
    const int x = source[0] - sheet.margin;
    const int y = source[1] - sheet.margin;
    const bool isCut = x >= 0 && y >= 0 && x % step == 0 && y % step == 0 &&
                       x / step < tileset.columns && y / step < sheet.count / tileset.columns;
    return isCut ? std::optional(y / step * tileset.columns + x / step) : std::nullopt;
}

/// A tile's enum tags and custom text. LDtk's ids count the partial column at an image's edge too.
void readTileData(const Node& definition, int width, MapTileset& into) {
    const TileSheet& sheet = into.tileset.sheet;
    const int step = sheet.cut[0] + sheet.spacing;
    const int columns = std::max((width - 2 * sheet.margin + step - 1) / step, 1);
    const auto dataOf = [&](const Node& id) -> MapTileData* {
        const int number = id.whole(0, Tile::maxIndex);
        const int index = number / columns * into.tileset.columns + number % columns;
        const bool isWhole = number % columns < into.tileset.columns && index < sheet.count;
        return isWhole ? &into.tiles[index] : nullptr;
    };
    for (const Node& tag : definition["enumTags"].items()) {
        const std::string name = tag["enumValueId"].text();
        for (const Node& id : tag["tileIds"].items()) {
            if (MapTileData* data = dataOf(id)) {
                data->type = data->type.empty() ? name : data->type;
                data->properties.set(name, true);
            }
        }
    }
    for (const Node& custom : definition["customData"].items()) {
        if (MapTileData* data = dataOf(custom["tileId"])) {
            addBeside(data->properties, "data", custom["data"].text());
        }
    }
}

/// LDtk draws a layer's tiles in the order of its list, and Gantry cell by cell. This deals tiles
/// out to as few passes as keep the order wherever they overlap, each with one opacity.
class Passes {
public:
    /// Each tile is `side` pixels square.
    explicit Passes(int side) : side_(side) {}

    std::size_t place(PixelPair corner, GridPoint cell, int percent) {
        const GridPoint patch{floorDivide(corner[0], side_), floorDivide(corner[1], side_)};
        const std::size_t lowest = lowestOver(corner, cell, patch);
        std::optional<std::size_t> chosen;
        for (std::size_t pass = 0; pass < percents_.size(); ++pass) {
            if (percents_[pass] == percent && (!chosen || *chosen < lowest)) {
                chosen = pass;
            }
        }
        if (chosen && *chosen < lowest && percents_.size() >= mostPasses) {
            keepsOrder_ = false;
        } else if (!chosen || *chosen < lowest) {
            chosen = percents_.size();
            percents_.push_back(percent);
        }
        std::vector<Drawn>& near = drawn_[patch];
        std::erase_if(near, [&](const Drawn& under) { return under.corner == corner; });
        if (near.size() == mostRemembered) {
            near.erase(near.begin());
        }
        near.push_back({corner, cell, *chosen});
        return *chosen;
    }

    bool keepsOrder() const { return keepsOrder_; }

private:
    static constexpr std::size_t mostPasses = 6;
    static constexpr std::size_t mostRemembered = 32;

    struct Drawn {
        PixelPair corner;
        GridPoint cell;
        std::size_t pass;
    };

    std::size_t lowestOver(PixelPair corner, GridPoint cell, GridPoint patch) const {
        std::size_t lowest = 0;
        for (int x = patch.x - 1; x <= patch.x + 1; ++x) {
            const auto end = drawn_.upper_bound({x, patch.y + 1});
            for (auto near = drawn_.lower_bound({x, patch.y - 1}); near != end; ++near) {
                for (const Drawn& under : near->second) {
                    if (std::abs(under.corner[0] - corner[0]) < side_ &&
                        std::abs(under.corner[1] - corner[1]) < side_) {
                        lowest = std::max(lowest, under.pass + (under.cell == cell ? 0 : 1));
                    }
                }
            }
        }
        return lowest;
    }

    int side_;
    std::vector<int> percents_;                     ///< The opacity of each pass.
    std::map<GridPoint, std::vector<Drawn>> drawn_; ///< By corner, in squares as large as a tile.
    bool keepsOrder_ = true;
};

} // namespace

TileReader::Atlas* TileReader::atlasOf(const Node& instance, const MapLayer& layer) {
    const int uid = instance["__tilesetDefUid"].uid();
    if (const auto known = atlases_.find(uid); known != atlases_.end()) {
        return &known->second;
    }
    if (reading_.map.tilesets.size() == Tile::maxTilesets) {
        instance.refuse(
            fmt::format("The project uses more than the limit of {} tilesets.", Tile::maxTilesets));
        return nullptr;
    }
    const Node definition = reading_.definition("tilesets", uid);
    const std::string name = definition["identifier"].text(layer.name);
    Path image =
        definition ? reading_.imageOf(definition) : reading_.imageAt(instance["__tilesetRelPath"]);
    if (image.empty()) {
        reading_.warn(fmt::format("The tileset \"{}\" has no image file, so its tiles are "
                                  "placeholders.",
                                  name),
                      "Choose an image of your own for it in LDtk.");
        image = reading_.folder() / (name + ".png");
    }
    const int side = definition["tileGridSize"].whole(1, maxTilePixels, layer.grid[0]);
    const PixelPair size{definition["pxWid"].whole(0, maxImagePixels),
                         definition["pxHei"].whole(0, maxImagePixels)};
    MapTileset made{
        cutTileset(image.string(), size, {side, side},
                   definition["padding"].whole(0, maxTilePixels),
                   definition["spacing"].whole(0, maxTilePixels))
            .value_or(Tileset{.sheet = {.image = image.string(), .cut = {side, side}}})};
    made.tileset.name = name;
    readTileData(definition, size[0], made);
    reading_.map.tilesets.push_back(std::move(made));
    return &(atlases_[uid] = {reading_.map.tilesets.size() - 1, side, size});
}

int TileReader::indexOf(Atlas& atlas, PixelPair source, PixelPair offset) {
    MapTileset& set = reading_.map.tilesets[atlas.place];
    const std::optional<int> plain = sheetIndex(set.tileset, source);
    if (plain && offset == PixelPair{0, 0}) {
        return *plain;
    }
    const int next = set.tileset.sheet.count + static_cast<int>(atlas.extras.size());
    const auto [extra, isNew] =
        atlas.extras.try_emplace({source[0], source[1], offset[0], offset[1]}, next);
    if (isNew) {
        // At the image's edge, LDtk draws as much of a tile as there is.
        const auto fitting = [&](std::size_t axis) {
            const int left = atlas.size[axis] - source[axis];
            return left > 0 ? std::min(left, atlas.side) : atlas.side;
        };
        set.tileset.details[next] = {
            .image = set.tileset.sheet.count == 0 ? set.tileset.sheet.image : "",
            .source = PixelRect{source[0], source[1], fitting(0), fitting(1)},
            .offset = {offset[0], offset[1] + fitting(1) - atlas.side}};
        if (plain && set.tiles.contains(*plain)) {
            set.tiles[next] = set.tiles[*plain];
        }
    }
    return extra->second;
}

std::vector<MapLayer> TileReader::read(const Node& instance, const MapLayer& layer) {
    std::vector<Node> tiles = instance["gridTiles"].items();
    const std::size_t painted = tiles.size();
    std::ranges::copy(instance["autoLayerTiles"].items(), std::back_inserter(tiles));
    std::vector<MapLayer> parts{layer};
    Atlas* atlas = tiles.empty() ? nullptr : atlasOf(instance, layer);
    if (!atlas) {
        return parts;
    }
    if (tiles.size() > painted) {
        reading_.warn("Auto-layers come in as the tiles that their rules made, without the rules.",
                      "To change their shape, edit the project in LDtk and import it again.");
    }
    const int grid = layer.grid[0];
    const Node definition = reading_.definition("layers", instance["layerDefUid"].uid());
    const glm::dvec2 pivot{definition["tilePivotX"].number(0, 1),
                           definition["tilePivotY"].number(0, 1)};
    const glm::ivec2 shift(pivot * static_cast<double>(grid - atlas->side));
    Passes passes(atlas->side);
    for (std::size_t number = 0; number < tiles.size(); ++number) {
        const Node& tile = tiles[number];
        const glm::ivec2 at(tile.need("px").pair());
        const glm::ivec2 source(tile.need("src").pair());
        const glm::ivec2 corner = number < painted ? at + shift : at;
        const GridPoint cell{floorDivide(at.x + grid / 2, grid),
                             floorDivide(at.y + grid / 2, grid)};
        // From the cell's bottom left to the tile's.
        const PixelPair offset{corner.x - cell.x * grid,
                               corner.y + atlas->side - (cell.y + 1) * grid};
        const int index = indexOf(*atlas, {source.x, source.y}, offset);
        if (index > Tile::maxIndex || source.x < 0 || source.y < 0) {
            tile.refuse("This tile lies outside its tileset.", "Save the project again in LDtk.");
            break;
        }
        const int percent = static_cast<int>(std::lround(tile["a"].number(0, 1, 1) * 100));
        const std::size_t pass = passes.place({corner.x, corner.y}, cell, percent);
        if (pass == parts.size()) {
            parts.push_back(layer);
            parts.back().id += fmt::format("-{}", parts.size());
        }
        const auto flips = static_cast<unsigned>(tile["f"].whole(0, 3));
        parts[pass].opacity = layer.opacity * (percent / 100.0);
        parts[pass].tiles.push_back(
            {cell,
             {.tileset = static_cast<std::uint8_t>(atlas->place + 1),
              .index = static_cast<unsigned>(index) & unsigned{Tile::maxIndex},
              .flipX = flips & 1U,
              .flipY = flips >> 1U & 1U}});
    }
    if (!passes.keepsOrder()) {
        reading_.warn(fmt::format("So many tiles overlap in the layer \"{}\" that some are drawn "
                                  "in another order.",
                                  layer.name));
    }
    return parts;
}

} // namespace gantry::ldtk
