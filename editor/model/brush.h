#pragma once

#include "editor/model/flood_fill.h"
#include "editor/model/stamp_edits.h"

namespace gantry {

/// What a stroke paints with.
struct Brush {
    /// A kind of terrain is a brush by itself. Cell::Empty erases, on either kind of layer.
    Brush(Cell cell);
    Brush(Stamp held, Blend blending) : stamp(std::move(held)), blend(blending) {}

    Stamp stamp;
    Blend blend;
    /// With one, each cell gets one of the stamp's cells at random. The choice follows from this
    /// and the cell's place, so a preview is true and a shape does not flicker as it is dragged.
    std::optional<std::uint64_t> randomSeed;

    /// The cells that one press covers.
    CellRange footprint(GridPoint cell) const;
};

// Each of these gives what a shape paints, in the layer's own cells, for applyStamp().

/// Whole stamps from `from` to `to`, with no gaps. They lie side by side with one that is pressed
/// at `anchor`, so a stroke repeats a large stamp and does not smear it.
Stamp lineMarks(const Brush& brush, GridPoint anchor, GridPoint from, GridPoint to);

/// The stamp repeats from the corner `from`, and is cut off at the other edges.
Stamp rectangleMarks(const Brush& brush, GridPoint from, GridPoint to);

Result<Stamp> fillMarks(const Brush& brush, const LayerCells& cells, GridPoint start,
                        const FloodLimits& limits);

} // namespace gantry
