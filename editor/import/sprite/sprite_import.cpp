#include "editor/import/sprite/sprite_import.h"

#include "editor/import/sprite/sprite_prefab.h"
#include "editor/import/sprite/sprite_source.h"
#include "shared/asset/image_file.h"
#include "shared/audio/sound_file.h"
#include "shared/audio/whole_sound.h"
#include "shared/core/text.h"
#include "shared/document/sheet_states.h"
#include "shared/format/sheet_file.h"
#include "shared/format/tileset_file.h"

#include <fmt/format.h>

namespace gantry {
namespace {

std::string pathFor(std::string_view folder, std::string_view name, std::string_view ending) {
    return fmt::format("{}/{}{}", folder, safeFileName(name), ending);
}

ImportedFile copyInto(std::string_view folder, const Path& file) {
    return {.path = pathFor(folder, file.stem().string(), lowerCase(file.extension().string())),
            .copyOf = file};
}

/// A picture in a format that a project cannot name becomes a PNG.
std::string addImage(Import& import, const Project& project, const SpriteSource& source,
                     std::string_view folder) {
    const std::string asPng = pathFor(folder, source.name, ".png");
    if (source.image.isNull()) {
        // The placeholder lasts until a file is put there, so it must not be another's name.
        std::string path = asPng;
        for (int number = 2; project.paths().find(path, AssetKind::Image); ++number) {
            path = numbered(asPng, number);
        }
        return path;
    }
    if (isAssetOfKind(source.imageFile, AssetKind::Image)) {
        return import.add(project, copyInto(folder, source.imageFile));
    }
    return import.add(project, {.path = asPng, .bytes = encodePng(source.image)});
}

Result<Import> importTiles(const Project& project, const SpriteSource& source,
                           const SpriteOptions& options, PixelPair tileSize) {
    return cutTileset(source.imageFile.filename().string(),
                      {source.image.width(), source.image.height()}, tileSize, options.margin,
                      options.spacing)
        .map([&](Tileset tileset) {
            Import import;
            tileset.name = source.name;
            tileset.smooth = options.smooth;
            tileset.sheet.image = addImage(import, project, source, "tilesets");
            import.assets = {
                import.add(project, {.path = pathFor("tilesets", source.name, ".tileset.json"),
                                     .bytes = writeTileset(tileset)})};
            return import;
        });
}

Result<SpriteSheet> sheetOf(const SpriteSource& source, const SpriteOptions& options) {
    if (!options.sheet.empty()) {
        Problems ignored;
        return readSheet(SourceText(source.name, options.sheet), ignored);
    }
    auto sheet = source.sheet ? *source.sheet
                              : cutFrames(source, options.grid.value_or(PixelPair{}),
                                          options.margin, options.spacing);
    if (!sheet) {
        return sheet;
    }
    for (SheetFrame& frame : sheet->frames) {
        frame.milliseconds = options.frameTime.value_or(frame.milliseconds);
    }
    return addClips(*sheet, options.clips).map([&] {
        sheet->name = source.name;
        sheet->states.clear();
        guessStates(*sheet);
        return std::move(*sheet);
    });
}

/// A plain picture has no `sheet`.
Result<Import> importLook(const Project& project, const SpriteSource& source,
                          const SpriteOptions& options, SpriteSheet* sheet) {
    return fitSprite(project, options, source.image, sheet).map([&](const SpriteFit& fit) {
        Import import{.warnings = source.warnings};
        const std::string name = sheet && !sheet->name.empty() ? sheet->name : source.name;
        std::string asset = addImage(import, project, source, "sprites");
        if (sheet) {
            sheet->image = asset;
            sheet->pivot = sheet->pivot ? sheet->pivot : fit.pivot;
            asset = import.add(project, {.path = pathFor("sprites", name, ".sheet.json"),
                                         .bytes = writeSheet(*sheet)});
        }
        import.assets = {
            import.add(project, {.path = pathFor("prefabs", name, ".prefab.json"),
                                 .bytes = spritePrefab(toWords(name), asset, fit, options.smooth)}),
            asset};
        return import;
    });
}

Result<Import> importSource(const Project& project, const SpriteSource& source,
                            const SpriteOptions& options) {
    if (source.sheet && (options.grid || options.tiles)) {
        return fail({.message = "This file says where its frames are, so it takes no grid.",
                     .remedy = "To cut the picture another way, import that by itself."});
    }
    if (options.tiles) {
        return importTiles(project, source, options, *options.tiles);
    }
    if (source.sheet || options.grid || !options.sheet.empty()) {
        return sheetOf(source, options).and_then([&](SpriteSheet sheet) {
            return importLook(project, source, options, &sheet);
        });
    }
    if (!options.clips.empty() || options.frameTime) {
        return fail({.message = "A single picture has no frames to make clips of.",
                     .remedy = "Give a grid too."});
    }
    return importLook(project, source, options, nullptr);
}

Result<Import> blaming(const Path& file, Result<Import> import) {
    if (!import && import.error().file.empty()) {
        import.error().file = file.string();
    }
    return import;
}

} // namespace

Result<Import> importSprite(const ImportRequest& request) {
    const auto importWith = [&](const SpriteOptions& options) {
        return request.reach("Reading the picture", 0)
            .and_then([&] { return readSpriteSource(request.source); })
            .and_then([&](const SpriteSource& source) {
                return importSource(request.project, source, options);
            });
    };
    return blaming(request.source, readSpriteOptions(request.options).and_then(importWith));
}

Result<Import> importSound(const ImportRequest& request) {
    const auto reach = [&](double done) { return request.reach("Listening to the sound", done); };
    return blaming(request.source, measureSound(request.source, reach).map([&](double seconds) {
        Import import;
        const char* folder = seconds > maxEffectSeconds ? "music" : "sounds";
        import.assets = {import.add(request.project, copyInto(folder, request.source))};
        return import;
    }));
}

} // namespace gantry
