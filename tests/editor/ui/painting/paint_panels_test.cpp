#include "editor/ui/painting/painting.h"
#include "shared/asset/image_file.h"
#include "tests/editor/ui/painting/painter.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

#include <QAbstractItemModelTester>
#include <QComboBox>
#include <QLabel>
#include <QMimeData>
#include <QPushButton>
#include <QSpinBox>

namespace gantry::test {
namespace {

QStringList rowsOf(const QAbstractItemModel& model) {
    QStringList names;
    for (int row = 0; row < model.rowCount(); ++row) {
        names << model.index(row, 0).data().toString();
    }
    return names;
}

void clickSwitch(Painter& painter, int row, int column) {
    auto& list = painter.find<QAbstractItemView>("layers");
    painter.click(*list.viewport(), list.visualRect(list.model()->index(row, column)).center());
}

} // namespace

class PaintPanelsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void layersAreAddedRenamedCopiedOrderedAndDeleted() {
        Painter painter;
        auto& list = painter.find<QAbstractItemView>("layers");
        QAbstractItemModel& model = *list.model();
        const QAbstractItemModelTester tester(&model);
        const std::string before = painter.bytes();
        painter.run("add-background-layer");
        painter.clickRow(list, "Background");
        painter.press(Qt::Key_F2);
        painter.type("<b>x</b> & %1");
        painter.press(Qt::Key_Return);
        QTRY_COMPARE(rowsOf(model), (Rows{"Ground", "<b>x</b> & %1"}));
        QVERIFY(model.index(1, 0).data(Qt::ToolTipRole).toString().contains("&lt;b&gt;"));

        painter.clickRow(list, "Ground");
        painter.clickButton("layers duplicate-layer");
        painter.clickButton("layers lower-layer");
        QCOMPARE(rowsOf(model), (Rows{"Ground", "Ground copy", "<b>x</b> & %1"}));
        QCOMPARE(list.currentIndex().row(), 1);
        const std::unique_ptr<QMimeData> dragged(model.mimeData({model.index(0, 0)}));
        QVERIFY(model.dropMimeData(dragged.get(), Qt::MoveAction, 2, 0, {}));
        QCOMPARE(rowsOf(model), (Rows{"Ground copy", "Ground", "<b>x</b> & %1"}));

        QVERIFY(painter.lastNotice.isEmpty());
        QVERIFY(model.dropMimeData(dragged.get(), Qt::MoveAction, 3, 0, {}));
        QVERIFY(
            painter.lastNotice.startsWith("“Ground” is still drawn in front of “<b>x</b> & %1”"));
        painter.history().undo();

        for (const char* left : {"Ground copy", "Ground", "<b>x</b> & %1"}) {
            COMPARE_TEXT(painter.layer().name, left);
            painter.clickButton("layers delete-layer");
        }
        QCOMPARE(model.rowCount(), 0);
        painter.history().goTo(0);
        COMPARE_TEXT(painter.bytes(), before);
    }

    void aLockedOrHiddenLayerSaysWhyItCannotBePainted() {
        Painter painter;
        painter.clickTool("brush");
        for (const auto& [column, why] : {std::pair{1, "is hidden"}, {2, "is locked"}}) {
            clickSwitch(painter, 0, column);
            QVERIFY(paintingHint(painter.editor).contains(why));
            painter.clickCell(0);
            QVERIFY(painter.lastNotice.contains(why));
            QCOMPARE(painter.cells(1), Rows{"."});
            clickSwitch(painter, 0, column);
        }
        painter.clickCell(0);
        QCOMPARE(painter.cells(1), Rows{"#"});
    }

    void aTypedValueGoesToItsOwnLayerWhenAnotherIsClicked() {
        Painter painter;
        painter.run("add-art-layer");
        clickSwitch(painter, 1, 2);
        QVERIFY(painter.layer().isArt());
        painter.clickButton("layers layout");
        painter.enter("layer.tint", "#ff8000");
        painter.click(painter.field("layer.opacity"));
        painter.type("40");
        painter.clickRow(painter.find<QAbstractItemView>("layers"), "Ground");
        const std::vector<Layer>& layers = painter.editor.level().document().layers;
        QCOMPARE(layers[0].opacity, 1.0);
        QCOMPARE(layers[1].opacity, 0.4);
        QCOMPARE(layers[1].art.tint, (Colour{255, 128, 0}));
    }

    void aScrubAndAHeldArrowTakeTurns() {
        Painter painter;
        painter.paintTerrain("HH");
        painter.selectCells(0, 1);
        const auto labels = painter.find<QWidget>("layersPanel").findChildren<QLabel*>();
        const QLabel* label = *std::ranges::find(labels, QString("Depth"), &QLabel::text);
        const QPoint grip = label->mapTo(&painter.window, label->rect().center());
        QWindow* window = painter.window.windowHandle();
        QTest::mousePress(window, Qt::LeftButton, {}, grip, 600);
        QTest::keyPress(&painter.scene(), Qt::Key_Right);
        QTest::mouseMove(window, grip + QPoint(20, 0));
        QTest::mouseRelease(window, Qt::LeftButton, {}, grip + QPoint(20, 0));
        QTest::keyRelease(&painter.scene(), Qt::Key_Right);
        QCOMPARE(painter.cells(3), Rows{".HH"});
        QCOMPARE(painter.layer().depth, 0.5);
    }

    void thePanelOffersAnArtLayerAndAStampIsDraggedOutOfIt() {
        Painter painter;
        Q_EMIT painter.editor.panelRequested("Tiles");
        painter.clickButton("tiles cell-ladder");
        painter.clickCell(0);
        QCOMPARE(painter.cells(2), Rows{"H."});
        painter.clickButton("tiles add-art-layer");
        painter.clickCell(0);
        QVERIFY(painter.lastNotice.startsWith("There is no tile"));

        // The sheet has twelve columns, so these are tiles 1, 2, 13 and 14.
        painter.chooseTiles(1, 14);
        painter.clickCell(0);
        painter.clickButton("tiles turn-cells-right");
        painter.clickCell(2);
        QCOMPARE(painter.cells(4, 2), (Rows{"1231", "3442"}));

        const int small = painter.palette().placeOf(0).width();
        painter.clickButton("tiles zoom-in");
        QVERIFY(painter.palette().placeOf(0).width() > small);
        painter.clickButton("tiles stack-tiles");
        painter.palette().setFocus();
        painter.press(Qt::Key_Right);
        painter.clickCell(0);
        QCOMPARE(painter.cells(2), Rows{"54"});
        painter.drag(painter.cell(0), painter.cell(1), Qt::RightButton);
        QCOMPARE(painter.cells(2), Rows{"3."});
    }

    void aTilesetIsCutFromAPictureAndGetsAnAnimatedTile() {
        const Scratch project;
        const Scratch elsewhere;
        QImage picture(2 + 3 * 8 + 2, 2 + 2 * 8 + 1, QImage::Format_ARGB32);
        picture.fill(Qt::red);
        must(writePng(elsewhere / "Cave.png", picture));
        Painter painter;
        QVERIFY(!painter.window.findChild<QAction*>("new-tileset")->isEnabled());
        must(painter.editor.current().saveAs(project / "a.level.json"));

        painter.answerWithPath(elsewhere / "Cave.png");
        painter.onDialog([](QDialog& dialog) {
            const auto set = [&](const char* name, int value) {
                dialog.findChild<QSpinBox*>(name)->setValue(value);
            };
            set("Tile width", 99);
            QTest::keyClick(&dialog, Qt::Key_Return);
            QVERIFY(dialog.isVisible());
            set("Tile width", 8);
            set("Margin", 2);
            set("Spacing", 1);
            QTest::keyClick(&dialog, Qt::Key_Return);
        });
        painter.run("new-tileset");
        const auto tileset = [&] {
            return painter.editor.current().assets()->tileset("tilesets/cave.tileset.json");
        };
        QCOMPARE(must(tileset()).sheet, (TileSheet{"tilesets/cave.png", 6, {8, 8}, 2, 1}));
        QVERIFY(exists(project / "tilesets/cave.png"));
        QCOMPARE(painter.find<QComboBox>("tilesets").currentText(), "Cave");

        painter.chooseTiles(4, 4);
        painter.chooseTiles(1, 1, Qt::ControlModifier);
        painter.onDialog([](QDialog& dialog) {
            dialog.findChild<QSpinBox*>("Frame time")->setValue(250);
            dialog.accept();
        });
        painter.clickButton("tiles animate-tiles");
        QCOMPARE(must(tileset()).details.at(6).frames,
                 (std::vector<TileFrame>{{4, 250}, {1, 250}}));
        painter.clickCell(0);
        QCOMPARE(painter.cells(2), Rows{"6."});

        painter.history().goTo(1);
        QVERIFY(must(tileset()).details.empty());
        painter.history().undo();
        QVERIFY(!tileset());

        // Once the saved level uses it, no undo takes it away.
        painter.history().goTo(painter.history().stepCount());
        must(painter.editor.current().saveAs(project / "a.level.json"));
        painter.history().goTo(0);
        QCOMPARE(must(tileset()).sheet.count, 6);
    }

    void aFileThatIsNoPictureIsNamedAndNothingIsMade() {
        const Scratch project;
        Painter painter;
        must(painter.editor.current().saveAs(project / "a.level.json"));
        painter.answerWithPath(project.write("notes.png", "Not a picture"));
        painter.answerWith(QMessageBox::Ok);
        painter.run("new-tileset");
        QVERIFY(painter.lastMessage().contains("notes.png"));
        QVERIFY(!painter.history().canUndo());
    }
};

const Registered<PaintPanelsTest> registered;

} // namespace gantry::test

#include "paint_panels_test.moc"
