#include "editor/model/apply_edits.h"
#include "editor/model/component_edits.h"
#include "editor/model/entity_edits.h"
#include "editor/model/prefab_edits.h"
#include "editor/model/shared_edits.h"
#include "shared/components/builtin.h"
#include "shared/format/document_file.h"
#include "tests/support/documents.h"
#include "tests/support/printing.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

namespace gantry::test {
namespace {

using Ids = std::vector<EntityId>;

const std::string gate = "prefabs/gate.prefab.json";
const std::string room = "prefabs/room.prefab.json";
const std::string quickGate = "prefabs/quick.prefab.json";

/// A project with a gate, a room that nests it, a variant of it, and two levels that use them.
struct Game {
    Game() {
        const auto write = [&](const std::string& name, const std::string& entities) {
            folder.write(name, writeDocument(withEntities(entities, kindOfFile(name))));
        };
        folder.write("gantry.json", R"({"format": "gantry-project", "version": 1,
            "levels": ["one.level.json", "two.level.json"]})");
        write(gate, R"({"id": "root", "components": {"Signal": {}, "Gravity": {"maxFallSpeed": 1}}},
            {"id": "door", "parent": "root", "components": {"Door": {"time": 10}, "Facing": {}}})");
        write(room, R"({"id": "root"},
            {"id": "in", "parent": "root", "prefab": "prefabs/gate.prefab.json"})");
        write(quickGate, R"({"id": "root", "prefab": "prefabs/gate.prefab.json",
            "overrides": {"door": {"Door": {"time": 2}}}})");
        write("one.level.json", R"({"id": "a", "prefab": "prefabs/gate.prefab.json"},
            {"id": "b", "prefab": "prefabs/gate.prefab.json"},
            {"id": "r", "prefab": "prefabs/room.prefab.json"},
            {"id": "q", "prefab": "prefabs/quick.prefab.json"},
            {"id": "rock", "components": {"Gravity": {"maxFallSpeed": 7}}})");
        write("two.level.json", R"({"id": "c", "prefab": "prefabs/gate.prefab.json"})");
        project.emplace(must(openProject(folder.path())), 1, sourcePaths().builtinRoot());
        project->workspace().onRefusal = [this](const Problem& problem) {
            refusal = problem.message;
        };
        project->setShown(file("one.level.json"));
    }

    OpenFile& file(const std::string& name) { return *must(project->load(folder / name)); }
    OpenLevel& level(const std::string& name = "one.level.json") { return *file(name).level; }

    template <class Edit>
    bool edit(Edit change, const std::string& name = "one.level.json") {
        Transaction transaction(level(name), "Edit");
        change(transaction);
        return transaction.commit();
    }
    void set(const EntityId& id, const char* component, const char* field, const Value& value,
             const std::string& name = "one.level.json") {
        edit(
            [&](Transaction& change) { enterField(change, *project, id, component, field, value); },
            name);
    }
    Value get(const EntityId& id, const char* component, const char* field,
              const std::string& name = "one.level.json") {
        const ComponentType& type = *builtinRegistry()->find(component);
        return fieldValue(level(name).resolved().entities().at(id), type,
                          *findField(type.fields, field));
    }
    double fall(const EntityId& id, const std::string& name = "one.level.json") {
        return get(id, "Gravity", "maxFallSpeed", name).number().value();
    }
    double time(const EntityId& id) { return get(id, "Door", "time").number().value(); }

    std::string bytes() {
        std::string all;
        for (const std::string& name : names) {
            all += writeDocument(level(name).document());
        }
        return all;
    }

    const std::vector<std::string> names{"one.level.json", "two.level.json", gate, room, quickGate};
    const Scratch folder;
    std::optional<OpenProject> project;
    std::string refusal;
};

const ComponentType& gravity() {
    return *builtinRegistry()->find("Gravity");
}

class SharingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void anOverrideStaysWhileThePrefabPassesThroughItsValue() {
        Game game;
        game.set("a", "Gravity", "maxFallSpeed", 5);
        for (const double value : {5, 2}) {
            game.set("root", "Gravity", "maxFallSpeed", value, gate);
            QCOMPARE(game.fall("a"), 5.0);
            for (const char* follower : {"b", "r/in", "q"}) {
                QCOMPARE(game.fall(follower), value);
            }
            QCOMPARE(game.fall("c", "two.level.json"), value);
        }
        QVERIFY(game.file(gate).isModified() && !game.file("two.level.json").isModified());
    }

    void aVariantKeepsItsOwnChanges() {
        Game game;
        game.set("door", "Door", "time", 40, gate);
        QCOMPARE(game.time("a/door"), 40.0);
        QCOMPARE(game.time("q/door"), 2.0);
    }

    void applyingAFieldIsOneStepThatChangesBothFiles() {
        Game game;
        game.set("a/door", "Door", "time", 33);
        const std::string before = game.bytes();
        game.edit([&](Transaction& edit) {
            must(applyField(edit, *game.project, "a/door", "Door", "time"));
        });
        QCOMPARE(game.time("b/door"), 33.0);
        QCOMPARE(game.level().document().entities.at("a").overrides, Record());
        game.project->workspace().undo();
        COMPARE_TEXT(game.bytes(), before);
        QCOMPARE(game.time("b/door"), 10.0);
    }

    void applyingGoesToTheInstancesOwnPrefabAndNoDeeper() {
        Game game;
        game.set("r/in/door", "Door", "time", 50);
        game.set("q/door", "Door", "time", 60);
        game.edit([&](Transaction& edit) {
            must(applyInstance(edit, *game.project, "r"));
            must(applyInstance(edit, *game.project, "q"));
        });
        QCOMPARE(game.time("r/in/door"), 50.0);
        QCOMPARE(game.time("q/door"), 60.0);
        QCOMPARE(game.time("a/door"), 10.0);
        QVERIFY(game.file(room).isModified() && game.file(quickGate).isModified());
        QVERIFY(!game.file(gate).isModified());
    }

    void applyingAllTakesAddedAndRemovedComponentsButNotThePlaceOrLinksOut() {
        Game game;
        game.edit([](Transaction& edit) {
            addComponent(edit, Ids{"a"}, *builtinRegistry()->find("Pickupable"));
            removeComponent(edit, Ids{"a/door"}, "Facing");
        });
        game.set("a", "Transform", "position", json("[4, 5, 0]"));
        game.set("a", "Signal", "targets", json(R"(["rock"])"));
        game.edit([&](Transaction& edit) { must(applyInstance(edit, *game.project, "a")); });
        QVERIFY(game.level().resolved().find("b")->components.contains("Pickupable"));
        QVERIFY(!game.level().resolved().find("b/door")->components.contains("Facing"));
        QCOMPARE(
            game.level().document().entities.at("a").components,
            record(R"({"Signal": {"targets": ["rock"]}, "Transform": {"position": [4, 5, 0]}})"));
    }

    void anAppliedLinkLeadsToEachInstancesOwnPart() {
        Game game;
        game.set("a", "Signal", "targets", json(R"(["a/door"])"));
        game.edit([&](Transaction& edit) {
            must(applyField(edit, *game.project, "a", "Signal", "targets"));
        });
        QCOMPARE(game.get("b", "Signal", "targets"), json(R"(["b/door"])"));
    }

    void aCycleIsRefusedAndLeavesNoTrace() {
        Game game;
        const std::string before = game.bytes();
        for (const std::string& inner : {gate, room, quickGate}) {
            game.refusal.clear();
            QVERIFY(
                !game.edit([&](Transaction& edit) { createEntity(edit, "In", inner, {}); }, gate));
            QVERIFY(game.refusal.find("cannot contain itself") != std::string::npos);
        }
        COMPARE_TEXT(game.bytes(), before);
        QCOMPARE(game.project->workspace().stepCount(), 0U);
    }

    void aPrefabThatIsReloadedWithAnotherRootCanStillBeEdited() {
        Game game;
        OpenFile& file = game.file(gate);
        game.folder.write(
            gate, writeDocument(withEntities(R"({"id": "top", "components": {"Gravity": {}}})",
                                             DocumentKind::Prefab)));
        must(game.project->revert(file, "Reload"));
        game.set("top", "Gravity", "maxFallSpeed", 4, gate);
        QCOMPARE(game.fall("a"), 4.0);
        game.project->workspace().goTo(0);
        game.set("root", "Gravity", "maxFallSpeed", 6, gate);
        QCOMPARE(game.fall("a"), 6.0);
        COMPARE_TEXT(game.refusal, "");
    }

    void anOverrideOfADeletedPartIsKeptAndFlagged() {
        Game game;
        game.set("a/door", "Door", "time", 33);
        game.edit([](Transaction& edit) { deleteEntities(edit, Ids{"door"}); }, gate);
        QVERIFY(game.level().document().entities.at("a").overrides.contains("door"));
        QCOMPARE(std::ranges::count(game.level().resolved().problems(), "a", &Problem::entity), 1);
        game.project->workspace().undo();
        QCOMPARE(game.time("a/door"), 33.0);
        QVERIFY(game.level().resolved().problems().empty());
    }

    void aSharedComponentChangesForAllUntilOneIsMadeUnique() {
        Game game;
        const std::string heavy = "components/Heavy.component.json";
        game.edit([&](Transaction& edit) {
            must(shareComponent(edit, *game.project, Ids{"rock"}, gravity(), "Heavy"));
        });
        QVERIFY(sharedComponents(*game.project, "Gravity") == std::vector{heavy});
        game.edit(
            [&](Transaction& edit) { useSharedComponent(edit, Ids{"root"}, gravity(), heavy); },
            gate);
        QCOMPARE(game.fall("b"), 7.0);
        game.set("rock", "Gravity", "maxFallSpeed", 9);
        QCOMPARE(game.fall("c", "two.level.json"), 9.0);

        game.edit(
            [](Transaction& edit) { makeComponentUnique(edit, Ids{"rock", "a"}, gravity()); });
        game.set("b", "Gravity", "maxFallSpeed", 11);
        QCOMPARE(game.fall("r/in"), 11.0);
        QCOMPARE(game.fall("rock"), 9.0);
        QCOMPARE(game.fall("a"), 9.0);
    }

    void randomEditsOfEveryFileResolveAsAfreshAndUndoExactly() {
        Game game;
        Random random(5);
        const std::string first = game.bytes();
        for (int step = 0; step < 400; ++step) {
            const std::string& name = game.names[random.next() % game.names.size()];
            const auto& entities = game.level(name).resolved().entities();
            const std::string& prefab = game.names[2 + random.next() % 3];
            const EntityId id =
                entities.empty()
                    ? "none"
                    : std::next(entities.begin(), random.between(1, int(entities.size())) - 1)
                          ->first;
            const int choice = entities.empty() ? 0 : random.between(entities.size() > 12, 7);
            game.edit(
                [&](Transaction& edit) {
                    switch (choice) {
                    case 0:
                        return void(createEntity(edit, "New", prefab, {}));
                    case 1:
                        return deleteEntities(edit, Ids{id});
                    case 2:
                        return addComponent(edit, Ids{id}, gravity());
                    case 3:
                        return removeComponent(edit, Ids{id}, "Gravity");
                    case 4:
                        return void(applyInstance(edit, *game.project, id));
                    case 5:
                        return revertInstance(edit, id);
                    default:
                        enterField(edit, *game.project, id, "Gravity", "maxFallSpeed", step);
                    }
                },
                name);
            for (const std::string& other : game.names) {
                Prefabs fresh(builtinRegistry(), [&](const std::string& reference) {
                    return game.project->read(reference);
                });
                QVERIFY(game.level(other).resolved().entities() ==
                        ResolvedLevel(game.level(other).document(), fresh).entities());
            }
        }
        Workspace& workspace = game.project->workspace();
        const std::string last = game.bytes();
        const std::size_t steps = workspace.stepsDone();
        QVERIFY(steps > 100);
        workspace.goTo(0);
        COMPARE_TEXT(game.bytes(), first);
        QVERIFY(!game.project->isModified());
        workspace.goTo(steps);
        COMPARE_TEXT(game.bytes(), last);
    }
};

const Registered<SharingTest> registered;

} // namespace
} // namespace gantry::test

#include "sharing_test.moc"
