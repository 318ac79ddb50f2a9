#include "runtime/menus/layout.h"

#include <algorithm>

namespace gantry {
namespace {

// In units.
constexpr qreal padding = 1.6;
constexpr qreal rowPitch = 2.7;
constexpr qreal cellPitch = 7.6;

qreal panelWidthOf(Screen screen) {
    switch (screen) {
    case Screen::Paused:
    case Screen::OutOfLives:
        return 21;
    case Screen::Title:
    case Screen::Levels:
    case Screen::Options:
        return 30;
    case Screen::Controls:
    case Screen::Ending:
    case Screen::Trouble:
        break;
    }
    return 36;
}

/// A row takes the room of two lines of text.
int mostLinesOf(const Menu& menu) {
    return std::clamp(20 - 2 * menu.rowsShown(), 3, 10);
}

/// A long title is set smaller, and is cut short only at the smallest size.
hud::Paragraph headingOf(const Menu& menu, qreal unit, qreal widest) {
    const QString heading = QString::fromStdString(menu.heading);
    if (menu.screen != Screen::Title) {
        return {heading, hud::bold(2.1 * unit), widest, 1};
    }
    for (const qreal size : {4.8, 3.8, 3.0}) {
        const QFont font = hud::bold(size * unit);
        const bool splitsWord =
            std::ranges::any_of(heading.left(200).split(' '), [&](const QString& word) {
                return hud::widthOf(word, font) > widest;
            });
        if (hud::Paragraph title(heading, font, widest, 2); !title.isCut() && !splitsWord) {
            return title;
        }
    }
    return {heading, hud::bold(2.3 * unit), widest, 4};
}

} // namespace

MenuLayout::MenuLayout(const Menu& menu, const QRect& area)
    : unit(hud::unitOf(area)), panel(0, 0, panelWidthOf(menu.screen) * unit, 0),
      heading(headingOf(menu, unit, panel.width() - 2 * padding * unit)),
      text(QString::fromStdString(menu.text), hud::regular(1.05 * unit),
           panel.width() - 4 * padding * unit, mostLinesOf(menu)),
      menu_(menu) {
    const bool isTitle = menu.screen == Screen::Title;
    qreal y = 1.3 * unit;
    const auto stack = [&](qreal height, qreal gapBelow) {
        const QRectF box(padding * unit, y, panel.width() - 2 * padding * unit, height);
        y += height > 0 ? height + gapBelow * unit : 0;
        return box;
    };
    headingBox = stack(heading.size().height(), 0.5);
    rule = stack(unit / 4, isTitle ? 2.2 : 1);
    rule.setWidth((isTitle ? 6 : 4) * unit);
    textBox = stack(text.size().height(), 1);
    scoreBox = stack(menu.score ? (menu.bestScore > 0 ? 5.8 : 4.4) * unit : 0, 0.8);
    stack(menu.columns.empty() ? 0 : 1.4 * unit, 0);
    rowsBox = stack(menu.rowsShown() * rowPitch * unit, 1.3);
    panel.setHeight(y);

    // A little above the middle, which leaves the bottom to the prompts.
    QPointF corner = QRectF(area).center() - panel.center() - QPointF(0, 1.5 * unit);
    if (isTitle) {
        corner.setX(area.left() + area.width() / 16.0);
        rowsBox.setWidth(21 * unit);
    } else {
        rule.moveLeft(panel.center().x() - rule.width() / 2);
    }
    for (QRectF* box : {&panel, &headingBox, &rule, &textBox, &scoreBox, &rowsBox}) {
        box->translate(corner.toPoint());
    }
}

QRectF MenuLayout::rowBox(int row) const {
    return {rowsBox.left(), rowsBox.top() + (row - menu_.cursor.firstShown) * rowPitch * unit,
            rowsBox.width(), rowPitch * unit};
}

QRectF MenuLayout::cellBox(int row, int column) const {
    const QRectF box = rowBox(row);
    const int fromRight = static_cast<int>(menu_.columns.size()) - column;
    return {box.right() - (fromRight * cellPitch + 0.2) * unit, box.top(), cellPitch * unit,
            box.height()};
}

QRectF MenuLayout::sliderBox(int row) const {
    const QRectF box = rowBox(row);
    return {box.right() - 16.5 * unit, box.top(), 12 * unit, box.height()};
}

std::optional<MenuSpot> MenuLayout::spotAt(QPointF point) const {
    const int first = menu_.cursor.firstShown;
    for (int row = first; row < first + menu_.rowsShown(); ++row) {
        if (!rowBox(row).contains(point)) {
            continue;
        }
        MenuSpot spot{row};
        const MenuItem& item = menu_.items[row];
        for (int column = 0; column < std::ssize(item.cells); ++column) {
            spot.column = point.x() >= cellBox(row, column).left() ? column : spot.column;
        }
        if (item.percent && sliderBox(row).adjusted(-unit, 0, unit, 0).contains(point)) {
            spot.percent = percentAt(row, point);
        }
        return spot;
    }
    return std::nullopt;
}

int MenuLayout::percentAt(int row, QPointF point) const {
    const QRectF slider = sliderBox(row);
    return qRound(100 * std::clamp((point.x() - slider.left()) / slider.width(), 0.0, 1.0));
}

} // namespace gantry
