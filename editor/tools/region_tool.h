#pragma once

#include "editor/model/region.h"
#include "editor/tools/tool.h"

#include <functional>
#include <memory>

namespace gantry {

/// Drags out a rectangle of the active layer's cells, for selecting or for the eyedropper.
std::unique_ptr<Gesture> beginMarquee(const ToolContext& context, const Pointer& pointer,
                                      std::function<void(const CellRange&)> onFinish);

/// Moves a region of the active layer, or a copy of it, as one undo step. Destroying it before
/// finish() leaves no trace.
class RegionMove {
public:
    /// Is told where the region has gone, just before the step is made.
    using Report = std::function<void(const Region&)>;

    /// The level must have an active layer. One that cannot be edited is left as it is.
    RegionMove(OpenLevel& level, Region region, bool copies, Report report);

    const CellRange& range() const { return (moved_ ? *moved_ : start_).range; }
    /// From where it began.
    void moveTo(GridPoint offset);
    void add(GridPoint step) { moveTo(range().low - start_.range.low + step); }
    void finish();

private:
    Layer layer_;
    Region start_;
    Stamp stamp_;
    bool copies_;
    Report report_;
    std::optional<Region> moved_;
    Transaction edit_;
};

/// With Alt it drags a copy. Shift keeps the move level or upright.
std::unique_ptr<Gesture> beginRegionDrag(const ToolContext& context, const Pointer& pointer,
                                         const Region& region, const RegionMove::Report& report);

} // namespace gantry
