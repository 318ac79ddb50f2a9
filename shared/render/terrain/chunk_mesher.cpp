#include "shared/render/terrain/chunk_mesher.h"

#include "shared/render/terrain/coarse.h"
#include "shared/render/terrain/fittings.h"
#include "shared/render/terrain/ground.h"

namespace gantry {
namespace {

void drawCell(const CellBrush& brush, Cell cell) {
    switch (cell) {
    case Cell::Solid:
        drawSolid(brush);
        break;
    case Cell::OneWay:
        drawOneWay(brush);
        break;
    case Cell::SlopeRight:
        drawSlope(brush, step::right);
        break;
    case Cell::SlopeLeft:
        drawSlope(brush, step::left);
        break;
    case Cell::Ladder:
        drawLadder(brush);
        break;
    case Cell::Hazard:
        drawHazard(brush);
        break;
    case Cell::Empty:
        break;
    }
}

} // namespace

Detail detailAt(const View& view, float depth) {
    constexpr float leastPixels = 8;
    return view.pixelsPerCell(depth) >= leastPixels ? Detail::Fine : Detail::Coarse;
}

Geometry meshChunk(const Neighbourhood& neighbourhood, Detail detail) {
    const ChunkCells cells(neighbourhood);
    if (detail == Detail::Coarse) {
        return coarseGeometry(cells);
    }
    Geometry geometry;
    for (int y = 0; y < Chunk::side; ++y) {
        for (int x = 0; x < Chunk::side; ++x) {
            drawCell(CellBrush(geometry, cells, {x, y}), cells.at({x, y}));
        }
    }
    return geometry;
}

} // namespace gantry
