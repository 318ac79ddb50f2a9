#include "shared/render/art/theme_tiles.h"

namespace gantry {
namespace {

/// Painting leaves old chunks behind on every frame, and each is quick to make again.
constexpr int mostIdleFrames = 30;
/// Cells by which a large tile may reach out of its chunk without being culled with it.
constexpr float overhang = 4;

/// With no tileset, each of its tiles is drawn as a missing one.
TileTheme placeholderTheme() {
    TileTheme theme;
    for (std::size_t cell = 1; cell < cellNames.size(); ++cell) {
        theme.tiles.push_back({.cell = static_cast<Cell>(cell)});
    }
    return theme;
}

} // namespace

ThemeTiles::Dress ThemeTiles::dress(const TerrainDraw& terrain, const std::string& theme,
                                    const Viewpoint& camera) {
    use(theme);
    Dress dress{
        {.depth = terrain.depth, .opacity = terrain.opacity, .art = {.tilesets = {theme_.tileset}}},
        {}};
    const CellReader cells = [&](GridPoint cell) { return terrain.cells->at(cell); };
    for (const auto& [place, chunk] : terrain.cells->chunks()) {
        const glm::vec3 corner =
            glm::vec3(place.x * Chunk::side, place.y * Chunk::side, terrain.depth) -
            camera.origin();
        if (!camera.sees(
                {corner - overhang, corner + glm::vec3(Chunk::side, Chunk::side, 0) + overhang})) {
            continue;
        }
        const auto [entry, isNew] =
            cache_.try_emplace(Neighbourhood::around(*terrain.cells, place));
        if (isNew) {
            entry->second.tiles = tiler_.tilesOf(cells, place);
        }
        entry->second.idleFrames = 0;
        dress.cells.setChunk(place, entry->second.tiles);
    }
    return dress;
}

void ThemeTiles::finishFrame() {
    for (auto entry = cache_.begin(); entry != cache_.end();) {
        entry =
            ++entry->second.idleFrames > mostIdleFrames ? cache_.erase(entry) : std::next(entry);
    }
}

void ThemeTiles::use(const std::string& theme) {
    if (reference_ != theme) {
        reference_ = theme;
        theme_ = assets_.theme(theme).value_or(placeholderTheme());
        tiler_ = AutoTiler(theme_);
        cache_.clear();
    }
}

} // namespace gantry
