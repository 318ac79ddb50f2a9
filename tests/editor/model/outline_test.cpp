#include "editor/model/component_edits.h"
#include "editor/model/component_values.h"
#include "editor/model/flag_edits.h"
#include "editor/model/hierarchy_edits.h"
#include "editor/model/live_values.h"
#include "editor/model/outline_order.h"
#include "editor/model/overrides.h"
#include "shared/components/transform.h"
#include "shared/sim/compile.h"
#include "tests/support/edited_level.h"
#include "tests/support/printing.h"
#include "tests/support/suite.h"

#include <fmt/format.h>

namespace gantry::test {
namespace {

using Ids = std::vector<EntityId>;

Document entitiesCalled(std::string_view letters) {
    Document document;
    for (const char letter : letters) {
        document.entities[std::string(1, letter)] = {};
    }
    return document;
}

std::string listed(const EditedLevel& open, const EntityId& parent = {}) {
    return fmt::format("{}", fmt::join(childrenInOrder(open.level, parent), ""));
}

/// How many records the move changes.
std::ptrdiff_t place(EditedLevel& open, const Ids& ids, const OutlinePlace& where) {
    const auto before = open.level.document().entities;
    open.edit([&](Transaction& edit) { placeEntities(edit, ids, where); });
    return std::ranges::count_if(
        before, [&](const auto& entry) { return open.recordOf(entry.first) != entry.second; });
}

class OutlineTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void namesSortAsPeopleCount() {
        const EditedLevel open(withEntities(R"({"id": "d", "name": "crate 10"},
            {"id": "c", "name": "Crate 2"}, {"id": "b", "name": "Crate"}, {"id": "e", "name": "Door"},
            {"id": "a", "name": "Zone", "order": -1})"));
        COMPARE_TEXT(listed(open), "abcde");
    }

    void aMoveNumbersOnlyTheShorterSideOfATie() {
        EditedLevel open(entitiesCalled("abcdefgh"));
        QCOMPARE(place(open, {"d"}, {{}, "a"}), 1);
        QCOMPARE(place(open, {"a"}, {}), 1);
        QCOMPARE(place(open, {"g"}, {{}, "c"}), 2);
        COMPARE_TEXT(listed(open), "dbgcefha");
        QCOMPARE(place(open, {"h"}, {{}, "g"}), 1);
        QCOMPARE(place(open, {"e"}, {{}, "f"}), 0);
        COMPARE_TEXT(listed(open), "dbhgcefa");
        QCOMPARE(open.workspace.stepCount(), 4U);
    }

    void anyRunOfMovesGivesTheOrderThatWasAskedFor() {
        Document document = entitiesCalled("abcdefghijkl");
        document.entities["l"].order = 1e300;
        EditedLevel open(document);
        std::string expected = "abcdefghijkl";
        Random random(7);
        for (int move = 0; move < 400; ++move) {
            const std::size_t from = random.next() % expected.size();
            const std::string id = expected.substr(from, 1);
            expected.erase(from, 1);
            // The first moves all go into one gap, and use it up.
            const std::size_t to = move < 60 ? 1 : random.next() % (expected.size() + 1);
            place(open, {id}, {{}, expected.substr(to, 1)});
            expected.insert(to, id);
            COMPARE_TEXT(listed(open), expected);
        }
    }

    void stepsMoveABlockUpDownInAndOut() {
        EditedLevel open(entitiesCalled("abcd"));
        const auto step = [&](OutlineStep direction) {
            bool hasMoved = false;
            open.edit([&](Transaction& edit) {
                hasMoved = stepEntities(edit, Ids{"b", "c"}, direction);
            });
            return hasMoved;
        };
        QVERIFY(step(OutlineStep::Down) && !step(OutlineStep::Down) && !step(OutlineStep::Out));
        COMPARE_TEXT(listed(open), "adbc");
        QVERIFY(step(OutlineStep::Up) && step(OutlineStep::In) && !step(OutlineStep::Up));
        COMPARE_TEXT(listed(open) + "/" + listed(open, "a"), "ad/bc");
        QVERIFY(step(OutlineStep::Out));
        COMPARE_TEXT(listed(open), "abcd");
    }

    void aGroupTakesThePlaceOfWhatItHolds() {
        EditedLevel open(withEntities(R"({"id": "a", "order": 1}, {"id": "b", "order": 2},
                                         {"id": "c", "order": 3})"));
        EntityId group;
        open.edit([&](Transaction& edit) { group = groupEntities(edit, Ids{"b"}); });
        QCOMPARE(childrenInOrder(open.level, {}), (Ids{"a", group, "c"}));
    }

    void orderAndFlagsNeverChangePlay() {
        EditedLevel open(withEntities(R"({"id": "a", "prefab": "builtin:crate"},
                                         {"id": "b", "prefab": "builtin:player"})"));
        const auto hash = [&] {
            return compile(open.level.document(), open.level.resolved(), open.level.prefabs())
                .level->start.hash();
        };
        const std::uint64_t before = hash();
        QCOMPARE(place(open, {"a"}, {}), 1);
        open.edit([](Transaction& edit) { setFlag(edit, Ids{"b"}, &EntityRecord::hidden, true); });
        QCOMPARE(hash(), before);
    }
};

class OverridesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void additionsRemovalsAndOrphansAreToldApart() {
        EditedLevel open(withEntities(R"({"id": "a", "prefab": "builtin:crate",
            "overrides": {"lid": {"Model": {}}},
            "components": {"Health": {}, "Gravity": null, "Walker": null, "Collidable": {"size": [2, 2]}}})"));
        const auto found = [&] {
            return departuresOf(open.level, *open.level.resolved().find("a"));
        };
        QVERIFY(found() ==
                (Departures{{"Health"}, {"Gravity"}, {{"a", "", "Walker"}, {"a", "lid"}}}));
        open.edit([&](Transaction& edit) {
            for (const Orphan& orphan : found().orphans) {
                dropOrphan(edit, orphan);
            }
        });
        QVERIFY(found() == (Departures{{"Health"}, {"Gravity"}}));
    }

    void revertingAComponentKeepsTheInstancesPlace() {
        EditedLevel open(withEntities(R"({"id": "a", "prefab": "builtin:crate",
            "components": {"Transform": {"position": [4, 2, 0], "scale": [2, 2, 2]}}})"));
        QVERIFY(hasOverrides(open.level, *open.level.resolved().find("a")));
        open.edit([](Transaction& edit) { revertComponent(edit, Ids{"a"}, "Transform"); });
        QCOMPARE(open.recordOf("a").components,
                 record(R"({"Transform": {"position": [4, 2, 0]}})"));
        QVERIFY(!hasOverrides(open.level, *open.level.resolved().find("a")));
    }

    void aResetOverridesWhatThePrefabSets() {
        EditedLevel open(withEntities(R"({"id": "a", "prefab": "builtin:crate", "components":
            {"Model": {"visible": false}}}, {"id": "b", "components": {"Model": {"asset": "x.glb"}}})"));
        open.edit([&](Transaction& edit) {
            resetComponent(edit, Ids{"a", "b"}, *open.level.registry().find("Model"));
        });
        QCOMPARE(open.recordOf("a").components, record(R"({"Model": {"asset": ""}})"));
        QCOMPARE(open.recordOf("b").components, record(R"({"Model": {}})"));
    }

    void aPastedComponentKeepsOnlyTheLinksThatTheLevelHas() {
        const EditedLevel source(withEntities(R"({"id": "a", "components": {
            "Signal": {"targets": ["door", "gate"], "once": true}, "Future": {"x": 1}}})"));
        EditedLevel open(withEntities(
            R"({"id": "door"}, {"id": "b", "components": {"Signal": {"invert": true}}})"));
        for (const char* name : {"Signal", "Future"}) {
            const auto clip =
                readComponentClip(writeComponentClip(*source.level.resolved().find("a"), name));
            QVERIFY(clip);
            open.edit([&](Transaction& edit) { pasteComponent(edit, Ids{"b"}, *clip); });
        }
        QCOMPARE(open.recordOf("b").components, record(R"({"Future": {"x": 1},
            "Signal": {"targets": ["door", ""], "once": true, "invert": false}})"));
        QVERIFY(!readComponentClip("Gravity") && !readComponentClip(source.bytes()));
    }

    void aLivePlaceIsRelativeToTheParent() {
        EditedLevel open(withEntities(R"(
            {"id": "room", "components": {"Transform": {"position": [10, 0, 0], "scale": [2, 2, 1]}}},
            {"id": "box", "parent": "room", "prefab": "builtin:crate"})"));
        const auto level =
            compile(open.level.document(), open.level.resolved(), open.level.prefabs()).level;
        World world = level->start;
        const Entity box = level->find("box")->entity;
        world.get<Transform>(box)->position = {16_fx, -4_fx};
        const auto live = [&] {
            return liveValues(*level, world, *open.level.resolved().find("box"), "Transform");
        };
        QCOMPARE(live().value(),
                 record(R"({"position": [3, -2, 0], "rotation": [0, 0, 0], "scale": [1, 1, 1]})"));
        world.destroy(box);
        QVERIFY(!live() && isInGame(*level, world, "room"));
    }
};

const Registered<OutlineTest> outline;
const Registered<OverridesTest> overrides;

} // namespace
} // namespace gantry::test

#include "outline_test.moc"
