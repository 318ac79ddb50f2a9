#include "shared/render/terrain/cave_fittings.h"

#include "shared/render/terrain/chunk_mesher.h"
#include "shared/scene/dice.h"

#include <cmath>

namespace gantry {
namespace {

constexpr float growthDepth = -1.15F;
constexpr Paint amethyst{rgb(0x6a48a8), rgb(0x8058d8)};

/// Apart from the sequences that shape the rock itself.
Dice diceFor(const CellBrush& brush) {
    return Dice::at(~brush.inWorld());
}

/// Crystals of one colour gather in patches of eight cells.
Paint crystalPaint(const CellBrush& brush) {
    return Dice::at(brush.inWorld() >> 3).oneIn(3) ? amethyst : brush.palette().lamp;
}

/// A blunt-tipped prism seen from the side, with one face brighter than the other.
void drawCrystal(const CellBrush& brush, glm::vec3 foot, glm::vec2 length, const Paint& paint) {
    const glm::vec3 along(length, 0);
    for (const float side : {-1.0F, 1.0F}) {
        const glm::vec3 out = glm::vec3(along.y, -along.x, 0) * side * 0.2F;
        const float shine = side < 0 ? 1 : 0.66F;
        const Paint root{paint.colour * 0.6F, paint.glow * shine * 0.4F};
        const Paint tip{paint.colour, paint.glow * shine};
        brush.polygon({brush.vertex(foot, root, towardsViewer),
                       brush.vertex(foot + out * 0.6F, root, towardsViewer),
                       brush.vertex(foot + out + along * 0.72F, tip, towardsViewer),
                       brush.vertex(foot + along, tip, towardsViewer)});
    }
}

void drawCluster(const CellBrush& brush, Dice& dice, glm::vec3 foot, float heading, float size) {
    for (const float spread : {-0.7F, 0.65F, 0.0F}) {
        const float angle = heading + spread + dice.between(-0.15F, 0.15F);
        const float length = size * (spread == 0 ? 1 : dice.between(0.5F, 0.8F));
        drawCrystal(brush, foot + glm::vec3(spread * 0.08F, 0, 0),
                    glm::vec2(std::sin(angle), std::cos(angle)) * length, crystalPaint(brush));
    }
}

void drawOre(const CellBrush& brush, Dice& dice) {
    constexpr float overFacets = cellFront + 0.0015F;
    const glm::vec3 foot{dice.between(0.4F, 0.6F), dice.between(0.15F, 0.3F), overFacets};
    const glm::vec2 socket(foot);
    brush.flat({socket + glm::vec2(-0.24F, 0.06F), socket + glm::vec2(-0.08F, -0.09F),
                socket + glm::vec2(0.2F, -0.05F), socket + glm::vec2(0.25F, 0.12F),
                socket + glm::vec2(0, 0.22F)},
               Coat::Detail, brush.palette().recess);
    drawCluster(brush, dice, foot, dice.between(-0.5F, 0.5F), 0.5F);
}

void drawFlecks(const CellBrush& brush, Dice& dice) {
    const Paint paint = crystalPaint(brush);
    for (int fleck = dice.between(2, 4); fleck > 0; --fleck) {
        const glm::vec2 at{dice.between(0.2F, 0.8F), dice.between(0.2F, 0.8F)};
        const float size = dice.between(0.03F, 0.06F);
        brush.flat({at - glm::vec2(size, 0), at - glm::vec2(0, size * 1.4F),
                    at + glm::vec2(size, 0), at + glm::vec2(0, size * 1.4F)},
                   Coat::Detail, {paint.colour, paint.glow * 0.7F});
    }
}

/// Cones that stand on the cell's top, or with a `direction` of -1 hang from its bottom.
void drawStones(const CellBrush& brush, Dice& dice, float direction, float tallest) {
    const float base = direction > 0 ? 1 : 0;
    const Paint stone = scaled(brush.palette().frame, 0.9F);
    for (const float x : {0.28F, 0.68F}) {
        const float depth = direction > 0 ? growthDepth : dice.between(-0.7F, -0.2F);
        const glm::vec2 tip{x + dice.between(-0.08F, 0.08F),
                            base + direction * tallest * dice.between(0.45F, 1.0F)};
        brush.spike({x, base, depth}, dice.between(0.14F, 0.26F), tip, stone, stone);
    }
}

} // namespace

void drawGrowths(const CellBrush& brush) {
    Dice dice = diceFor(brush);
    if (brush.neighbour(step::up) == Cell::Empty) {
        if (dice.oneIn(7)) {
            drawCluster(brush, dice, {dice.between(0.3F, 0.7F), 0.98F, growthDepth}, 0,
                        cellOverhang);
        } else if (dice.oneIn(3)) {
            drawStones(brush, dice, 1, 0.24F);
        }
    } else if (!brush.isOpen(step::up) && brush.burial() < 0.7F) {
        if (dice.oneIn(16)) {
            drawOre(brush, dice);
        } else if (dice.oneIn(9)) {
            drawFlecks(brush, dice);
        }
    }
    if (brush.neighbour(step::down) == Cell::Empty && dice.oneIn(2)) {
        drawStones(brush, dice, -1, cellOverhang);
    }
}

void drawLedge(const CellBrush& brush) {
    constexpr float lip = 0.935F;
    const Palette& palette = brush.palette();
    Dice dice = diceFor(brush);
    const glm::vec2 keel{dice.between(0.3F, 0.7F), dice.between(0.66F, 0.76F)};
    for (const glm::ivec2& side : {step::left, step::right}) {
        const float x = side.x < 0 ? 0 : 1;
        // It thickens into a wall, and thins to nearly nothing at a free end.
        const float free = brush.neighbour(side) == Cell::OneWay ? 0.8F : 0.89F;
        const glm::vec2 under(x, brush.isOpen(side) ? free : 0.5F);
        brush.flat({{x, 1}, {keel.x, 1}, keel}, Coat::Face, palette.trim);
        brush.flat({{x, 1}, keel, under}, Coat::Face, palette.frame,
                   glm::normalize(glm::vec3(static_cast<float>(side.x) * 0.3F, -0.2F, 1)));
        brush.sweep({x, 1}, {keel.x, 1}, scaled(palette.deck, dice.between(0.92F, 1.04F)),
                    {0, 1, 0});
        brush.sweep(under, keel, palette.wall, {0, -1, 0});
        if (brush.neighbour(side) != Cell::OneWay) {
            brush.sweep({x, 1}, under, palette.wall, {side, 0});
        }
    }
    brush.plate({{0, lip}, {1, 1}}, Coat::Detail, palette.edge, {0, 0.57F, 0.82F});
}

void drawRopeLadder(const CellBrush& brush) {
    constexpr int rungs = 3;
    constexpr float depth = -0.38F;
    Dice dice = diceFor(brush);
    for (const float x : {0.19F, 0.75F}) {
        brush.box({{x, 0, -0.46F}, {x + 0.06F, 1, -0.4F}}, brush.palette().rail);
    }
    for (int rung = 0; rung < rungs; ++rung) {
        const float y = (static_cast<float>(rung) + 0.5F) / rungs;
        const float sag = dice.between(-0.035F, 0.035F);
        const auto slat = [&](float low, float high, glm::vec3 normal) {
            brush.face({{0.1F, y + low + sag, depth},
                        {0.9F, y + low - sag, depth},
                        {0.9F, y + high - sag, depth},
                        {0.1F, y + high + sag, depth}},
                       brush.palette().rung, normal);
        };
        slat(0, 0.045F, {0, 0.5F, 0.86F});
        slat(-0.045F, 0, {0, -0.6F, 0.8F});
    }
}

void drawShards(const CellBrush& brush) {
    constexpr float bed = 0.06F;
    const Palette& palette = brush.palette();
    Dice dice = diceFor(brush);
    brush.box({{0, 0, cellBack}, {1, bed, cellFront}}, palette.spikeRoot);
    for (const float depth : {0.3F, -0.3F, -0.95F}) {
        for (const float place : {0.16F, 0.39F, 0.61F, 0.84F}) {
            const glm::vec2 tip{place + dice.between(-0.14F, 0.14F), dice.between(0.3F, 0.5F)};
            brush.spike({place, bed, depth + dice.between(-0.1F, 0.04F)}, dice.between(0.1F, 0.16F),
                        tip, palette.spikeRoot, palette.spikeTip);
        }
    }
}

} // namespace gantry
