#include "shared/render/terrain/rock.h"

#include "shared/render/terrain/cave_fittings.h"
#include "shared/scene/dice.h"

#include <glm/gtc/noise.hpp>

#include <array>
#include <cmath>

namespace gantry {
namespace {

enum class Purpose : std::uint8_t { Corner, Facets, Crust, Bulge };

Dice diceFor(glm::ivec2 place, Purpose purpose) {
    return Dice::at(place, static_cast<std::uint64_t>(purpose));
}

/// A corner of the facets, as all four cells around it see it. z is a relief that only shades.
glm::vec3 cornerOf(const CellBrush& brush, glm::ivec2 corner) {
    Dice dice = diceFor(brush.inWorld() + corner, Purpose::Corner);
    // In whole 64ths, so that the sum with any cell's place is exact and no crack opens.
    const glm::vec2 stray = glm::vec2{dice.between(-18, 18), dice.between(-18, 18)} / 64.0F;
    return {glm::vec2(corner) + (brush.burial(corner) > 0 ? stray : glm::vec2(0)),
            dice.between(-0.2F, 0.2F)};
}

/// Leaning bands of two kinds of stone.
Paint stoneAt(const CellBrush& brush, glm::vec2 point) {
    const glm::vec2 place = glm::vec2(brush.inWorld()) + point;
    const float band = glm::perlin(glm::vec2(place.x * 0.11F, (place.y + place.x * 0.22F) * 0.53F));
    return {glm::mix(brush.palette().seam.colour, brush.palette().panel.colour,
                     glm::smoothstep(-0.45F, 0.25F, band))};
}

/// The corners go anticlockwise.
void drawFacet(const CellBrush& brush, glm::vec3 first, glm::vec3 second, glm::vec3 third) {
    brush.flat({first, second, third}, Coat::Face, stoneAt(brush, (first + second + third) / 3.0F),
               glm::normalize(glm::cross(second - first, third - first)));
}

void drawFacets(const CellBrush& brush) {
    const std::array corners{cornerOf(brush, {0, 0}), cornerOf(brush, {1, 0}),
                             cornerOf(brush, {1, 1}), cornerOf(brush, {0, 1})};
    // The shorter diagonal always lies inside the four corners.
    const auto span = [&](std::size_t from) {
        return glm::distance(glm::vec2(corners[from]), glm::vec2(corners[from + 2]));
    };
    const std::size_t start = span(0) < span(1) ? 0 : 1;
    drawFacet(brush, corners[start], corners[start + 1], corners[start + 2]);
    drawFacet(brush, corners[start + 2], corners[(start + 3) % 4], corners[start]);
}

/// A wall or a ceiling, bent outwards at one point, with a chamfer on the front.
void drawRoughSide(const CellBrush& brush, glm::ivec2 side) {
    Dice dice = diceFor(brush.inWorld() * 2 + side, Purpose::Bulge);
    const glm::vec2 outwards(side);
    const glm::vec2 along(-outwards.y, outwards.x);
    const glm::vec2 middle = 0.5F + outwards * 0.5F;
    const glm::vec2 bend = middle + along * dice.between(-0.28F, 0.28F);
    const glm::vec2 peak = bend + outwards * dice.between(0.03F, side.y < 0 ? 0.17F : 0.1F);
    const glm::vec2 inner = bend - outwards * dice.between(0.16F, 0.34F);
    for (const float end : {-0.5F, 0.5F}) {
        const glm::vec2 corner = middle + along * end;
        const glm::vec2 facing = glm::normalize(outwards + along * end * 0.7F);
        brush.sweep(corner, peak, scaled(brush.palette().wall, dice.between(0.9F, 1.1F)),
                    {facing, 0});
        brush.flat({corner, peak, inner}, Coat::Frame, brush.palette().frame,
                   glm::normalize(glm::vec3(facing * 0.8F, 1)));
    }
}

/// A floor from `left` to `right`, which are corners of the cell. The crust's depth at a corner
/// follows from its place, so it runs unbroken from floors onto slopes. It reaches no lower than
/// `lowest`.
void drawCrust(const CellBrush& brush, glm::ivec2 left, glm::ivec2 right, float lowest) {
    const auto below = [&](glm::vec2 point, float drop) {
        return glm::vec2(point.x, std::max(point.y - drop, lowest));
    };
    const auto underside = [&](glm::ivec2 corner) {
        return below(corner,
                     diceFor(brush.inWorld() + corner, Purpose::Crust).between(0.15F, 0.3F));
    };
    Dice dice = diceFor(brush.inWorld(), Purpose::Facets);
    const glm::vec2 middle = glm::mix(glm::vec2(left), glm::vec2(right), dice.between(0.3F, 0.7F));
    const glm::vec2 tooth = below(middle, dice.between(0.22F, 0.48F));
    const glm::vec3 upwards = glm::normalize(glm::vec3(left.y - right.y, 1, 0));
    for (const glm::ivec2& end : {left, right}) {
        const float tone = dice.between(0.92F, 1.04F);
        brush.sweep(end, middle, scaled(brush.palette().deck, tone), upwards);
        brush.flat({end, middle, tooth, underside(end)}, Coat::Trim,
                   scaled(brush.palette().trim, tone));
    }
    constexpr float lip = 0.065F;
    brush.flat({left, right, below(right, lip), below(left, lip)}, Coat::Trim, brush.palette().edge,
               {0, 0.57F, 0.82F});
}

} // namespace

void drawRock(const CellBrush& brush) {
    drawFacets(brush);
    drawGrowths(brush);
    for (const glm::ivec2& side : {step::left, step::right, step::down}) {
        if (brush.isOpen(side)) {
            drawRoughSide(brush, side);
        }
    }
    if (brush.isOpen(step::up)) {
        drawCrust(brush, {0, 1}, {1, 1}, 0);
    }
}

void drawRockSlope(const CellBrush& brush, glm::ivec2 uphill) {
    const glm::ivec2 peak(uphill.x > 0 ? 1 : 0, 1);
    drawFacet(brush, cornerOf(brush, {0, 0}), cornerOf(brush, {1, 0}), cornerOf(brush, peak));
    for (const glm::ivec2& side : {uphill, step::down}) {
        if (brush.isOpen(side)) {
            drawRoughSide(brush, side);
        }
    }
    drawCrust(brush, {0, 1 - peak.x}, {1, peak.x}, brush.isOpen(step::down) ? 0 : -1);
}

} // namespace gantry
