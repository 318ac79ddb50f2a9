#include "editor/import/sprite/sprite_prefab.h"

#include "editor/import/sprite/sprite_source.h"
#include "shared/asset/sprite_image.h"
#include "shared/format/document_file.h"
#include "shared/scene/sheet_playback.h"

#include <algorithm>
#include <cmath>

namespace gantry {
namespace {

constexpr int usualPixelsPerCell = 16;
/// Cells. A picture that would be taller at the usual scale is taken to be finer.
constexpr double tallestScenery = 4;

/// Of the sizes that tiles usually have, so that its pixels may match theirs.
int roundedScale(double pixelsPerCell) {
    constexpr std::array usual{4,  6,   8,   12,  16,  24,  32,  48,   64,
                               96, 128, 192, 256, 384, 512, 768, 1024, 2048};
    return std::ranges::min(usual, {},
                            [&](int each) { return std::abs(std::log(each / pixelsPerCell)); });
}

/// The height of the prefab's collider, or of a cell.
Result<double> bodyHeightOf(const Project& project, const std::string& reference) {
    const Expansion placed = prefabsAt(project.paths()).expand({}, {.prefab = reference});
    if (placed.entities.front().placeholder) {
        Problem problem = placed.problems.front();
        problem.severity = Severity::Error;
        return fail(std::move(problem));
    }
    const Record* collider = placed.entities.front().components.findRecord("Collidable");
    const Value* size = collider ? collider->find("size") : nullptr;
    const ValueList* sides = size ? size->as<ValueList>() : nullptr;
    const double height = sides && sides->size() > 1 ? (*sides)[1].number().value_or(1) : 1;
    return height > 0 ? height : 1;
}

/// Within the untrimmed frame.
QRect figureOf(const QImage& image, const SpriteSheet& sheet) {
    const SheetFrame& idle = sheet.frames[static_cast<std::size_t>(frameFor(sheet, {}))];
    const QRect painted = paintedPart(frameImage(image, idle));
    return painted.isEmpty() ? QRect(0, 0, sheet.frameSize[0], sheet.frameSize[1])
                             : painted.translated(idle.offset[0], idle.offset[1]);
}

} // namespace

Result<SpriteFit> fitSprite(const Project& project, const SpriteOptions& options,
                            const QImage& image, const SpriteSheet* sheet) {
    const double pixels = sheet ? sheet->frameSize[1] : image.height();
    if (options.as.empty()) {
        const int scale = std::max(usualPixelsPerCell, roundedScale(pixels / tallestScenery));
        return SpriteFit{.height = pixels / options.pixelsPerCell.value_or(scale)};
    }
    const bool isBareName = options.as.find_first_of(":.") == std::string::npos;
    const std::string base = (isBareName ? std::string(builtinPrefix) : "") + options.as;
    return bodyHeightOf(project, base).map([&](double body) {
        if (!sheet) {
            return SpriteFit{.height =
                                 options.pixelsPerCell ? pixels / *options.pixelsPerCell : body,
                             .base = base};
        }
        const QRect figure = figureOf(image, *sheet);
        const int scale = options.pixelsPerCell.value_or(roundedScale(figure.height() / body));
        const std::array pivot{std::floor(figure.x() + figure.width() / 2.0),
                               figure.y() + figure.height() - body / 2 * scale};
        return SpriteFit{pixels / scale, pivot, base};
    });
}

std::string spritePrefab(const std::string& name, const std::string& asset, const SpriteFit& fit,
                         bool smooth) {
    constexpr double finest = 10'000;
    Record sprite{{"asset", asset}, {"height", std::round(fit.height * finest) / finest}};
    if (smooth) {
        sprite.set("smooth", true);
    }
    EntityRecord root{.prefab = fit.base, .components = {{"Sprite", std::move(sprite)}}};
    if (!fit.base.empty()) {
        root.components.set("Model", {});
    }
    return writeDocument({.kind = DocumentKind::Prefab,
                          .settings = {{"name", name}, {"group", "Sprites"}},
                          .entities = {{"root", std::move(root)}}});
}

} // namespace gantry
