#include "tests/editor/ui/designer.h"
#include "tests/support/printing.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

#include <QSignalSpy>
#include <QtWidgets>

namespace gantry::test {
namespace {

class HabitsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void thePaletteRunsACommandAndTheHistoryGoesBack() {
        Designer designer;
        designer.paintFloor(2.5, 9.5);
        const std::string bare = designer.bytes();
        const EntityId crate = designer.place("Crate", 3.5, 7.5);
        designer.press(Qt::Key_P, Qt::ControlModifier);
        designer.type("drop to");
        designer.press(Qt::Key_Return);
        QCOMPARE(designer.position(crate), QPointF(3.5, 1.5));

        designer.press(Qt::Key_8, Qt::AltModifier);
        auto& history = designer.find<QListWidget>("history");
        designer.clickRow(history, "Paint");
        COMPARE_TEXT(designer.bytes(), bare);
        designer.clickRow(history, "Place Crate");
        QCOMPARE(designer.position(crate), QPointF(3.5, 7.5));
    }

    void theLinkToolJoinsASwitchToADoorAndSaysWhenItCannot() {
        Designer designer;
        designer.showGroup("Machines");
        const EntityId door = designer.place("Door", 9.5, 4.5);
        designer.showGroup("Logic");
        const EntityId lever = designer.place("Switch", 3.5, 4.5);
        designer.clickTool("link");
        const QSignalSpy notices(&designer.editor, &Editor::notice);
        designer.drag(designer.pixel(9.5, 4.5), designer.pixel(3.5, 4.5));
        QCOMPARE(notices.count(), 1);
        designer.drag(designer.pixel(3.5, 4.5), designer.pixel(9.5, 4.5));
        const Record& components = designer.editor.level().resolved().find(lever)->components;
        QCOMPARE(*components.findRecord("Signal")->find("targets"), Value(ValueList{door}));
    }

    void aSelectionBecomesAPrefabThatIsPlacedAndPastedElsewhere() {
        const Scratch folder;
        Designer designer;
        designer.place("Crate", 3.5, 4.5);
        designer.place("Crate", 5.5, 4.5);
        designer.press(Qt::Key_A, Qt::ControlModifier);
        QAction* make = designer.window.findChild<QAction*>("make-prefab");
        QVERIFY(!make->isEnabled());
        must(designer.editor.current().saveAs(folder.path() / "a.level.json"));
        designer.answerWithPath("Две & <b>");
        make->trigger();
        QVERIFY(exists(folder.path() / "prefabs" / "Две & <b>.prefab.json"));
        QCOMPARE(designer.editor.level().document().entities.size(), 1U);

        const std::string made = designer.bytes();
        designer.answerWithPath("Две & <b>");
        QString refusal;
        designer.onDialog([&](QDialog& dialog) {
            refusal = dialog.findChild<QLabel*>("refusal")->text();
            dialog.reject();
        });
        make->trigger();
        QVERIFY(refusal.contains("There is a prefab of that name."));
        COMPARE_TEXT(designer.bytes(), made);

        designer.showGroup("This project");
        designer.place("Две & <b>", 12.5, 4.5);
        designer.press(Qt::Key_C, Qt::ControlModifier);
        designer.editor.current().startNew();
        designer.press(Qt::Key_V, Qt::ControlModifier);
        QCOMPARE(designer.editor.level().resolved().entities().size(), 3U);
    }

    void theOutlinerTakesDropsAndFiltersByComponent() {
        Designer designer;
        const EntityId crate = designer.place("Crate", 3.5, 4.5);
        const EntityId player = designer.place("Player", 8.5, 4.75);
        auto& tree = designer.find<QTreeView>("outliner");
        QAbstractItemModel& model = *tree.model();
        const std::unique_ptr<QMimeData> payload(model.mimeData({model.index(0, 0)}));
        QVERIFY(!model.canDropMimeData(payload.get(), Qt::MoveAction, -1, -1, model.index(0, 0)));
        QVERIFY(model.dropMimeData(payload.get(), Qt::MoveAction, -1, -1, model.index(1, 0)));
        COMPARE_TEXT(designer.editor.level().resolved().find(crate)->parent, player);
        QCOMPARE(designer.position(crate), QPointF(3.5, 4.5));
        tree.parentWidget()->findChild<QLineEdit*>()->setText("walker");
        QCOMPARE(model.rowCount(), 1);
        QCOMPARE(model.rowCount(model.index(0, 0)), 0);
    }
};

const Registered<HabitsTest> registered;

} // namespace
} // namespace gantry::test

#include "habits_test.moc"
