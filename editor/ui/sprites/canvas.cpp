#include "editor/ui/sprites/canvas.h"

#include <QPainter>
#include <QWheelEvent>

#include <algorithm>
#include <cmath>

namespace gantry {
namespace {

constexpr double zoomStep = 1.25;
/// No widget can be much larger.
constexpr double longestSide = 1 << 23;

} // namespace

QScrollArea* Canvas::makeFrame() {
    frame_ = new QScrollArea;
    frame_->setWidget(this);
    frame_->setAlignment(Qt::AlignCenter);
    frame_->setFocusPolicy(Qt::NoFocus);
    frame_->setMinimumSize(420, 200);
    frame_->installEventFilter(this);
    return frame_;
}

void Canvas::setExtent(QSize extent, double leastScale, double mostScale) {
    extent_ = extent.expandedTo({1, 1});
    leastScale_ = leastScale;
    mostScale_ = mostScale;
    isZoomed_ = false;
    fit();
}

void Canvas::reveal(const QRectF& area) {
    const QRect shown = toWidget(area).toRect();
    frame_->ensureVisible(shown.center().x(), shown.center().y(), shown.width(), shown.height());
}

bool Canvas::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Resize && !isZoomed_) {
        fit();
    }
    return false;
}

void Canvas::wheelEvent(QWheelEvent* event) {
    event->setAccepted(event->modifiers().testFlag(Qt::ControlModifier));
    if (event->isAccepted()) {
        zoomBy(std::pow(zoomStep, event->angleDelta().y() / 120.0));
    }
}

void Canvas::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Plus || event->key() == Qt::Key_Minus) {
        zoomBy(event->key() == Qt::Key_Plus ? zoomStep : 1 / zoomStep);
    } else {
        QWidget::keyPressEvent(event);
    }
}

void Canvas::fit() {
    constexpr double margin = 16;
    const QSizeF room = frame_ ? frame_->size() : QSize(420, 200);
    const double fitting = std::min((room.width() - margin) / extent_.width(),
                                    (room.height() - margin) / extent_.height());
    scale_ = std::clamp(fitting < 1 ? fitting : std::floor(fitting), leastScale_, mostScale_);
    zoomBy(1);
    isZoomed_ = false;
}

void Canvas::zoomBy(double factor) {
    scale_ = std::min(std::clamp(scale_ * factor, leastScale_ / 2, mostScale_ * 2),
                      longestSide / std::max(extent_.width(), extent_.height()));
    isZoomed_ = true;
    resize(extent_ * scale_ + QSize(1, 1));
    update();
}

QBrush chequers() {
    // Middle greys, against which both dark and light art shows in either theme.
    QImage squares(2, 2, QImage::Format_RGB32);
    squares.fill(0xff5c626e);
    squares.setPixel(0, 0, 0xff69707d);
    squares.setPixel(1, 1, 0xff69707d);
    return squares.scaled(16, 16);
}

} // namespace gantry
