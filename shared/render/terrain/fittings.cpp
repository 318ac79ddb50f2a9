#include "shared/render/terrain/fittings.h"

#include "shared/render/terrain/chunk_mesher.h"

namespace gantry {
namespace {

constexpr float gratingBottom = 0.76F;

/// A strut from the grating down to the wall beside it.
void drawBracket(const CellBrush& brush, glm::ivec2 wall) {
    const auto point = [&](float out, float y) { return glm::vec2(wall.x < 0 ? out : 1 - out, y); };
    brush.flat(
        {point(0, 0.3F), point(0.46F, gratingBottom), point(0.33F, gratingBottom), point(0, 0.43F)},
        Coat::Face, brush.palette().wall);
}

} // namespace

void drawGrating(const CellBrush& brush) {
    constexpr float edgeBottom = 0.94F;
    constexpr int bars = 4;
    constexpr float pitch = 1.0F / bars;
    for (int bar = 0; bar < bars; ++bar) {
        const float x = pitch * static_cast<float>(bar);
        brush.sweep({x, 1}, {x + 0.04F, 1}, brush.palette().seam, {0, 1, 0});
        brush.sweep({x + 0.04F, 1}, {x + pitch, 1}, brush.palette().deck, {0, 1, 0});
        brush.flat({{x, gratingBottom},
                    {x + 0.05F, gratingBottom},
                    {x + 0.15F, edgeBottom},
                    {x + 0.1F, edgeBottom}},
                   Coat::Face, brush.palette().trim);
        brush.flat({{x + 0.2F, gratingBottom},
                    {x + pitch, gratingBottom},
                    {x + 0.15F, edgeBottom},
                    {x + 0.1F, edgeBottom}},
                   Coat::Face, brush.palette().trim);
    }
    brush.sweep({0, edgeBottom}, {1, edgeBottom}, brush.palette().wall, {0, -1, 0});
    brush.plate({{0, edgeBottom}, {1, 1}}, Coat::Detail, brush.palette().edge, {0, 0.57F, 0.82F});
    brush.plate({{0, gratingBottom}, {1, gratingBottom + 0.04F}}, Coat::Detail,
                brush.palette().trim);
    for (const glm::ivec2& side : {step::left, step::right}) {
        if (!brush.isOpen(side)) {
            drawBracket(brush, side);
        } else if (brush.neighbour(side) != Cell::OneWay) {
            const float x = side.x < 0 ? 0 : 0.94F;
            brush.box({{x, gratingBottom, cellBack}, {x + 0.06F, edgeBottom, cellFront}},
                      brush.palette().trim);
        }
    }
}

void drawSteelLadder(const CellBrush& brush) {
    constexpr int rungs = 3;
    for (const float x : {0.14F, 0.77F}) {
        brush.box({{x, 0, -0.52F}, {x + 0.09F, 1, -0.38F}}, brush.palette().rail);
    }
    for (int rung = 0; rung < rungs; ++rung) {
        const float y = (static_cast<float>(rung) + 0.5F) / rungs;
        brush.box({{0.23F, y - 0.035F, -0.49F}, {0.77F, y + 0.035F, -0.41F}}, brush.palette().rung);
    }
}

void drawSpikes(const CellBrush& brush) {
    constexpr float plinth = 0.1F;
    constexpr int spikes = 3;
    constexpr float radius = 0.5F / spikes;
    brush.box({{0, 0, cellBack}, {1, plinth, cellFront}}, brush.palette().recess);
    brush.plate({{0, 0.055F}, {1, plinth}}, Coat::Detail, brush.palette().ember);
    for (const float depth : {cellFront - radius, -0.35F, -1.0F}) {
        for (int spike = 0; spike < spikes; ++spike) {
            const float x = radius * static_cast<float>(2 * spike + 1);
            brush.spike({x, plinth, depth}, radius, {x, 0.5F}, brush.palette().spikeRoot,
                        brush.palette().spikeTip);
        }
    }
}

} // namespace gantry
