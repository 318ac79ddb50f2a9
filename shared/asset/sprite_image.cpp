#include "shared/asset/sprite_image.h"

#include "shared/scene/sheet_playback.h"

#include <QTransform>

#include <fmt/format.h>

namespace gantry {
namespace {

Area areaOf(const QImage& image) {
    const float half = static_cast<float>(image.width()) / static_cast<float>(image.height()) / 2;
    return {{-half, -0.5F}, {half, 0.5F}};
}

Area areaOf(const SpriteSheet& sheet, int index) {
    const SheetFrame& frame = sheet.frames[static_cast<std::size_t>(index)];
    const Area area = areaInSprite(sheet, frame.offset, frame.size());
    return sheet.facesLeft ? Area{{-area.max.x, area.min.y}, {-area.min.x, area.max.y}} : area;
}

} // namespace

QImage frameImage(const QImage& image, const SheetFrame& frame) {
    const auto [x, y, width, height] = frame.source;
    if (!image.rect().contains(QRect(x, y, width, height))) {
        return {};
    }
    const QImage cut = image.copy(x, y, width, height);
    return frame.turned ? cut.transformed(QTransform().rotate(-90)) : cut;
}

Result<void> checkFrames(const SpriteSheet& sheet, QSize imageSize, std::string_view name) {
    for (std::size_t index = 0; index < sheet.frames.size(); ++index) {
        const auto [x, y, width, height] = sheet.frames[index].source;
        if (!QRect({}, imageSize).contains(QRect(x, y, width, height))) {
            return fail({.message = fmt::format(
                             R"(Frame {} of "{}" lies outside "{}", which is {} by {} pixels.)",
                             index, name, sheet.image, imageSize.width(), imageSize.height()),
                         .remedy = "Export the sheet and its image together again."});
        }
    }
    return {};
}

SpritePicture spritePicture(AssetStore& assets, std::string_view asset, int frame) {
    if (!namesSheet(asset)) {
        const Result<QImage>& image = assets.image(asset);
        return image ? SpritePicture{*image, areaOf(*image)} : SpritePicture{};
    }
    const Result<SpriteSheet>& sheet = assets.sheet(asset);
    if (!sheet || !assets.image(sheet->image)) {
        return {};
    }
    const QImage image =
        frameImage(*assets.image(sheet->image), sheet->frames[static_cast<std::size_t>(frame)]);
    return {image.mirrored(sheet->facesLeft, false), areaOf(*sheet, frame)};
}

Area spriteArea(AssetStore& assets, std::string_view asset) {
    if (!namesSheet(asset)) {
        return spritePicture(assets, asset, 0).area;
    }
    const Result<SpriteSheet>& sheet = assets.sheet(asset);
    return sheet && assets.image(sheet->image) ? areaOf(*sheet, frameFor(*sheet, {}))
                                               : SpritePicture{}.area;
}

} // namespace gantry
