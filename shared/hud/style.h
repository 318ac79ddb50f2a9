#pragma once

#include <QColor>
#include <QFont>
#include <QRect>
#include <QString>

#include <functional>

class QPainter;

// The colours, the type and the measures that all of a game's own displays share.

namespace gantry::hud {

constexpr QColor ink(9, 13, 24);
constexpr QColor panel(12, 17, 30, 205);
constexpr QColor edge(255, 255, 255, 30);
constexpr QColor bright(240, 244, 250);
constexpr QColor quiet(166, 180, 202);
constexpr QColor faint(96, 108, 132);
constexpr QColor accent(255, 184, 72);
constexpr QColor danger(255, 84, 104);
constexpr QColor success(96, 226, 160);
constexpr QColor energy(92, 208, 255);

/// The height of small text, in pixels, which every other measure is a multiple of.
qreal unitOf(const QRect& area);
/// `area`, less one unit on each side.
QRect withinMargin(const QRect& area);

/// The game's own font, with the system's behind it for the scripts that it lacks.
QFont regular(qreal pixels);
QFont bold(qreal pixels);
/// Bold and widely spaced, for short headings in capitals.
QFont spaced(qreal pixels);

/// Plain text that wraps, between letters if it must, and is cut short where `lines` run out.
class Paragraph {
public:
    Paragraph(const QString& text, const QFont& font, qreal widest, int lines);

    QSizeF size() const { return size_; }
    bool isCut() const { return isCut_; }
    /// From the top of `box`, aligned left or centred.
    void paint(QPainter& painter, const QRectF& box, const QColor& colour,
               Qt::Alignment alignment = Qt::AlignHCenter) const;

private:
    QFont font_;
    QStringList lines_;
    QSizeF size_;
    bool isCut_ = false;
};

qreal widthOf(const QString& text, const QFont& font);
/// One line, centred from top to bottom, and cut short if it does not fit.
void paintLine(QPainter& painter, const QRectF& box, const QString& text, const QFont& font,
               const QColor& colour, Qt::Alignment alignment = Qt::AlignLeft);
/// A rounded box, with a hairline inside its edge.
void paintPanel(QPainter& painter, const QRectF& box, qreal radius, const QColor& fill = panel,
                const QColor& outline = edge);

/// "12,500".
QString scoreText(int score);

/// A picture that is drawn smoothly once, and then copied for as long as it stays the same.
/// Qt's OpenGL painter smooths edges only in a multisampled framebuffer, and is slow in software.
struct Piece {
    QSizeF size;
    std::function<void(QPainter&)> paint;
};

/// Puts the piece against the edges of `within` that `alignment` names, and returns where. `key`
/// must tell apart all that `make` depends on besides the size of `within`.
QRect paintCached(QPainter& painter, const QRect& within, Qt::Alignment alignment,
                  const QString& key, const std::function<Piece()>& make);

} // namespace gantry::hud
