#include "editor/model/clip_edits.h"
#include "editor/model/prefab_edits.h"
#include "shared/components/transform.h"
#include "tests/support/edited_level.h"
#include "tests/support/printing.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

namespace gantry::test {
namespace {

using Ids = std::vector<EntityId>;

/// A switch whose child is a door. It also opens a gate outside, and a plate opens its door.
Document room() {
    return withEntities(R"(
        {"id": "all", "components": {"Transform": {"position": [100, 0, 0]}}},
        {"id": "lever", "name": "Lever", "parent": "all", "prefab": "builtin:switch", "components": {
            "Signal": {"targets": ["door", "gate"]}, "Transform": {"position": [4, 2, -1]}}},
        {"id": "door", "parent": "lever", "prefab": "builtin:door", "components": {"Transform": {"position": [3, 0, 0]}}},
        {"id": "gate", "prefab": "builtin:door"},
        {"id": "plate", "components": {"Signal": {"targets": ["door"]}}})");
}

Value targetsOf(const EditedLevel& open, const EntityId& id) {
    return *open.componentsOf(id).findRecord("Signal")->find("targets");
}

Vec3 placeOf(const EditedLevel& open, const EntityId& id) {
    return open.level.stage().world().get<Transform>(open.level.stage().find(id))->position;
}

class ReuseTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aPasteLinksToItsOwnCopiesAndToWhatTheLevelHas() {
        EditedLevel source(room());
        const Document clip = levelFrom(writeDocument(clipOf(source.level, Ids{"lever", "door"})));
        EditedLevel other;
        for (EditedLevel* open : {&source, &other}) {
            Ids tops;
            open->edit([&](Transaction& edit) { tops = paste(edit, clip, {10.2, 7.4}); });
            QCOMPARE(tops.size(), 1U);
            const EntityId door = *open->level.resolved().childrenOf(tops[0]).begin();
            QCOMPARE(targetsOf(*open, tops[0]),
                     Value(ValueList{door, open == &source ? "gate" : ""}));
            QVERIFY(placeOf(*open, door) == (Vec3{13_fx, 7_fx, -1_fx}));
        }
    }

    void pastedEntitiesKeepTheirOrderOfPlay() {
        Document clip;
        for (const char* name : {"a", "b", "c", "d", "e", "f", "g", "h"}) {
            clip.entities[name].name = name;
        }
        EditedLevel open;
        open.edit([&](Transaction& edit) { paste(edit, clip, {}); });
        std::string names;
        for (const auto& [id, record] : open.level.document().entities) {
            names += record.name;
        }
        QCOMPARE(names, "abcdefgh");
    }

    void anInstanceTakesTheFamilysPlaceWithEveryLink() {
        const Scratch project;
        EditedLevel open(room(), project.path());
        const std::string before = open.bytes();
        project.write("lock.prefab.json", writeDocument(prefabOf(open.level, "lever")));
        open.edit([](Transaction& edit) { replaceByInstance(edit, "lever", "lock.prefab.json"); });
        QCOMPARE(open.level.document().entities.size(), 4U);
        QCOMPARE(targetsOf(open, "lever"), json(R"(["lever/door", "gate"])"));
        QCOMPARE(targetsOf(open, "plate"), json(R"(["lever/door"])"));
        QVERIFY(placeOf(open, "lever/door") == (Vec3{107_fx, 2_fx, -1_fx}));
        QCOMPARE(open.recordOf("lever").overrides, Record());

        open.edit([](Transaction& edit) { edit.entity("next").prefab = "lock.prefab.json"; });
        QCOMPARE(targetsOf(open, "next"), json(R"(["next/door", ""])"));
        QVERIFY(placeOf(open, "next/door") == (Vec3{3_fx, 0_fx, -1_fx}));
        open.workspace.goTo(0);
        COMPARE_TEXT(open.bytes(), before);
    }

    void unpackingKeepsEveryValueAndLinkAndSparesAMissingPrefab() {
        EditedLevel open(withEntities(R"({"id": "m", "prefab": "builtin:mothership",
            "overrides": {"fan": {"Weapon": {"shots": 2}}}}, {"id": "x", "prefab": "gone.prefab.json"})"));
        const Record ship = open.componentsOf("m");
        const Record gun = open.componentsOf("m/fan");
        open.edit([](Transaction& edit) { unpackInstances(edit, Ids{"m", "x"}); });
        QCOMPARE(open.recordOf("m").components, ship);
        QCOMPARE(open.recordOf("m/fan").components, gun);
        QVERIFY(open.recordOf("m").prefab.empty() &&
                !open.level.resolved().find("m/fan")->isPartOfInstance());
        COMPARE_TEXT(open.recordOf("x").prefab, "gone.prefab.json");
    }
};

const Registered<ReuseTest> registered;

} // namespace
} // namespace gantry::test

#include "reuse_test.moc"
