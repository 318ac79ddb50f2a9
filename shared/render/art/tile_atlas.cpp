#include "shared/render/art/tile_atlas.h"

#include "shared/asset/tile_image.h"
#include "shared/render/gl/context.h"
#include "shared/render/gl/texels.h"

#include <algorithm>
#include <bit>
#include <span>
#include <vector>

namespace gantry {
namespace {

/// The least that any driver allows.
constexpr int pageSide = 2048;
/// A gibibyte. Tiles can overlap in their image, so a small file could ask for any amount.
constexpr std::size_t mostTexels = std::size_t{1} << 28U;

glm::ivec2 sizeOf(const QImage& picture) {
    return {picture.width(), picture.height()};
}

int powerOfTwoFor(int length) {
    return static_cast<int>(std::bit_ceil(static_cast<unsigned>(length)));
}

int levelsIn(glm::ivec2 room) {
    return std::countr_zero(static_cast<unsigned>(std::min(room.x, room.y)));
}

int roundedUp(int value, int step) {
    return (value + step - 1) / step * step;
}

/// `picture` is ARGB32_Premultiplied. Its last column and row fill the rest of `room`.
gl::Texels padded(const QImage& picture, glm::ivec2 room) {
    const glm::ivec2 last = sizeOf(picture) - 1;
    return gl::texelsOf(room, [&](int x, int y) {
        const auto* row = reinterpret_cast<const QRgb*>(picture.constScanLine(std::min(y, last.y)));
        const QRgb pixel = row[std::min(x, last.x)];
        return glm::ivec4(qRed(pixel), qGreen(pixel), qBlue(pixel), qAlpha(pixel));
    });
}

void allocate(GLuint texture, glm::ivec2 size) {
    glBindTexture(GL_TEXTURE_2D, texture);
    for (int level = 0; level <= levelsIn(size); ++level) {
        glTexImage2D(GL_TEXTURE_2D, level, GL_RGBA8, size.x >> level, size.y >> level, 0, GL_RGBA,
                     GL_UNSIGNED_BYTE, nullptr);
    }
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAX_LEVEL, levelsIn(size));
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_NEAREST);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
}

/// Sends `texels` and their mipmaps to `slot`, and gives their average.
glm::vec4 upload(gl::Texels texels, const Slot& slot) {
    glBindTexture(GL_TEXTURE_2D, slot.texture);
    for (int level = 0; level <= slot.levels; ++level) {
        if (level > 0) {
            texels = gl::halved(texels);
        }
        glTexSubImage2D(GL_TEXTURE_2D, level, slot.corner.x >> level, slot.corner.y >> level,
                        texels.size.x, texels.size.y, GL_RGBA, GL_UNSIGNED_BYTE,
                        texels.values.data());
    }
    glm::vec4 sum(0);
    for (const glm::u8vec4& value : texels.values) {
        sum += value;
    }
    return sum / (255.0F * static_cast<float>(texels.values.size()));
}

} // namespace

const AtlasTile& TileAtlas::tile(const Tileset* tileset, int index) {
    if (!missing_) {
        missing_ = pack(missingTileImage());
    }
    const auto [entry, isNew] = tiles_[tileset].try_emplace(index);
    if (!isNew) {
        return entry->second;
    }
    AtlasTile& tile = entry->second;
    const auto picture = tileset ? tileset->picture(index) : std::nullopt;
    const auto packed = picture ? pack(tileImage(assets_, *tileset, index)) : std::nullopt;
    tile = packed.value_or(missing_.value_or(AtlasTile{}));
    if (picture && packed) {
        tile.slot.smooth = tileset->smooth;
        tile.pixels = {picture->source.width, picture->source.height};
        tile.cell = {tileset->tileSize[0], tileset->tileSize[1]};
        tile.offset = glm::vec2(picture->offset[0], -picture->offset[1]) / tile.cell;
    }
    return tile;
}

std::optional<AtlasTile> TileAtlas::pack(const QImage& picture) {
    if (picture.isNull() || texels_ > mostTexels) {
        return std::nullopt;
    }
    const int limit = gl::integer(GL_MAX_TEXTURE_SIZE);
    const QImage fitted = picture.scaled(picture.size().boundedTo({limit, limit}),
                                         Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    const glm::ivec2 room(powerOfTwoFor(fitted.width()), powerOfTwoFor(fitted.height()));
    const Shelf place = reserve(room);
    const Slot slot{place.texture, place.next, sizeOf(fitted), levelsIn(room)};
    gl::Texels texels = padded(fitted, room);
    const bool isOpaque =
        std::ranges::all_of(texels.values, [](glm::u8vec4 texel) { return texel.a == 255; });
    return AtlasTile{
        .slot = slot, .average = upload(std::move(texels), slot), .isOpaque = isOpaque};
}

TileAtlas::Shelf TileAtlas::reserve(glm::ivec2 room) {
    if (std::max(room.x, room.y) >= pageSide) {
        return {addPage(room)};
    }
    Shelf& shelf = shelves_[room.y];
    shelf.next.x = roundedUp(shelf.next.x, std::min(room.x, room.y));
    if (shelf.texture == 0 || shelf.next.x + room.x > pageSide) {
        spare_.next.y = roundedUp(spare_.next.y, room.y);
        if (spare_.texture == 0 || spare_.next.y + room.y > pageSide) {
            spare_ = {addPage(glm::ivec2(pageSide))};
        }
        shelf = spare_;
        spare_.next.y += room.y;
    }
    const Shelf place = shelf;
    shelf.next.x += room.x;
    return place;
}

GLuint TileAtlas::addPage(glm::ivec2 size) {
    texels_ += static_cast<std::size_t>(size.x) * size.y;
    const GLuint texture = pages_.emplace_back().name();
    allocate(texture, size);
    return texture;
}

Slot fillTexture(const gl::Texture& texture, const QImage& picture) {
    const Slot slot{texture.name(), {0, 0}, sizeOf(picture), levelsIn(sizeOf(picture))};
    allocate(slot.texture, slot.size);
    upload(padded(picture, slot.size), slot);
    return slot;
}

} // namespace gantry
