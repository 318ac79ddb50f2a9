#include "editor/ui/painting/painting.h"
#include "editor/ui/painting/region_commands.h"
#include "tests/editor/ui/painting/painter.h"
#include "tests/support/suite.h"

namespace gantry::test {

class CellToolsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void moveCellsOverOtherCellsThenUndo() {
        Painter painter;
        painter.paintTerrain("HH.^^");
        const std::string before = painter.bytes();
        painter.selectCells(0, 1);
        painter.drag(painter.cell(0), painter.cell(3));
        QCOMPARE(painter.cells(5), Rows{"...HH"});
        painter.press(Qt::Key_Z, Qt::ControlModifier);
        COMPARE_TEXT(painter.bytes(), before);

        // The region went back too, and the arrows take it over the spikes without harming them.
        for (int step = 0; step < 5; ++step) {
            painter.press(Qt::Key_Right);
        }
        QCOMPARE(painter.cells(7), Rows{"...^^HH"});
        painter.dragWith(Qt::AltModifier, painter.scene(), painter.cell(5), painter.cell(0));
        QCOMPARE(painter.cells(7), Rows{"HH.^^HH"});
    }

    void linkASwitchToADoorPaintUndo() {
        Painter painter;
        painter.editor.edit("Place", [](Transaction& edit) {
            for (const auto& [id, x] : {std::pair{"switch", 4.5}, {"door", 9.5}}) {
                edit.entity(id).prefab = std::string("builtin:") + id;
                edit.entity(id)
                    .components.recordAt("Transform")
                    .set("position", ValueList{x, 6, 0});
            }
        });
        const std::string unlinked = painter.bytes();
        painter.clickTool("link");
        painter.drag(painter.pixel(4.5, 6), painter.pixel(9.5, 6));
        const std::string linked = painter.bytes();
        QVERIFY(linked != unlinked);
        painter.paintFloor(2.5, 8.5);
        QVERIFY(painter.bytes() != linked);
        painter.press(Qt::Key_Z, Qt::ControlModifier);
        COMPARE_TEXT(painter.bytes(), linked);
    }

    void paintOnALayerWithDepthOrParallax() {
        Painter painter;
        painter.enter("layer.depth", "-6");
        painter.clickTool("brush");
        const View& view = painter.editor.view();
        const auto clickPoint = [&](glm::vec3 point) {
            const glm::vec2 pixel = view.toPixel(point);
            painter.click(painter.scene(), QPointF(pixel.x, pixel.y).toPoint());
        };
        clickPoint({2.15, 2.15, -5.5});
        QCOMPARE(painter.cells(2, 2), (Rows{"..", "#."}));

        painter.run("add-art-layer");
        painter.clickButton("layers layout");
        painter.enter("layer.parallax", "0.5");
        painter.enter("layer.cellSize", "2", 1);
        painter.enter("layer.offset", "-1", 1);
        painter.chooseTiles(7, 7);
        clickPoint({view.centre.x / 2 + 3.15F, 3.15, -5.5});
        QCOMPARE(painter.cells(3, 2), (Rows{"...", ".7."}));
    }

    void anInterruptedDragLeavesNoTrace() {
        Painter painter;
        painter.paintTerrain("H^");
        const std::string before = painter.bytes();
        const std::size_t steps = painter.history().stepsDone();
        using Interruption = std::function<void()>;
        const Interruption escape = [&] { painter.press(Qt::Key_Escape); };
        const Interruption undo = [&] { painter.press(Qt::Key_Z, Qt::ControlModifier); };
        const Interruption otherButton = [&] {
            QTest::mouseClick(painter.window.windowHandle(), Qt::RightButton, {},
                              painter.scene().mapTo(&painter.window, painter.cell(6)));
        };
        const Interruption play = [&] {
            painter.press(Qt::Key_F5);
            painter.editor.play().stop();
        };
        painter.selectCells(0, 1);
        for (const auto& [tool, interrupt] : {std::pair{"region", escape},
                                              {"region", undo},
                                              {"region", otherButton},
                                              {"line", escape},
                                              {"rectangle", undo},
                                              {"erase", otherButton},
                                              {"brush", play}}) {
            painter.run(tool);
            painter.beginDrag(painter.cell(0), painter.cell(4, 2));
            QVERIFY(painter.bytes() != before);
            interrupt();
            painter.letGo();
            COMPARE_TEXT(painter.bytes(), before);
            QCOMPARE(painter.history().stepsDone(), steps);
        }
    }

    void deleteInTheMiddleOfAMoveDeletesTheCellsWhereTheyWere() {
        Painter painter;
        painter.paintTerrain("HH.^^");
        painter.selectCells(0, 1);
        painter.beginDrag(painter.cell(0), painter.cell(3));
        painter.press(Qt::Key_Delete);
        painter.letGo();
        QCOMPARE(painter.cells(5), Rows{"...^^"});
        painter.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(painter.cells(5), Rows{"HH.^^"});
    }

    void escapeWhileAnArrowIsHeldEndsTheMoveBeforeAnotherCanBegin() {
        Painter painter;
        painter.paintTerrain("HH");
        painter.selectCells(0, 1);
        QTest::keyPress(&painter.scene(), Qt::Key_Right);
        painter.press(Qt::Key_Escape);
        QVERIFY(!painter.history().isEditing());
        painter.press(Qt::Key_Up);
        QTest::keyRelease(&painter.scene(), Qt::Key_Right);
        QCOMPARE(painter.cells(3), Rows{".HH"});
        QVERIFY(!hasRegion(painter.editor));
    }

    void anArrowMovesNothingWhileAPanelHasAnEditOpen() {
        Painter painter;
        painter.paintTerrain("HH");
        painter.selectCells(0, 1);
        const Transaction scrub(painter.editor.level(), "Scrub");
        painter.press(Qt::Key_Right);
        QCOMPARE(painter.cells(3), Rows{"HH."});
    }

    void aRegionFlipsAndIsCutIntoAnotherEditor() {
        Painter first;
        first.paintTerrain("R#H");
        first.selectCells(0, 2);
        first.press(Qt::Key_Escape);
        first.press(Qt::Key_A, Qt::ControlModifier);
        first.press(Qt::Key_H);
        QCOMPARE(first.cells(3), Rows{"H#L"});
        first.press(Qt::Key_X, Qt::ControlModifier);
        QCOMPARE(first.cells(3), Rows{"..."});
        first.press(Qt::Key_Escape);
        QVERIFY(!hasRegion(first.editor));

        Painter second;
        second.editor.changeView([](View& view) { view.centre = {3.5, 2.5}; });
        second.press(Qt::Key_V, Qt::ControlModifier);
        QCOMPARE(second.cells(4), Rows{"H#L."});
        second.press(Qt::Key_Right);
        second.press(Qt::Key_X);
        QCOMPARE(second.cells(4), Rows{".R#H"});
    }

    void tilesPastedIntoALevelWithNoArtBringALayer() {
        Painter painter;
        painter.run("add-art-layer");
        painter.chooseTiles(1, 2);
        painter.clickCell(0);
        painter.selectCells(0, 1);
        painter.press(Qt::Key_C, Qt::ControlModifier);
        painter.editor.current().startNew();
        const std::string empty = painter.bytes();
        painter.clickCell(1);
        painter.press(Qt::Key_V, Qt::ControlModifier);
        QCOMPARE(painter.cells(3), Rows{"12."});
        QCOMPARE(painter.layer().art.tilesets, std::vector<std::string>{"builtin:station"});
        painter.press(Qt::Key_Z, Qt::ControlModifier);
        COMPARE_TEXT(painter.bytes(), empty);
    }

    void theEyedropperPicksUpAStampAndGoesBackToTheBrush() {
        Painter painter;
        painter.paintTerrain("R#");
        painter.press(Qt::Key_I);
        painter.clickCell(5);
        QVERIFY(painter.lastNotice.contains("nothing there"));
        painter.drag(painter.cell(0), painter.cell(1));
        painter.press(Qt::Key_X);
        painter.clickCell(2);
        QCOMPARE(painter.cells(5), Rows{"R##L."});
        painter.dragWith(Qt::AltModifier, painter.scene(), painter.cell(0), painter.cell(0));
        painter.clickCell(4);
        QCOMPARE(painter.cells(6), Rows{"R##LR."});
    }

    void aFillOfOpenSpaceIsRefusedUntilARegionClosesItIn() {
        Painter painter;
        painter.clickTool("fill");
        painter.clickCell(1);
        QVERIFY(painter.lastNotice.startsWith("That space is open"));
        painter.selectCells(1, 3);
        painter.clickTool("fill");
        painter.clickCell(1);
        QCOMPARE(painter.cells(5, 2), (Rows{".....", ".###."}));
    }

    void thePreviewIsWhatAClickThenPaints() {
        Painter painter;
        painter.run("add-art-layer");
        painter.chooseTiles(0, 5);
        painter.clickButton("tiles random-tiles");
        for (int x = 0; x < 6; ++x) {
            DrawList list;
            std::shared_ptr<const void> keep;
            addPaintingPreview(painter.editor, {2 + x, 2}, list, keep);
            QCOMPARE(list.art.at(0).cells->tileCount(), 1U);
            painter.clickCell(x);
            QCOMPARE(painter.editor.level().document().tilesOf(painter.layer().id).at({2 + x, 2}),
                     list.art[0].cells->at({2 + x, 2}));
        }
        const QString row = painter.cells(6)[0];
        QVERIFY(row.count(row[0]) < 6);
    }
};

const Registered<CellToolsTest> registered;

} // namespace gantry::test

#include "cell_tools_test.moc"
