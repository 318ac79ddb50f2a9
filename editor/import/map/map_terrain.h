#pragma once

#include "editor/import/map/map_geometry.h"
#include "editor/import/map/mapping.h"

namespace gantry {

/// Rectangles by their objects' ids, with a quick way to find those in a place.
class MapBoxes {
public:
    void add(const std::string& id, const MapArea& area);
    const std::map<std::string, MapArea>& byId() const { return byId_; }
    bool overlap(const MapArea& area) const;

private:
    std::map<std::string, MapArea> byId_;
    std::map<GridPoint, std::vector<MapArea>> byPatch_; ///< Each is in every patch that it touches.
    std::vector<MapArea> large_;                        ///< Those that would be in too many.
};

/// What can be collided with in a level.
struct MapTerrain {
    Terrain cells;
    /// Solid rectangles that do not lie on the grid. They keep their exact size, as colliders.
    MapBoxes boxes;

    /// Whether a body in `area` would be in a wall.
    bool blocks(const MapArea& area) const;
};

Result<MapTerrain> makeTerrain(const SourceMap& map, const MapLevel& level,
                               const MapMapping& mapping, const MapFrame& frame);

/// The points within `bounds` that a player can stand on with room above, from left to right and
/// then upwards.
std::vector<glm::dvec2> standingPlaces(const MapTerrain& terrain, const MapArea& bounds);

} // namespace gantry
