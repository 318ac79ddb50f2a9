#include "editor/ui/sprites/theme_views.h"

#include "editor/ui/common/cell_marks.h"
#include "editor/ui/common/theme.h"
#include "shared/scene/auto_tiler.h"

#include <QMouseEvent>
#include <QPainter>

#include <algorithm>

namespace gantry {
namespace {

constexpr int previewCell = 16;
constexpr std::array<std::string_view, 12> sample{
    "....................", ".###..#...####H.....", ".###......#..#H..--.", "......#...####H.....",
    ".---..#.......H.###.", "......#.......H.....", "..........#...H..#..", "...R##L...#...H.###.",
    ".######L.###..H..#..", ".###########^^##....", ".###.###########....", ".###############...."};

void paintMarks(QPainter& painter, const QRect& area, const ThemeTile& tile) {
    QColor colour(markColour(tile.cell));
    colour.setAlpha(130);
    const auto cornerAt = [&](int across, int down) {
        return area.topLeft() + QPoint(area.width() * across / 3, area.height() * down / 3);
    };
    const auto areaAt = [&](GridPoint step) {
        return QRect(cornerAt(step.x + 1, 1 - step.y),
                     cornerAt(step.x + 2, 2 - step.y) - QPoint(1, 1));
    };
    for (const GridPoint step : joinSteps) {
        if ((tile.joins & joinTowards(step)) != 0) {
            painter.fillRect(areaAt(step), colour);
        }
    }
    painter.setPen(Qt::white);
    painter.setBrush(tile.cell == Cell::Solid ? colour : QColor(markColour(tile.cell)));
    painter.drawPolygon(shapeOf(tile.cell, areaAt({0, 0})));
}

} // namespace

ThemeCanvas::ThemeCanvas(TileTheme& theme) : theme_(theme) {
    setObjectName("marks");
    setAccessibleName("The tileset and its marks");
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
}

void ThemeCanvas::showTileset(Tileset tileset, TilePictures pictures) {
    tileset_ = std::move(tileset);
    pictures_ = std::move(pictures);
    ids_ = tileset_.indices();
    current_ = 0;
    const int rows = (static_cast<int>(ids_.size()) + tileset_.columns - 1) / tileset_.columns;
    setExtent({tileset_.columns, rows}, 36, 96);
}

void ThemeCanvas::holdLayout(const ThemeLayout* layout) {
    layout_ = layout;
    // Where it can lie in only one place, there is nothing to ask.
    if (layout && layout->columns == tileset_.columns &&
        std::ssize(layout->tiles) == tileset_.sheet.count) {
        layDown(0);
    }
    update();
    onChanged();
}

int ThemeCanvas::currentTile() const {
    return ids_.empty() ? -1 : ids_[static_cast<std::size_t>(current_)];
}

QRectF ThemeCanvas::areaOf(int place) const {
    const int row = place / tileset_.columns;
    return toWidget(QRect(place % tileset_.columns, row, 1, 1)).adjusted(1, 1, -1, -1);
}

int ThemeCanvas::placeAt(QPointF point) const {
    const int column = static_cast<int>(point.x() / scale());
    const int place = static_cast<int>(point.y() / scale()) * tileset_.columns + column;
    const bool isInside = point.x() >= 0 && point.y() >= 0 && column < tileset_.columns;
    return isInside && place < std::ssize(ids_) ? place : -1;
}

std::vector<ThemeTile> ThemeCanvas::layoutAt(int place) const {
    return layout_ ? layOver(*layout_, place, tileset_.columns, tileset_.sheet.count)
                   : std::vector<ThemeTile>();
}

void ThemeCanvas::layDown(int place) {
    const std::vector<ThemeTile> marks = layoutAt(place);
    if (!marks.empty()) {
        onStroke();
        for (const ThemeTile& tile : marks) {
            markTile(theme_, tile);
        }
        layout_ = nullptr;
    }
}

void ThemeCanvas::mark(int place, GridPoint part, bool isOn) {
    const int id = ids_[static_cast<std::size_t>(place)];
    const ThemeTile* old = marksOf(theme_, id);
    ThemeTile tile = old ? *old : ThemeTile{.id = id, .cell = Cell::Empty};
    if (isOn) {
        tile.joins = tile.cell == brush_ ? tile.joins : Joins{0};
        tile.cell = brush_;
        tile.joins |= joinTowards(part);
    } else {
        tile.cell = part == GridPoint{} ? Cell::Empty : tile.cell;
        tile.joins &= static_cast<Joins>(~joinTowards(part));
    }
    markTile(theme_, tile);
}

void ThemeCanvas::paintEvent(QPaintEvent* event) {
    QPainter painter(this);
    const QBrush clear = chequers();
    TileTheme shown = theme_;
    for (const ThemeTile& tile : layoutAt(current_)) {
        markTile(shown, tile);
    }
    const int first = std::max(placeAt(QPoint(0, event->rect().top())), 0);
    for (int place = first; place < std::ssize(ids_); ++place) {
        const QRect area = areaOf(place).toRect();
        if (area.top() > event->rect().bottom()) {
            break;
        }
        if (area.intersects(event->rect())) {
            const int id = ids_[static_cast<std::size_t>(place)];
            painter.fillRect(area, clear);
            painter.drawImage(area, pictures_(id));
            if (const ThemeTile* marks = marksOf(shown, id)) {
                paintMarks(painter, area, *marks);
            }
        }
    }
    if (!ids_.empty()) {
        painter.setPen(QPen(QColor(hasFocus() ? colours::text : colours::dimText), 2));
        painter.setBrush(Qt::NoBrush);
        painter.drawRect(areaOf(current_).toRect());
    }
}

void ThemeCanvas::mousePressEvent(QMouseEvent* event) {
    const int place = placeAt(event->position());
    // With Ctrl, a click only chooses the tile.
    isMarking_ = !layout_ && !event->modifiers().testFlag(Qt::ControlModifier);
    if (isMarking_) {
        onStroke();
        mouseMoveEvent(event);
    } else if (event->button() != Qt::LeftButton) {
        layout_ = nullptr;
    } else if (place >= 0) {
        current_ = place;
        layDown(place);
    }
    update();
    onChanged();
}

void ThemeCanvas::mouseMoveEvent(QMouseEvent* event) {
    const int place = placeAt(event->position());
    const bool marks =
        isMarking_ && event->buttons().testAnyFlags(Qt::LeftButton | Qt::RightButton);
    if (place < 0 || (!marks && !layout_)) {
        return;
    }
    current_ = place;
    if (marks) {
        const QPointF thirds =
            (event->position() - areaOf(place).topLeft()) * 3 / areaOf(place).width();
        const auto stepOf = [](double third) {
            return std::clamp(static_cast<int>(third), 0, 2) - 1;
        };
        mark(place, {stepOf(thirds.x()), -stepOf(thirds.y())},
             event->buttons().testFlag(Qt::LeftButton));
        onChanged();
    }
    update();
}

void ThemeCanvas::keyPressEvent(QKeyEvent* event) {
    const std::map<int, int> moves{{Qt::Key_Left, -1},
                                   {Qt::Key_Right, 1},
                                   {Qt::Key_Up, -tileset_.columns},
                                   {Qt::Key_Down, tileset_.columns}};
    const int key = ids_.empty() ? 0 : event->key();
    if (const auto move = moves.find(key); move != moves.end()) {
        current_ = std::clamp(current_ + move->second, 0, static_cast<int>(ids_.size()) - 1);
        reveal({areaOf(current_).topLeft() / scale(), QSizeF(1, 1)});
    } else if (key == Qt::Key_Space && layout_) {
        layDown(current_);
    } else if (key >= Qt::Key_1 && key <= Qt::Key_9) {
        // The digits lie as on a keypad.
        const GridPoint part{(key - Qt::Key_1) % 3 - 1, (key - Qt::Key_1) / 3 - 1};
        const ThemeTile* marks = marksOf(theme_, currentTile());
        const bool isOn = marks && marks->cell == brush_ &&
                          (part == GridPoint{} || (marks->joins & joinTowards(part)) != 0);
        onStroke();
        mark(current_, part, !isOn);
    } else {
        Canvas::keyPressEvent(event);
        return;
    }
    update();
    onChanged();
}

ThemePreview::ThemePreview(const TileTheme& theme, const TilePictures& pictures)
    : theme_(theme), pictures_(pictures) {
    setAccessibleName("Some terrain in this theme");
    setFixedSize(QSize(sample[0].size(), sample.size()) * previewCell);
}

void ThemePreview::paintEvent(QPaintEvent* /*event*/) {
    constexpr int rows = sample.size();
    constexpr int columns = sample[0].size();
    const CellReader cells = [&](GridPoint cell) {
        if (cell.x < 0 || cell.x >= columns || cell.y < 0 || cell.y >= rows) {
            return Cell::Empty;
        }
        const std::string_view row = sample[static_cast<std::size_t>(rows - 1 - cell.y)];
        return cellFromLetter(row[static_cast<std::size_t>(cell.x)]).value_or(Cell::Empty);
    };
    QPainter painter(this);
    painter.fillRect(rect(), QColor(0x2a3140));
    AutoTiler tiler(theme_);
    for (int y = 0; y < rows; ++y) {
        for (int x = 0; x < columns; ++x) {
            const QRect area(x * previewCell, (rows - 1 - y) * previewCell, previewCell,
                             previewCell);
            if (const Tile tile = tiler.tileAt(cells, {x, y})) {
                const QImage picture = pictures_(tile.index);
                painter.setRenderHint(QPainter::SmoothPixmapTransform,
                                      picture.width() > previewCell);
                painter.drawImage(area, picture.mirrored(tile.flipX, false));
            } else if (const Cell cell = cells({x, y}); cell != Cell::Empty) {
                painter.setPen(QColor(markColour(cell)));
                painter.drawPolygon(shapeOf(cell, area.adjusted(1, 1, -2, -2)));
            }
        }
    }
}

} // namespace gantry
