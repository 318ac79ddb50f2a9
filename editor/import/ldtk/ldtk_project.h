#pragma once

#include "editor/import/ldtk/ldtk_json.h"
#include "editor/import/map/source_map.h"

#include <set>

// What the parts of the LDtk reader share.

namespace gantry::ldtk {

/// A project's definitions, and the map as far as it has been read.
class Reading {
public:
    Reading(const Path& file, const Node& root);

    SourceMap map;

    /// That of the project's file, from which every path in it and in its levels starts.
    Path folder() const { return map.file.parent_path(); }
    /// `kind` is a key of "defs": "layers", "entities" or "tilesets". Absent if there is none.
    Node definition(std::string_view kind, int uid) const;
    /// The image of a tileset's definition. Empty for LDtk's own icons, and where none was chosen.
    Path imageOf(const Node& tileset);
    /// A path to an image, or to the PNG that stands for an Aseprite file.
    Path imageAt(const Node& path);
    /// Lists something that was not carried over, once however often it is met.
    void warn(std::string message, std::string remedy = {});

private:
    Node absent_;
    std::map<std::pair<std::string_view, int>, Node> definitions_;
    std::set<std::string> said_;
};

/// Turns the tiles of layers into cells, and adds the tilesets that they use to the map.
class TileReader {
public:
    explicit TileReader(Reading& reading) : reading_(reading) {}

    /// `layer` with the tiles of `instance`. It comes in several parts, from the back to the front,
    /// where tiles differ in opacity or must be drawn over those of other cells.
    std::vector<MapLayer> read(const Node& instance, const MapLayer& layer);
    bool hasUsed(int tileset) const { return atlases_.contains(tileset); }

private:
    struct Atlas {
        std::size_t place = 0; ///< Among the map's tilesets.
        int side = 0;          ///< Of a tile.
        PixelPair size{0, 0};
        /// Tiles that are not simply those of the sheet, by their source and their offset.
        std::map<std::array<int, 4>, int> extras;
    };

    Atlas* atlasOf(const Node& instance, const MapLayer& layer);
    int indexOf(Atlas& atlas, PixelPair source, PixelPair offset);

    Reading& reading_;
    std::map<int, Atlas> atlases_; ///< By uid.
};

/// Custom fields by name. A reference becomes its entity's id, and is added to `references`.
Record readFields(Reading& reading, const Node& instances, std::vector<std::string>& references);

/// `taken` holds the ids that the level has so far, and gets the new ones.
std::vector<MapObject> readEntities(Reading& reading, const Node& layer,
                                    std::set<std::string>& taken);

/// Leaves each object only the references that stay in its level, and lists the others.
void settleReferences(Reading& reading);

} // namespace gantry::ldtk
