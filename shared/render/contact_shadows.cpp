#include "shared/render/contact_shadows.h"

#include "shared/render/terrain/chunk_mesher.h"

#include <algorithm>
#include <cmath>
#include <optional>

namespace gantry {
namespace {

/// The height at which a shadow has faded away, in cells.
constexpr float shadowReach = 4;
/// How far a caster may be sunk into the ground and still shade it, as a box is on a slope.
constexpr float sinking = 0.55F;
/// Anything larger is architecture, under which a round patch would look wrong.
constexpr float largestCaster = 10;
constexpr float darkest = 0.72F;

/// The heights of a cell's upper surface at its left and right sides.
std::optional<glm::vec2> surfaceOf(Cell cell) {
    switch (cell) {
    case Cell::Solid:
    case Cell::OneWay:
        return glm::vec2(1, 1);
    case Cell::SlopeRight:
        return glm::vec2(0, 1);
    case Cell::SlopeLeft:
        return glm::vec2(1, 0);
    default:
        return std::nullopt;
    }
}

/// The first surface in `column` at or below `foot`, with all three relative to `origin`.
std::optional<glm::vec2> groundBelow(const Terrain& cells, glm::ivec2 origin, int column,
                                     float foot) {
    const int highest = static_cast<int>(std::floor(foot + sinking));
    for (int row = highest; row >= highest - static_cast<int>(shadowReach) - 1; --row) {
        const Cell cell = cells.at({origin.x + column, origin.y + row});
        if (const auto surface = surfaceOf(cell)) {
            glm::vec2 heights = *surface + static_cast<float>(row);
            if (std::min(heights.x, heights.y) <= foot + sinking) {
                return heights;
            }
            if (cell != Cell::OneWay) {
                return std::nullopt;
            }
        }
    }
    return std::nullopt;
}

void addShadow(Geometry& geometry, const Bounds& caster, const TerrainDraw& layer,
               glm::vec3 origin) {
    const glm::vec3 centre = caster.centre();
    const glm::vec3 radius = caster.size() * 0.62F + 0.24F;
    const float back = std::max(centre.z - radius.z, layer.depth + cellBack);
    const float front = std::min(centre.z + radius.z, layer.depth + cellFront);
    if (back >= front) {
        return;
    }
    const int last = static_cast<int>(std::floor(centre.x + radius.x));
    for (int column = static_cast<int>(std::floor(centre.x - radius.x)); column <= last; ++column) {
        const auto ground = groundBelow(*layer.cells, glm::ivec2(origin), column, caster.min.y);
        if (!ground) {
            continue;
        }
        const auto corner = [&](float share, float z) {
            const glm::vec3 at(static_cast<float>(column) + share,
                               glm::mix(ground->x, ground->y, share), z);
            const float nearness = std::clamp(1 - (caster.min.y - at.y) / shadowReach, 0.0F, 1.0F);
            const glm::vec3 place = (at - centre) / radius;
            return Vertex(at, {.alpha = darkest * nearness * nearness}, {0, 1, 0},
                          {place.x, place.z});
        };
        geometry.addPolygon({corner(0, back), corner(1, back), corner(1, front), corner(0, front)});
    }
}

} // namespace

Geometry contactShadows(std::span<const Bounds> casters, std::span<const TerrainDraw> terrain,
                        glm::vec3 origin) {
    Geometry geometry;
    for (const Bounds& caster : casters) {
        if (std::max(caster.size().x, caster.size().y) <= largestCaster) {
            for (const TerrainDraw& layer : terrain) {
                addShadow(geometry, caster, layer, origin);
            }
        }
    }
    return geometry;
}

} // namespace gantry
