#pragma once

#include "shared/core/terrain.h"
#include "shared/format/shape.h"

#include <functional>

// What the blocks of terrain and of art layers have in common: an origin, and rows of text.

namespace gantry {

/// The chunks of a layer as they are filled, which is many times quicker than setting each cell
/// of a grid.
template <class Content>
class ChunkDrafts {
public:
    /// Makes it if it is new.
    Content& holding(GridPoint cell) {
        if (const GridPoint place = Chunk::holding(cell); !latest_ || place != latestPlace_) {
            std::shared_ptr<Content>& chunk = chunks_[place];
            chunk = chunk ? chunk : std::make_shared<Content>();
            latest_ = chunk.get();
            latestPlace_ = place;
        }
        return *latest_;
    }

    const std::map<GridPoint, std::shared_ptr<Content>>& all() const { return chunks_; }

private:
    std::map<GridPoint, std::shared_ptr<Content>> chunks_;
    Content* latest_ = nullptr;
    GridPoint latestPlace_;
};

/// Takes one row, and the cell at its left end.
using RowSink = std::function<void(const JsonNode& row, GridPoint start)>;

/// Hands over each row of `blocks`, whose cells lie within `reach` of (0, 0). Saving regroups
/// blocks, so unknown keys cannot stay in theirs: they are returned, each set with its block's
/// origin, for the layer to keep.
ValueList readRows(JsonNode& blocks, int reach, Shape& shape, const RowSink& takeRow);

/// Writes the rows `top` to `bottom` of the chunk at `place`, counted within that chunk.
void writeBlock(GridPoint place, int bottom, int top,
                const std::function<std::string(int y)>& rowAt, JsonWriter& writer);

/// Says that the cell that is written at `offset` takes the place of an earlier one.
void warnOfOverlap(std::size_t offset, GridPoint cell, Shape& shape);

} // namespace gantry
