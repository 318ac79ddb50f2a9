#pragma once

#include "shared/asset/asset_store.h"
#include "shared/render/gl/object.h"

#include <glm/glm.hpp>

#include <deque>
#include <optional>
#include <unordered_map>

namespace gantry {

/// One picture in a texture.
struct Slot {
    GLuint texture = 0;
    glm::ivec2 corner{0};
    glm::ivec2 size{0};
    int levels = 0; ///< How often it can be halved before it would mix with a neighbour.
    bool smooth = false;
};

/// A tile's picture, ready to draw. The defaults fill one cell.
struct AtlasTile {
    Slot slot;
    glm::vec2 pixels{1};  ///< Its size as it was painted.
    glm::vec2 cell{1};    ///< The pixels that span a cell.
    glm::vec2 offset{0};  ///< In cells, with y up.
    glm::vec4 average{0}; ///< Premultiplied, from 0 to 1.
    bool isOpaque = false;
};

/// Packs tiles into shared textures as they are first drawn. Each is padded with its own edge to a
/// power of two, and aligned to it, so no mipmap mixes two tiles, however their image was cut.
class TileAtlas {
public:
    explicit TileAtlas(AssetStore& assets) : assets_(assets) {}

    /// The placeholder where there is no `tileset`, tile or image. Changes the bound texture.
    const AtlasTile& tile(const Tileset* tileset, int index);

private:
    /// A strip of a page, for pictures of one height.
    struct Shelf {
        GLuint texture = 0;
        glm::ivec2 next{0};
    };

    std::optional<AtlasTile> pack(const QImage& picture);
    Shelf reserve(glm::ivec2 room);
    GLuint addPage(glm::ivec2 size);

    AssetStore& assets_;
    std::unordered_map<const Tileset*, std::unordered_map<int, AtlasTile>> tiles_;
    std::optional<AtlasTile> missing_;
    std::deque<gl::Texture> pages_;
    std::size_t texels_ = 0;
    std::unordered_map<int, Shelf> shelves_; ///< The open one of each height.
    Shelf spare_;                            ///< Where the next shelf can start.
};

/// Gives `picture`, whose sides are powers of two, the whole of `texture`.
Slot fillTexture(const gl::Texture& texture, const QImage& picture);

} // namespace gantry
