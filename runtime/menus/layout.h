#pragma once

#include "runtime/menus/menu.h"
#include "shared/hud/style.h"

namespace gantry {

/// Where the parts of a menu go in a window, for drawing them and for the mouse.
class MenuLayout {
public:
    /// `menu` must outlive it.
    MenuLayout(const Menu& menu, const QRect& area);

    /// Of a row that is shown.
    QRectF rowBox(int row) const;
    QRectF cellBox(int row, int column) const;
    QRectF sliderBox(int row) const;

    std::optional<MenuSpot> spotAt(QPointF point) const;
    /// Where the row's slider would go, for a pointer that may have strayed from it.
    int percentAt(int row, QPointF point) const;

    qreal unit;
    QRectF panel; ///< On the title screen, the column that is not drawn.
    hud::Paragraph heading;
    hud::Paragraph text;
    QRectF headingBox;
    QRectF rule;
    QRectF textBox;
    QRectF scoreBox;
    QRectF rowsBox;

private:
    const Menu& menu_;
};

} // namespace gantry
