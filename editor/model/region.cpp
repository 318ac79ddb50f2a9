#include "editor/model/region.h"

namespace gantry {
namespace {

const Region::Floating* floatingIn(const Document& document, const Layer& layer,
                                   const Region& region) {
    return region.floating && region.isFresh(document, layer.id) ? &*region.floating : nullptr;
}

} // namespace

Region regionAt(const Document& document, const Layer& layer, const CellRange& range) {
    const CellRange reach = reachOf(layer);
    return {.range = {reach.nearest(range.low), reach.nearest(range.high)},
            .layer = layer.id,
            .seen = LayerCells::of(document, layer.id)};
}

Stamp stampOf(const Document& document, const Layer& layer, const Region& region) {
    const Region::Floating* floating = floatingIn(document, layer, region);
    return floating ? floating->stamp : stampOf(document, layer, region.range);
}

void lift(Transaction& edit, const Layer& layer, const Region& region) {
    const Region::Floating* floating = floatingIn(edit.document(), layer, region);
    LayerCells::of(edit.document(), layer.id)
        .each(region.range, [&](GridPoint cell, const CellContent&) {
            setContent(edit, layer, cell, floating ? floating->covered.at(cell) : CellContent{});
        });
}

Result<Region> lay(Transaction& edit, const Layer& layer, const Stamp& stamp, GridPoint corner) {
    CellRange corners = reachOf(layer);
    corners.high = corners.high - stamp.size + GridPoint{1, 1};
    const CellRange range = CellRange::at(corners.nearest(corner), stamp.size);
    const LayerCells covered = LayerCells::of(edit.document(), layer.id);
    return applyStamp(edit, layer.id, stamp, range.low, Blend::Replace, covered).map([&] {
        return Region{range, layer.id, LayerCells::of(edit.document(), layer.id),
                      Region::Floating{stamp, covered}};
    });
}

Result<Region> turnRegion(Transaction& edit, const Layer& layer, const Region& region, Turn turn) {
    return checkEditable(layer).and_then([&] {
        const Stamp stamp = turned(stampOf(edit.document(), layer, region), turn);
        const GridPoint spare = region.range.size() - stamp.size;
        lift(edit, layer, region);
        return lay(edit, layer, stamp, region.range.low + GridPoint{spare.x / 2, spare.y / 2});
    });
}

void RegionTrail::push(Region region) {
    constexpr std::size_t longest = 64;
    steps_.resize(steps_.empty() ? 0 : current_ + 1);
    if (steps_.size() == longest) {
        steps_.erase(steps_.begin());
    }
    current_ = steps_.size();
    steps_.push_back(std::move(region));
}

void RegionTrail::follow(const Document& document, const LayerId& layer) {
    for (std::size_t distance = 0; distance < steps_.size(); ++distance) {
        // A step before the first wraps round to far beyond the last.
        for (const std::size_t step : {current_ - distance, current_ + distance}) {
            if (step < steps_.size() && steps_[step].isFresh(document, layer)) {
                current_ = step;
                return;
            }
        }
    }
}

} // namespace gantry
