#pragma once

#include "editor/model/stamp_edits.h"

namespace gantry {

/// A selected rectangle of cells.
///
/// Once it has been moved or pasted it floats: the level has its cells, but it remembers what they
/// cover, and moving on gives that back. It floats until something else changes the layer.
struct Region {
    struct Floating {
        Stamp stamp;
        LayerCells covered;
    };

    CellRange range;
    LayerId layer;
    LayerCells seen; ///< The layer as this left it.
    std::optional<Floating> floating;

    /// Whether the layer is as this left it.
    bool isFresh(const Document& document, const LayerId& id) const {
        return id == layer && LayerCells::of(document, id) == seen;
    }
};

/// Cut to the layer's reach.
Region regionAt(const Document& document, const Layer& layer, const CellRange& range);

Stamp stampOf(const Document& document, const Layer& layer, const Region& region);

/// Takes its cells off the layer. `layer` must be a copy, as for all that follow.
void lift(Transaction& edit, const Layer& layer, const Region& region);

/// Puts a stamp down with its bottom left at `corner`, or as near as it fits in the layer's reach.
Result<Region> lay(Transaction& edit, const Layer& layer, const Stamp& stamp, GridPoint corner);

/// About its middle.
Result<Region> turnRegion(Transaction& edit, const Layer& layer, const Region& region, Turn turn);

/// The places where the selected region has been, so that it follows its cells on undo and redo.
class RegionTrail {
public:
    /// Null if nothing is selected.
    const Region* current() const { return steps_.empty() ? nullptr : &steps_[current_]; }

    void clear() { steps_.clear(); }
    /// After an edit of the current region, or to start a trail that is clear.
    void push(Region region);
    /// Goes to the nearest step that left the layer as it is now, if any did.
    void follow(const Document& document, const LayerId& layer);

private:
    std::vector<Region> steps_;
    std::size_t current_ = 0;
};

} // namespace gantry
