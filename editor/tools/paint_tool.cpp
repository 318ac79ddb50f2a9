#include "editor/tools/paint_tool.h"

#include "editor/model/layer_edits.h"
#include "editor/tools/paint_grid.h"

#include <algorithm>

namespace gantry {
namespace {

enum class Stroke : std::uint8_t { Brush, Line, Rectangle };

/// A rectangle is painted afresh at each move, so one that is dragged far out must still be quick.
constexpr int longestRectangleSide = 1024;

GridPoint squared(GridPoint span) {
    const int side = std::max(std::abs(span.x), std::abs(span.y));
    return {span.x < 0 ? -side : side, span.y < 0 ? -side : side};
}

class PaintGesture final : public Gesture {
public:
    PaintGesture(const ToolContext& context, const Pointer& pointer, Brush brush, Stroke stroke)
        : context_(context), brush_(std::move(brush)), stroke_(stroke),
          before_(LayerCells::of(context.level.document(), paintedLayer(context.level).id)),
          first_(layerCellAt(context, pointer)), last_(first_),
          edit_(context.level, erases(brush_.blend) ? "Erase" : "Paint") {
        paint(first_, first_);
    }

    void update(const Pointer& pointer) override {
        const GridPoint cell = first_ + spanTo(pointer);
        if (cell == last_) {
            return;
        }
        const bool afresh = pointer.shift || stroke_ != Stroke::Brush;
        if (afresh) {
            edit_.restart();
        }
        paint(afresh ? first_ : last_, cell);
    }

    void finish() override { edit_.commit(); }

    /// An erased rectangle has nothing else to show its edges.
    std::optional<Area> band() const override {
        return stroke_ == Stroke::Rectangle && erases(brush_.blend)
                   ? bandAround(context_, CellRange::between(first_, last_))
                   : std::nullopt;
    }

    std::string readout() const override {
        return stroke_ == Stroke::Brush ? "" : sizeInWords(CellRange::between(first_, last_));
    }

private:
    GridPoint spanTo(const Pointer& pointer) const {
        const GridPoint span = layerCellAt(context_, pointer) - first_;
        if (stroke_ != Stroke::Rectangle) {
            return pointer.shift ? straightened(span) : span;
        }
        constexpr int most = longestRectangleSide - 1;
        return CellRange{{-most, -most}, {most, most}}.nearest(pointer.shift ? squared(span)
                                                                             : span);
    }

    void paint(GridPoint from, GridPoint to) {
        last_ = to;
        const Layer* active = context_.level.activeLayer();
        if (!active && (erases(brush_.blend) || brush_.stamp.isArt())) {
            return;
        }
        const LayerId layer = active ? active->id : addTerrainLayer(edit_);
        const Stamp marks = stroke_ == Stroke::Rectangle ? rectangleMarks(brush_, from, to)
                                                         : lineMarks(brush_, first_, from, to);
        if (applyStamp(edit_, layer, marks, {}, brush_.blend, before_)) {
            edit_.publish();
        }
    }

    ToolContext context_;
    Brush brush_;
    Stroke stroke_;
    LayerCells before_;
    GridPoint first_;
    GridPoint last_;
    Transaction edit_;
};

} // namespace

Result<void> checkPaintable(const OpenLevel& level, const Brush& brush) {
    if (auto hasLayers = checkHasLayers(level.document()); !hasLayers) {
        return hasLayers;
    }
    const Layer layer = paintedLayer(level);
    if (erases(brush.blend)) {
        return checkEditable(layer);
    }
    return checkEditable(layer, brush.stamp).and_then([&]() -> Result<void> {
        if (brush.stamp.empty()) {
            return fail({.message = "There is no tile to paint with.",
                         .remedy = "Choose one in the Tiles panel."});
        }
        return {};
    });
}

std::unique_ptr<Gesture> beginBrush(const ToolContext& context, const Pointer& pointer,
                                    const Brush& brush) {
    return std::make_unique<PaintGesture>(context, pointer, brush, Stroke::Brush);
}

std::unique_ptr<Gesture> beginLine(const ToolContext& context, const Pointer& pointer,
                                   const Brush& brush) {
    return std::make_unique<PaintGesture>(context, pointer, brush, Stroke::Line);
}

std::unique_ptr<Gesture> beginRectangle(const ToolContext& context, const Pointer& pointer,
                                        const Brush& brush) {
    return std::make_unique<PaintGesture>(context, pointer, brush, Stroke::Rectangle);
}

Result<void> fillAt(const ToolContext& context, const Pointer& pointer, const Brush& brush,
                    const FloodLimits& limits) {
    const LayerId layer = paintedLayer(context.level).id;
    const LayerCells before = LayerCells::of(context.level.document(), layer);
    return checkPaintable(context.level, brush)
        .and_then([&] { return fillMarks(brush, before, layerCellAt(context, pointer), limits); })
        .and_then([&](const Stamp& marks) -> Result<void> {
            if (marks.empty()) {
                return {};
            }
            Transaction edit(context.level, erases(brush.blend) ? "Erase" : "Fill");
            const LayerId id = context.level.activeLayer() ? layer : addTerrainLayer(edit);
            return applyStamp(edit, id, marks, {}, brush.blend, before).map([&] { edit.commit(); });
        });
}

} // namespace gantry
