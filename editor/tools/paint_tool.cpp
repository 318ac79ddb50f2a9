#include "editor/tools/paint_tool.h"

#include "editor/model/flood_fill.h"
#include "editor/model/level_edits.h"
#include "editor/tools/picking.h"

namespace gantry {
namespace {

enum class Stroke : std::uint8_t { Brush, Line, Rectangle };

class PaintGesture final : public Gesture {
public:
    PaintGesture(const ToolContext& context, const Pointer& pointer, Cell cell, Stroke stroke)
        : view_(context.view), cell_(cell), stroke_(stroke), depth_(gridDepth(context.level)),
          first_(cellAt(view_, pointer.pixel, depth_)), last_(first_),
          edit_(context.level, cell == Cell::Empty ? "Erase" : "Paint") {
        paint(first_, first_);
    }

    void update(const Pointer& pointer) override {
        GridPoint cell = cellAt(view_, pointer.pixel, depth_);
        const bool straight = stroke_ != Stroke::Rectangle && pointer.shift;
        if (straight) {
            const bool level = std::abs(cell.x - first_.x) >= std::abs(cell.y - first_.y);
            cell = level ? GridPoint{cell.x, first_.y} : GridPoint{first_.x, cell.y};
        }
        if (cell == last_) {
            return;
        }
        const bool afresh = straight || stroke_ != Stroke::Brush;
        if (afresh) {
            edit_.restart();
        }
        paint(afresh ? first_ : last_, cell);
    }

    void finish() override { edit_.commit(); }

private:
    void paint(GridPoint from, GridPoint to) {
        last_ = to;
        const Layer* active = edit_.level().activeLayer();
        if (active || cell_ != Cell::Empty) {
            const LayerId layer = active ? active->id : addTerrainLayer(edit_);
            (stroke_ == Stroke::Rectangle ? paintRectangle : paintLine)(edit_, layer, from, to,
                                                                        cell_);
            edit_.publish();
        }
    }

    const View& view_;
    Cell cell_;
    Stroke stroke_;
    float depth_;
    GridPoint first_;
    GridPoint last_;
    Transaction edit_;
};

} // namespace

std::unique_ptr<Gesture> beginBrush(const ToolContext& context, const Pointer& pointer, Cell cell) {
    return std::make_unique<PaintGesture>(context, pointer, cell, Stroke::Brush);
}

std::unique_ptr<Gesture> beginLine(const ToolContext& context, const Pointer& pointer, Cell cell) {
    return std::make_unique<PaintGesture>(context, pointer, cell, Stroke::Line);
}

Result<void> fillAt(const ToolContext& context, const Pointer& pointer, Cell cell) {
    const Layer* layer = context.level.activeLayer();
    Transaction edit(context.level, cell == Cell::Empty ? "Erase" : "Fill");
    return floodFill(edit, layer ? layer->id : LayerId(),
                     cellAt(context.view, pointer.pixel, gridDepth(context.level)), cell)
        .map([&] { edit.commit(); });
}

Cell cellUnder(const ToolContext& context, const Pointer& pointer) {
    const Layer* layer = context.level.activeLayer();
    return layer ? context.level.document().cellsOf(layer->id).at(
                       cellAt(context.view, pointer.pixel, gridDepth(context.level)))
                 : Cell::Empty;
}

std::unique_ptr<Gesture> beginRectangle(const ToolContext& context, const Pointer& pointer,
                                        Cell cell) {
    return std::make_unique<PaintGesture>(context, pointer, cell, Stroke::Rectangle);
}

} // namespace gantry
