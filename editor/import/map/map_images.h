#pragma once

#include "editor/import/import.h"
#include "editor/import/map/source_map.h"

#include <QImage>

#include <set>

namespace gantry {

/// How far right and down a part of an image reaches. With no part, a placeholder's usual size.
PixelPair farCornerOf(const std::optional<PixelRect>& source);
PixelPair farCornerOfSheet(const Tileset& tileset);

/// Reads the images that a map names, each once. A placeholder stands in for one that is missing.
class MapImages {
public:
    struct Loaded {
        QImage pixels;
        std::string bytes; ///< As they are, or empty if they are to be written as PNG.
    };

    /// The first failure goes to `failure`. Once that holds one, from anywhere, nothing is read.
    MapImages(const ImportRequest& request, const SourceMap& map, Import& import,
              std::optional<Problem>& failure)
        : request_(request), map_(map), import_(import), failure_(failure) {}

    /// A missing image becomes a placeholder that reaches `corner`.
    const Loaded& load(const Path& image, PixelPair corner);
    /// As much of the picture as its image has.
    PixelRect sourceOf(const MapPicture& picture);
    /// Those pixels, with the colour key made clear.
    QImage cut(const MapPicture& picture);
    std::size_t tilesBeyondImage(const Tileset& tileset);

    /// Counts towards the limit on what one import holds in memory.
    void countBytes(std::size_t bytes);
    /// Names the images that did not come with the map, and so may not be its author's to give.
    void listOutsiders();

private:
    const ImportRequest& request_;
    const SourceMap& map_;
    Import& import_;
    std::optional<Problem>& failure_;
    std::map<Path, Loaded> loaded_;
    std::set<Path> outsiders_;
    std::size_t loadedBytes_ = 0;
};

} // namespace gantry
