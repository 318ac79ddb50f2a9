#include "shared/play/art_check.h"

#include "shared/core/text.h"
#include "shared/format/tileset_file.h"

#include <fmt/format.h>

#include <map>
#include <optional>

namespace gantry {
namespace {

std::optional<Tileset> load(const std::string& reference, const AssetPaths& paths,
                            Compiled& compiled) {
    const auto file = paths.find(reference, AssetKind::Tileset);
    if (!file) {
        return std::nullopt; // It is reported with the other missing assets.
    }
    auto tileset = SourceText::read(*file).and_then(
        [&](const SourceText& source) { return readTileset(source, compiled.problems); });
    if (!tileset) {
        compiled.problems.push_back(asMissing(tileset.error()));
        return std::nullopt;
    }
    for (std::string& image : tileset->images()) {
        compiled.assets.push_back(
            {.reference = std::move(image), .kind = AssetKind::Image, .field = "layers"});
    }
    return std::move(*tileset);
}

/// `tilesets` has null for one that did not load, whose tiles are not counted.
void findStrayTiles(const Layer& layer, const ArtGrid& cells,
                    const std::vector<const Tileset*>& tilesets, Problems& problems) {
    const auto isStray = [&](Tile tile) {
        const std::size_t number = tile.tileset;
        if (number > tilesets.size()) {
            return true;
        }
        const Tileset* tileset = tile ? tilesets[number - 1] : nullptr;
        const int index = tile.index;
        return tileset && index >= tileset->sheet.count && !tileset->picture(index);
    };
    std::size_t count = 0;
    GridPoint example;
    for (const auto& [place, chunk] : cells.chunks()) {
        for (const ArtChunk::Plane& plane : chunk->planes) {
            for (int index = 0; index < Chunk::side * Chunk::side; ++index) {
                if (isStray(plane[static_cast<std::size_t>(index)]) && count++ == 0) {
                    example = {place.x * Chunk::side + index % Chunk::side,
                               place.y * Chunk::side + index / Chunk::side};
                }
            }
        }
    }
    if (count > 0) {
        problems.push_back(
            {.message = fmt::format("The layer \"{}\" has {} that its tilesets lack, as in the "
                                    "cell ({}, {}). A placeholder is drawn.",
                                    layer.name.empty() ? layer.id : layer.name,
                                    counted(count, "tile"), example.x, example.y),
             .remedy = "Paint over them, or put the tiles back.",
             .severity = Severity::Warning,
             .field = "layers"});
    }
}

} // namespace

void checkArt(const Document& document, const AssetPaths& paths, Compiled& compiled) {
    std::map<std::string, std::optional<Tileset>> loaded;
    for (const Layer& layer : document.layers) {
        if (!layer.isArt()) {
            continue;
        }
        std::vector<const Tileset*> tilesets;
        for (const std::string& reference : layer.art.tilesets) {
            if (!loaded.contains(reference)) {
                loaded.emplace(reference, load(reference, paths, compiled));
            }
            const std::optional<Tileset>& tileset = loaded.at(reference);
            tilesets.push_back(tileset ? &*tileset : nullptr);
        }
        findStrayTiles(layer, document.tilesOf(layer.id), tilesets, compiled.problems);
    }
}

} // namespace gantry
