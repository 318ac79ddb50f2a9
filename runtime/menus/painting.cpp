#include "runtime/menus/painting.h"

#include "runtime/menus/layout.h"
#include "shared/hud/icons.h"

#include <QPainter>

#include <algorithm>

namespace gantry {
namespace {

using namespace hud;

QString toQt(const std::string& text) {
    return QString::fromStdString(text);
}

QColor faded(QColor colour, int alpha) {
    colour.setAlpha(alpha);
    return colour;
}

QColor moodOf(Screen screen) {
    if (screen == Screen::OutOfLives || screen == Screen::Trouble) {
        return danger;
    }
    return screen == Screen::Ending ? success : accent;
}

void paintPill(QPainter& painter, QPointF left, qreal width, qreal height, const QColor& colour) {
    paintPanel(painter, {left.x(), left.y() - height / 2, width, height},
               std::min(width, height) / 2, colour, Qt::transparent);
}

/// The colours of one row.
struct Inks {
    QColor strong;
    QColor weak;
    QColor fill; ///< Of a slider or a switch.
    QColor ground;
};

void paintSlider(QPainter& painter, const QRectF& box, qreal unit, int percent, const Inks& inks) {
    const QPointF left(box.left(), box.center().y());
    const qreal filled = box.width() * percent / 100;
    paintPill(painter, left, box.width(), 0.35 * unit, faded(inks.strong, 50));
    paintPill(painter, left, filled, 0.35 * unit, inks.fill);
    paintPill(painter, left + QPointF(filled - unit / 2, 0), unit, unit, inks.strong);
}

void paintSwitch(QPainter& painter, const QRectF& box, qreal unit, bool isOn, const Inks& inks) {
    const QPointF left(box.right() - 2.6 * unit, box.center().y());
    paintPill(painter, left, 2.6 * unit, 1.4 * unit, isOn ? inks.fill : faded(inks.strong, 50));
    paintPill(painter, left + QPointF((isOn ? 1.4 : 0.2) * unit, 0), unit, unit,
              isOn ? inks.ground : inks.strong);
    paintLine(painter, box.adjusted(0, 0, -3.3 * unit, 0), isOn ? "On" : "Off", regular(unit),
              inks.weak, Qt::AlignRight);
}

void paintCells(QPainter& painter, const MenuLayout& layout, const Menu& menu, int row) {
    const qreal unit = layout.unit;
    const std::vector<std::string>& cells = menu.items[row].cells;
    for (int column = 0; column < std::ssize(cells); ++column) {
        const bool isChosen = row == menu.cursor.row && column == menu.cursor.column;
        const bool isWaiting = isChosen && menu.cursor.isWaiting;
        const QRectF box =
            layout.cellBox(row, column).marginsRemoved(QMarginsF(0.25, 0.4, 0.25, 0.4) * unit);
        const QColor fill = isChosen ? (isWaiting ? bright : accent) : faded(bright, 18);
        paintPanel(painter, box, 0.4 * unit, fill);
        paintLine(painter, box, isWaiting ? "Press…" : toQt(cells[column]), bold(0.95 * unit),
                  isChosen ? ink : bright, Qt::AlignHCenter);
    }
}

void paintRow(QPainter& painter, const MenuLayout& layout, const Menu& menu, int row) {
    const qreal unit = layout.unit;
    const MenuItem& item = menu.items[row];
    const bool isChosen = row == menu.cursor.row;
    const bool isLit = isChosen && item.cells.empty() && !item.isLocked;
    const Inks inks =
        isLit ? Inks{ink, faded(ink, 200), ink, accent}
              : Inks{item.isLocked ? faint : bright, item.isLocked ? faint : quiet, accent, ink};
    QRectF box = layout.rowBox(row).adjusted(0, 0.1 * unit, 0, -0.1 * unit);
    if (isChosen) {
        paintPanel(painter, box, 0.5 * unit, isLit ? accent : faded(bright, 20), Qt::transparent);
    }
    box.adjust(1.1 * unit, 0, -1.1 * unit, 0);
    if (item.percent) {
        paintSlider(painter, layout.sliderBox(row), unit, *item.percent, inks);
        paintLine(painter, box, QString::number(*item.percent), regular(unit), inks.weak,
                  Qt::AlignRight);
    }
    if (item.isOn) {
        paintSwitch(painter, box, unit, *item.isOn, inks);
    }
    paintCells(painter, layout, menu, row);
    if (item.isLocked) {
        paintIcon(painter, {box.right() - 1.1 * unit, box.top(), 1.1 * unit, box.height()},
                  Icon::Lock, faint);
        box.adjust(0, 0, -2 * unit, 0);
    }
    if (!item.number.empty()) {
        paintLine(painter, box, toQt(item.number), regular(unit), inks.weak);
        box.adjust(2.6 * unit, 0, 0, 0);
    }
    const bool isCentred =
        menu.screen == Screen::Paused || menu.screen == Screen::Trouble || menu.score;
    const QFont font = bold((menu.screen == Screen::Title ? 1.35 : 1.15) * unit);
    paintLine(painter, box, toQt(item.label), font, inks.strong,
              isCentred ? Qt::AlignHCenter : Qt::AlignLeft);
    paintLine(painter, box.adjusted(widthOf(toQt(item.label), font) + unit, 0, 0, 0),
              toQt(item.detail), regular(0.95 * unit), inks.weak, Qt::AlignRight);
}

void paintScore(QPainter& painter, const QRectF& box, qreal unit, int score, int best) {
    const auto line = [&](qreal top, qreal height) {
        return QRectF(box.left(), box.top() + top * unit, box.width(), height * unit);
    };
    paintLine(painter, line(0, 1.2), "SCORE", spaced(0.75 * unit), accent, Qt::AlignHCenter);
    paintLine(painter, line(1.2, 3), scoreText(score), bold(2.6 * unit), bright, Qt::AlignHCenter);
    if (best > 0) {
        paintLine(painter, line(4.2, 1.4), score >= best ? "Your best" : "Best " + scoreText(best),
                  regular(0.95 * unit), score >= best ? success : quiet, Qt::AlignHCenter);
    }
}

void paintScrollBar(QPainter& painter, const MenuLayout& layout, const Menu& menu) {
    const QRectF track(layout.rowsBox.topRight() + QPointF(0.6 * layout.unit, 0),
                       QSizeF(0.35 * layout.unit, layout.rowsBox.height()));
    const qreal length = std::max(layout.unit, track.height() * menu.rowsShown() / menu.rows());
    const qreal top =
        (track.height() - length) * menu.cursor.firstShown / (menu.rows() - menu.rowsShown());
    paintPanel(painter, track, track.width() / 2, edge, Qt::transparent);
    paintPanel(painter, {track.left(), track.top() + top, track.width(), length}, track.width() / 2,
               quiet, Qt::transparent);
}

void paintTitleGround(QPainter& painter, const QRect& area, const MenuLayout& layout, int best) {
    QLinearGradient shade(area.left(), 0, layout.panel.right() + 8 * layout.unit, 0);
    shade.setStops(
        {{0, faded(ink, 240)}, {0.5, faded(ink, 205)}, {0.8, faded(ink, 70)}, {1, faded(ink, 0)}});
    painter.fillRect(area, shade);
    if (best > 0) {
        const QRectF below = layout.rowsBox.translated(1.1 * layout.unit, layout.rowsBox.height());
        paintLine(painter, {below.topLeft(), QSizeF(below.width(), 3.5 * layout.unit)},
                  "BEST SCORE  " + scoreText(best), spaced(0.8 * layout.unit), quiet);
    }
}

} // namespace

void paintMenu(QPainter& painter, const QRect& area, const Menu& menu) {
    const MenuLayout layout(menu, area);
    const qreal unit = layout.unit;
    const bool isTitle = menu.screen == Screen::Title;
    painter.setRenderHint(QPainter::Antialiasing);
    if (isTitle) {
        paintTitleGround(painter, area, layout, menu.bestScore);
    } else {
        painter.fillRect(area, faded(ink, 90));
        paintPanel(painter, layout.panel, unit, faded(panel, 232));
    }
    layout.heading.paint(painter, layout.headingBox, bright,
                         isTitle ? Qt::AlignLeft : Qt::AlignHCenter);
    paintPanel(painter, layout.rule, unit / 8, moodOf(menu.screen), Qt::transparent);
    const QRectF besideRule(layout.rule.right() + unit, layout.rule.center().y() - unit,
                            layout.headingBox.width() - layout.rule.width() - unit, 2 * unit);
    paintLine(painter, besideRule, toQt(menu.version), regular(0.9 * unit), quiet);
    layout.text.paint(painter, layout.textBox, quiet);
    if (menu.score) {
        paintScore(painter, layout.scoreBox, unit, *menu.score, menu.bestScore);
    }
    for (int column = 0; column < std::ssize(menu.columns); ++column) {
        paintLine(painter, layout.cellBox(0, column).translated(0, -2 * unit),
                  toQt(menu.columns[column]).toUpper(), spaced(0.7 * unit), quiet,
                  Qt::AlignHCenter);
    }
    for (int shown = 0; shown < menu.rowsShown(); ++shown) {
        paintRow(painter, layout, menu, menu.cursor.firstShown + shown);
    }
    if (menu.rows() > menu.rowsShown()) {
        paintScrollBar(painter, layout, menu);
    }
}

} // namespace gantry
