#include "shared/render/terrain/theme.h"

#include "shared/render/terrain/cave_fittings.h"
#include "shared/render/terrain/fittings.h"
#include "shared/render/terrain/ground.h"
#include "shared/render/terrain/reactor.h"
#include "shared/render/terrain/rock.h"

#include <algorithm>
#include <array>

namespace gantry {
namespace {

constexpr std::array themes{
    TerrainTheme{.name = "station",
                 .palette = {.panel = {rgb(0x586d91)},
                             .seam = {rgb(0x2c3750)},
                             .recess = {rgb(0x202a3f)},
                             .frame = {rgb(0x6f83a3)},
                             .wall = {rgb(0x4a5a78)},
                             .deck = {rgb(0x8fa0b8)},
                             .trim = {rgb(0x8497b5)},
                             .edge = {rgb(0xdce9f7)},
                             .lamp = {rgb(0x204050), rgb(0x5fd8f0)},
                             .core = rgb(0x141e38)},
                 .drawSolid = drawPanelledSolid,
                 .drawSlope = drawFramedSlope,
                 .drawOneWay = drawGrating,
                 .drawLadder = drawSteelLadder,
                 .drawHazard = drawSpikes},
    TerrainTheme{.name = "cavern",
                 .palette = {.panel = {rgb(0x7a6578)},
                             .seam = {rgb(0x574a6a)},
                             .recess = {rgb(0x2e2438)},
                             .frame = {rgb(0x867486)},
                             .wall = {rgb(0x65566e)},
                             .deck = {rgb(0xa8988f)},
                             .trim = {rgb(0xab9690)},
                             .edge = {rgb(0xf2e4d2)},
                             .lamp = {rgb(0x2a8090), rgb(0x38c8d0)},
                             .core = rgb(0x181428),
                             .rail = {rgb(0xb87838)},
                             .rung = {rgb(0xeab460)}},
                 .drawSolid = drawRock,
                 .drawSlope = drawRockSlope,
                 .drawOneWay = drawLedge,
                 .drawLadder = drawRopeLadder,
                 .drawHazard = drawShards},
    TerrainTheme{.name = "reactor",
                 .palette = {.panel = {rgb(0x5a6668)},
                             .seam = {rgb(0x242c30)},
                             .recess = {rgb(0x1a2024)},
                             .frame = {rgb(0x7c8a8a)},
                             .wall = {rgb(0x4a5658)},
                             .deck = {rgb(0x93a09e)},
                             .trim = {rgb(0xb0a468)},
                             .edge = {rgb(0xeaf4e8)},
                             .lamp = {rgb(0x204830), rgb(0x58e890)},
                             .core = rgb(0x101a1e)},
                 .drawSolid = drawPipedSolid,
                 .drawSlope = drawStripedSlope,
                 .drawOneWay = drawGrating,
                 .drawLadder = drawSteelLadder,
                 .drawHazard = drawMoltenPool},
};

} // namespace

const TerrainTheme* findTheme(std::string_view name) {
    const auto* theme = std::ranges::find(themes, name, &TerrainTheme::name);
    return theme == themes.end() ? nullptr : theme;
}

} // namespace gantry
