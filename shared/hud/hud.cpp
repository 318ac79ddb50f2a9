#include "shared/hud/hud.h"

#include <QFontMetrics>
#include <QImage>
#include <QPainter>
#include <QPainterPath>

#include <algorithm>

namespace gantry {
namespace {

constexpr QColor panelColour(13, 18, 30, 225);
constexpr QColor textColour(240, 244, 250);
constexpr QColor quietColour(176, 188, 206);
constexpr QColor heartColour(255, 84, 104);
constexpr QColor wonColour(96, 226, 160);

/// The height of small text, in pixels, which every other measure is a multiple of.
int unitOf(const QRect& area) {
    return std::max(11, std::min(area.height() / 40, area.width() / 50));
}

QFont fontOf(int pixels, QFont::Weight weight) {
    QFont font;
    font.setPixelSize(pixels);
    font.setWeight(weight);
    return font;
}

/// Calls `paint(QPainter&)` with the origin at the corner of `place`. It goes through an image,
/// because Qt's OpenGL painter smooths edges only in a multisampled framebuffer.
template <class Paint>
void paintSmoothly(QPainter& painter, const QRect& place, Paint paint) {
    const qreal ratio = painter.device()->devicePixelRatio();
    QImage image(place.size() * ratio, QImage::Format_ARGB32_Premultiplied);
    image.setDevicePixelRatio(ratio);
    image.fill(Qt::transparent);
    {
        QPainter smooth(&image);
        smooth.setRenderHint(QPainter::Antialiasing);
        smooth.setPen(Qt::NoPen);
        paint(smooth);
    }
    painter.drawImage(place.topLeft(), image);
}

QPainterPath heartIn(const QRectF& box) {
    QPainterPath path({0.5, 0.95});
    path.cubicTo(0.2, 0.72, 0, 0.55, 0, 0.33);
    path.cubicTo(0, 0.02, 0.38, -0.04, 0.5, 0.24);
    path.cubicTo(0.62, -0.04, 1, 0.02, 1, 0.33);
    path.cubicTo(1, 0.55, 0.8, 0.72, 0.5, 0.95);
    return QTransform(box.width(), 0, 0, box.height(), box.x(), box.y()).map(path);
}

void paintLives(QPainter& painter, const QRect& area, int lives) {
    constexpr int longestRow = 8; // More than this are shown as one heart and a number.
    const int unit = unitOf(area);
    const int pitch = unit * 7 / 4;
    const QRect place(area.topLeft() + QPoint(unit, unit), QSize(pitch * longestRow, pitch));
    paintSmoothly(painter, place, [&](QPainter& smooth) {
        smooth.setPen(QPen(panelColour, unit / 9.0));
        smooth.setBrush(heartColour);
        for (int heart = 0; heart < (lives > longestRow ? 1 : lives); ++heart) {
            const qreal inset = unit / 6.0;
            smooth.drawPath(heartIn(
                QRectF(heart * pitch, 0, pitch, pitch).adjusted(inset, inset, -inset, -inset)));
        }
        if (lives > longestRow) {
            smooth.setPen(textColour);
            smooth.setFont(fontOf(unit, QFont::Bold));
            smooth.drawText(QRect(pitch + unit / 4, 0, place.width(), pitch), Qt::AlignVCenter,
                            QStringLiteral("× %1").arg(lives));
        }
    });
}

constexpr int wrapped = int{Qt::AlignCenter} | int{Qt::TextWordWrap};

QSize sizeOf(const QString& text, const QFont& font, int widest) {
    return QFontMetrics(font).boundingRect(0, 0, std::max(widest, 1), 0, wrapped, text).size();
}

void paintBanner(QPainter& painter, const QRect& area, bool won, const QString& hint) {
    const int unit = unitOf(area);
    const int margin = 2 * unit;
    const QString title = won ? QStringLiteral("Level complete") : QStringLiteral("Out of lives");
    const QFont titleFont = fontOf(unit * 5 / 2, QFont::Bold);
    const QFont hintFont = fontOf(unit, QFont::Normal);
    const QSize titleSize = sizeOf(title, titleFont, area.width() - 3 * margin);
    const QSize hintSize = sizeOf(hint, hintFont, area.width() - 3 * margin);
    const int width = std::max(titleSize.width(), hintSize.width()) + 2 * margin;
    const QRect titleBox(0, unit * 3 / 2, width, titleSize.height());
    const QRect rule(width / 2 - margin, titleBox.bottom() + unit / 2, 2 * margin, unit / 4);
    const QRect hintBox(margin, rule.bottom() + unit, width - 2 * margin,
                        hint.isEmpty() ? 0 : hintSize.height());
    const QRect panel(0, 0, width, hintBox.bottom() + unit * 3 / 2);
    paintSmoothly(painter, panel.translated(area.center() - panel.center()), [&](QPainter& smooth) {
        smooth.setBrush(panelColour);
        smooth.drawRoundedRect(panel, unit, unit);
        smooth.setBrush(won ? wonColour : heartColour);
        smooth.drawRoundedRect(rule, rule.height() / 2.0, rule.height() / 2.0);
        smooth.setPen(textColour);
        smooth.setFont(titleFont);
        smooth.drawText(titleBox, wrapped, title);
        smooth.setPen(quietColour);
        smooth.setFont(hintFont);
        smooth.drawText(hintBox, wrapped, hint);
    });
}

} // namespace

void paintHud(QPainter& painter, const QRect& area, const Progress& progress, const QString& hint) {
    paintLives(painter, area, progress.carried.lives);
    if (progress.outcome != Outcome::Playing) {
        paintBanner(painter, area, progress.outcome == Outcome::Won, hint);
    }
}

void paintCaption(QPainter& painter, const QRect& area, const QString& text) {
    const int unit = unitOf(area);
    const QFont font = fontOf(unit, QFont::Normal);
    const QRect panel({}, sizeOf(text, font, area.width() - 4 * unit) + QSize(2 * unit, unit));
    const QPoint corner(area.center().x() - panel.width() / 2,
                        area.bottom() - unit - panel.height());
    paintSmoothly(painter, panel.translated(corner), [&](QPainter& smooth) {
        smooth.setBrush(panelColour);
        smooth.drawRoundedRect(panel, unit, unit);
        smooth.setPen(textColour);
        smooth.setFont(font);
        smooth.drawText(panel.adjusted(unit, 0, -unit, 0), wrapped, text);
    });
}

} // namespace gantry
