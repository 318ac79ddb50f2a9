#pragma once

#include <glm/glm.hpp>

namespace gantry {

/// The depth of a cell's front face, and of a unit crate's. The editor's grid lies on it.
constexpr float cellFront = 0.5F;

/// A rectangle on a plane of constant depth, in cells.
struct Area {
    glm::vec2 min;
    glm::vec2 max;

    glm::vec2 size() const { return max - min; }
    glm::vec2 centre() const { return (min + max) / 2.0F; }
    Area united(const Area& other) const {
        return {glm::min(min, other.min), glm::max(max, other.max)};
    }
    bool touches(const Area& other) const {
        return min.x <= other.max.x && other.min.x <= max.x && min.y <= other.max.y &&
               other.min.y <= max.y;
    }
};

/// The points that are drawn at one pixel, from the nearest one onwards.
struct SightLine {
    glm::dvec3 origin;
    glm::dvec3 direction; ///< One cell long.
};

/// A side-on look at the level, which the editor can also turn.
///
/// The eye stands a little above the centre, so that floors show their tops, and the lens is
/// shifted rather than tilted: until the view is turned, every plane of constant depth stays
/// parallel to the screen.
struct View {
    glm::vec2 centre{0, 0};    ///< The point of the plane z = 0 that is in the middle.
    float height = 14;         ///< Cells of that plane from the bottom edge to the top.
    float fieldOfView = 24;    ///< Vertical degrees. Under 0.1 is flat, with no parallax.
    glm::vec2 size{1280, 720}; ///< Of the picture, in pixels.
    glm::vec2 orbit{0, 0};     ///< Degrees that the eye has gone round `centre`: right, and up.

    /// A narrower lens would put the eye too far off for floats to tell depths apart.
    bool isFlat() const { return fieldOfView < 0.1F; }
    bool isTurned() const { return orbit != glm::vec2(0); }
    /// From the screen's right, up and towards the viewer, to the level's axes.
    glm::mat3 turn() const;
    /// Relative to `centre`. A flat view has no true eye, and gives a far one for lighting.
    glm::vec3 eye() const;
    /// From positions relative to `centre` to clip space. Subtracting the centre first keeps
    /// floats precise at the world's edge.
    glm::mat4 projection() const;

    /// Whether the plane at `depth` is in front of the eye.
    bool sees(float depth) const;
    bool seesPoint(glm::vec3 point) const;
    float pixelsPerCell(float depth) const;
    float pixelsPerCellAt(glm::vec3 point) const;
    SightLine through(glm::vec2 pixel) const;
    /// Pixels count from the top left.
    glm::vec2 toPixel(glm::vec3 point) const;
    /// The point at `depth` that is drawn at `pixel`.
    glm::vec2 toPlane(glm::vec2 pixel, float depth) const;
    /// The part of the plane at `depth` that is in the picture.
    Area visibleArea(float depth) const;

    /// This view, moved and zoomed so that `area` fits with a margin.
    View framing(const Area& area) const;
};

} // namespace gantry
