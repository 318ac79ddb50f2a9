#include "editor/model/component_edits.h"
#include "editor/model/entity_edits.h"
#include "editor/model/flag_edits.h"
#include "editor/model/hierarchy_edits.h"
#include "editor/model/link_edits.h"
#include "editor/model/outline_order.h"
#include "editor/model/prefab_edits.h"
#include "tests/editor/merge/branches.h"
#include "tests/support/printing.h"
#include "tests/support/suite.h"

namespace gantry::test {
namespace {

Document station() {
    return levelFrom(R"({"format": "gantry-level", "version": 1, "name": "Station",
      "layers": [
        {"id": "wall", "name": "Wall", "kind": "art", "tilesets": ["a"],
         "tileBlocks": [{"origin": [0, 0], "rows": ["1 2 3"]}]},
        {"id": "ground", "name": "Ground", "blocks": [{"origin": [0, 0], "rows": ["------"]}]},
        {"id": "top", "name": "Top"}],
      "entities": [
        {"id": "room", "name": "Room", "components": {"Transform": {"position": [10, 0, 0]}}},
        {"id": "yard", "name": "Yard", "components": {"Transform": {"position": [20, 0, 0]}}},
        {"id": "door", "name": "Door", "parent": "room", "prefab": "builtin:door"},
        {"id": "lamp", "name": "Lamp", "parent": "room", "components": {"Light": {}}},
        {"id": "box", "name": "Crate", "components": {"Gravity": {"acceleration": 10},
                                                      "Transform": {"position": [1, 1, 0]}}},
        {"id": "boss", "name": "Boss", "prefab": "builtin:mothership"},
        {"id": "eye", "name": "Eye", "components": {"Camera": {"target": "box"}}},
        {"id": "lever", "name": "Lever", "prefab": "builtin:switch",
         "components": {"Signal": {"targets": ["door"]}}}]})");
}

Edit setting(const EntityId& id, const char* component, const char* field, const Value& value) {
    return [=](Transaction& edit) { setField(edit, id, component, field, value); };
}

Edit deleting(const EntityId& id) {
    return [=](Transaction& edit) { deleteEntities(edit, {&id, 1}); };
}

Edit putting(const EntityId& id, const EntityId& parent) {
    return [=](Transaction& edit) { reparentEntities(edit, {&id, 1}, parent); };
}

Edit painting(GridPoint from, GridPoint to, Cell cell) {
    return [=](Transaction& edit) { paintRectangle(edit, "ground", from, to, cell); };
}

Edit movingLayer(const LayerId& id, std::size_t place) {
    return [=](Transaction& edit) { moveLayer(edit, id, place); };
}

void unpackBoss(Transaction& edit) {
    unpackInstances(edit, std::vector<EntityId>{"boss"});
}

void turnBossPart(Transaction& edit) {
    setField(edit, *edit.level().resolved().childrenOf("boss").begin(), "Transform", "rotation",
             json("[0, 0, 9]"));
}

void addToRoom(Transaction& edit) {
    edit.entity("new") = {.name = "Barrel", .parent = "room"};
}

std::string messagesFor(const Document& document) {
    return messagesOf(conflictProblems(document, *builtinPrefabs().registry()));
}

Document fileOf(DocumentKind kind, const std::string& settings) {
    return {.kind = kind, .settings = record(settings)};
}

class ConflictsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void eachSideCanBeChosenWhole_data() {
        QTest::addColumn<Edit>("mine");
        QTest::addColumn<Edit>("theirs");
        QTest::addColumn<QString>("message");
        const auto row = [](const char* name, const Edit& mine, const Edit& theirs,
                            const char* message) {
            QTest::newRow(name) << mine << theirs << QString(message);
        };
        const Edit heavy = setting("box", "Gravity", "acceleration", 20);
        row("a field", heavy, setting("box", "Gravity", "acceleration", 30),
            "Crate (box), Gravity.acceleration. You both changed it. Mine: 20 cells/s². "
            "Theirs: 30 cells/s².");
        row(
            "a field and its component", heavy,
            [](Transaction& edit) {
                removeComponent(edit, std::vector<EntityId>{"box"}, "Gravity");
            },
            "Gravity. You both changed it. Mine: Kept, with acceleration 20. Theirs: Removed.");
        row("a link", setting("eye", "Camera", "target", "room"),
            setting("eye", "Camera", "target", "yard"), "Mine: Room. Theirs: Yard.");
        row(
            "an unknown key", [](Transaction& edit) { edit.entity("box").unknown.set("note", 1); },
            [](Transaction& edit) { edit.entity("box").unknown.set("note", {}); },
            "note. You both changed it. Mine: 1. Theirs: null.");
        row(
            "the level's name", [](Transaction& edit) { renameLevel(edit, "A"); },
            [](Transaction& edit) { renameLevel(edit, "B"); }, "Level settings, name.");
        row("an edit and a deletion", heavy, deleting("box"),
            "They deleted it, and you changed it.");
        row("an edit in a deleted family", setting("lamp", "Light", "range", 3), deleting("room"),
            "Room (room). They deleted it, and you worked on Lamp");
        row("a new child", addToRoom, deleting("room"), "you worked on Barrel");
        row("a child that moved in", putting("box", "room"), deleting("room"),
            "you worked on Crate");
        row("a link that was changed", setting("eye", "Camera", "target", "yard"), deleting("yard"),
            "Yard (yard). They deleted it, and you worked on Eye");
        row(
            "a link that was added", [](Transaction& edit) { toggleLink(edit, "lever", "yard"); },
            deleting("yard"), "you worked on Lever");
        row("two parents", putting("box", "room"), putting("box", "yard"),
            "Mine: Crate in Room, position -9, 1, 0. Theirs: Crate in Yard, position -19, 1, 0.");
        row("a parent and a position", putting("box", "room"),
            setting("box", "Transform", "position", json("[5, 5, 0]")),
            "Theirs: Crate at the top level, position 5, 5, 0.");
        row("a loop", putting("room", "yard"), putting("yard", "room"), "put it inside itself");
        row("unpacking", turnBossPart, unpackBoss,
            "They unpacked it, and you worked on its parts.");
        row("terrain", painting({1, 0}, {3, 1}, Cell::Solid),
            painting({1, 0}, {3, 1}, Cell::Hazard),
            "Layer Ground, 6 cells from (1, 0) to (3, 1). You both painted here. Mine: Solid. "
            "Theirs: Hazard.");
        row("art", stamping("wall", {1, 0}, "a", 7), stamping("wall", {1, 0}, "a", 8),
            "cell (1, 0). You both painted here. Mine: Tile 7 of a. Theirs: Tile 8 of a.");
        row(
            "a deleted layer", painting({0, 3}, {0, 3}, Cell::Solid),
            [](Transaction& edit) { removeLayer(edit, "ground"); },
            "Layer Ground. They deleted it, and you changed it.");
        row(
            "a layer's depth", [](Transaction& edit) { setLayerDepth(edit, "wall", -1); },
            [](Transaction& edit) { setLayerDepth(edit, "wall", -2); }, "Layer Wall, depth.");
        row("the order of layers", movingLayer("wall", 1), movingLayer("wall", 2),
            "Mine: Ground, Wall, Top. Theirs: Ground, Top, Wall.");
    }

    void eachSideCanBeChosenWhole() {
        QFETCH(const Edit, mine);
        QFETCH(const Edit, theirs);
        QFETCH(const QString, message);
        // Each also does something that has no part in the conflict, and must outlast any choice.
        const Edit ourExtra = [](Transaction& edit) { edit.entity("ours").name = "Ours"; };
        const Edit theirExtra = [](Transaction& edit) { edit.entity("eye").locked = true; };
        const Document base = station();
        const Document ours = edited(base, {mine, ourExtra});
        const Document others = edited(base, {theirs, theirExtra});
        const std::string withMine = meaningOf(edited(ours, {theirExtra}));
        const std::string withTheirs = meaningOf(edited(others, {ourExtra}));

        const Document result = merged(base, ours, others);
        QCOMPARE(conflictsOf(result).size(), 1U);
        const QString said = QString::fromStdString(messagesFor(result));
        QVERIFY2(said.contains(message), qPrintable(said));
        COMPARE_TEXT(meaningOf(allOf(result, MergeSide::Ours)), withMine);
        COMPARE_TEXT(meaningOf(allOf(result, MergeSide::Theirs)), withTheirs);

        const Document mirrored = merged(base, others, ours);
        COMPARE_TEXT(meaningOf(allOf(mirrored, MergeSide::Theirs)), withMine);
        COMPARE_TEXT(meaningOf(allOf(mirrored, MergeSide::Ours)), withTheirs);
    }

    void aRecordHoldsAllThreeValuesOnOneLine() {
        const Document result = both({setting("box", "Gravity", "acceleration", 20)},
                                     {setting("box", "Gravity", "acceleration", 30)});
        const std::string line = R"(    {"at": ["entities", "box", "components", "Gravity", )"
                                 R"("acceleration"], "base": 10, "kind": "changed", "ours": 20, )"
                                 R"("theirs": 30})";
        QVERIFY(writeDocument(result).find("\n" + line + "\n") != std::string::npos);
        QVERIFY(unknownKeys(result).empty());
    }

    void whatOnlyTheEditorMindsNeverConflicts() {
        const auto placing = [](const EntityId& id, const EntityId& before) {
            return [=](Transaction& edit) { placeEntities(edit, {&id, 1}, {"", before}); };
        };
        QVERIFY(!hasConflicts(both({placing("yard", "boss")}, {placing("yard", "lever")})));
        const Edit hiding = [](Transaction& edit) {
            setFlag(edit, std::vector<EntityId>{"yard"}, &EntityRecord::hidden, true);
            changeLayer(edit, "top", [](Layer& layer) { layer.locked = true; });
        };
        const Edits removals{deleting("yard"), [](Transaction& edit) { removeLayer(edit, "top"); }};
        COMPARE_TEXT(meaningOf(both({placing("yard", "boss"), hiding}, removals)),
                     meaningOf(edited(station(), removals)));
    }

    void aLinkThatADeletionCutGivesWayToANewOne() {
        const Edit follow = setting("eye", "Camera", "target", "yard");
        COMPARE_TEXT(meaningOf(both({deleting("box")}, {follow})),
                     meaningOf(edited(station(), {deleting("box"), follow})));
    }

    void cellsThatAreFarApartAreChosenApart() {
        const Document result = both(
            {painting({0, 0}, {50, 0}, Cell::Solid)},
            {painting({2, 0}, {2, 0}, Cell::Hazard), painting({45, 0}, {45, 1}, Cell::Ladder)});
        QCOMPARE(conflictsOf(result).size(), 2U);
        const std::size_t second = 1;
        const Document half = must(chosen(result, {&second, 1}, MergeSide::Theirs, registry()));
        QCOMPARE(conflictsOf(half).size(), 1U);
        QCOMPARE(half.cellsOf("ground").at({2, 0}), Cell::Solid);
        QCOMPARE(half.cellsOf("ground").at({45, 0}), Cell::Ladder);
        QCOMPARE(half.cellsOf("ground").at({45, 1}), Cell::Ladder);
    }

    void theSameNumberFromDifferentTilesetsConflicts() {
        const Document result =
            both({stamping("wall", {0, 0}, "b", 7)}, {stamping("wall", {0, 0}, "c", 7)});
        const Document theirs = allOf(result, MergeSide::Theirs);
        const Tile tile = theirs.tilesOf("wall").at({0, 0}).at(0);
        COMPARE_TEXT(theirs.findLayer("wall")->art.tilesets.at(tile.tileset - 1), "c");
    }

    void tilesFollowATilesetThatWasRenamed() {
        const Edit renaming = [](Transaction& edit) { edit.layers()[0].art.tilesets[0] = "z"; };
        const Edit more = stamping("wall", {1, 0}, "a", 9);
        COMPARE_TEXT(meaningOf(both({renaming}, {more})),
                     meaningOf(edited(station(), {more, renaming})));
    }

    void moreTilesetsThanALayerCanHaveAreRefused() {
        const auto many = [](const std::string& stem) {
            return edited(station(), {[=](Transaction& edit) {
                              for (int number = 0; number < 200; ++number) {
                                  edit.layers()[0].art.tilesets.push_back(stem +
                                                                          std::to_string(number));
                              }
                          }});
        };
        const auto result = mergeDocuments(station(), many("x"), many("y"), builtinPrefabs());
        QVERIFY(!result && result.error().message.find("255 tilesets") != std::string::npos);
    }

    void layersOfOneIdAndTwoKindsAreBothKept() {
        Document theirs = station();
        theirs.layers = {{.id = "wall"}};
        theirs.terrain["wall"].set({4, 4}, Cell::Solid);
        const Document result = merged({}, station(), theirs);
        QCOMPARE(result.tilesOf("wall").tileCount(), 3U);
        QCOMPARE(result.cellsOf("wall-terrain").at({4, 4}), Cell::Solid);
    }

    void aProjectsLevelsMergeAsAList() {
        const auto game = [](const char* levels, const char* start = "") {
            return fileOf(DocumentKind::Project,
                          std::string(R"({"levels": )") + levels + start + "}");
        };
        const Document base = game(R"(["a", "b", "c"])");
        const Document clean =
            merged(base, game(R"(["a", "x", "b", "c", "z"])", R"(, "start": {"lives": 5})"),
                   game(R"(["a", "c", "y"])", R"(, "start": {"score": 7})"));
        QCOMPARE(clean.settings, record(R"({"levels": ["a", "x", "c", "y", "z"],
                                            "start": {"lives": 5, "score": 7}})"));
        const Document clash =
            merged(base, game(R"(["b", "a", "c", "x"])"), game(R"(["b", "c", "a"])"));
        QCOMPARE(allOf(clash, MergeSide::Theirs).settings,
                 record(R"({"levels": ["b", "c", "x", "a"]})"));
    }

    void filesThatBothAddedKeepOneRootOrOneType() {
        const Document ours =
            withEntities(R"({"id": "a"}, {"id": "b", "parent": "a"})", DocumentKind::Prefab);
        const Document theirs = withEntities(R"({"id": "c"})", DocumentKind::Prefab);
        const Document prefab = merged({.kind = DocumentKind::Prefab}, ours, theirs);
        QVERIFY(prefab.entities == ours.entities);
        QVERIFY(allOf(prefab, MergeSide::Theirs).entities == theirs.entities);

        const Document light =
            fileOf(DocumentKind::Component, R"({"component": "Light", "values": {"range": 2}})");
        const Document fall = fileOf(DocumentKind::Component,
                                     R"({"component": "Gravity", "values": {"yVelocity": 1}})");
        const Document shared = merged({.kind = DocumentKind::Component}, light, fall);
        QCOMPARE(allOf(shared, MergeSide::Ours).settings, light.settings);
        QCOMPARE(allOf(shared, MergeSide::Theirs).settings, fall.settings);
    }

    void anOpenConflictLastsUntilASideSettlesIt() {
        const Document open = both({setting("box", "Gravity", "acceleration", 20)},
                                   {setting("box", "Gravity", "acceleration", 30)});
        const Edit elsewhere = painting({9, 9}, {9, 9}, Cell::Solid);
        QCOMPARE(conflictsOf(merged(station(), edited(station(), {elsewhere}), open)).size(), 1U);
        QCOMPARE(conflictsOf(merged(station(), open, open)).size(), 1U);
        COMPARE_TEXT(
            meaningOf(merged(open, edited(open, {elsewhere}), allOf(open, MergeSide::Theirs))),
            meaningOf(edited(allOf(open, MergeSide::Theirs), {elsewhere})));
    }

    void settlingOneConflictInTwoWaysIsAConflict() {
        const Edit removal = [](Transaction& edit) { removeLayer(edit, "ground"); };
        const Edit heavy = setting("box", "Gravity", "acceleration", 20);
        for (const Document& open : {both({heavy}, {setting("box", "Gravity", "acceleration", 30)}),
                                     both({heavy}, {deleting("box")}),
                                     both({painting({0, 3}, {0, 3}, Cell::Solid)}, {removal})}) {
            const Document kept = allOf(open, MergeSide::Ours);
            QCOMPARE(conflictsOf(merged(open, kept, allOf(open, MergeSide::Theirs))).size(), 1U);
            QVERIFY(!hasConflicts(merged(open, kept, kept)));
        }
    }

    void aChoiceThatWouldCloseALoopIsRefused() {
        const Document result = edited(both({putting("box", "room")}, {putting("box", "yard")}),
                                       {putting("yard", "box")});
        const auto settled = chosen(result, everyConflict(result), MergeSide::Theirs, registry());
        QVERIFY(!settled && settled.error().message.find("inside itself") != std::string::npos);
    }

    void aConflictOverWhatHasSinceGoneJustGoes() {
        const Document result = edited(both({setting("box", "Gravity", "acceleration", 20)},
                                            {setting("box", "Gravity", "acceleration", 30)}),
                                       {deleting("box")});
        COMPARE_TEXT(meaningOf(allOf(result, MergeSide::Theirs)),
                     meaningOf(edited(station(), {deleting("box")})));
    }

    void damagedRecordsAreReportedAndCanBeDropped() {
        Document level = station();
        level.settings.set("mergeConflicts", json(R"([7, {"kind": "changed"},
            {"kind": "newer", "at": ["settings", "name"], "theirs": "x"},
            {"kind": "painted", "at": ["cells", "ground"], "theirs": [[0, 0, 1000000000, "H"], 3]},
            {"kind": "moved", "at": ["entities", "nobody", "parent"], "theirs": 4}])"));
        QCOMPARE(conflictProblems(level, registry()).size(), 5U);
        QCOMPARE(merged(station(), level, station()).settings, level.settings);
        COMPARE_TEXT(meaningOf(allOf(level, MergeSide::Theirs)), meaningOf(station()));
    }

private:
    static const Registry& registry() { return *builtinPrefabs().registry(); }

    static Document both(const Edits& mine, const Edits& theirs) {
        return merged(station(), edited(station(), mine), edited(station(), theirs));
    }
};

const Registered<ConflictsTest> registered;

} // namespace
} // namespace gantry::test

#include "conflicts_test.moc"
