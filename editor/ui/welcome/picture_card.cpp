#include "editor/ui/welcome/picture_card.h"

#include "editor/ui/common/theme.h"

#include <QKeyEvent>
#include <QPainter>

namespace gantry {
namespace {

constexpr int padding = 8;
constexpr int radius = 8;

/// The games' action is below the middle, so more of the top is cut.
QPixmap cropped(const QPixmap& picture, QSize size) {
    const QPixmap whole =
        picture.scaled(size, Qt::KeepAspectRatioByExpanding, Qt::SmoothTransformation);
    const QSize spare = whole.size() - size;
    return whole.copy(QRect(QPoint(spare.width() / 2, spare.height() * 2 / 3), size));
}

} // namespace

PictureCard::PictureCard(QString title, QString detail, QPixmap picture)
    : title_(std::move(title)), detail_(std::move(detail)), picture_(std::move(picture)) {
    setObjectName(title_);
    setAccessibleName(title_);
    setAccessibleDescription(detail_);
    setAttribute(Qt::WA_Hover);
    setCursor(Qt::PointingHandCursor);
    setFocusPolicy(Qt::TabFocus);
    setSizePolicy(QSizePolicy::Ignored,
                  picture_.isNull() ? QSizePolicy::Fixed : QSizePolicy::Ignored);
    picture_.isNull() ? setFixedHeight(captionHeight()) : setMinimumHeight(2 * captionHeight());
}

int PictureCard::captionHeight() const {
    return 2 * (fontMetrics().height() + padding);
}

void PictureCard::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    const bool isLit = underMouse() || hasFocus();
    const QRectF frame = QRectF(rect()).adjusted(1, 1, -1, -1);
    if (isLit || !picture_.isNull()) {
        painter.setBrush(isLit ? palette().button() : palette().alternateBase());
        painter.drawRoundedRect(frame, radius, radius);
    }
    const int captionTop = height() - captionHeight();
    if (!picture_.isNull() && captionTop > 0) {
        const qreal ratio = devicePixelRatioF();
        if (const QSize size = QSize(width(), captionTop) * ratio; fitted_.size() != size) {
            fitted_ = cropped(picture_, size);
            fitted_.setDevicePixelRatio(ratio);
        }
        painter.save();
        painter.setClipRect(0, 0, width(), captionTop);
        painter.setBrush(fitted_);
        painter.drawRoundedRect(frame, radius, radius);
        painter.restore();
    }
    if (hasFocus() || (isLit && !picture_.isNull())) {
        painter.setPen(QPen(QColor(colours::accent), 2));
        painter.setBrush(Qt::NoBrush);
        painter.drawRoundedRect(frame, radius, radius);
    }
    QRect line(padding + 4, captionTop + padding - 1, width() - 2 * (padding + 4),
               fontMetrics().height());
    const auto write = [&](const QString& words, QRgb colour, QFont::Weight weight) {
        QFont face = font();
        face.setWeight(weight);
        painter.setFont(face);
        painter.setPen(QColor(colour));
        painter.drawText(line, Qt::TextSingleLine,
                         painter.fontMetrics().elidedText(words, Qt::ElideMiddle, line.width()));
        line.translate(0, line.height() + 1);
    };
    write(title_, colours::text, QFont::DemiBold);
    write(detail_, colours::dimText, QFont::Normal);
}

void PictureCard::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        click();
    } else {
        QAbstractButton::keyPressEvent(event);
    }
}

} // namespace gantry
