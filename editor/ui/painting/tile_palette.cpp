#include "editor/ui/painting/tile_palette.h"

#include "editor/ui/common/theme.h"
#include "editor/ui/common/user_text.h"
#include "editor/ui/painting/paint_state.h"
#include "shared/asset/tile_image.h"

#include <QMouseEvent>
#include <QPainter>
#include <QScrollBar>
#include <QToolTip>

namespace gantry {
namespace {

constexpr int smallestSide = 8;
constexpr int largestSide = 192;
constexpr int smallestFittedSide = 20;
constexpr int largestFittedSide = 64;

} // namespace

TilePalette::TilePalette(Editor& editor) : editor_(editor) {
    setObjectName("tile palette");
    setAccessibleName("Tile palette");
    setAccessibleDescription("The arrow keys choose a tile, and with Shift several.");
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::TabFocus);
    viewport()->setBackgroundRole(QPalette::Window);
    clock_.start();
    nextFrame_.setSingleShot(true);
    nextFrame_.setInterval(100);
    connect(&nextFrame_, &QTimer::timeout, viewport(), qOverload<>(&QWidget::update));
}

void TilePalette::showTileset(const std::string& reference) {
    if (reference != reference_ || assets_ != editor_.current().assets()) {
        reference_ = reference;
        assets_ = editor_.current().assets();
        const Result<Tileset>& read = assets_->tileset(reference);
        tileset_ = read.value_or(Tileset{});
        problem_ = read ? QString() : toQt(explain(read.error()));
        indices_ = tileset_.indices();
        images_.clear();
        anchor_ = cursor_ = {};
        arrange();
    }
    const std::vector<int> held = indicesIn(paintState(editor_).tiles, reference_);
    chosen_ = {held.begin(), held.end()};
    viewport()->update();
}

void TilePalette::zoomBy(int steps) {
    const double side = layout_.tile().y * std::pow(1.25, steps);
    side_ = static_cast<int>(std::lround(std::clamp<double>(side, smallestSide, largestSide)));
    arrange();
}

QRect TilePalette::placeOf(int index) const {
    const auto found = std::ranges::find(indices_, index);
    const auto place = static_cast<int>(found - indices_.begin());
    return found == indices_.end() ? QRect()
                                   : rectOf({place % tileset_.columns, place / tileset_.columns});
}

GridPoint TilePalette::sheetSize() const {
    const int count = std::max(static_cast<int>(indices_.size()), 1);
    return {std::min(tileset_.columns, count), (count + tileset_.columns - 1) / tileset_.columns};
}

PaletteLayout TilePalette::layoutAt(int side) const {
    const int width = side * tileset_.tileSize[0] / std::max(tileset_.tileSize[1], 1);
    // Not the viewport's size, which would change with the scroll bars that this decides on.
    const QSize room = maximumViewportSize() - QSize(verticalScrollBar()->sizeHint().width(), 0);
    return {sheetSize(), {std::min(width, 4 * side), side}, {room.width(), room.height()}};
}

int TilePalette::fittingSide() const {
    const QSize room = maximumViewportSize();
    for (int side = largestFittedSide; side >= smallestFittedSide; --side) {
        const glm::ivec2 needed = layoutAt(side).size();
        if (needed.x <= room.width() && needed.y <= room.height()) {
            return side;
        }
    }
    return smallestFittedSide;
}

void TilePalette::arrange() {
    layout_ = layoutAt(side_.value_or(fittingSide()));
    const glm::ivec2 room(viewport()->width(), viewport()->height());
    for (const int axis : {0, 1}) {
        QScrollBar* bar = axis == 0 ? horizontalScrollBar() : verticalScrollBar();
        bar->setRange(0, std::max(layout_.size()[axis] - room[axis], 0));
        bar->setPageStep(room[axis]);
        bar->setSingleStep(layout_.tile()[axis] / 2);
    }
    viewport()->update();
}

QPoint TilePalette::scrolled() const {
    return {horizontalScrollBar()->value(), verticalScrollBar()->value()};
}

QRect TilePalette::rectOf(GridPoint slot) const {
    const glm::ivec2 corner = layout_.pixelOf(slot);
    return QRect(corner.x, corner.y, layout_.tile().x, layout_.tile().y).translated(-scrolled());
}

GridPoint TilePalette::slotAt(QPoint pixel) const {
    pixel += scrolled();
    return layout_.slotAt({pixel.x(), pixel.y()});
}

int TilePalette::indexAt(GridPoint slot) const {
    const int place = slot.y * tileset_.columns + slot.x;
    return place < std::ssize(indices_) ? indices_[static_cast<std::size_t>(place)] : -1;
}

const QImage& TilePalette::imageOf(int index) {
    QImage& image = images_[index];
    if (image.isNull()) {
        image = tileImage(*assets_, tileset_, index);
        image = image.isNull() ? missingTileImage() : image;
    }
    return image;
}

void TilePalette::paintTile(QPainter& painter, GridPoint slot) {
    const int index = indexAt(slot);
    const QRect rect = rectOf(slot);
    if (index < 0 || !rect.intersects(viewport()->rect())) {
        return;
    }
    // Only what is in hand moves, so that the palette is calm and costs nothing while idle.
    const bool moves = tileset_.isAnimated(index) && chosen_.contains(index);
    const double seconds = moves ? static_cast<double>(clock_.elapsed()) / 1000 : 0;
    const QImage& image = imageOf(tileset_.frameAt(index, seconds));
    const QRect inside = rect.adjusted(0, 0, -1, -1);
    QRect target({}, image.size().scaled(inside.size(), Qt::KeepAspectRatio));
    target.moveCenter(inside.center());
    painter.fillRect(inside, palette().base());
    painter.setRenderHint(QPainter::SmoothPixmapTransform,
                          tileset_.smooth || target.height() < image.height());
    painter.drawImage(target, image);
    if (tileset_.isAnimated(index)) {
        icon("play", colours::playing)
            .paint(&painter, QRect(inside.bottomRight(), QSize(-10, -10)).normalized());
    }
    if (moves && !nextFrame_.isActive()) {
        nextFrame_.start();
    }
    if (chosen_.contains(index)) {
        QColor wash(colours::accent);
        painter.setPen(QPen(wash, 1));
        wash.setAlpha(60);
        painter.setBrush(wash);
        painter.drawRect(rect.adjusted(0, 0, -1, -1));
    }
    if (hasFocus() && slot == cursor_) {
        painter.setPen(QPen(palette().text(), 1, Qt::DotLine));
        painter.setBrush(Qt::NoBrush);
        painter.drawRect(rect.adjusted(2, 2, -3, -3));
    }
}

void TilePalette::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(viewport());
    if (indices_.empty()) {
        painter.setPen(QColor(colours::dimText));
        painter.drawText(viewport()->rect(), Qt::AlignCenter | Qt::TextWordWrap,
                         problem_.isEmpty() ? "This tileset has no tiles." : problem_);
        return;
    }
    const int firstRow = scrolled().y() / layout_.tile().y;
    const int endRow =
        std::min(firstRow + viewport()->height() / layout_.tile().y + 2, layout_.rowsInBand());
    for (int band = 0; band < layout_.bands(); ++band) {
        for (int row = firstRow; row < endRow; ++row) {
            for (int column = 0; column < sheetSize().x; ++column) {
                paintTile(painter, {column, band * layout_.rowsInBand() + row});
            }
        }
    }
}

void TilePalette::resizeEvent(QResizeEvent* /*event*/) {
    arrange();
}

void TilePalette::chooseTo(GridPoint slot) {
    cursor_ = slot;
    const CellRange range = CellRange::between(anchor_, cursor_);
    std::vector<int> indices;
    for (int row = range.low.y; row <= range.high.y; ++row) {
        for (int column = range.low.x; column <= range.high.x; ++column) {
            indices.push_back(indexAt({column, row}));
        }
    }
    holdStamp(editor_, tileStamp(reference_, indices, range.size().x));
}

void TilePalette::toggle(int index) {
    std::vector<int> indices = indicesIn(paintState(editor_).tiles, reference_);
    if (index >= 0 && std::erase(indices, index) == 0) {
        indices.push_back(index);
    }
    if (!indices.empty()) {
        holdStamp(editor_, tileStamp(reference_, indices, static_cast<int>(indices.size())));
    }
}

void TilePalette::mousePressEvent(QMouseEvent* event) {
    const GridPoint slot = slotAt(event->pos());
    if (event->button() != Qt::LeftButton || !rectOf(slot).contains(event->pos())) {
        return;
    }
    editor_.settle();
    if (event->modifiers().testFlag(Qt::ControlModifier)) {
        toggle(indexAt(slot));
        return;
    }
    anchor_ = event->modifiers().testFlag(Qt::ShiftModifier) ? anchor_ : slot;
    isChoosing_ = true;
    chooseTo(slot);
}

void TilePalette::mouseMoveEvent(QMouseEvent* event) {
    if (const GridPoint slot = slotAt(event->pos()); isChoosing_ && slot != cursor_) {
        chooseTo(slot);
    }
}

void TilePalette::mouseReleaseEvent(QMouseEvent* /*event*/) {
    isChoosing_ = false;
}

void TilePalette::wheelEvent(QWheelEvent* event) {
    if (!event->modifiers().testFlag(Qt::ControlModifier)) {
        QAbstractScrollArea::wheelEvent(event);
        return;
    }
    wheelLeft_ += event->angleDelta().y();
    zoomBy(wheelLeft_ / QWheelEvent::DefaultDeltasPerStep);
    wheelLeft_ %= QWheelEvent::DefaultDeltasPerStep;
}

void TilePalette::keyPressEvent(QKeyEvent* event) {
    const auto is = [event](Qt::Key key) { return event->key() == key ? 1 : 0; };
    const GridPoint step{is(Qt::Key_Right) - is(Qt::Key_Left), is(Qt::Key_Down) - is(Qt::Key_Up)};
    if (step == GridPoint{} && event->key() != Qt::Key_Space) {
        QAbstractScrollArea::keyPressEvent(event);
        return;
    }
    const GridPoint slot = CellRange::at({}, sheetSize()).nearest(cursor_ + step);
    anchor_ = event->modifiers().testFlag(Qt::ShiftModifier) ? anchor_ : slot;
    chooseTo(slot);
    const QPoint aside = rectOf(slot).center() - viewport()->rect().center();
    horizontalScrollBar()->setValue(scrolled().x() + aside.x());
    verticalScrollBar()->setValue(scrolled().y() + aside.y());
}

bool TilePalette::viewportEvent(QEvent* event) {
    if (event->type() != QEvent::ToolTip) {
        return QAbstractScrollArea::viewportEvent(event);
    }
    const auto* help = static_cast<QHelpEvent*>(event);
    const GridPoint slot = slotAt(help->pos());
    if (const int index = indexAt(slot); index >= 0 && rectOf(slot).contains(help->pos())) {
        const TileGroup* group = tileset_.groupOf(index);
        const QString text = "Tile " + QString::number(index) +
                             (tileset_.isAnimated(index) ? ", animated" : "") +
                             (group ? ", of the group " + toQt(group->name) : "") +
                             "\nDrag for a stamp. Ctrl+click adds a tile.";
        QToolTip::showText(help->globalPos(), asToolTip(text), viewport(), rectOf(slot));
    }
    return true;
}

} // namespace gantry
