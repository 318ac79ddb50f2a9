#pragma once

#include "editor/import/map/import_record.h"
#include "editor/import/map/map_images.h"

#include <set>

namespace gantry {

/// What a Sprite needs to look as an object did.
struct ObjectLook {
    std::string asset;
    double aspect = 1; ///< Its width over its height.
};

/// Adds a map's images and tilesets to an import, each once, and gives their references. It keeps
/// the first failure.
///
/// What an earlier import wrote is brought up to date, unless it has been changed since.
class MapFiles {
public:
    MapFiles(const ImportRequest& request, const SourceMap& map, ImportRecord& record,
             Import& import)
        : request_(request), map_(map), record_(record), import_(import),
          images_(request, map, import, failure_) {}

    /// `place` counts from 1. There is a file for each grid that the tileset is used on.
    std::string tileset(std::size_t place, PixelPair grid);
    bool hasTileset(std::size_t place) const { return tilesets_.contains(place); }
    /// A tileset whose tile 0 is `picture` and fills a cell.
    std::string tileset(const MapPicture& picture);
    /// Nothing for an object with no tile or picture.
    std::optional<ObjectLook> lookOf(const MapObject& object);
    /// Copies a file that has been found sound into `folder`, as it is.
    std::string copyWhole(const Path& file, const std::string& folder);

    MapImages& images() { return images_; }
    const std::optional<Problem>& failure() const { return failure_; }

private:
    std::string copy(const Path& image, PixelPair corner, const std::string& folder);
    ObjectLook lookOf(const MapPicture& picture, bool isTransposed);
    ObjectLook animatedLook(const Tileset& tileset, Tile tile);
    std::string keyOf(const Path& image) const;
    /// `key` says what the file is made from, and is the same in the next import.
    std::string put(const std::string& key, const std::string& path,
                    const std::function<std::string()>& bytes);

    const ImportRequest& request_;
    const SourceMap& map_;
    ImportRecord& record_;
    Import& import_;
    std::set<std::size_t> tilesets_;
    std::map<std::string, std::string> placed_; ///< References by key.
    std::optional<Problem> failure_;
    MapImages images_;
};

} // namespace gantry
