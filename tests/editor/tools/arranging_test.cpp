#include "editor/model/arithmetic.h"
#include "editor/model/hierarchy_edits.h"
#include "editor/tools/arrange.h"
#include "tests/editor/tools/desk.h"
#include "tests/support/printing.h"
#include "tests/support/suite.h"

namespace gantry::test {
namespace {

using Ids = std::vector<EntityId>;

Document threeThings() {
    return withEntities(R"(
        {"id": "a", "prefab": "builtin:crate", "components": {"Transform": {"position": [1, 5, 0]}}},
        {"id": "b", "prefab": "builtin:player", "components": {"Transform": {"position": [2, 9, 0]}}},
        {"id": "c", "prefab": "builtin:block", "components": {"Transform": {"position": [9, 7, 0], "scale": [4, 2, 1]}}})");
}

template <class Arrange, class... More>
Value positionsAfter(Desk& desk, Arrange arrange, More... more) {
    desk.level.select({"a", "b", "c"});
    desk.edit([&](Transaction& edit) { arrange(edit, desk.sizes, more...); });
    return ValueList{desk.position("a"), desk.position("b"), desk.position("c")};
}

class ArrangingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void edgesLineUpAndMiddlesSpreadEvenly() {
        Desk desk(threeThings());
        QCOMPARE(positionsAfter(desk, alignSelection, 1, Edge::Low),
                 json("[[1, 5, 0], [2, 5.25, 0], [9, 5.5, 0]]"));
        QCOMPARE(positionsAfter(desk, distributeSelection, 0),
                 json("[[1, 5, 0], [5, 5.25, 0], [9, 5.5, 0]]"));
        QCOMPARE(positionsAfter(desk, alignSelection, 0, Edge::High),
                 json("[[10.5, 5, 0], [10.625, 5.25, 0], [9, 5.5, 0]]"));
    }

    void aFlipMirrorsPlacesFacingsAndLooks() {
        Desk desk(threeThings());
        QCOMPARE(positionsAfter(desk, flipSelection), json("[[9, 5, 0], [8, 9, 0], [1, 7, 0]]"));
        QCOMPARE(desk.valueOf("b", "Facing", "direction"), Value("left"));
        QCOMPARE(desk.valueOf("c", "Transform", "scale"), json("[-4, 2, 1]"));
    }

    void droppedThingsStackAndOneOverNothingStays() {
        Desk desk(threeThings());
        desk.edit([](Transaction& edit) {
            paintRectangle(edit, addTerrainLayer(edit), {0, 0}, {3, 0}, Cell::Solid);
            edit.entity("b").components = record(R"({"Transform": {"position": [1.5, 9, 0]}})");
        });
        QCOMPARE(positionsAfter(desk, dropSelection),
                 json("[[1, 1.5, 0], [1.5, 2.75, 0], [9, 7, 0]]"));
    }

    void aNewParentChangesNeitherPlaceNorSize() {
        Desk desk(threeThings());
        desk.edit([](Transaction& edit) { reparentEntities(edit, Ids{"a"}, "c"); });
        QCOMPARE(desk.position("a"), json("[-2, -1, 0]"));
        QCOMPARE(desk.valueOf("a", "Transform", "scale"), json("[0.25, 0.5, 1]"));
        QVERIFY(!canReparent(desk.level, Ids{"c"}, "a") && !canReparent(desk.level, Ids{"c"}, "c"));
        desk.edit([](Transaction& edit) { reparentEntities(edit, Ids{"a"}, ""); });
        QCOMPARE(desk.position("a"), json("[1, 5, 0]"));
        QCOMPARE(desk.valueOf("a", "Transform", "scale"), json("[1, 1, 1]"));
    }

    void aGroupStandsAmongItsChildrenUnderTheirOldParent() {
        Desk desk(threeThings());
        EntityId outer;
        EntityId inner;
        desk.edit([&](Transaction& edit) { outer = groupEntities(edit, Ids{"a", "b", "c"}); });
        desk.edit([&](Transaction& edit) { inner = groupEntities(edit, Ids{"a", "c"}); });
        QCOMPARE(desk.position(outer), json("[4, 7, 0]"));
        QCOMPARE(desk.position(inner), json("[1, -1, 0]"));
        QCOMPARE(desk.position("a"), json("[-4, -1, 0]"));
        COMPARE_TEXT(desk.recordOf(inner).parent, outer);
    }

    void sumsFollowTheUsualRules() {
        QVERIFY(evaluate("1 + 2 * 3") == 7.0 && evaluate("(2 + 1,5) / 2 ") == 1.75);
        QVERIFY(evaluate("8-2-1") == 5.0 && evaluate("-3*-2") == 6.0 && evaluate("1e2") == 100.0);
        QVERIFY(evaluate("0.1+0.2") == 0.3);
        for (const std::string text : {"", "1+", "(1", "1 2", "1/0", "two", "1)"}) {
            QVERIFY2(!evaluate(text), text.c_str());
        }
        QVERIFY(!evaluate(std::string(100'000, '(')));
    }
};

const Registered<ArrangingTest> registered;

} // namespace
} // namespace gantry::test

#include "arranging_test.moc"
