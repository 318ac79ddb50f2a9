#pragma once

#include "editor/model/stage.h"
#include "shared/scene/collect.h"

namespace gantry {

/// Where an entity shows: a rectangle on the plane of its front face.
struct Footprint {
    Area area;
    float depth = 0;
    float thickness = 0;   ///< How far it reaches behind that face.
    bool isMarker = false; ///< It has no look or collider, so it shows as an icon at a point.

    /// In pixels. A marker keeps one size at every zoom.
    Area onScreen(const View& view) const;
    /// The same, with the top and the side that perspective shows.
    Area silhouette(const View& view) const;
};

/// The sizes of looks, which only the layer that loads assets knows.
struct LookSizes {
    std::function<Footprint(const ModelDraw&)> model;
    std::function<Footprint(const SpriteDraw&)> sprite;
};

Footprint footprintOf(const World& world, Entity entity, const LookSizes& sizes);

/// The point that snaps to the grid: under its centre, at its feet.
glm::vec2 anchorOf(const World& world, Entity entity, const LookSizes& sizes);

/// Around the given entities, if there are any.
std::optional<Area> areaOf(const Stage& stage, std::span<const ResolvedEntity* const> entities,
                           const LookSizes& sizes);

} // namespace gantry
