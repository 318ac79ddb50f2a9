#pragma once

#include "shared/asset/baked_model.h"
#include "shared/render/geometry.h"
#include "shared/render/terrain/chunk_cells.h"
#include "shared/render/terrain/palette.h"

namespace gantry {

/// The four steps to a cell's neighbours.
namespace step {
constexpr glm::ivec2 left{-1, 0};
constexpr glm::ivec2 right{1, 0};
constexpr glm::ivec2 up{0, 1};
constexpr glm::ivec2 down{0, -1};
} // namespace step

/// Flat details lie on a front face in this order. Each is too thin for the eye to see it stand
/// out, so the face below stays whole and exactly on the grid.
enum class Coat : std::uint8_t { Face, Detail, Frame, Trim };

/// Adds one cell's shapes to a chunk's geometry. The cell spans 0 to 1 in x and y, and whatever
/// is drawn darkens towards the inside of a mass.
class CellBrush {
public:
    CellBrush(Geometry& geometry, const ChunkCells& cells, const Palette& palette, glm::ivec2 cell);

    const Palette& palette() const { return *palette_; }
    glm::ivec2 inWorld() const { return cells_->inWorld(cell_); }
    Cell neighbour(glm::ivec2 direction) const { return cells_->at(cell_ + direction); }
    /// Whether the neighbour leaves any of this cell's side uncovered.
    bool isOpen(glm::ivec2 direction) const { return !fillsSide(neighbour(direction), -direction); }
    /// Of the least buried corner.
    float burial() const;
    /// Of one corner, from (0, 0) to (1, 1). It is 0 unless all four cells around it are solid.
    float burial(glm::ivec2 corner) const { return cells_->burial(cell_ + corner); }

    Vertex vertex(glm::vec3 point, const Paint& paint, glm::vec3 normal) const;
    void polygon(std::initializer_list<Vertex> corners) const { geometry_->addPolygon(corners); }
    void face(std::initializer_list<glm::vec3> corners, const Paint& paint, glm::vec3 normal) const;
    /// A shape on the cell's front. A tilted `normal` makes it catch the light as a bevel does.
    void flat(std::initializer_list<glm::vec2> corners, Coat coat, const Paint& paint,
              glm::vec3 normal = towardsViewer) const;
    void plate(const Area& area, Coat coat, const Paint& paint,
               glm::vec3 normal = towardsViewer) const;
    /// The line between two points, swept from the cell's front to its back.
    void sweep(glm::vec2 from, glm::vec2 to, const Paint& paint, glm::vec3 normal) const;
    /// A pointed crystal or spike, without its far sides.
    void spike(glm::vec3 foot, float radius, glm::vec2 tip, const Paint& root,
               const Paint& point) const;
    /// Without its back, which is never seen.
    void box(const Bounds& box, const Paint& paint) const;

private:
    Geometry* geometry_;
    const ChunkCells* cells_;
    const Palette* palette_;
    glm::ivec2 cell_;
    glm::vec2 burialBelow_; ///< At the left and right corners.
    glm::vec2 burialAbove_;
};

} // namespace gantry
