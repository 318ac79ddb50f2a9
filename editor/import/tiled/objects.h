#pragma once

#include "editor/import/tiled/tilesets.h"

namespace gantry::tiled {

/// An object with no tile and no template, as a tile's collision shapes are.
MapObject readShape(Reading& reading, const Element& object);

/// Reads a map's objects, and each of their templates once.
class Objects {
public:
    Objects(Reading& reading, Tilesets& tilesets) : reading_(reading), tilesets_(tilesets) {}

    /// Those of an `objectgroup`, from the back to the front.
    std::vector<MapObject> read(const Element& group, const GidTable& table);
    /// Lists the references that lead to none of the objects that were read.
    void listLooseEnds();

private:
    struct Template {
        Element object;
        GidTable table;
    };

    const std::optional<Template>& templateOf(const Element& object);
    MapObject readObject(const Element& object, const GidTable& table);
    void dress(MapObject& made, const Element& object, const GidTable& table);

    Reading& reading_;
    Tilesets& tilesets_;
    std::map<Path, std::optional<Template>> templates_;
    std::map<std::string, const std::optional<Template>*> links_; ///< By the path as written.
    std::map<std::string, int> uses_;                             ///< Of each id.
    std::map<std::string, const Element*> referrers_; ///< The first object that refers to each id.
};

} // namespace gantry::tiled
