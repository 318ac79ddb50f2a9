#include "editor/tools/paint_tool.h"
#include "editor/tools/palette_layout.h"
#include "editor/tools/region_tool.h"
#include "tests/editor/model/drawn_cells.h"
#include "tests/editor/tools/desk.h"
#include "tests/support/printing.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

namespace gantry::test {
namespace {

using Rows = QStringList;

struct Easel : Desk {
    explicit Easel(const Rows& rows, Document document = withArtLayer())
        : Desk(std::move(document)) {
        const Stamp stamp = stampFrom(rows);
        level.activateLayer(stamp.isArt() ? "art" : "ground");
        edit([&](Transaction& edit) { must(lay(edit, Layer(*level.activeLayer()), stamp, {})); });
    }

    void select(GridPoint low, GridPoint high) {
        trail.clear();
        trail.push(regionAt(level.document(), *level.activeLayer(), {low, high}));
    }
    std::unique_ptr<Gesture> grab(const Pointer& pointer) {
        return beginRegionDrag(context(), pointer, *trail.current(),
                               [this](const Region& region) { trail.push(region); });
    }
    Rows row(int width) const { return drawn(level, {0, 0}, {width - 1, 0}); }

    RegionTrail trail;
};

} // namespace

class PaintingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void paintLandsUnderTheCursorAtAnyDepthParallaxOffsetAndCellSize() {
        for (const float fieldOfView : {0.0F, 24.0F}) {
            Desk desk(withArtLayer(
                {.cellSize = {2, 0.5}, .offset = {0.25, -1}, .parallax = {0.5, 0.75}}, -7));
            desk.level.activateLayer("art");
            desk.view.centre = {40, 8};
            desk.view.fieldOfView = fieldOfView;
            // Cell (0, 0) starts at (0.25 + 20, -1 + 2), so cell (9, 12) starts at (38.25, 7).
            Desk::drag(beginBrush(desk.context(), {desk.view.toPixel({38.3, 7.45, -6.5})},
                                  {stampFrom({"5"}), Blend::Replace}),
                       {});
            QCOMPARE(drawn(desk.level, {8, 12}, {10, 13}), (Rows{"...", ".5."}));
        }
    }

    void aStrokeThatCrossesItselfPeelsEachCellOnce() {
        Easel easel({"111"});
        Desk::drag(
            beginBrush(easel.context(), easel.at(0.5, 0.5), {stampFrom({"2"}), Blend::Stack}),
            {easel.at(2.5, 0.5)});
        Desk::drag(beginBrush(easel.context(), easel.at(0.5, 0.5),
                              {terrainStamp(Cell::Solid), Blend::Peel}),
                   {easel.at(1.5, 0.5), easel.at(0.5, 0.5)});
        QCOMPARE(easel.row(3), Rows{"112"});
    }

    void anAbandonedStrokeLeavesNoTilesetBehind() {
        Easel easel({"1"});
        const std::string before = easel.bytes();
        beginRectangle(easel.context(), easel.at(0.5, 0.5),
                       {stampFrom({"2"}, "b.tileset.json"), Blend::Replace})
            ->update(easel.at(3.5, 3.5));
        COMPARE_TEXT(easel.bytes(), before);
    }

    void shiftMakesARectangleASquare() {
        Desk desk;
        const auto gesture = beginRectangle(desk.context(), desk.at(2.5, 2.5), Cell::Solid);
        gesture->update(desk.at(0.5, 3.5, true));
        COMPARE_TEXT(gesture->readout(), "3 × 3");
        QCOMPARE(drawn(desk.level, {0, 1}, {3, 4}), (Rows{"###.", "###.", "###.", "...."}));
    }

    void aFillRepeatsTheStampThroughTheRoom() {
        Easel easel({"999999", "9....9", "9.9..9", "999999"});
        must(fillAt(easel.context(), easel.at(1.5, 1.5), {stampFrom({"12"}), Blend::Replace}));
        QCOMPARE(drawn(easel.level, {0, 1}, {5, 2}), (Rows{"912129", "919129"}));
    }

    void aLockedOrHiddenLayerSaysSoAndStaysAsItIs() {
        for (const bool locked : {true, false}) {
            Easel easel({"#H"});
            easel.edit([&](Transaction& edit) {
                edit.layers()[0].locked = edit.layers()[0].visible = locked;
            });
            COMPARE_TEXT(checkPaintable(easel.level, Cell::Hazard).error().message,
                         locked ? "The layer “Ground” is locked."
                                : "The layer “Ground” is hidden.");
            Desk::drag(beginBrush(easel.context(), easel.at(0.5, 0.5), Cell::Empty), {});
            QVERIFY(!fillAt(easel.context(), easel.at(0.5, 0.5), Cell::Hazard));
            easel.select({0, 0}, {1, 0});
            Desk::drag(easel.grab(easel.at(0.5, 0.5)), {easel.at(1.5, 0.5)});
            QCOMPARE(easel.row(3), Rows{"#H."});
        }
    }

    void aPrefabCannotBePainted() {
        Desk desk(withEntities(R"({"id": "root"})", DocumentKind::Prefab));
        QVERIFY(checkPaintable(desk.level, Cell::Solid).error().message.starts_with("A prefab"));
    }

    void aRegionThatMovesOnGivesBackWhatItCovered() {
        Easel easel({"12.89..."});
        easel.select({0, 0}, {1, 0});
        Desk::drag(easel.grab(easel.at(0.5, 0.5)), {easel.at(3.5, 0.5)});
        QCOMPARE(easel.row(8), Rows{"...12..."});
        Desk::drag(easel.grab(easel.at(3.5, 0.5)), {easel.at(6.5, 0.5)});
        QCOMPARE(easel.row(8), Rows{"...89.12"});
    }

    void aRegionStopsFloatingOnceItsLayerIsPainted() {
        Easel easel({"#H..."});
        easel.select({0, 0}, {0, 0});
        Desk::drag(easel.grab(easel.at(0.5, 0.5)), {easel.at(1.5, 0.5)});
        Desk::drag(beginBrush(easel.context(), easel.at(1.5, 0.5), Cell::Hazard), {});
        Desk::drag(easel.grab(easel.at(1.5, 0.5)), {easel.at(3.5, 0.5)});
        QCOMPARE(easel.row(5), Rows{"...^."});
    }

    void altDragLeavesTheOriginalAndGapsCoverNothing() {
        Easel easel({"#.H^^^"});
        easel.select({0, 0}, {2, 0});
        Pointer pressed = easel.at(0.5, 0.5);
        pressed.alt = true;
        Desk::drag(easel.grab(pressed), {easel.at(1.5, 4.5), easel.at(3.5, 0.5)});
        QCOMPARE(easel.row(6), Rows{"#.H#^H"});
        QCOMPARE(easel.level.document().cellsOf("ground").cellCount(), 5U);
    }

    void theRegionFollowsItsCellsThroughUndoAndRedo() {
        Easel easel({"H.."});
        easel.select({0, 0}, {0, 0});
        Desk::drag(easel.grab(easel.at(0.5, 0.5)), {easel.at(2.5, 0.5)});
        easel.workspace.undo();
        easel.trail.follow(easel.level.document(), "ground");
        QCOMPARE(easel.trail.current()->range.low.x, 0);
        easel.workspace.redo();
        easel.trail.follow(easel.level.document(), "ground");
        QCOMPARE(easel.trail.current()->range.low.x, 2);
    }

    void aShortPaletteSetsTheSheetInBandsSideBySide() {
        const PaletteLayout wide({4, 7}, {20, 20}, {300, 65});
        QCOMPARE(wide.bands(), 3);
        QCOMPARE(wide.pixelOf({1, 4}), glm::ivec2(110, 20));
        const PaletteLayout narrow({4, 7}, {20, 20}, {50, 65});
        QCOMPARE(narrow.size(), glm::ivec2(80, 140));
        for (const PaletteLayout& layout : {wide, narrow}) {
            for (int place = 0; place < 28; ++place) {
                const GridPoint slot{place % 4, place / 4};
                QCOMPARE(layout.slotAt(layout.pixelOf(slot)), slot);
                QCOMPARE(layout.slotAt(layout.pixelOf(slot) + 19), slot);
            }
            QCOMPARE(layout.slotAt({9999, 9999}), (GridPoint{3, 6}));
        }
    }
};

const Registered<PaintingTest> registered;

} // namespace gantry::test

#include "painting_test.moc"
