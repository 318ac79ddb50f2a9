#include "shared/hud/style.h"

#include "shared/project/asset_paths.h"

#include <QDir>
#include <QFontDatabase>
#include <QLocale>
#include <QPainter>
#include <QPixmapCache>
#include <QTextLayout>

#include <algorithm>
#include <cmath>

namespace gantry::hud {
namespace {

QStringList loadFamilies() {
    QStringList families;
    const QDir folder(dataFolder() / "assets/fonts");
    for (const QFileInfo& file : folder.entryInfoList({"*.otf"}, QDir::Files)) {
        families << QFontDatabase::applicationFontFamilies(
            QFontDatabase::addApplicationFont(file.filePath()));
    }
    families << QFont().family();
    families.removeDuplicates();
    return families;
}

QFont fontOf(qreal pixels, QFont::Weight weight) {
    static const QStringList families = loadFamilies();
    QFont font(families);
    font.setPixelSize(std::max(1, qRound(pixels)));
    font.setWeight(weight);
    font.setHintingPreference(QFont::PreferVerticalHinting);
    font.setStyleStrategy(QFont::NoSubpixelAntialias);
    return font;
}

/// A line of Arabic or Hebrew runs from the right, with its full stop at the left.
void drawPlain(QPainter& painter, const QRectF& box, const QString& text, Qt::Alignment alignment) {
    painter.setLayoutDirection(Qt::LayoutDirectionAuto);
    QTextOption option(alignment | Qt::AlignAbsolute | Qt::AlignVCenter);
    option.setWrapMode(QTextOption::NoWrap);
    option.setTextDirection(text.isRightToLeft() ? Qt::RightToLeft : Qt::LeftToRight);
    // With a rectangle Qt clips, and a fallback font may be taller than the line.
    painter.drawText(box.adjusted(0, -box.height(), 0, box.height()), text, option);
}

/// More than any display shows, and little enough to shape at once.
constexpr qsizetype longestText = 4000;

} // namespace

qreal unitOf(const QRect& area) {
    return std::max(9.0, std::min(area.height() / 40.0, area.width() / 56.0));
}

QRect withinMargin(const QRect& area) {
    const int margin = qRound(unitOf(area));
    return area.adjusted(margin, margin, -margin, -margin);
}

QFont regular(qreal pixels) {
    return fontOf(pixels, QFont::Normal);
}

QFont bold(qreal pixels) {
    return fontOf(pixels, QFont::Bold);
}

QFont spaced(qreal pixels) {
    QFont font = bold(pixels);
    font.setLetterSpacing(QFont::AbsoluteSpacing, pixels / 7);
    return font;
}

Paragraph::Paragraph(const QString& text, const QFont& font, qreal widest, int lines)
    : font_(font) {
    const QString plain = text.left(longestText).replace('\n', QChar::LineSeparator);
    QTextLayout layout(plain, font);
    QTextOption option;
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    layout.setTextOption(option);
    layout.beginLayout();
    for (QTextLine line; !plain.isEmpty() && (line = layout.createLine()).isValid();) {
        if (lines_.size() == lines) {
            lines_.back() =
                QFontMetricsF(font).elidedText(lines_.back() + "…", Qt::ElideRight, widest);
            isCut_ = true;
            break;
        }
        line.setLineWidth(widest);
        lines_ << plain.mid(line.textStart(), line.textLength()).trimmed();
    }
    layout.endLayout();
    size_ = {0, font.pixelSize() * 1.3 * static_cast<qreal>(lines_.size())};
    for (const QString& line : std::as_const(lines_)) {
        size_.rwidth() = std::max(size_.width(), widthOf(line, font));
    }
}

void Paragraph::paint(QPainter& painter, const QRectF& box, const QColor& colour,
                      Qt::Alignment alignment) const {
    painter.setFont(font_);
    painter.setPen(colour);
    QRectF place = box;
    for (const QString& line : lines_) {
        place.setHeight(size_.height() / static_cast<qreal>(lines_.size()));
        drawPlain(painter, place, line, alignment);
        place.translate(0, place.height());
    }
}

qreal widthOf(const QString& text, const QFont& font) {
    return std::ceil(QFontMetricsF(font).horizontalAdvance(text));
}

void paintLine(QPainter& painter, const QRectF& box, const QString& text, const QFont& font,
               const QColor& colour, Qt::Alignment alignment) {
    painter.setFont(font);
    painter.setPen(colour);
    const QString line = text.left(longestText).simplified();
    drawPlain(painter, box, QFontMetricsF(font).elidedText(line, Qt::ElideRight, box.width() + 1),
              alignment);
}

void paintPanel(QPainter& painter, const QRectF& box, qreal radius, const QColor& fill,
                const QColor& outline) {
    painter.setPen(Qt::NoPen);
    painter.setBrush(fill);
    painter.drawRoundedRect(box, radius, radius);
    painter.setPen(outline);
    painter.setBrush(Qt::NoBrush);
    painter.drawRoundedRect(box.adjusted(0.5, 0.5, -0.5, -0.5), radius, radius);
}

QString scoreText(int score) {
    return QLocale(QLocale::English).toString(score);
}

QRect paintCached(QPainter& painter, const QRect& within, Qt::Alignment alignment,
                  const QString& key, const std::function<Piece()>& make) {
    const qreal ratio = painter.device()->devicePixelRatio();
    const QString name =
        QStringLiteral("hud %1 %2 %3 ").arg(within.width()).arg(within.height()).arg(ratio) + key;
    QPixmap picture;
    if (!QPixmapCache::find(name, &picture)) {
        const Piece piece = make();
        picture = QPixmap(std::max(1, qCeil(piece.size.width() * ratio)),
                          std::max(1, qCeil(piece.size.height() * ratio)));
        picture.setDevicePixelRatio(ratio);
        picture.fill(Qt::transparent);
        QPainter smooth(&picture);
        smooth.setRenderHint(QPainter::Antialiasing);
        piece.paint(smooth);
        smooth.end();
        QPixmapCache::insert(name, picture);
    }
    QRect place({}, picture.deviceIndependentSize().toSize());
    place.moveCenter(within.center());
    if (alignment.testFlag(Qt::AlignLeft)) {
        place.moveLeft(within.left());
    } else if (alignment.testFlag(Qt::AlignRight)) {
        place.moveRight(within.right());
    }
    if (alignment.testFlag(Qt::AlignTop)) {
        place.moveTop(within.top());
    } else if (alignment.testFlag(Qt::AlignBottom)) {
        place.moveBottom(within.bottom());
    }
    painter.drawPixmap(place.topLeft(), picture);
    return place;
}

} // namespace gantry::hud
