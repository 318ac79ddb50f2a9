#include "shared/format/document_file.h"
#include "tests/editor/ui/designer.h"
#include "tests/support/printing.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"
#include "tests/support/test_level.h"

#include <QApplication>
#include <QLabel>
#include <QMenu>
#include <QStatusBar>
#include <QTreeView>

namespace gantry::test {
namespace {

/// A saved level with two crates.
struct Yard : Designer {
    Yard() {
        TestLevel level({"#.P.......G.", "############"});
        level.place("a", "crate", 4.5, 1.5).place("b", "crate", 6.5, 1.5);
        must(editor.current().open(folder.write("a.level.json", writeDocument(level.document()))));
        scene().setFocus();
    }

    void pointAt(QPoint at) { QTest::mouseMove(window.windowHandle(), scene().mapTo(&window, at)); }
    QPointF selectedPosition() { return position(editor.level().selection().at(0)); }
    void makePrefab(const Path& name) {
        editor.level().select({"a", "b"});
        answerWithPath(name);
        run("make-prefab");
    }

    const Scratch folder;
};

class SeamsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theScenesMenuCreatesWhereItWasOpened() {
        Yard designer;
        const QPoint at = designer.scene().mapTo(&designer.window, designer.pixel(3.5, 7.5));
        QTest::mouseClick(designer.window.windowHandle(), Qt::RightButton, {}, at, 600);
        auto& menu = designer.find<QMenu>("scene menu");
        QTest::mouseClick(
            &menu, Qt::LeftButton, {},
            menu.actionGeometry(designer.window.findChild<QAction*>("create")).center());
        QCOMPARE(designer.selectedPosition(), QPointF(3.5, 7.5));
    }

    void aPasteLandsUnderACursorThatTheViewHasMovedBeneath() {
        Yard designer;
        designer.editor.level().select({"a"});
        designer.press(Qt::Key_C, Qt::ControlModifier);
        designer.pointAt(designer.pixel(15.5, 8.5));
        designer.editor.changeView([](View& view) { view.centre.x += 100; });
        designer.press(Qt::Key_V, Qt::ControlModifier);
        QCOMPARE(designer.selectedPosition(), QPointF(115.5, 8.5));
    }

    void aNewPrefabOpensUnfoldedUnderItsOwnName() {
        Yard designer;
        designer.makePrefab("Pair");
        designer.press(Qt::Key_E, Qt::ControlModifier);
        const auto& tree = designer.find<QTreeView>("outliner");
        const QModelIndex root = tree.model()->index(0, 0);
        QCOMPARE(root.data().toString(), "Pair");
        QVERIFY(tree.isExpanded(root));
        QTRY_COMPARE(designer.field("name").text(), "Pair");
    }

    void placingAPrefabInItselfSaysWhyNot() {
        Yard designer;
        designer.makePrefab("Pair");
        designer.press(Qt::Key_E, Qt::ControlModifier);
        designer.showGroup("This project");
        designer.clickRow(designer.find<QAbstractItemView>("library"), "Pair");
        designer.clickAt(2, 1);
        const auto says = [](const QLabel* label) {
            return label->text().startsWith("A prefab cannot contain itself");
        };
        QVERIFY(std::ranges::any_of(designer.window.statusBar()->findChildren<QLabel*>(), says));
    }

    void theOutlinerStillShowsTheSelectionAfterARefusedPrefab() {
        Yard designer;
        designer.editor.level().select({"a", "b"});
        designer.answerWithPath("a/b");
        QString kept;
        designer.onDialog([&](QDialog& dialog) {
            QVERIFY(dialog.findChild<QLabel*>("refusal")->isVisible());
            kept = dialog.findChild<QLineEdit*>("Name")->text();
            dialog.reject();
        });
        designer.run("make-prefab");
        QCOMPARE(kept, "a/b");
        QCOMPARE(designer.find<QTreeView>("outliner").selectionModel()->selectedRows().size(), 2);
    }
};

const Registered<SeamsTest> registered;

} // namespace
} // namespace gantry::test

#include "seams_test.moc"
