#pragma once

#include "editor/import/map/map_geometry.h"
#include "editor/import/map/mapping.h"

namespace gantry {

/// What can be collided with in a level.
struct MapTerrain {
    Terrain cells;
    /// Solid rectangles that do not lie on the grid, by their objects' ids. They keep their exact
    /// size, as colliders.
    std::map<std::string, MapArea> boxes;

    /// Whether a body in `area` would be in a wall.
    bool blocks(const MapArea& area) const;
};

Result<MapTerrain> makeTerrain(const SourceMap& map, const MapLevel& level,
                               const MapMapping& mapping, const MapFrame& frame);

/// The points within `bounds` that a player can stand on with room above, from left to right and
/// then upwards.
std::vector<glm::dvec2> standingPlaces(const MapTerrain& terrain, const MapArea& bounds);

} // namespace gantry
