#include "editor/tools/region_tool.h"

#include "editor/tools/paint_grid.h"

namespace gantry {
namespace {

class Marquee final : public Gesture {
public:
    Marquee(const ToolContext& context, const Pointer& pointer,
            std::function<void(const CellRange&)> onFinish)
        : context_(context), first_(layerCellAt(context, pointer)), range_{first_, first_},
          onFinish_(std::move(onFinish)) {}

    void update(const Pointer& pointer) override {
        range_ = CellRange::between(first_, layerCellAt(context_, pointer));
    }
    void finish() override { onFinish_(range_); }
    std::optional<Area> band() const override { return bandAround(context_, range_); }
    std::string readout() const override { return sizeInWords(range_); }

private:
    ToolContext context_;
    GridPoint first_;
    CellRange range_;
    std::function<void(const CellRange&)> onFinish_;
};

class RegionDrag final : public Gesture {
public:
    RegionDrag(const ToolContext& context, const Pointer& pointer, const Region& region,
               const RegionMove::Report& report)
        : context_(context), grip_(layerCellAt(context, pointer)),
          move_(context.level, region, pointer.alt, report) {}

    void update(const Pointer& pointer) override {
        const GridPoint span = layerCellAt(context_, pointer) - grip_;
        move_.moveTo(pointer.shift ? straightened(span) : span);
    }
    void finish() override { move_.finish(); }
    std::optional<Area> band() const override { return bandAround(context_, move_.range()); }

private:
    ToolContext context_;
    GridPoint grip_;
    RegionMove move_;
};

} // namespace

std::unique_ptr<Gesture> beginMarquee(const ToolContext& context, const Pointer& pointer,
                                      std::function<void(const CellRange&)> onFinish) {
    return std::make_unique<Marquee>(context, pointer, std::move(onFinish));
}

RegionMove::RegionMove(OpenLevel& level, Region region, bool copies, Report report)
    : layer_(*level.activeLayer()), start_(std::move(region)),
      stamp_(stampOf(level.document(), layer_, start_)), copies_(copies),
      report_(std::move(report)), edit_(level, copies ? "Copy cells" : "Move cells") {}

void RegionMove::moveTo(GridPoint offset) {
    const GridPoint corner = start_.range.low + offset;
    if (corner == range().low) {
        return;
    }
    edit_.restart();
    if (!copies_) {
        lift(edit_, layer_, start_);
    }
    if (auto laid = lay(edit_, layer_, stamp_, corner)) {
        moved_ = std::move(*laid);
    } else {
        edit_.restart();
    }
    edit_.publish();
}

void RegionMove::finish() {
    if (range() != start_.range) {
        report_(*moved_);
    }
    edit_.commit();
}

std::unique_ptr<Gesture> beginRegionDrag(const ToolContext& context, const Pointer& pointer,
                                         const Region& region, const RegionMove::Report& report) {
    return std::make_unique<RegionDrag>(context, pointer, region, report);
}

} // namespace gantry
