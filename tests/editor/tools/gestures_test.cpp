#include "editor/tools/navigation.h"
#include "editor/tools/paint_tool.h"
#include "editor/tools/picking.h"
#include "editor/tools/place_tool.h"
#include "editor/tools/select_tool.h"
#include "tests/support/edited_level.h"
#include "tests/support/printing.h"
#include "tests/support/suite.h"

namespace gantry::test {
namespace {

using Ids = std::vector<EntityId>;

/// Every look is a unit cube here, so that no asset is loaded.
template <class Look>
Footprint unitCube(const Look& look) {
    const glm::vec2 middle(look.pose.position);
    const glm::vec2 half = glm::abs(glm::vec2(look.pose.scale)) / 2.0F;
    return {{middle - half, middle + half}, look.pose.position.z + cellFront, 1};
}

struct Desk : EditedLevel {
    using EditedLevel::EditedLevel;

    ToolContext context() { return {level, view, sizes, snap}; }
    Pointer at(float x, float y, bool shift = false) const {
        return {view.toPixel({x, y, gridDepth(level)}), shift};
    }
    static void drag(std::unique_ptr<Gesture> gesture, std::initializer_list<Pointer> path) {
        for (const Pointer& pointer : path) {
            gesture->update(pointer);
        }
        gesture->finish();
    }
    void click(const Pointer& pointer) { drag(beginSelect(context(), pointer), {}); }
    Value position(const EntityId& id) const {
        return *recordOf(id).components.findRecord("Transform")->find("position");
    }

    View view{.centre = {4, 3}};
    LookSizes sizes{unitCube<ModelDraw>, unitCube<SpriteDraw>};
    Snap snap;
};

Document twoCrates() {
    return withEntities(R"(
        {"id": "a", "prefab": "builtin:crate", "components": {"Transform": {"position": [1.5, 1.5, 0]}}},
        {"id": "b", "prefab": "builtin:crate", "components": {"Transform": {"position": [5.5, 1.5, 0]}}},
        {"id": "sky", "prefab": "builtin:tower", "components": {"Transform": {"position": [0, 0, -9], "scale": [90, 90, 1]}}})");
}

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
