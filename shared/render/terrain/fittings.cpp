#include "shared/render/terrain/fittings.h"

#include "shared/render/terrain/chunk_mesher.h"
#include "shared/render/terrain/palette.h"

#include <array>

namespace gantry {
namespace {

constexpr float gratingBottom = 0.76F;

/// A strut from the grating down to the wall beside it.
void drawBracket(const CellBrush& brush, glm::ivec2 wall) {
    const auto point = [&](float out, float y) { return glm::vec2(wall.x < 0 ? out : 1 - out, y); };
    brush.flat(
        {point(0, 0.3F), point(0.46F, gratingBottom), point(0.33F, gratingBottom), point(0, 0.43F)},
        Coat::Face, palette::wall);
}

void drawSpike(const CellBrush& brush, glm::vec3 foot, float radius, float top) {
    const std::array<glm::vec3, 3> around{{{-1, 0, 0}, {0, 0, 1}, {1, 0, 0}}};
    for (std::size_t side = 0; side + 1 < around.size(); ++side) {
        const glm::vec3 normal =
            glm::normalize(around[side] + around[side + 1] + glm::vec3(0, 0.4F, 0));
        // Glow has no direction, so the far side from the key light is dimmed to keep the shape.
        Paint tip = palette::spikeTip;
        tip.glow *= side == 0 ? 1 : 0.72F;
        brush.polygon({brush.vertex(foot + around[side] * radius, palette::spikeRoot, normal),
                       brush.vertex(foot + around[side + 1] * radius, palette::spikeRoot, normal),
                       brush.vertex({foot.x, top, foot.z}, tip, normal)});
    }
}

} // namespace

void drawOneWay(const CellBrush& brush) {
    constexpr float edgeBottom = 0.94F;
    constexpr int bars = 4;
    constexpr float pitch = 1.0F / bars;
    for (int bar = 0; bar < bars; ++bar) {
        const float x = pitch * static_cast<float>(bar);
        brush.sweep({x, 1}, {x + 0.04F, 1}, palette::seam, {0, 1, 0});
        brush.sweep({x + 0.04F, 1}, {x + pitch, 1}, palette::deck, {0, 1, 0});
        brush.flat({{x, gratingBottom},
                    {x + 0.05F, gratingBottom},
                    {x + 0.15F, edgeBottom},
                    {x + 0.1F, edgeBottom}},
                   Coat::Face, palette::trim);
        brush.flat({{x + 0.2F, gratingBottom},
                    {x + pitch, gratingBottom},
                    {x + 0.15F, edgeBottom},
                    {x + 0.1F, edgeBottom}},
                   Coat::Face, palette::trim);
    }
    brush.sweep({0, edgeBottom}, {1, edgeBottom}, palette::wall, {0, -1, 0});
    brush.plate({{0, edgeBottom}, {1, 1}}, Coat::Detail, palette::edge, {0, 0.57F, 0.82F});
    brush.plate({{0, gratingBottom}, {1, gratingBottom + 0.04F}}, Coat::Detail, palette::trim);
    for (const glm::ivec2& side : {step::left, step::right}) {
        if (!brush.isOpen(side)) {
            drawBracket(brush, side);
        } else if (brush.neighbour(side) != Cell::OneWay) {
            const float x = side.x < 0 ? 0 : 0.94F;
            brush.box({{x, gratingBottom, cellBack}, {x + 0.06F, edgeBottom, cellFront}},
                      palette::trim);
        }
    }
}

void drawLadder(const CellBrush& brush) {
    constexpr int rungs = 3;
    for (const float x : {0.14F, 0.77F}) {
        brush.box({{x, 0, -0.52F}, {x + 0.09F, 1, -0.38F}}, palette::rail);
    }
    for (int rung = 0; rung < rungs; ++rung) {
        const float y = (static_cast<float>(rung) + 0.5F) / rungs;
        brush.box({{0.23F, y - 0.035F, -0.49F}, {0.77F, y + 0.035F, -0.41F}}, palette::rung);
    }
}

void drawHazard(const CellBrush& brush) {
    constexpr float plinth = 0.1F;
    constexpr int spikes = 3;
    constexpr float radius = 0.5F / spikes;
    brush.box({{0, 0, cellBack}, {1, plinth, cellFront}}, palette::recess);
    brush.plate({{0, 0.055F}, {1, plinth}}, Coat::Detail, palette::ember);
    for (const float depth : {cellFront - radius, -0.35F, -1.0F}) {
        for (int spike = 0; spike < spikes; ++spike) {
            const float x = radius * static_cast<float>(2 * spike + 1);
            drawSpike(brush, {x, plinth, depth}, radius, 0.5F);
        }
    }
}

} // namespace gantry
