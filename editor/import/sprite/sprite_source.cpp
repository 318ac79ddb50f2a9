#include "editor/import/sprite/sprite_source.h"

#include "editor/import/sprite/aseprite.h"
#include "shared/asset/image_file.h"
#include "shared/asset/image_header.h"
#include "shared/asset/sprite_image.h"
#include "shared/core/text.h"
#include "shared/document/sheet_states.h"

#include <fmt/format.h>

#include <algorithm>

namespace gantry {
namespace {

Result<QImage> readImage(const Path& file) {
    const std::string name = file.filename().string();
    return readFile(file)
        .and_then([&](const std::string& bytes) -> Result<QImage> {
            if (isCutJpeg(bytes)) {
                return fail({.message = fmt::format("The image \"{}\" is cut short.", name),
                             .remedy = "Copy or save it again."});
            }
            return decodeImage(bytes, name);
        })
        .map_error([&](Problem problem) {
            problem.file = file.string();
            return problem;
        });
}

/// `hero` for `hero.aseprite.json`.
std::string nameOf(const Path& file) {
    const std::string inner = lowerCase(file.stem().extension().string());
    return (inner == ".aseprite" || inner == ".ase" ? file.stem() : file).stem().string();
}

/// The name in the JSON is often another machine's path, or that of an earlier export.
Path findImage(const Path& json, std::string named) {
    std::ranges::replace(named, '\\', '/');
    const Path folder = json.parent_path();
    std::vector<Path> candidates{folder / named, folder / Path(named).filename()};
    for (const std::string& stem : {json.stem().string(), nameOf(json)}) {
        for (const char* ending : {".png", ".webp", ".jpg", ".jpeg"}) {
            candidates.push_back(folder / (stem + ending));
        }
    }
    std::error_code error;
    const auto found = std::ranges::find_if(
        candidates, [&](const Path& candidate) { return is_regular_file(candidate, error); });
    return found == candidates.end() ? Path() : *found;
}

Result<void> addImage(SpriteSource& source, const SpriteSheet& sheet, const Path& json) {
    source.imageFile = findImage(json, sheet.image);
    if (source.imageFile.empty()) {
        source.warnings.push_back(
            {.message = fmt::format("The image \"{}\" is missing, so a placeholder is drawn.",
                                    sheet.image.empty() ? source.name + ".png" : sheet.image),
             .remedy = "Put it beside the JSON file, and import that again.",
             .severity = Severity::Warning,
             .file = json.string()});
        return {};
    }
    return readImage(source.imageFile).and_then([&](const QImage& image) {
        source.image = image;
        return checkFrames(sheet, image.size(), json.filename().string());
    });
}

Result<SpriteSource> readExport(const Path& file) {
    auto bytes = readFile(file);
    if (!bytes) {
        return fail(bytes.error());
    }
    if (isAsepriteDocument(*bytes)) {
        return fail({.message = "This is Aseprite's own file, and Gantry reads what it exports.",
                     .remedy = "In Aseprite, choose File > Export Sprite Sheet with JSON Data and "
                               "Tags, and import the JSON file.",
                     .file = file.string()});
    }
    SpriteSource source{.name = nameOf(file)};
    auto sheet = readAseprite(SourceText(file.string(), std::move(*bytes)), source.warnings);
    if (!sheet) {
        return fail(sheet.error());
    }
    if (auto added = addImage(source, *sheet, file); !added) {
        added.error().file = added.error().file.empty() ? file.string() : added.error().file;
        return fail(added.error());
    }
    sheet->name = source.name;
    guessStates(*sheet);
    source.sheet = std::move(*sheet);
    return source;
}

bool isClear(const QImage& image, const SheetFrame& frame) {
    return paintedPart(frameImage(image, frame)).isEmpty();
}

} // namespace

Result<SpriteSource> readSpriteSource(const Path& file) {
    const std::string ending = lowerCase(file.extension().string());
    if (ending == ".json" || ending == ".aseprite" || ending == ".ase") {
        return readExport(file);
    }
    return readImage(file).map([&](const QImage& image) {
        return SpriteSource{.name = file.stem().string(), .imageFile = file, .image = image};
    });
}

Result<SpriteSheet> cutFrames(const SpriteSource& source, PixelPair frameSize, int margin,
                              int spacing) {
    auto sheet =
        cutSheet(source.imageFile.filename().string(),
                 {source.image.width(), source.image.height()}, frameSize, margin, spacing);
    while (sheet && sheet->frames.size() > 1 && isClear(source.image, sheet->frames.back())) {
        sheet->frames.pop_back();
    }
    return sheet;
}

std::vector<SheetClip> clipsByRow(const SpriteSheet& sheet, const QImage& image) {
    std::vector<SheetClip> clips;
    int top = -1;
    for (int index = 0; const SheetFrame& frame : sheet.frames) {
        if (!isClear(image, frame)) {
            if (std::exchange(top, frame.source.y) != frame.source.y) {
                clips.push_back({.name = fmt::format("row {}", clips.size() + 1), .from = index});
            }
            clips.back().to = index;
        }
        ++index;
    }
    return clips;
}

QRect paintedPart(const QImage& image) {
    if (!image.hasAlphaChannel()) {
        return image.rect();
    }
    const QImage alpha = image.convertToFormat(QImage::Format_Alpha8);
    QRect painted;
    for (int y = 0; y < alpha.height(); ++y) {
        const std::string_view row(reinterpret_cast<const char*>(alpha.constScanLine(y)),
                                   static_cast<std::size_t>(alpha.width()));
        if (const std::size_t left = row.find_first_not_of('\0'); left != std::string_view::npos) {
            painted |= QRect(QPoint(static_cast<int>(left), y),
                             QPoint(static_cast<int>(row.find_last_not_of('\0')), y));
        }
    }
    return painted;
}

} // namespace gantry
