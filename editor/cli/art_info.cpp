#include "editor/cli/art_info.h"

#include "editor/import/sprite/aseprite.h"
#include "editor/import/sprite/sprite_source.h"
#include "shared/audio/whole_sound.h"
#include "shared/format/key_reader.h"
#include "shared/format/sheet_file.h"
#include "shared/format/theme_file.h"
#include "shared/format/tileset_file.h"
#include "shared/project/asset_paths.h"

#include <algorithm>
#include <set>

namespace gantry {
namespace {

Record factsOf(const SpriteSheet& sheet) {
    std::int64_t milliseconds = 0;
    int trimmed = 0;
    for (const SheetFrame& frame : sheet.frames) {
        milliseconds += frame.milliseconds;
        trimmed += frame.size() == sheet.frameSize ? 0 : 1;
    }
    ValueList names;
    ValueList clips;
    for (const SheetClip& clip : sheet.clips) {
        const std::string direction(clipDirectionNames[static_cast<std::size_t>(clip.direction)]);
        names.emplace_back(clip.name);
        clips.emplace_back(Record{{"name", clip.name},
                                  {"from", clip.from},
                                  {"to", clip.to},
                                  {"direction", direction},
                                  {"repeat", clip.repeat}});
    }
    Record states;
    for (const auto& [state, clip] : sheet.states) {
        states.set(state, clip);
    }
    return {{"name", sheet.name},
            {"image", sheet.image},
            {"frame_size", toValue(sheet.frameSize)},
            {"frames", std::ssize(sheet.frames)},
            {"trimmed_frames", trimmed},
            {"total_duration_ms", milliseconds},
            {"animations", names},
            {"clips", clips},
            {"states", states}};
}

Record factsOf(const TileTheme& theme) {
    Record cells;
    std::set<Joins> shapes;
    for (const ThemeTile& tile : theme.tiles) {
        cells.set(cellNames[static_cast<std::size_t>(tile.cell)],
                  std::ranges::count(theme.tiles, tile.cell, &ThemeTile::cell));
        if (tile.cell == Cell::Solid) {
            shapes.insert(withoutLooseCorners(tile.joins));
        }
    }
    return {{"name", theme.name},
            {"tileset", theme.tileset},
            {"tiles", cells},
            {"solid_shapes", std::ssize(shapes)}};
}

Record factsOf(const Tileset& tileset) {
    const std::vector<std::string> images = tileset.images();
    return {{"name", tileset.name},
            {"tile_size", toValue(tileset.tileSize)},
            {"tiles", std::ssize(tileset.indices())},
            {"images", ValueList(images.begin(), images.end())}};
}

Record factsOf(const SpriteSource& source) {
    Record facts = source.sheet ? factsOf(*source.sheet) : Record();
    facts.set("image_size", ValueList{source.image.width(), source.image.height()});
    return facts;
}

} // namespace

std::optional<Result<Record>> describeArt(const Path& file) {
    const auto describe = [](const auto& content) { return factsOf(content); };
    const auto describeText = [&](auto read) {
        Problems ignored;
        return SourceText::read(file)
            .and_then([&](const SourceText& source) { return read(source, ignored); })
            .map(describe);
    };
    if (isAssetOfKind(file, AssetKind::Sheet)) {
        return describeText(readSheet);
    }
    if (isAssetOfKind(file, AssetKind::Theme)) {
        return describeText(readTheme);
    }
    if (isAssetOfKind(file, AssetKind::Tileset)) {
        return describeText(readTileset);
    }
    if (isAssetOfKind(file, AssetKind::Sound)) {
        return measureSound(file, [](double) { return Result<void>(); }).map([](double seconds) {
            return Record{{"seconds", seconds}};
        });
    }
    const bool mayBeExport = file.extension() == ".json" && !isAssetOfKind(file, AssetKind::Level);
    if (isAssetOfKind(file, AssetKind::Image) ||
        (mayBeExport && isAseprite(readFile(file).value_or("")))) {
        return readSpriteSource(file).map(describe);
    }
    return std::nullopt;
}

} // namespace gantry
