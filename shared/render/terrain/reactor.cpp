#include "shared/render/terrain/reactor.h"

#include "shared/render/terrain/chunk_mesher.h"
#include "shared/render/terrain/ground.h"
#include "shared/scene/dice.h"

namespace gantry {
namespace {

/// Whether a pipe joins the middles of `cell` and the next cell along `axis`. Pipes run along every
/// third row and every fifth column, in stretches of a few cells.
bool hasPipe(glm::ivec2 cell, int axis) {
    const int across = cell[1 - axis];
    const glm::ivec2 stretch(cell[axis] >> 2, across);
    return across % (axis == 0 ? 3 : 5) == 0 && !Dice::at(stretch, axis).oneIn(4);
}

/// A plate with its corners cut off.
void drawOctagon(const CellBrush& brush, float radius, Coat coat, const Paint& paint) {
    const float low = 0.5F - radius;
    const float high = 0.5F + radius;
    const float cut = radius * 0.45F;
    brush.flat({{low + cut, low},
                {high - cut, low},
                {high, low + cut},
                {high, high - cut},
                {high - cut, high},
                {low + cut, high},
                {low, high - cut},
                {low, low + cut}},
               coat, paint);
}

/// From the cell's middle to one side.
void drawPipe(const CellBrush& brush, glm::ivec2 side) {
    const Palette& palette = brush.palette();
    const glm::vec2 along(side);
    const glm::vec2 across = glm::abs(glm::vec2(along.y, along.x));
    const auto strip = [&](float start, float from, float to, const Paint& paint, float tilt) {
        brush.flat({0.5F + along * start + across * from, 0.5F + along * 0.5F + across * from,
                    0.5F + along * 0.5F + across * to, 0.5F + along * start + across * to},
                   Coat::Detail, paint, glm::normalize(glm::vec3(across * tilt, 1)));
    };
    strip(0, -0.19F, 0.19F, palette.recess, 0);
    strip(0, -0.13F, -0.035F, palette.frame, -0.8F);
    strip(0, 0.035F, 0.13F, palette.frame, 0.8F);
    strip(0, -0.035F, 0.035F, palette.lamp, 0);
    strip(0.43F, -0.16F, 0.16F, palette.frame, 0);
}

void drawPlate(const CellBrush& brush) {
    const Paint paint =
        scaled(brush.palette().panel, Dice::at(brush.inWorld()).between(0.86F, 1.06F));
    brush.plate({{0, 0}, {1, 1}}, Coat::Face, scaled(brush.palette().panel, 0.62F));
    if (brush.burial() < 1) {
        drawOctagon(brush, 0.475F, Coat::Detail, paint);
    }
}

void drawPipes(const CellBrush& brush) {
    // Pipes keep out of floors, where they would run under the trim.
    const auto takesPipes = [&](glm::ivec2 offset) {
        return brush.neighbour(offset) == Cell::Solid &&
               brush.neighbour(offset + step::up) == Cell::Solid;
    };
    glm::ivec2 balance(0);
    int pipes = 0;
    for (const glm::ivec2& side : {step::left, step::right, step::down, step::up}) {
        if (takesPipes({0, 0}) && takesPipes(side) &&
            hasPipe(brush.inWorld() + glm::min(side, 0), side.x == 0 ? 1 : 0)) {
            drawPipe(brush, side);
            balance += side;
            ++pipes;
        }
    }
    // An end, a bend or a crossing.
    if (balance != glm::ivec2(0) || pipes > 2) {
        drawOctagon(brush, 0.3F, Coat::Detail, brush.palette().frame);
        drawOctagon(brush, 0.22F, Coat::Detail, brush.palette().recess);
        drawOctagon(brush, 0.14F, Coat::Detail, brush.palette().lamp);
    }
}

/// Dark bars across the trim of a floor that runs from height `left` to `right`.
void drawStripes(const CellBrush& brush, float left, float right) {
    const auto point = [&](float x, float drop) {
        return glm::vec2(x, glm::mix(left, right, x) - drop);
    };
    for (const float x : {0.05F, 0.55F}) {
        brush.flat({point(x, 0.25F), point(x + 0.24F, 0.25F), point(x + 0.4F, 0.07F),
                    point(x + 0.16F, 0.07F)},
                   Coat::Trim, brush.palette().seam);
    }
}

} // namespace

void drawPipedSolid(const CellBrush& brush) {
    drawPlate(brush);
    if (brush.burial() < 1) {
        drawPipes(brush);
    }
    drawFrames(brush);
    if (brush.isOpen(step::up)) {
        drawStripes(brush, 1, 1);
    }
}

void drawStripedSlope(const CellBrush& brush, glm::ivec2 uphill) {
    drawFramedSlope(brush, uphill);
    if (!brush.isOpen(step::down)) {
        drawStripes(brush, uphill.x > 0 ? 0 : 1, uphill.x > 0 ? 1 : 0);
    }
}

void drawMoltenPool(const CellBrush& brush) {
    constexpr float surface = 0.44F;
    constexpr Paint scum{rgb(0x402008), rgb(0xffa050)};
    const Palette& palette = brush.palette();
    const auto corner = [&](float x, float y) {
        return brush.vertex({x, y, cellFront}, y == 0 ? palette.spikeRoot : palette.ember,
                            towardsViewer);
    };
    brush.polygon({corner(0, 0), corner(1, 0), corner(1, surface), corner(0, surface)});
    brush.sweep({0, surface}, {1, surface}, {palette.ember.colour, rgb(0xf85030)}, {0, 1, 0});
    brush.plate({{0, surface - 0.035F}, {1, surface}}, Coat::Detail, scum);
    Dice dice = Dice::at(brush.inWorld());
    for (const float x : {0.2F, 0.5F, 0.8F}) {
        const glm::vec2 at{x + dice.between(-0.08F, 0.08F), dice.between(0.12F, 0.32F)};
        const float radius = dice.between(0.012F, 0.03F);
        brush.plate({at - radius, at + radius}, Coat::Detail, scum);
    }
    for (const glm::ivec2& side : {step::left, step::right}) {
        if (brush.isOpen(side) && brush.neighbour(side) != Cell::Hazard) {
            const float x = side.x < 0 ? 0 : 0.92F;
            brush.box({{x, 0, cellBack}, {x + 0.08F, 0.5F, cellFront + 0.004F}}, palette.frame);
        }
    }
    if (brush.isOpen(step::down)) {
        brush.box({{0, 0, cellBack}, {1, 0.08F, cellFront + 0.004F}}, palette.frame);
    }
}

} // namespace gantry
