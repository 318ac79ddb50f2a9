#include "editor/ui/scene/terrain_overlay.h"

#include "editor/ui/common/cell_marks.h"
#include "editor/ui/scene/strokes.h"
#include "editor/ui/state/editor.h"

#include <QPainter>

namespace gantry {
namespace {

using Kinds = std::array<bool, cellNames.size()>;

/// Pixels. Smaller cells are only filled, in runs, and still smaller ones by the chunk.
constexpr float leastOutlined = 7;
constexpr float leastShown = 1.5F;

Kinds undrawnKinds(Editor& editor) {
    const std::string theme = environmentOf(editor.level().document()).theme;
    const Result<TileTheme>* tiles =
        namesThemeFile(theme) ? &editor.current().assets()->theme(theme) : nullptr;
    Kinds kinds{};
    for (std::size_t kind = 1; kind < kinds.size(); ++kind) {
        kinds[kind] = tiles ? *tiles && !(*tiles)->draws(static_cast<Cell>(kind)) : theme == "none";
    }
    return kinds;
}

class LayerPainter {
public:
    LayerPainter(QPainter& painter, const View& view, const Terrain& cells, float depth)
        : painter_(painter), view_(view), cells_(cells), depth_(depth),
          pixels_(view.pixelsPerCell(depth)) {}

    void paint(const Kinds& kinds) {
        const Area visible = view_.visibleArea(depth_);
        for (const auto& [place, chunk] : cells_.chunks()) {
            const GridPoint corner{place.x * Chunk::side, place.y * Chunk::side};
            const glm::vec2 low(corner.x, corner.y);
            if (!visible.touches({low, low + float{Chunk::side}})) {
                continue;
            }
            if (pixels_ < leastShown) {
                fill(Cell::Solid, QRect(corner.x, corner.y, Chunk::side, Chunk::side));
                continue;
            }
            for (int y = corner.y; y < corner.y + Chunk::side; ++y) {
                paintRow(*chunk, {corner.x, y}, kinds);
            }
        }
        painter_.setPen(faded(markColour(Cell::Solid), 220));
        painter_.drawLines(edges_);
    }

private:
    QPointF toPixel(QPointF point) const {
        return toQt(view_.toPixel({point.x(), point.y(), depth_}));
    }

    void paintRow(const Chunk& chunk, GridPoint first, const Kinds& kinds) {
        const int end = first.x + Chunk::side;
        for (int x = first.x, next = x; x < end; x = next) {
            const Cell cell = chunk.at({x, first.y});
            const bool isMerged = cell == Cell::Solid || pixels_ < leastOutlined;
            next = x + 1;
            while (isMerged && next < end && chunk.at({next, first.y}) == cell) {
                ++next;
            }
            if (kinds[static_cast<std::size_t>(cell)]) {
                fill(cell, QRect(x, first.y, next - x, 1));
            }
        }
    }

    void fill(Cell cell, const QRect& cells) {
        const bool isOutlined = pixels_ >= leastOutlined;
        const QRectF downwards(cells.x(), cells.y() + cells.height(), cells.width(),
                               -cells.height());
        QPolygonF shape = shapeOf(isOutlined ? cell : Cell::Solid, downwards);
        for (QPointF& point : shape) {
            if (!view_.seesPoint({point.x(), point.y(), depth_})) {
                return;
            }
            point = toPixel(point);
        }
        painter_.setPen(isOutlined && cell != Cell::Solid ? QPen(faded(markColour(cell), 220))
                                                          : QPen(Qt::NoPen));
        // Darker than its outline, so that one or the other shows against any art.
        painter_.setBrush(faded(QColor(markColour(cell)).darker(220).rgb(), isOutlined ? 90 : 150));
        // Smooth edges would show the joins between rows.
        painter_.setRenderHint(QPainter::Antialiasing, false);
        painter_.drawPolygon(shape);
        for (int x = cells.left(); isOutlined && cell == Cell::Solid && x <= cells.right(); ++x) {
            addEdges({x, cells.y()});
        }
    }

    void addEdges(GridPoint cell) {
        for (const QPoint step : {QPoint(1, 0), QPoint(-1, 0), QPoint(0, 1), QPoint(0, -1)}) {
            if (cells_.at({cell.x + step.x(), cell.y + step.y()}) != Cell::Solid) {
                const QPointF middle = QPointF(cell.x + 0.5, cell.y + 0.5) + QPointF(step) / 2;
                const QPointF along = QPointF(step.transposed()) / 2;
                edges_.append({toPixel(middle - along), toPixel(middle + along)});
            }
        }
    }

    QPainter& painter_;
    const View& view_;
    const Terrain& cells_;
    float depth_;
    float pixels_;
    QList<QLineF> edges_;
};

} // namespace

void paintUndrawnTerrain(QPainter& painter, Editor& editor) {
    const Kinds kinds = undrawnKinds(editor);
    const bool isWanted = editor.settings().showOverlays || worksOnCells(editor.settings().tool);
    if (!isWanted || kinds == Kinds{}) {
        return;
    }
    const Document& document = editor.level().document();
    painter.save();
    for (const Layer& layer : document.layers) {
        const float depth = static_cast<float>(layer.depth) + cellFront;
        if (layer.isTerrain() && layer.visible && editor.view().sees(depth)) {
            LayerPainter(painter, editor.view(), document.cellsOf(layer.id), depth).paint(kinds);
        }
    }
    painter.restore();
}

} // namespace gantry
