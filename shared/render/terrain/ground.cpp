#include "shared/render/terrain/ground.h"

#include "shared/render/terrain/panels.h"

#include <array>

namespace gantry {
namespace {

/// A stripe that follows an edge, between two distances from it.
struct Stripe {
    float from;
    float to;
    Paint Palette::* paint;
    float tilt; ///< How far its normal leans out over the edge.
};

constexpr std::array floorTrim{Stripe{0, 0.07F, &Palette::edge, 0.7F},
                               Stripe{0.07F, 0.25F, &Palette::trim, 0},
                               Stripe{0.25F, 0.3F, &Palette::recess, 0}};
constexpr std::array wallFrame{Stripe{0, 0.05F, &Palette::frame, 0.9F},
                               Stripe{0.05F, 0.13F, &Palette::frame, 0},
                               Stripe{0.13F, 0.16F, &Palette::seam, 0}};

glm::vec3 normalOf(const Stripe& stripe, glm::vec2 outwards) {
    return glm::normalize(glm::vec3(outwards * stripe.tilt, 1));
}

/// How a stripe ends where its side meets the next: 1 cuts it back at an outer corner, -1 runs it
/// on round an inner one, and 0 leaves it square.
float mitre(const CellBrush& brush, glm::ivec2 side, glm::ivec2 end) {
    // A floor's trim runs square over the frames that it meets.
    if (side == step::up) {
        return 0;
    }
    if (brush.isOpen(end)) {
        return end == step::up ? 0 : 1;
    }
    const bool underCeiling = end != step::down;
    return brush.neighbour(end) == Cell::Solid && brush.neighbour(end + side) == Cell::Solid &&
                   underCeiling
               ? -1
               : 0;
}

/// The face that leads back from an open side, and the stripes along it.
void drawSide(const CellBrush& brush, glm::ivec2 side) {
    const bool top = side == step::up;
    const glm::ivec2 along(-side.y, side.x);
    const glm::vec2 outwards(side);
    const auto point = [&](glm::ivec2 end, float inset) {
        const float reach = 0.5F - inset * mitre(brush, side, end);
        return 0.5F + outwards * (0.5F - inset) + glm::vec2(end) * reach;
    };
    // Alternating tones show the cells of a floor, and so the speed of whoever runs on it.
    const float tone = ((brush.inWorld().x + brush.inWorld().y) & 1) == 0 ? 1 : 0.94F;
    brush.sweep(point(along, 0), point(-along, 0),
                scaled(top ? brush.palette().deck : brush.palette().wall, tone), {outwards, 0});
    for (const Stripe& stripe : top ? floorTrim : wallFrame) {
        brush.flat({point(along, stripe.from), point(-along, stripe.from), point(-along, stripe.to),
                    point(along, stripe.to)},
                   top ? Coat::Trim : Coat::Frame, brush.palette().*stripe.paint,
                   normalOf(stripe, outwards));
    }
}

void drawFloorLamp(const CellBrush& brush) {
    brush.plate({{0.26F, 0.79F}, {0.74F, 0.89F}}, Coat::Trim, brush.palette().recess);
    brush.plate({{0.29F, 0.815F}, {0.71F, 0.865F}}, Coat::Trim, brush.palette().lamp);
}

} // namespace

void drawFrames(const CellBrush& brush) {
    for (const glm::ivec2& side : {step::left, step::right, step::down, step::up}) {
        if (brush.isOpen(side)) {
            drawSide(brush, side);
        }
    }
}

void drawPanelledSolid(const CellBrush& brush) {
    drawPanel(brush);
    drawFrames(brush);
    if (brush.isOpen(step::up) && (brush.inWorld().x & 3) == 1) {
        drawFloorLamp(brush);
    }
}

void drawFramedSlope(const CellBrush& brush, glm::ivec2 uphill) {
    // Shapes are given for a slope that rises to the right.
    const auto point = [&](float x, float y) { return glm::vec2(uphill.x > 0 ? x : 1 - x, y); };
    const glm::vec2 outwards = glm::normalize(glm::vec2(-uphill.x, 1));
    brush.flat({point(0, 0), point(1, 0), point(1, 1)}, Coat::Face, brush.palette().panel);
    brush.sweep(point(0, 0), point(1, 1), brush.palette().deck, {outwards, 0});
    if (brush.isOpen(uphill)) {
        brush.sweep(point(1, 0), point(1, 1), brush.palette().wall, {uphill, 0});
    }
    const bool supported = !brush.isOpen(step::down);
    if (!supported) {
        brush.sweep(point(0, 0), point(1, 0), brush.palette().wall, {step::down, 0});
    }
    // The trim keeps its height, to meet a floor's, so at the foot it spills into the cell below.
    const auto foot = [&](float drop) { return supported ? point(0, -drop) : point(drop, 0); };
    for (const Stripe& stripe : floorTrim) {
        brush.flat({foot(stripe.from), point(1, 1 - stripe.from), point(1, 1 - stripe.to),
                    foot(stripe.to)},
                   Coat::Trim, brush.palette().*stripe.paint, normalOf(stripe, {0, 1}));
    }
}

} // namespace gantry
