#pragma once

#include "editor/import/tiled/reading.h"

namespace gantry::tiled {

/// The tilesets that one map or template numbers its tiles by: each one's place in the SourceMap,
/// from 1, by its first global id.
using GidTable = std::map<std::uint32_t, std::size_t>;

/// Adds tilesets to the map, each file once.
class Tilesets {
public:
    explicit Tilesets(Reading& reading) : reading_(reading) {}

    /// Of the `tileset` children of a map or a template.
    GidTable tableOf(const Element& owner);
    /// Gives its place, from 1.
    std::size_t add(const Element& tileset);

    /// No tile for zero. One that no tileset has is kept, and is drawn as a placeholder.
    Tile tileOf(std::uint32_t gid, const GidTable& table, const Element& user);
    /// The point of its picture that a tile object's position gives, from (0, 0) to (1, 1).
    glm::dvec2 anchorOf(Tile tile) const { return anchors_.at(tile.tileset - 1U); }

private:
    std::size_t addFile(const Element& link);
    std::size_t append(MapTileset tileset, const Element& user);

    Reading& reading_;
    std::map<Path, std::size_t> files_;
    std::vector<glm::dvec2> anchors_;
    std::size_t strays_ = 0; ///< The empty tileset for ids that come before every first one.
};

/// An `image` element's picture, with its size, which is zero where nothing tells it.
struct Image {
    MapPicture picture;
    PixelPair size{0, 0};
};

/// Nothing for an element that names no picture, or for null.
std::optional<Image> readImage(Reading& reading, const Element* image);

} // namespace gantry::tiled
