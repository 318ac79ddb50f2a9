#include "editor/ui/inspector/field_editor.h"
#include "tests/editor/ui/panels/panel_designer.h"

namespace gantry::test {
namespace {

constexpr const char* twoBodies = R"(
    {"id": "a", "components": {"Collidable": {}, "Gravity": {"weight": 2},
                               "Transform": {"position": [3, 9, 0]}}},
    {"id": "b", "components": {"Collidable": {}, "Gravity": {"weight": 5},
                               "Transform": {"position": [8, 9, 0]}}})";

/// The left button, held on a label.
struct Grip {
    Grip(Designer& designer, const QWidget& handle)
        : window(designer.window.windowHandle()),
          at(handle.mapTo(&designer.window, QPoint(4, handle.height() / 2))) {
        QTest::mousePress(window, Qt::LeftButton, {}, at, 600);
    }

    void move(int pixels, Qt::KeyboardModifiers modifiers = {}) {
        at.rx() += pixels;
        QTest::mouseEvent(QTest::MouseMove, window, Qt::NoButton, modifiers, at);
    }
    void release() const { QTest::mouseRelease(window, Qt::LeftButton, {}, at); }

    QWindow* window;
    QPoint at;
};

class InspectorTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aScrubShowsAsItGoesAndIsOneStep() {
        PanelDesigner designer(twoBodies);
        designer.select({"a", "b"});
        const std::string before = designer.bytes();
        Grip grip(designer, designer.label("Weight"));
        grip.move(20);
        QCOMPARE(designer.valueOf("a", "Gravity", "weight"), Value(2.5));
        grip.move(12, Qt::ShiftModifier);
        grip.move(-4, Qt::ControlModifier);
        grip.release();
        QCOMPARE(designer.valueOf("a", "Gravity", "weight"), Value(1.53));
        QCOMPARE(designer.valueOf("b", "Gravity", "weight"), Value(4.53));
        QCOMPARE(designer.steps(), 1U);
        designer.undo();
        COMPARE_TEXT(designer.bytes(), before);
    }

    void anAxisIsScrubbedByItsLetterAndSteppedByTheKeys() {
        PanelDesigner designer(twoBodies);
        designer.select({"a"});
        Grip grip(designer, designer.label("y", "Transform.position"));
        grip.move(-40);
        QCOMPARE(designer.position("a"), QPointF(3, 8));
        grip.release();
        designer.reach(designer.field("Transform.position"));
        designer.press(Qt::Key_Up, Qt::ControlModifier);
        QCOMPARE(designer.position("a"), QPointF(4, 8));
    }

    void anInterruptedScrubLeavesNoTrace() {
        PanelDesigner designer(twoBodies);
        const std::string before = designer.bytes();
        const std::vector<std::function<void(Grip&)>> interruptions{
            [&](Grip&) { designer.press(Qt::Key_Escape); },
            [&](Grip&) { designer.editor.settle(); }, [&](Grip&) { designer.select({"b"}); },
            [&](Grip& grip) { QTest::mouseClick(grip.window, Qt::RightButton, {}, grip.at); },
            [&](Grip& grip) { grip.move(-20); }};
        for (const auto& interrupt : interruptions) {
            designer.select({"a"});
            Grip grip(designer, designer.label("Acceleration"));
            grip.move(20);
            QCOMPARE(designer.field("Gravity.acceleration").text(), "117.5");
            interrupt(grip);
            grip.release();
            COMPARE_TEXT(designer.bytes(), before);
            QCOMPARE(designer.field("Gravity.acceleration").text(), "112.5");
            QVERIFY(!designer.editor.level().workspace().isEditing() && designer.steps() == 0);
        }
    }

    void aValueTypedWithoutEnterStaysWhenAnotherRowIsClicked() {
        PanelDesigner designer(twoBodies);
        designer.select({"a"});
        designer.reach(designer.field("Gravity.weight"));
        designer.type("3*3");
        designer.clickRow(designer.find<QTreeView>("outliner"), "b");
        QCOMPARE(designer.valueOf("a", "Gravity", "weight"), Value(9));
        QCOMPARE(designer.field("Gravity.weight").text(), "5");
    }

    void anEditorThatCommitsToAFunctionHearsOfAScrubOnce() {
        PanelDesigner designer(twoBodies);
        const Field ticks{.name = "ticks", .kind = FieldKind::Int};
        ValueList heard;
        QLabel handle("Ticks", &designer.window);
        const std::unique_ptr<FieldEditor> box(makeFieldEditor(
            ticks, designer.editor, [&](const ValueEdit& change) { heard.push_back(change(7)); }));
        box->showValues({7});
        box->scrubBy(handle);
        handle.show();
        Grip grip(designer, handle);
        grip.move(8);
        grip.move(60, Qt::ShiftModifier);
        QCOMPARE(box->findChild<QLineEdit*>()->text(), "10");
        grip.release();
        QCOMPARE(heard, ValueList{10});
    }

    void aGermanLocaleTakesACommaOrAPoint() {
        const auto restore = qScopeGuard([locale = QLocale()] { QLocale::setDefault(locale); });
        QLocale::setDefault(QLocale::German);
        PanelDesigner designer(twoBodies);
        designer.select({"a"});
        designer.enter("Gravity.weight", "1,5");
        designer.enter("Gravity.maxFallSpeed", "1.5");
        QCOMPARE(designer.field("Gravity.weight").text(), "1.5");
        QVERIFY(toQt(designer.bytes()).contains(R"({"maxFallSpeed": 1.5, "weight": 1.5})"));
    }

    void theWheelScrollsAndChangesNoValue() {
        PanelDesigner designer(R"({"id": "a", "prefab": "builtin:player"})");
        designer.select({"a"});
        QLineEdit& box = designer.field("Transform.position");
        designer.reach(box);
        const QPoint at = box.mapTo(&designer.window, box.rect().center());
        QWheelEvent wheel(at, designer.window.mapToGlobal(at), {}, {0, -120}, {}, {},
                          Qt::NoScrollPhase, false);
        QSpontaneKeyEvent::setSpontaneous(&wheel);
        qApp->notify(designer.window.windowHandle(), &wheel);
        const auto* scroll = designer.find<QWidget>("inspector").findChild<QScrollArea*>();
        QVERIFY(scroll->verticalScrollBar()->value() > 0);
        QCOMPARE(designer.steps(), 0U);
    }

    void aLinkIsPickedInTheSceneAndNamedAsTyped() {
        PanelDesigner designer(R"({"id": "lever", "components": {"Signal": {}}},
            {"id": "door", "name": "<b>x</b> & %1", "prefab": "builtin:door",
             "components": {"Transform": {"position": [6, 3, 0]}}})");
        designer.select({"lever"});
        designer.clickNamed("pick item");
        designer.press(Qt::Key_Escape);
        QVERIFY(!QApplication::overrideCursor());
        designer.clickNamed("pick item");
        designer.clickAt(6, 3);
        QCOMPARE(designer.valueOf("lever", "Signal", "targets"), Value(ValueList{"door"}));
        QCOMPARE(designer.editor.level().selection(), Ids{"lever"});
        QCOMPARE(designer.find<QWidget>("Signal.targets").findChild<QComboBox*>()->currentText(),
                 awkwardName);
    }

    void aComponentIsCopiedPastedResetAndRemoved() {
        PanelDesigner designer(std::string(twoBodies) + R"(, {"id": "c"})");
        designer.select({"a"});
        designer.chooseOnCard("Gravity", "Copy");
        designer.select({"b"});
        designer.chooseOnCard("Gravity", "Paste values");
        QCOMPARE(designer.valueOf("b", "Gravity", "weight"), Value(2));
        designer.select({"c"});
        designer.chooseOnCard("Transform", "Paste as new component");
        QCOMPARE(designer.field("Gravity.weight").text(), "2");
        designer.clickNamed("needs Collidable");
        QVERIFY(designer.entity("c").components.contains("Collidable"));
        designer.chooseOnCard("Gravity", "Reset to defaults");
        QCOMPARE(designer.field("Gravity.weight").text(), "1");
        designer.chooseOnCard("Gravity", "Remove");
        QVERIFY(!designer.entity("c").components.contains("Gravity"));
        QCOMPARE(designer.steps(), 5U);
    }

    void liveValuesShowButNeverReachTheLevel() {
        PanelDesigner designer(twoBodies);
        designer.select({"a"});
        designer.playTicks(4);
        // 112.5 / 3600 cells a tick faster on each tick: (1 + 2 + 3 + 4) / 32.
        const QLineEdit& height = designer.field("Transform.position", 1);
        QCOMPARE(designer.position("a").y(), 8.6875);
        QCOMPARE(height.text(), "8.688");
        QVERIFY(height.property("live").toBool());
        QVERIFY(!designer.field("Transform.position").property("live").toBool());
        QCOMPARE(designer.find<QLabel>("live Gravity.grounded").text(), "No");

        designer.enter("Transform.position", "4");
        QCOMPARE(designer.valueOf("a", "Transform", "position"), json("[4, 9, 0]"));
        designer.reach(designer.field("Transform.position", 1));
        QCOMPARE(height.text(), "9");
        designer.type("7");
        Q_EMIT designer.editor.play().advanced();
        QCOMPARE(height.text(), "7");
        designer.press(Qt::Key_Return);
        designer.editor.play().stop();
        QCOMPARE(designer.valueOf("a", "Transform", "position"), json("[4, 7, 0]"));
        QVERIFY(!height.property("live").toBool());
    }

    void anOverrideOutlastsChangesToItsPrefab() {
        PanelDesigner designer(R"({"id": "five", "prefab": "box.prefab.json"},
                                  {"id": "plain", "prefab": "box.prefab.json"})");
        OpenFile& level = designer.editor.current().shown();
        designer.select({"five"});
        designer.enter("Gravity.weight", "5");
        for (const int weight : {5, 2}) {
            QCOMPARE(designer.find<QLabel>("prefab name").text(), "from: box");
            designer.clickNamed("Edit prefab");
            designer.enter("Gravity.weight", QString::number(weight));
            designer.editor.current().show(level);
            QCOMPARE(designer.valueOf("plain", "Gravity", "weight"), Value(weight));
            QCOMPARE(designer.field("Gravity.weight").text(), "5");
        }
        QVERIFY(designer.label("Weight").property("overridden").toBool());
        designer.clickNamed("revert Gravity.weight");
        QCOMPARE(designer.field("Gravity.weight").text(), "2");
    }

    void overridesAreAppliedByFieldByComponentOrAllAtOnce() {
        PanelDesigner designer(R"({"id": "other", "prefab": "box.prefab.json"},
            {"id": "a", "prefab": "box.prefab.json", "components": {"Collidable": {"size": [2, 3]},
             "Gravity": {"weight": 4, "maxFallSpeed": 6, "yVelocity": 8}, "Team": {}}})");
        designer.select({"a"});
        designer.clickNamed("apply Gravity.weight");
        PanelDesigner::askForMenu(designer.label("Y velocity"));
        PanelDesigner::choose("Apply to prefab");
        QCOMPARE(*designer.entity("other").components.find("Gravity"),
                 json(R"({"weight": 4, "yVelocity": 8})"));
        QCOMPARE(designer.find<QLabel>("added").parentWidget()->accessibleName(), "Team");
        designer.chooseOnCard("Team", "Apply to prefab");
        QVERIFY(designer.entity("other").components.contains("Team"));
        designer.chooseOnCard("Gravity", "Revert to prefab");
        QCOMPARE(designer.field("Gravity.maxFallSpeed").text(), "20");
        designer.clickNamed("Apply all");
        QCOMPARE(designer.valueOf("other", "Collidable", "size"), json("[2, 3]"));
        QVERIFY(!designer.find<QWidget>("Revert all").isEnabled());
        const auto menuOffers = [&](const char* id) {
            return designer.window.findChild<QAction*>(id)->isEnabled();
        };
        QVERIFY(!menuOffers("revert-overrides") && !menuOffers("apply-overrides"));
        designer.undo();
        QVERIFY(menuOffers("revert-overrides") && menuOffers("apply-overrides"));
        designer.clickNamed("Revert all");
        QCOMPARE(designer.valueOf("a", "Collidable", "size"), json("[1, 1]"));
    }

    void aRemovedComponentIsRestoredAndAnOrphanDropped() {
        PanelDesigner designer(R"({"id": "a", "prefab": "box.prefab.json",
                                   "overrides": {"<b>x</b> & %1": {"Model": {}}}})");
        designer.select({"a"});
        const QLabel& flag = designer.label(QString("It overrides the child “") + awkwardName +
                                            "”, which the prefab no longer has.");
        QCOMPARE(flag.textFormat(), Qt::PlainText);
        designer.clickNamed("Drop");
        designer.clickNamed("remove Pickupable");
        QVERIFY(!designer.entity("a").components.contains("Pickupable"));
        designer.clickNamed("Restore");
        QVERIFY(*designer.editor.level().document().findEntity("a") ==
                EntityRecord{.prefab = "box.prefab.json"});
    }

    void aSharedComponentChangesForAllUntilItIsMadeUnique() {
        PanelDesigner designer(twoBodies);
        designer.select({"a"});
        designer.answerWithPath("<b>x & %1");
        designer.chooseOnCard("Gravity", "Share as…");
        const QLabel& shared = designer.find<QLabel>("shared Gravity");
        QCOMPARE(shared.text(), "Shared: <b>x & %1");
        QVERIFY(shownAs(shared.toolTip()).startsWith("components/<b>x & %1.component.json"));
        activate(designer.window);
        designer.select({"b"});
        designer.chooseOnCard("Gravity", "<b>x && %1");
        designer.enter("Gravity.weight", "7");
        Grip grip(designer, designer.label("Weight"));
        grip.move(20);
        grip.move(20);
        grip.release();
        QCOMPARE(designer.valueOf("a", "Gravity", "weight"), Value(8));
        designer.clickNamed("Make unique");
        designer.enter("Gravity.weight", "3");
        QCOMPARE(designer.valueOf("a", "Gravity", "weight"), Value(8));
        QCOMPARE(designer.valueOf("b", "Gravity", "weight"), Value(3));
    }

    void withNothingSelectedAPrefabsTabEditsItsName() {
        PanelDesigner designer(R"({"id": "a", "prefab": "box.prefab.json"})");
        designer.select({"a"});
        designer.clickNamed("Edit prefab");
        designer.select({});
        QCOMPARE(designer.field("name").accessibleName(), "Prefab name");
        designer.enter("name", awkwardName);
        COMPARE_TEXT(designer.editor.level().document().name(), awkwardName);
        QVERIFY_THROWS_EXCEPTION(std::runtime_error, designer.field("Level.theme"));
    }
};

const Registered<InspectorTest> registered;

} // namespace
} // namespace gantry::test

#include "inspector_test.moc"
