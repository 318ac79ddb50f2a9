#pragma once

#include "editor/ui/painting/tile_palette.h"
#include "tests/editor/model/drawn_cells.h"
#include "tests/editor/ui/designer.h"
#include "tests/support/printing.h"

#include <QAction>

namespace gantry::test {

using Rows = QStringList;

/// A Designer who paints.
class Painter : public Designer {
public:
    Painter() {
        QObject::connect(&editor, &Editor::notice, &window,
                         [this](const QString& text) { lastNotice = text; });
    }

    QString lastNotice;

    Workspace& history() const { return editor.level().workspace(); }
    const Layer& layer() const { return *editor.level().activeLayer(); }
    /// The active layer's cells from (2, 2), which is well inside the view.
    Rows cells(int width, int height = 1) const {
        return drawn(editor.level(), {2, 2}, {1 + width, 1 + height});
    }
    /// The middle of a cell, counted from there.
    QPoint cell(int x, int y = 0) const {
        return pixel(static_cast<float>(x) + 2.5F, static_cast<float>(y) + 2.5F);
    }

    void clickButton(const QString& name) { click(find<QWidget>(name)); }
    void clickCell(int x, int y = 0) { click(scene(), cell(x, y)); }
    void dragWith(Qt::KeyboardModifiers held, QWidget& widget, QPoint from, QPoint to) {
        QWindow* handle = window.windowHandle();
        QTest::mousePress(handle, Qt::LeftButton, held, widget.mapTo(&window, from), 600);
        QTest::mouseMove(handle, widget.mapTo(&window, to));
        QTest::mouseRelease(handle, Qt::LeftButton, held, widget.mapTo(&window, to));
    }
    void letGo() {
        QTest::mouseRelease(window.windowHandle(), Qt::LeftButton, {},
                            scene().mapTo(&window, cell(7)));
    }
    void enter(const QString& name, const QString& text, int axis = 0) {
        click(field(name, axis));
        type(text);
        press(Qt::Key_Return);
    }

    /// One kind after another along the first row, by their keys.
    void paintTerrain(const QString& row) {
        scene().setFocus();
        for (int x = 0; x < row.size(); ++x) {
            if (const Cell kind = *cellFromLetter(row[x].toLatin1()); kind != Cell::Empty) {
                press(static_cast<Qt::Key>(Qt::Key_0 + static_cast<int>(kind)));
                clickCell(x);
            }
        }
    }
    void selectCells(int fromX, int toX) {
        clickTool("region");
        drag(cell(fromX), cell(toX));
    }

    TilePalette& palette() const {
        return dynamic_cast<TilePalette&>(find<QWidget>("tile palette"));
    }
    void chooseTiles(int first, int last, Qt::KeyboardModifiers held = {}) {
        dragWith(held, *palette().viewport(), palette().placeOf(first).center(),
                 palette().placeOf(last).center());
    }
};

} // namespace gantry::test
