#include "editor/tools/handles.h"
#include "editor/tools/link_tool.h"
#include "editor/tools/navigation.h"
#include "editor/tools/paint_tool.h"
#include "editor/tools/picking.h"
#include "editor/tools/place_tool.h"
#include "editor/tools/select_tool.h"
#include "tests/editor/tools/desk.h"
#include "tests/support/printing.h"
#include "tests/support/suite.h"

namespace gantry::test {
namespace {

using Ids = std::vector<EntityId>;

} // namespace

class GesturesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aClickOnACratesEdgeSelectsItAtAnyZoomFlatOrNot() {
        for (const float fieldOfView : {0.0F, 24.0F}) {
            for (const float height : {6.0F, 14.0F, 37.3F, 200.0F}) {
                Desk desk(twoCrates());
                desk.view.fieldOfView = fieldOfView;
                desk.view.height = height;
                desk.click(desk.at(5.99F, 1.01F));
                QCOMPARE(desk.level.selection(), Ids{"b"});
                desk.click({desk.view.toPixel({1.99, 1.99, -0.49})});
                QCOMPARE(desk.level.selection(), Ids{"a"});
            }
        }
    }

    void shiftClickAddsAndTakesAway() {
        Desk desk(twoCrates());
        desk.click(desk.at(1.5, 1.5));
        desk.click(desk.at(5.5, 1.5, true));
        QCOMPARE(desk.level.selection(), (Ids{"a", "b"}));
        desk.click(desk.at(1.5, 1.5, true));
        QCOMPARE(desk.level.selection(), Ids{"b"});
    }

    void aDragOverBackgroundScenerySelectsWithABox() {
        Desk desk(twoCrates());
        Desk::drag(beginSelect(desk.context(), desk.at(7, 3)), {desk.at(1, 1)});
        QCOMPARE(desk.level.selection(), (Ids{"a", "b"}));
        QVERIFY(!desk.workspace.canUndo());
    }

    void aDragMovesTheSelectionBySnappedStepsAsOneUndoStep() {
        Desk desk(twoCrates());
        const std::string before = desk.bytes();
        desk.level.select({"a", "b"});
        Desk::drag(beginSelect(desk.context(), desk.at(1.2F, 1.2F)),
                   {desk.at(2, 5), desk.at(3.6F, 2.1F)});
        QCOMPARE(desk.position("a"), json("[4, 2.5, 0]"));
        QCOMPARE(desk.position("b"), json("[8, 2.5, 0]"));
        desk.workspace.undo();
        COMPARE_TEXT(desk.bytes(), before);
    }

    void anAbandonedDragLeavesNoTrace() {
        Desk desk(twoCrates());
        const std::string before = desk.bytes();
        auto gesture = beginSelect(desk.context(), desk.at(1.5, 1.5));
        gesture->update(desk.at(3, 3));
        QVERIFY(desk.bytes() != before);
        gesture.reset();
        COMPARE_TEXT(desk.bytes(), before);
        QVERIFY(!desk.workspace.canUndo());
    }

    void clickingAgainReachesWhatIsBehindAndComesRound() {
        Desk desk(twoCrates());
        Pointer pointer = desk.at(1.5, 1.5);
        for (const char* expected : {"a", "sky", "a"}) {
            desk.click(pointer);
            QCOMPARE(desk.level.selection(), Ids{expected});
            pointer.again = true;
        }
    }

    void altDragMovesACopyAsOneUndoStep() {
        Desk desk(twoCrates());
        const std::string before = desk.bytes();
        Pointer pressed = desk.at(1.5, 1.5);
        pressed.alt = true;
        beginSelect(desk.context(), pressed)->update(desk.at(3, 3));
        COMPARE_TEXT(desk.bytes(), before);
        Desk::drag(beginSelect(desk.context(), pressed), {desk.at(2, 5), desk.at(3.5, 2.5)});
        QCOMPARE(desk.position("a"), json("[1.5, 1.5, 0]"));
        QCOMPARE(desk.position(desk.level.selection().at(0)), json("[3.5, 2.5, 0]"));
        desk.workspace.undo();
        COMPARE_TEXT(desk.bytes(), before);
    }

    void altInTheMiddleOfADragPutsTheOriginalBack() {
        Desk desk(twoCrates());
        Pointer later = desk.at(3.5, 2.5);
        later.alt = true;
        Desk::drag(beginSelect(desk.context(), desk.at(1.5, 1.5)), {desk.at(2, 5), later});
        QCOMPARE(desk.position("a"), json("[1.5, 1.5, 0]"));
        QCOMPARE(desk.position(desk.level.selection().at(0)), json("[3.5, 2.5, 0]"));
    }

    void aCornerResizesAnAreaFromItsOppositeAndALookFromItsMiddle() {
        Desk desk(withEntities(
            R"({"id": "area", "prefab": "builtin:trigger", "components": {"Transform": {"position": [2, 3, 0]}}},
            {"id": "box", "prefab": "builtin:crate", "components": {"Transform": {"position": [9, 3, 0], "scale": [2, 2, 1]}}})"));
        desk.level.select({"area"});
        Desk::drag(beginSelect(desk.context(), desk.at(3, 5)), {desk.at(6.1F, 3.9F)});
        QCOMPARE(desk.valueOf("area", "Hitbox", "size"), json("[5, 3]"));
        QCOMPARE(desk.position("area"), json("[3.5, 2.5, 0]"));
        desk.level.select({"box"});
        Desk::drag(beginSelect(desk.context(), desk.at(8, 2)), {desk.at(7, 2.5)});
        QCOMPARE(desk.valueOf("box", "Collidable", "size"), json("[2, 0.5]"));
        QCOMPARE(desk.position("box"), json("[9, 3, 0]"));
    }

    void pathPointsAreDraggedAndAdded() {
        Desk desk(withEntities(
            R"({"id": "lift", "prefab": "builtin:lift", "components": {"Transform": {"position": [2, 0.25, 0]}}})"));
        desk.level.select({"lift"});
        Desk::drag(beginSelect(desk.context(), desk.at(2, 4.25)), {desk.at(8.1F, 4.2F)});
        QCOMPARE(desk.valueOf("lift", "PathFollower", "points"), json("[[6, 4]]"));
        Desk::drag(beginSelect(desk.context(), desk.at(5, 2.25)),
                   {desk.at(3, 3), desk.at(2, 4.25)});
        QCOMPARE(desk.valueOf("lift", "PathFollower", "points"), json("[[0, 4], [6, 4]]"));
        Desk::drag(beginSelect(desk.context(), {handlesOf(desk.context()).back().pixel}),
                   {desk.at(8, 0.25)});
        QCOMPARE(desk.valueOf("lift", "PathFollower", "points"), json("[[0, 4], [6, 4], [6, 0]]"));
    }

    void aLiftIsDraggedByTheTipOfItsArrowAtAnyZoom() {
        for (const float height : {12.0F, 16.0F, 18.0F, 20.0F, 22.0F, 24.0F}) {
            Desk desk(withEntities(R"({"id": "lift", "prefab": "builtin:lift"})"));
            desk.view.height = height;
            desk.level.select({"lift"});
            const glm::vec2 tip = gizmoOf(desk.context(), GizmoKind::Move).value().middle -
                                  glm::vec2(0, gizmoReach - 4);
            QVERIFY(!holdAt(desk.context(), GizmoKind::Move, tip).handle);
        }
    }

    void aDragMakesALinkAndTheSameDragTakesItAway() {
        Document document = twoCrates();
        document.entities["watcher"].prefab = "builtin:watcher";
        Desk desk(document);
        QVERIFY(!beginLink(desk.context(), desk.at(1.5, 1.5)));
        const auto link = [&](float x) {
            Desk::drag(*beginLink(desk.context(), desk.at(0, 0)), {desk.at(x, 1.5)});
        };
        // What it watches comes first, and then what it turns on.
        link(1.5);
        link(5.5);
        QCOMPARE(desk.valueOf("watcher", "Watcher", "watched"), json(R"(["a"])"));
        QCOMPARE(desk.valueOf("watcher", "Signal", "targets"), json(R"(["b"])"));
        link(1.5);
        QCOMPARE(desk.valueOf("watcher", "Watcher", "watched"), json("[]"));
    }

    void aLineLeavesNothingOfWhereItWas() {
        Desk desk;
        Desk::drag(beginLine(desk.context(), desk.at(0.5, 0.5), Cell::SlopeRight),
                   {desk.at(6.5, 0.5), desk.at(3.5, 3.5)});
        QCOMPARE(desk.level.document().cellsOf("ground").cellCount(), 4U);
        QCOMPARE(desk.cell(2, 2), Cell::SlopeRight);
    }

    void aFillStaysInItsRoomAndRefusesOpenSpace() {
        Desk desk;
        QVERIFY(!fillAt(desk.context(), desk.at(2.5, 2.5), Cell::Solid));
        desk.edit([](Transaction& edit) {
            paintRectangle(edit, "ground", {0, 0}, {5, 4}, Cell::Solid);
            paintRectangle(edit, "ground", {1, 1}, {4, 3}, Cell::Empty);
            edit.setCell("ground", {0, 0}, Cell::Empty); // A corner does not leak.
        });
        QVERIFY(fillAt(desk.context(), desk.at(2.5, 2.5), Cell::Ladder));
        QCOMPARE(desk.level.document().cellsOf("ground").cellCount(), 29U);
        QCOMPARE(desk.cell(4, 3), Cell::Ladder);
        QVERIFY(fillAt(desk.context(), desk.at(5.5, 2.5), Cell::Empty));
        QCOMPARE(desk.level.document().cellsOf("ground").cellCount(), 12U);
        const std::string before = desk.bytes();
        QVERIFY(fillAt(desk.context(), desk.at(0.5, 2.5), Cell::Solid)
                    .error()
                    .message.starts_with("That space is open"));
        COMPARE_TEXT(desk.bytes(), before);
    }

    void aFastStrokeHasNoGapsAndMakesALayerIfThereIsNone() {
        Desk desk{Document{}};
        Desk::drag(beginBrush(desk.context(), desk.at(-2.5, 0.5), Cell::Solid),
                   {desk.at(7.5, 0.5)});
        QCOMPARE(desk.level.document().cellsOf(desk.level.activeLayer()->id).cellCount(), 11U);
        QCOMPARE(desk.cell(-3, 0), Cell::Solid);
        QCOMPARE(desk.cell(7, 0), Cell::Solid);
        desk.workspace.undo();
        QVERIFY(desk.level.document().layers.empty());
    }

    void aShrinkingRectangleGivesBackWhatItCovered() {
        Desk desk;
        Desk::drag(beginBrush(desk.context(), desk.at(4.5, 2.5), Cell::Ladder), {});
        Desk::drag(beginRectangle(desk.context(), desk.at(0.5, 0.5), Cell::Solid),
                   {desk.at(6.5, 4.5), desk.at(2.5, 1.5)});
        QCOMPARE(desk.cell(4, 2), Cell::Ladder);
        QCOMPARE(desk.level.document().cellsOf("ground").cellCount(), 3U * 2 + 1);
    }

    void paintLandsUnderTheCursorOnADeepLayer() {
        Desk desk;
        desk.edit([](Transaction& edit) { setLayerDepth(edit, "ground", -12); });
        Desk::drag(
            beginBrush(desk.context(), {desk.view.toPixel({14.5, -2.5, -11.5})}, Cell::Solid), {});
        QCOMPARE(desk.cell(14, -3), Cell::Solid);
    }

    void aPlacedBodyRestsOnTheSurface_data() {
        QTest::addColumn<float>("cursorY");
        QTest::addColumn<double>("centreY");
        QTest::newRow("buried") << -1.7F << 1.75;
        QTest::newRow("just above") << 2.3F << 1.75;
        QTest::newRow("a whole cell above") << 2.8F << 1.75;
        QTest::newRow("high up") << 6.2F << 6.25;
    }
    void aPlacedBodyRestsOnTheSurface() {
        QFETCH(float, cursorY);
        QFETCH(double, centreY);
        Desk desk;
        desk.edit([](Transaction& edit) {
            paintRectangle(edit, "ground", {0, -3}, {9, 0}, Cell::Solid);
        });
        place(desk.context(), Specimen("builtin:player", desk.level.prefabs()),
              desk.at(3.4F, cursorY));
        QCOMPARE(desk.level.selection().size(), 1U);
        QCOMPARE(desk.position(desk.level.selection()[0]), Value(ValueList{3.5, centreY, 0}));
    }

    void aCratePlacedOnACrateStacks() {
        Desk desk(twoCrates());
        place(desk.context(), Specimen("builtin:crate", desk.level.prefabs()), desk.at(1.5, 1.6F));
        QCOMPARE(desk.position(desk.level.selection()[0]), json("[1.5, 2.5, 0]"));
    }

    void zoomingKeepsThePointUnderTheCursor() {
        View view;
        const glm::vec2 pixel{200, 100};
        const glm::vec2 before = view.toPlane(pixel, cellFront);
        zoomAt(view, pixel, 2);
        QCOMPARE(view.height, 7.0F);
        QVERIFY(glm::distance(view.toPlane(pixel, cellFront), before) < 1e-4F);
    }
};

const Registered<GesturesTest> registered;

} // namespace gantry::test

#include "gestures_test.moc"
