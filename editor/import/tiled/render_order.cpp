#include "editor/import/tiled/render_order.h"

#include "editor/import/map/map_geometry.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace gantry::tiled {
namespace {

/// Tiles that reach further than this many cells are taken not to overlap there.
constexpr int maxReach = 16;

struct Drawn {
    MapArea area;
    std::size_t sheet = 0;
};

/// How many cells apart two tiles can be and still overlap.
int reachOf(const SourceMap& map, const MapLayer& layer) {
    MapArea all;
    for (const MapTile& tile : layer.tiles) {
        all = all.united(areaOfTile(map, layer.grid, {{0, -1}, tile.tile}));
    }
    const glm::dvec2 cells = glm::ceil(all.size() / toVector(layer.grid));
    return static_cast<int>(std::min<double>(std::max(cells.x, cells.y) - 1, maxReach));
}

} // namespace

std::vector<MapLayer> splitForOrder(const SourceMap& map, const MapLayer& layer,
                                    std::string_view order) {
    const int reach = reachOf(map, layer);
    if (reach <= 0) {
        return {layer};
    }
    const int across = order.starts_with("left") ? -1 : 1;
    const int down = order.ends_with("up") ? -1 : 1;
    MapLayer blank = layer;
    std::vector<MapTile> tiles = std::exchange(blank.tiles, {});
    std::ranges::sort(tiles, {}, [&](const MapTile& tile) {
        return std::pair(tile.cell.y * down, tile.cell.x * across);
    });
    std::vector<MapLayer> sheets{blank};
    std::map<GridPoint, Drawn> earlier;
    for (const MapTile& tile : tiles) {
        const auto [x, y] = tile.cell;
        Drawn drawn{areaOfTile(map, layer.grid, tile)};
        for (int column = x - reach; column <= x + reach; ++column) {
            const auto end = earlier.upper_bound({column, y + reach});
            for (auto near = earlier.lower_bound({column, y - reach}); near != end; ++near) {
                if (near->second.area.overlaps(drawn.area)) {
                    const bool wouldCover = std::pair(near->first.y, column) > std::pair(y, x);
                    drawn.sheet = std::max(drawn.sheet, near->second.sheet + (wouldCover ? 1 : 0));
                }
            }
        }
        if (drawn.sheet == maxSheets) {
            return {};
        }
        if (drawn.sheet == sheets.size()) {
            sheets.push_back(blank);
            sheets.back().id += fmt::format("-{}", sheets.size());
        }
        sheets[drawn.sheet].tiles.push_back(tile);
        earlier[tile.cell] = drawn;
    }
    return sheets;
}

} // namespace gantry::tiled
