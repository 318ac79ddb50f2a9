#include "shared/play/art_check.h"

#include "shared/core/text.h"
#include "shared/format/sheet_file.h"
#include "shared/format/theme_file.h"
#include "shared/format/tileset_file.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <optional>
#include <set>

namespace gantry {
namespace {

template <class Content>
std::optional<Content> load(const AssetUse& use, const AssetPaths& paths, Problems& problems,
                            Result<Content> (*read)(const SourceText&, Problems&)) {
    const auto file = paths.find(use.reference, use.kind);
    if (!file) {
        return std::nullopt; // It is reported with the other missing assets.
    }
    auto content = SourceText::read(*file).and_then(
        [&](const SourceText& source) { return read(source, problems); });
    if (!content) {
        problems.push_back(asMissing(content.error()));
        return std::nullopt;
    }
    return std::move(*content);
}

std::optional<Tileset> loadTileset(const std::string& reference, const char* field,
                                   const AssetPaths& paths, Compiled& compiled) {
    auto tileset = load({reference, AssetKind::Tileset}, paths, compiled.problems, readTileset);
    for (std::string& image : tileset ? tileset->images() : std::vector<std::string>()) {
        compiled.assets.push_back(
            {.reference = std::move(image), .kind = AssetKind::Image, .field = field});
    }
    return tileset;
}

std::set<Cell> kindsPainted(const Document& document) {
    std::array<bool, cellNames.size()> isPainted{};
    for (const Layer& layer : document.layers) {
        for (const auto& [place, chunk] : document.cellsOf(layer.id).chunks()) {
            for (const Cell cell : chunk->cells) {
                isPainted[static_cast<std::size_t>(cell)] |= layer.visible;
            }
        }
    }
    std::set<Cell> kinds;
    for (std::size_t kind = 1; kind < isPainted.size(); ++kind) {
        if (isPainted[kind]) {
            kinds.insert(static_cast<Cell>(kind));
        }
    }
    return kinds;
}

Problem themeFault(const std::string& name, const std::string& fault) {
    return {.message = fmt::format("The theme \"{}\" {}.", name, fault),
            .remedy = "Mark a tile in Level > Edit terrain theme.",
            .severity = Severity::Warning};
}

void checkTheme(const Document& document, const AssetPaths& paths, Compiled& compiled) {
    const AssetUse use{
        .reference = compiled.level->environment.theme, .kind = AssetKind::Theme, .field = "theme"};
    if (!namesThemeFile(use.reference)) {
        return;
    }
    compiled.assets.push_back(use);
    const auto theme = load(use, paths, compiled.problems, readTheme);
    if (!theme) {
        return;
    }
    compiled.assets.push_back(
        {.reference = theme->tileset, .kind = AssetKind::Tileset, .field = use.field});
    if (const auto tileset = loadTileset(theme->tileset, "theme", paths, compiled)) {
        if (const auto stray = strayThemeTile(*theme, *tileset, use.reference)) {
            compiled.problems.push_back(use.blame(*stray));
        }
    }
    for (const Cell kind : kindsPainted(document)) {
        if (!theme->draws(kind)) {
            compiled.problems.push_back(use.blame(
                themeFault(use.reference,
                           fmt::format("has no tile for {} cells, so the game does not show them",
                                       cellNames[static_cast<std::size_t>(kind)]))));
        }
    }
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
                                    layer.label(), counted(count, "tile"), example.x, example.y),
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
                loaded.emplace(reference, loadTileset(reference, "layers", paths, compiled));
            }
            const std::optional<Tileset>& tileset = loaded.at(reference);
            tilesets.push_back(tileset ? &*tileset : nullptr);
        }
        findStrayTiles(layer, document.tilesOf(layer.id), tilesets, compiled.problems);
    }
    checkTheme(document, paths, compiled);
}

std::optional<Problem> strayThemeTile(const TileTheme& theme, const Tileset& tileset,
                                      const std::string& name) {
    const auto stray = std::ranges::find_if(
        theme.tiles, [&](const ThemeTile& tile) { return !tileset.picture(tile.id); });
    if (stray == theme.tiles.end()) {
        return std::nullopt;
    }
    return themeFault(name, fmt::format("uses tile {}, which its tileset lacks", stray->id));
}

void checkSheets(const AssetPaths& paths, Compiled& compiled) {
    std::set<std::string> seen;
    std::vector<AssetUse> images;
    for (AssetUse& use : compiled.assets) {
        if (use.kind != AssetKind::Image || !namesSheet(use.reference)) {
            continue;
        }
        use.kind = AssetKind::Sheet;
        if (!seen.insert(use.reference).second) {
            continue;
        }
        if (const auto sheet = load(use, paths, compiled.problems, readSheet)) {
            images.push_back(
                {sheet->image, AssetKind::Image, use.entity, use.component, use.field});
        }
    }
    std::ranges::move(images, std::back_inserter(compiled.assets));
}

} // namespace gantry
