#include "shared/render/terrain/chunk_mesher.h"

#include "shared/render/terrain/coarse.h"

namespace gantry {
namespace {

void drawCell(const TerrainTheme& theme, const CellBrush& brush, Cell cell) {
    switch (cell) {
    case Cell::Solid:
        theme.drawSolid(brush);
        break;
    case Cell::OneWay:
        theme.drawOneWay(brush);
        break;
    case Cell::SlopeRight:
        theme.drawSlope(brush, step::right);
        break;
    case Cell::SlopeLeft:
        theme.drawSlope(brush, step::left);
        break;
    case Cell::Ladder:
        theme.drawLadder(brush);
        break;
    case Cell::Hazard:
        theme.drawHazard(brush);
        break;
    case Cell::Empty:
        break;
    }
}

} // namespace

Detail detailAt(const View& view, glm::vec3 place) {
    constexpr float leastPixels = 8;
    return view.pixelsPerCellAt(place) >= leastPixels ? Detail::Fine : Detail::Coarse;
}

Geometry meshChunk(const Neighbourhood& neighbourhood, const TerrainTheme& theme, Detail detail) {
    const ChunkCells cells(neighbourhood);
    if (detail == Detail::Coarse) {
        return coarseGeometry(cells, theme.palette);
    }
    Geometry geometry;
    for (int y = 0; y < Chunk::side; ++y) {
        for (int x = 0; x < Chunk::side; ++x) {
            drawCell(theme, CellBrush(geometry, cells, theme.palette, {x, y}), cells.at({x, y}));
        }
    }
    return geometry;
}

} // namespace gantry
