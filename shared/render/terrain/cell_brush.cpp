#include "shared/render/terrain/cell_brush.h"

#include "shared/render/terrain/chunk_mesher.h"

#include <algorithm>

namespace gantry {
namespace {

constexpr float coatThickness = 0.001F;

} // namespace

CellBrush::CellBrush(Geometry& geometry, const ChunkCells& cells, const Palette& palette,
                     glm::ivec2 cell)
    : geometry_(&geometry), cells_(&cells), palette_(&palette), cell_(cell),
      burialBelow_(cells.burial(cell), cells.burial(cell + step::right)),
      burialAbove_(cells.burial(cell + step::up), cells.burial(cell + step::up + step::right)) {}

float CellBrush::burial() const {
    return std::min({burialBelow_.x, burialBelow_.y, burialAbove_.x, burialAbove_.y});
}

Vertex CellBrush::vertex(glm::vec3 point, const Paint& paint, glm::vec3 normal) const {
    const glm::vec2 sides = glm::mix(burialBelow_, burialAbove_, std::clamp(point.y, 0.0F, 1.0F));
    return {point + glm::vec3(cell_, 0),
            palette_->buried(paint, glm::mix(sides.x, sides.y, point.x)), normal};
}

void CellBrush::face(std::initializer_list<glm::vec3> corners, const Paint& paint,
                     glm::vec3 normal) const {
    const std::size_t first = geometry_->vertices.size();
    for (const glm::vec3& corner : corners) {
        geometry_->vertices.push_back(vertex(corner, paint, normal));
    }
    geometry_->closePolygon(first);
}

void CellBrush::flat(std::initializer_list<glm::vec2> corners, Coat coat, const Paint& paint,
                     glm::vec3 normal) const {
    const float depth = cellFront + coatThickness * static_cast<float>(coat);
    const std::size_t first = geometry_->vertices.size();
    for (const glm::vec2& corner : corners) {
        geometry_->vertices.push_back(vertex({corner, depth}, paint, normal));
    }
    geometry_->closePolygon(first);
}

void CellBrush::plate(const Area& area, Coat coat, const Paint& paint, glm::vec3 normal) const {
    flat({area.min, {area.max.x, area.min.y}, area.max, {area.min.x, area.max.y}}, coat, paint,
         normal);
}

void CellBrush::sweep(glm::vec2 from, glm::vec2 to, const Paint& paint, glm::vec3 normal) const {
    const Paint far = scaled(paint, 0.7F);
    polygon({vertex({from, cellFront}, paint, normal), vertex({to, cellFront}, paint, normal),
             vertex({to, cellBack}, far, normal), vertex({from, cellBack}, far, normal)});
}

void CellBrush::spike(glm::vec3 foot, float radius, glm::vec2 tip, const Paint& root,
                      const Paint& point) const {
    const float lean = tip.y > foot.y ? 0.4F : -0.4F;
    for (const float side : {-1.0F, 1.0F}) {
        const glm::vec3 normal = glm::normalize(glm::vec3(side, lean, 1));
        // Glow has no direction, so the far side from the key light is dimmed to keep the shape.
        const Paint end{point.colour, point.glow * (side < 0 ? 1 : 0.72F)};
        polygon({vertex(foot + glm::vec3(side * radius, 0, 0), root, normal),
                 vertex(foot + glm::vec3(0, 0, radius), root, normal),
                 vertex({tip, foot.z}, end, normal)});
    }
}

void CellBrush::box(const Bounds& box, const Paint& paint) const {
    const auto [low, high] = box;
    face({{low.x, low.y, high.z}, {high.x, low.y, high.z}, high, {low.x, high.y, high.z}}, paint,
         towardsViewer);
    for (const auto& [at, sign] : {std::pair(low, -1.0F), std::pair(high, 1.0F)}) {
        face({{at.x, low.y, low.z},
              {at.x, high.y, low.z},
              {at.x, high.y, high.z},
              {at.x, low.y, high.z}},
             paint, {sign, 0, 0});
        face({{low.x, at.y, low.z},
              {high.x, at.y, low.z},
              {high.x, at.y, high.z},
              {low.x, at.y, high.z}},
             paint, {0, sign, 0});
    }
}

} // namespace gantry
