#include "shared/document/tileset.h"

#include "shared/core/art_grid.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <filesystem>
#include <numeric>
#include <set>

namespace gantry {
namespace {

const TileDetail& detailOf(const Tileset& tileset, int index) {
    static const TileDetail plain;
    const auto found = tileset.details.find(index);
    return found == tileset.details.end() ? plain : found->second;
}

/// A place far outside every image stands for all that are farther, so nothing overflows.
int edgeOf(const TileSheet& sheet, int place, int size) {
    constexpr std::int64_t beyond = 1 << 30;
    return static_cast<int>(
        std::min(sheet.margin + std::int64_t{place} * (size + sheet.spacing), beyond));
}

} // namespace

std::optional<TilePicture> Tileset::picture(int index) const {
    const TileDetail& detail = detailOf(*this, index);
    if (!detail.source && (index < 0 || index >= sheet.count)) {
        return std::nullopt;
    }
    const auto [width, height] = sheet.cut;
    const PixelRect cut{edgeOf(sheet, index % columns, width),
                        edgeOf(sheet, index / columns, height), width, height};
    return TilePicture{detail.image.empty() ? sheet.image : detail.image,
                       detail.source.value_or(cut),
                       {offset[0] + detail.offset[0], offset[1] + detail.offset[1]}};
}

std::vector<int> Tileset::indices() const {
    std::vector<int> all(static_cast<std::size_t>(sheet.count));
    std::iota(all.begin(), all.end(), 0);
    for (const auto& [index, detail] : details) {
        if (index >= sheet.count && detail.source) {
            all.push_back(index);
        }
    }
    return all;
}

bool Tileset::isAnimated(int index) const {
    return !detailOf(*this, index).frames.empty();
}

int Tileset::frameAt(int index, double seconds) const {
    const std::vector<TileFrame>& frames = detailOf(*this, index).frames;
    std::int64_t length = 0;
    for (const TileFrame& frame : frames) {
        length += frame.milliseconds;
    }
    // Rounded, since a tick that falls on a frame's start is seldom exact in binary.
    std::int64_t left =
        std::llround(std::max(seconds, 0.0) * 1000) % std::max<std::int64_t>(length, 1);
    for (const TileFrame& frame : frames) {
        left -= frame.milliseconds;
        if (left < 0) {
            return frame.tile;
        }
    }
    return frames.empty() ? index : frames.front().tile;
}

const TileGroup* Tileset::groupOf(int index) const {
    const auto found = std::ranges::find_if(groups, [&](const TileGroup& group) {
        return std::ranges::find(group.tiles, index) != group.tiles.end();
    });
    return found == groups.end() ? nullptr : &*found;
}

std::vector<std::string> Tileset::images() const {
    std::set<std::string> all{sheet.image};
    for (const auto& [index, detail] : details) {
        all.insert(detail.image);
    }
    all.erase(std::string());
    return {all.begin(), all.end()};
}

Result<Tileset> cutTileset(std::string_view image, PixelPair imageSize, PixelPair tileSize,
                           int margin, int spacing) {
    const auto fitting = [&](std::size_t axis) {
        const bool isSound = tileSize[axis] > 0 && margin >= 0 && spacing >= 0;
        return isSound
                   ? std::max(imageSize[axis] - margin + spacing, 0) / (tileSize[axis] + spacing)
                   : 0;
    };
    const std::int64_t count = std::int64_t{fitting(0)} * fitting(1);
    if (count == 0) {
        return fail(
            {.message = fmt::format("No tile of {} by {} pixels fits in \"{}\", which is {} by {}.",
                                    tileSize[0], tileSize[1], image, imageSize[0], imageSize[1]),
             .remedy = "Choose a smaller tile size or margin."});
    }
    if (count > Tile::maxIndex + 1) {
        return fail(
            {.message = fmt::format("That cuts \"{}\" into more than the limit of {} tiles.", image,
                                    Tile::maxIndex + 1),
             .remedy = "Choose a larger tile size."});
    }
    return Tileset{
        .name = std::filesystem::path(image.substr(image.find(':') + 1)).stem().string(),
        .tileSize = tileSize,
        .columns = fitting(0),
        .sheet = {std::string(image), static_cast<int>(count), tileSize, margin, spacing}};
}

} // namespace gantry
