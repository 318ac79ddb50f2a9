#include "editor/import/importers.h"

#include "editor/import/ldtk/ldtk_reader.h"
#include "editor/import/map/map_import.h"
#include "editor/import/model/model_import.h"
#include "editor/import/sprite/aseprite.h"
#include "editor/import/sprite/sprite_import.h"
#include "editor/import/tiled/element.h"
#include "editor/import/tiled/tiled.h"
#include "shared/core/text.h"
#include "shared/format/json_reader.h"
#include "shared/play/side_file.h"

#include <fmt/format.h>

#include <algorithm>

namespace gantry {
namespace {

bool hasEnding(const Importer& importer, const Path& file) {
    const std::string ending = lowerCase(file.extension().string());
    return !ending.empty() &&
           fmt::format("{} ", importer.endings).find(ending + ' ') != std::string::npos;
}

/// A source may hold sizes and places that its own format allows, and a tileset or a sheet does
/// not.
Result<Import> ifItsFilesOpen(Import import, const Path& source) {
    for (const ImportedFile& file : import.files) {
        if (!file.copyOf.empty() || !isSideFile(file.path)) {
            continue;
        }
        if (const auto read = readSideFile(SourceText(file.path, file.bytes)); !read) {
            return fail({.message = fmt::format("It would make \"{}\", which is past a limit. {}",
                                                file.path, read.error().message),
                         .remedy = "Save it again in the program that made it.",
                         .file = source.string()});
        }
    }
    return import;
}

} // namespace

std::span<const Importer> importers() {
    static const std::vector<Importer> table{
        {"Tiled maps", ImportKind::Map, ".tmx .tmj .json .xml", isTiledMap, importMap},
        {"Tiled tilesets", ImportKind::Tileset, ".tsx .tsj .json .xml", isTiledTileset, importMap},
        {"LDtk projects", ImportKind::Map, ".ldtk .ldtkl", nullptr, importMap},
        {"LDtk projects as JSON", ImportKind::Map, ".json", isLdtkProject, importMap},
        {"Aseprite sheets", ImportKind::Sprite, ".json .aseprite .ase", isAseprite, importSprite},
        {"Pictures", ImportKind::Sprite, ".png .jpg .jpeg .webp .bmp .gif", nullptr, importSprite},
        {"Sounds", ImportKind::Sound, ".wav .ogg .flac .mp3", nullptr, importSound},
        {"Models", ImportKind::Model, modelEndings, nullptr, importModel},
    };
    return table;
}

Result<const Importer*> importerOf(const Path& file) {
    std::error_code error;
    std::optional<Result<std::string>> text;
    if (!is_regular_file(file, error)) {
        text = readFile(file);
    }
    const bool isShared = std::ranges::count_if(importers(), [&](const Importer& importer) {
                              return hasEnding(importer, file);
                          }) > 1;
    std::vector<std::string_view> names;
    for (const Importer& importer : importers()) {
        names.push_back(importer.name);
        const bool ends = hasEnding(importer, file);
        const bool asks = ends && importer.recognises != nullptr && isShared;
        if (asks && !text) {
            text = readFile(file);
        }
        if (text && !*text) {
            return fail(text->error());
        }
        if (ends && (!asks || importer.recognises(**text))) {
            return &importer;
        }
    }
    if (text && !tiled::isXml(**text)) {
        // Broken JSON is the likelier cause, and has the more useful message.
        if (const auto parsed = readJson(SourceText(file.string(), std::move(**text))); !parsed) {
            return fail(parsed.error());
        }
    }
    return fail({.message = "This is not a kind of file that Gantry imports.",
                 .remedy = fmt::format("It takes: {}.", fmt::join(names, ", ")),
                 .file = file.string()});
}

Result<Import> prepareImport(const ImportRequest& request) {
    return importerOf(request.source).and_then([&](const Importer* importer) {
        return importer->prepare(request).and_then(
            [&](Import import) { return ifItsFilesOpen(std::move(import), request.source); });
    });
}

} // namespace gantry
