#pragma once

#include "shared/document/document.h"

#include <functional>
#include <optional>

// One way to read terrain and art layers, so that each painting tool is written once.

namespace gantry {

constexpr GridPoint operator+(GridPoint left, GridPoint right) {
    return {left.x + right.x, left.y + right.y};
}

constexpr GridPoint operator-(GridPoint left, GridPoint right) {
    return {left.x - right.x, left.y - right.y};
}

/// A rectangle of cells. Both corners are in it.
struct CellRange {
    GridPoint low;
    GridPoint high;

    /// From any corner to the opposite one.
    static CellRange between(GridPoint from, GridPoint to);
    static CellRange at(GridPoint low, GridPoint size) {
        return {low, low + size - GridPoint{1, 1}};
    }

    GridPoint size() const { return high - low + GridPoint{1, 1}; }
    CellRange moved(GridPoint offset) const { return {low + offset, high + offset}; }
    CellRange united(const CellRange& other) const;
    /// The cell of this range that is nearest to `cell`.
    GridPoint nearest(GridPoint cell) const;
    bool contains(GridPoint cell) const { return nearest(cell) == cell; }

    bool operator==(const CellRange&) const = default;
};

/// Where a layer can have cells.
CellRange reachOf(const Layer& layer);

/// What one cell holds: terrain, tiles or nothing.
struct CellContent {
    Cell terrain = Cell::Empty;
    TileStack tiles;

    bool empty() const { return terrain == Cell::Empty && tiles.empty(); }
    bool operator==(const CellContent&) const = default;
};

/// The cells of a layer of either kind. A copy is cheap, and later edits do not reach it.
struct LayerCells {
    using Visitor = std::function<void(GridPoint, const CellContent&)>;

    Terrain terrain;
    ArtGrid art;

    static LayerCells of(const Document& document, const LayerId& layer) {
        return {document.cellsOf(layer), document.tilesOf(layer)};
    }

    bool empty() const { return terrain.chunks().empty() && art.chunks().empty(); }
    CellContent at(GridPoint cell) const { return {terrain.at(cell), art.at(cell)}; }
    void set(GridPoint cell, const CellContent& content);

    /// Holds every cell that is not empty, with less than a chunk to spare on each side.
    std::optional<CellRange> extent() const;
    /// These visit the cells that are not empty. Open space costs nothing.
    void each(const Visitor& visit) const;
    void each(const CellRange& range, const Visitor& visit) const;

    /// Quick where the two share their chunks.
    bool operator==(const LayerCells& other) const;
};

} // namespace gantry
