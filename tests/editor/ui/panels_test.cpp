#include "editor/model/component_edits.h"
#include "editor/ui/common/user_text.h"
#include "editor/ui/inspector/field_editor.h"
#include "tests/editor/ui/designer.h"
#include "tests/support/documents.h"
#include "tests/support/printing.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

#include <QAbstractItemModelTester>
#include <QOpenGLWidget>
#include <QtWidgets>

namespace gantry::test {
namespace {

using Ids = std::vector<EntityId>;

QStringList selectedRows(const Designer& designer) {
    QStringList names;
    for (const QModelIndex& index :
         designer.find<QTreeView>("outliner").selectionModel()->selectedRows()) {
        names << index.data().toString();
    }
    names.sort();
    return names;
}

/// The manual's table of commands.
std::string shortcutsPage() {
    QString page = "# Editor commands\n\nThis page is generated from "
                   "`editor/ui/actions/action_table.cpp`. To refresh it, run\n"
                   "`GANTRY_UPDATE_DOCS=1 ./dev test`.\n\n| Menu | Command | Keys | What it does "
                   "|\n| --- | --- | --- | --- |\n";
    for (const ActionRow& row : actionTable()) {
        page += "| " +
                QStringList{QString(row.menu).replace("/", " > "), row.text, row.keys.join(", "),
                            row.help}
                    .join(" | ") +
                " |\n";
    }
    return page.toStdString();
}

} // namespace

class PanelsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theSceneViewHasMostOfTheWidth() {
        Designer designer;
        designer.place("Player", 4.5, 2);
        for (const QSize size : {QSize(1440, 900), QSize(1280, 720)}) {
            designer.window.resize(size);
            QTRY_COMPARE(designer.window.size(), size);
            QVERIFY(designer.scene().width() >= size.width() * 55 / 100);
            const auto& library = designer.find<QListWidget>("library");
            QVERIFY(library.viewport()->rect().contains(library.visualItemRect(library.item(0))));
            const auto* scroll = designer.find<QWidget>("inspector").findChild<QScrollArea*>();
            QVERIFY(scroll->widget()->width() <= scroll->viewport()->width());
        }
    }

    void theViewPansAndZooms() {
        Designer designer;
        const QPoint start = designer.pixel(8, 4);
        designer.drag(start, start + QPoint(90, -40), Qt::MiddleButton);
        QCOMPARE(designer.pixel(8, 4), start + QPoint(90, -40));
        const QPoint fixed = designer.pixel(8, 4);
        const glm::vec2 under = designer.editor.view().toPlane({fixed.x(), fixed.y()}, cellFront);
        const float height = designer.editor.view().height;
        QWheelEvent wheel(fixed, {}, {}, {0, 120}, {}, {}, Qt::NoScrollPhase, false);
        QApplication::sendEvent(&designer.scene(), &wheel);
        QCOMPARE(designer.editor.view().height, height / 1.2F);
        QCOMPARE(designer.pixel(under.x, under.y), fixed);
    }

    void theOutlinerAndTheViewShareOneSelection() {
        Designer designer;
        const EntityId first = designer.place("Crate", 4.5, 2.5);
        designer.place("Crate", 8.5, 2.5);
        QCOMPARE(selectedRows(designer), QStringList{"Crate 2"});
        designer.clickRow(designer.find<QTreeView>("outliner"), "Crate");
        QCOMPARE(designer.editor.level().selection(), Ids{first});
        designer.drag(designer.pixel(2, 5), designer.pixel(11, 1));
        QCOMPARE(selectedRows(designer), (QStringList{"Crate", "Crate 2"}));
    }

    void entitiesAreCreatedRenamedDuplicatedDeletedAndAllUndone() {
        Designer designer;
        auto& tree = designer.find<QTreeView>("outliner");
        const QAbstractItemModelTester tester(
            qobject_cast<QAbstractProxyModel*>(tree.model())->sourceModel());
        const std::string empty = designer.bytes();
        designer.press(Qt::Key_E, Qt::ControlModifier | Qt::ShiftModifier);
        designer.press(Qt::Key_F2);
        designer.type("<b>x</b> & %1");
        designer.press(Qt::Key_Return);
        QTRY_COMPARE(designer.field("name").text(), "<b>x</b> & %1");
        QVERIFY(
            QTextDocumentFragment::fromHtml(tree.currentIndex().data(Qt::ToolTipRole).toString())
                .toPlainText() == "<b>x</b> & %1");
        designer.press(Qt::Key_D, Qt::ControlModifier);
        QCOMPARE(selectedRows(designer), QStringList{"<b>x</b> & %1 2"});
        designer.press(Qt::Key_Delete);
        QCOMPARE(tree.model()->rowCount(), 1);
        QVERIFY(designer.editor.level().selection().empty());
        const std::string edited = designer.bytes();
        for (int step = 0; step < 4; ++step) {
            designer.press(Qt::Key_Z, Qt::ControlModifier);
        }
        COMPARE_TEXT(designer.bytes(), empty);
        QCOMPARE(tree.model()->rowCount(), 0);
        for (int step = 0; step < 4; ++step) {
            designer.press(Qt::Key_Y, Qt::ControlModifier);
        }
        COMPARE_TEXT(designer.bytes(), edited);
    }

    void theOutlinerFollowsAFamilyThatComesAndGoes() {
        const Scratch folder;
        Designer designer;
        auto& tree = designer.find<QTreeView>("outliner");
        const QAbstractItemModelTester tester(
            qobject_cast<QAbstractProxyModel*>(tree.model())->sourceModel());
        must(designer.editor.current().open(
            folder.write("a.level.json", R"({"format": "gantry-level", "version": 1, "entities": [
            {"id": "c"}, {"id": "b", "parent": "c"}, {"id": "a", "parent": "b"}]})")));
        designer.clickRow(tree, "c");
        designer.press(Qt::Key_Delete);
        QCOMPARE(tree.model()->rowCount(), 0);
        designer.press(Qt::Key_Z, Qt::ControlModifier);
        const QAbstractItemModel& model = *tree.model();
        QCOMPARE(model.index(0, 0, model.index(0, 0, model.index(0, 0))).data().toString(), "a");
    }

    void aComponentIsAddedFromASearchableList() {
        Designer designer;
        const EntityId crate = designer.place("Crate", 4.5, 2.5);
        designer.click(designer.find<QWidget>("add component"));
        designer.type("horiz\r");
        QCOMPARE(designer.field("HorizontalVelocity.friction").text(), "40");
        QVERIFY(designer.editor.level().resolved().find(crate)->components.contains(
            "HorizontalVelocity"));
    }

    void everyFieldOfEveryComponentHasAnEditor() {
        Designer designer;
        designer.press(Qt::Key_E, Qt::ControlModifier | Qt::ShiftModifier);
        const OpenLevel& level = designer.editor.level();
        for (const std::string& name : level.registry().names()) {
            const ComponentType& type = *level.registry().find(name);
            designer.editor.edit(
                "Add", [&](Transaction& edit) { addComponent(edit, level.selection(), type); });
            for (const Field& field : type.fields) {
                QCOMPARE(designer.window.findChild<QWidget*>(toQt(name + "." + field.name)) !=
                             nullptr,
                         !field.notes.state);
            }
        }
    }

    void aValueTypedWithoutEnterGoesToTheEntityItWasTypedFor() {
        Designer designer;
        const EntityId other = designer.place("Crate", 8.5, 2.5);
        const EntityId typedFor = designer.place("Crate", 4.5, 2.5);
        designer.click(designer.field("Gravity.acceleration"));
        designer.type("1,5");
        designer.clickAt(8.5, 2.5);
        QCOMPARE(designer.editor.level().selection(), Ids{other});
        QCOMPARE(designer.valueOf(typedFor, "Gravity", "acceleration"), Value(1.5));
        QCOMPARE(designer.valueOf(other, "Gravity", "acceleration"), Value(112.5));
    }

    void nonsenseIsRefusedAndUndoWorksFromInsideAField() {
        Designer designer;
        const EntityId crate = designer.place("Crate", 4.5, 2.5);
        designer.click(designer.field("Gravity.maxFallSpeed"));
        designer.type("fast\r");
        QCOMPARE(designer.field("Gravity.maxFallSpeed").text(), "20");
        QCOMPARE(QApplication::focusWidget(), &designer.scene());
        designer.click(designer.field("Gravity.maxFallSpeed"));
        designer.type("-3\r");
        designer.click(designer.field("Gravity.acceleration"));
        QCOMPARE(designer.valueOf(crate, "Gravity", "maxFallSpeed"), Value(0));
        designer.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(designer.field("Gravity.maxFallSpeed").text(), "20");
        QCOMPARE(designer.valueOf(crate, "Gravity", "maxFallSpeed"), Value(20));
    }

    void oneAxisOfSeveralEntitiesIsSetWithoutTouchingTheOthers() {
        Designer designer;
        const Ids crates{designer.place("Crate", 4.5, 2.5), designer.place("Crate", 8.5, 4.5)};
        designer.press(Qt::Key_A, Qt::ControlModifier);
        QCOMPARE(designer.field("Transform.position", 1).placeholderText(), "—");
        designer.click(designer.field("Transform.position", 1));
        designer.type("7\r");
        QCOMPARE(designer.position(crates[0]), QPointF(4.5, 7));
        QCOMPARE(designer.position(crates[1]), QPointF(8.5, 7));
    }

    void aSwitchIsLinkedToADoorWithoutCode() {
        Designer designer;
        designer.paintFloor(2.5, 14.5);
        const EntityId player = designer.place("Player", 2.5, 2);
        designer.showGroup("Machines");
        const EntityId door = designer.place("Door", 6.5, 2.5);
        designer.showGroup("Logic");
        const EntityId lever = designer.place("Switch", 3.5, 2);
        designer.click(designer.find<QWidget>("add item"));
        auto* target = designer.find<QWidget>("Signal.targets").findChild<QComboBox*>();
        QTest::keyClick(target, Qt::Key_Down);
        QCOMPARE(designer.valueOf(lever, "Signal", "targets"), Value(ValueList{door}));

        designer.clickTool("step");
        designer.playTicks(40, {Qt::Key_Right});
        QCOMPARE(designer.position(player).x(), 5.625);
        designer.playTicks(12, {Qt::Key_Left});
        designer.playTicks(1, {Qt::Key_Up});
        designer.playTicks(40, {Qt::Key_Right});
        QVERIFY(designer.position(player).x() > 8);
    }

    void theBossIsRetimedInTheInspector() {
        Designer designer;
        designer.window.resize(1280, 720);
        designer.showGroup("Enemies");
        const EntityId boss = designer.place("Boss", 6.5, 4);
        designer.find<QToolButton>("item 3").click();
        QVERIFY(designer.find<QToolButton>("item 3").text().endsWith("Laser"));
        designer.field("duration").selectAll();
        QTest::keyClicks(&designer.field("duration"), "77\r");
        const Value phases = designer.valueOf(boss, "Phases", "phases");
        QCOMPARE(*phases.as<ValueList>()->at(2).as<Record>()->find("duration"), Value(77));
        const auto* scroll = designer.find<QWidget>("inspector").findChild<QScrollArea*>();
        QVERIFY(scroll->widget()->width() <= scroll->viewport()->width());
    }

    void aListOfRecordsDescribedAtRunTimeCanBeEdited() {
        Designer designer;
        std::array fields{Field{
            .name = "phases",
            .kind = FieldKind::List,
            .parts = {
                {.kind = FieldKind::Record,
                 .parts = {
                     {.name = "ticks", .kind = FieldKind::Int, .defaultValue = 30},
                     {.name = "angry", .kind = FieldKind::Bool},
                     {.name = "mood", .kind = FieldKind::Enum, .choices = {"calm", "wild"}}}}}}};
        layOut(fields);
        Value value = fields[0].defaultValue;
        std::unique_ptr<FieldEditor> editor;
        editor.reset(makeFieldEditor(fields[0], designer.editor, [&](const ValueEdit& change) {
            value = change(value);
            editor->showValues({value});
        }));
        editor->showValues({value});
        editor->findChild<QPushButton*>()->click();
        editor->findChild<QPushButton*>()->click();
        editor->findChild<QToolButton*>("item 2")->click();
        editor->findChild<QLineEdit*>()->selectAll();
        QTest::keyClicks(editor->findChild<QLineEdit*>(), "7.6\r");
        editor->findChild<QCheckBox*>()->click();
        QTest::keyClick(editor->findChild<QComboBox*>(), Qt::Key_Down);
        editor->findChild<QToolButton*>("chevron-up 2")->click();
        editor->findChild<QToolButton*>("remove 2")->click();
        QCOMPARE(value, json(R"([{"ticks": 8, "angry": true, "mood": "wild"}])"));
    }

    void withNothingSelectedTheInspectorSetsTheLevelsLook() {
        Designer designer;
        const std::string before = designer.bytes();
        const auto sky = [&] {
            return designer.find<QOpenGLWidget>("scene")
                .grabFramebuffer()
                .scaled(1, 1, Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
                .pixel(0, 0);
        };
        const QRgb orbit = sky();
        auto* backdrop = designer.find<QWidget>("Level.backdrop").findChild<QComboBox*>();
        QTest::keyClick(backdrop, Qt::Key_Down);
        QTest::keyClick(backdrop, Qt::Key_Down);
        designer.field("Level.brightness").selectAll();
        QTest::keyClicks(&designer.field("Level.brightness"), "0,5\r");
        const Record& settings = designer.editor.level().document().settings;
        QVERIFY(settings == record(R"({"backdrop": "cavern", "brightness": 0.5})"));
        QVERIFY(qGreen(sky()) > qGreen(orbit) + 10);

        designer.click(designer.find<QWidget>("revert Level.backdrop"));
        QVERIFY(settings == record(R"({"brightness": 0.5})"));
        designer.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(backdrop->currentText(), "Cavern");
        for (int step = 0; step < 3; ++step) {
            designer.press(Qt::Key_Z, Qt::ControlModifier);
        }
        QCOMPARE(designer.bytes(), before);
    }

    void anInterruptedDragIsTakenBack_data() {
        QTest::addColumn<int>("key");
        QTest::addColumn<int>("cratesLeft");
        QTest::newRow("escape") << int{Qt::Key_Escape} << 1;
        QTest::newRow("delete") << int{Qt::Key_Delete} << 0;
        QTest::newRow("undo") << int{Qt::Key_Z} << 1;
        QTest::newRow("play") << int{Qt::Key_F5} << 1;
        QTest::newRow("other button") << 0 << 1;
    }
    void anInterruptedDragIsTakenBack() {
        QFETCH(int, key);
        QFETCH(int, cratesLeft);
        Designer designer;
        const EntityId crate = designer.place("Crate", 4.5, 2.5);
        const std::string placed = designer.bytes();
        designer.beginDrag(designer.pixel(4.5, 2.5), designer.pixel(9.5, 5.5));
        QCOMPARE(designer.position(crate), QPointF(9.5, 5.5));
        const QPoint where = designer.scene().mapTo(&designer.window, designer.pixel(9.5, 5.5));
        if (key == 0) {
            QTest::mousePress(designer.window.windowHandle(), Qt::RightButton, {}, where);
            QTest::mouseRelease(designer.window.windowHandle(), Qt::RightButton, {}, where);
        } else {
            designer.press(static_cast<Qt::Key>(key),
                           key == Qt::Key_Z ? Qt::ControlModifier : Qt::NoModifier);
        }
        QTest::mouseRelease(designer.window.windowHandle(), Qt::LeftButton, {}, where);
        QCOMPARE(std::ssize(designer.editor.level().document().entities), cratesLeft);
        Workspace& history = designer.editor.level().workspace();
        if (cratesLeft == 0) {
            history.undo();
        }
        COMPARE_TEXT(designer.bytes(), placed);
        COMPARE_TEXT(history.undoLabel(), "Place Crate");
    }

    void deleteInAnotherPanelLeavesTheSelectionAlone() {
        Designer designer;
        designer.place("Crate", 4.5, 2.5);
        designer.clickRow(designer.find<QAbstractItemView>("layers"), "Ground");
        designer.press(Qt::Key_Delete);
        QCOMPARE(designer.editor.level().document().entities.size(), 1U);
    }

    void aHeldArrowIsOneUndoStepUnlessItWasHeldInPlay() {
        Designer designer;
        const EntityId crate = designer.place("Crate", 4.5, 2.5);
        const auto repeat = [&] {
            QKeyEvent event(QEvent::KeyPress, Qt::Key_Right, {}, {}, true);
            QApplication::sendEvent(&designer.scene(), &event);
        };
        QTest::keyPress(&designer.scene(), Qt::Key_Right);
        repeat();
        repeat();
        QTest::keyRelease(&designer.scene(), Qt::Key_Right);
        QCOMPARE(designer.position(crate), QPointF(6, 2.5));
        designer.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(designer.position(crate), QPointF(4.5, 2.5));

        designer.playTicks(1);
        QTest::keyPress(&designer.scene(), Qt::Key_Right);
        designer.clickTool("stop");
        repeat();
        QCOMPARE(designer.position(crate), QPointF(4.5, 2.5));
    }

    void problemsFollowEdits() {
        Designer designer;
        designer.place("Player", 4.5, 2.5);
        designer.place("Goal", 8.5, 2.5);
        const auto& problems = *designer.window.findChild<QListWidget*>("problems");
        const auto first = [&] {
            return problems.count() == 1 ? problems.item(0)->text() : QString();
        };
        QTRY_VERIFY(first().startsWith("No problems"));
        designer.press(Qt::Key_K, Qt::ControlModifier);
        designer.type("sprite\r");
        QTRY_COMPARE(first(), "Goal: Sprite has no asset, so a placeholder is drawn. Choose one.");
    }

    void theManualListsEveryCommand() {
        const Path page = Path(GANTRY_SOURCE_DIR) / "docs/editor-commands.md";
        if (qEnvironmentVariableIsSet("GANTRY_UPDATE_DOCS")) {
            must(writeFileAtomically(page, shortcutsPage()));
        }
        COMPARE_TEXT(must(readFile(page)), shortcutsPage());
    }
};

const Registered<PanelsTest> panels;

} // namespace gantry::test

#include "panels_test.moc"
