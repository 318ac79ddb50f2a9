#include "editor/model/component_edits.h"
#include "editor/model/entity_edits.h"
#include "shared/components/stand_in.h"
#include "shared/components/transform.h"
#include "tests/support/edited_level.h"
#include "tests/support/printing.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

namespace gantry::test {
namespace {

using Ids = std::vector<EntityId>;

/// A cart with a lamp on it, and a camera that watches the lamp.
constexpr const char* cartPrefab = R"({"format": "gantry-prefab", "version": 1, "entities": [
    {"id": "cart", "prefab": "builtin:crate"},
    {"id": "lamp", "parent": "cart", "prefab": "builtin:lamp"},
    {"id": "eye", "parent": "cart", "components": {"Camera": {"target": "lamp"}}}]})";

/// Makes one edit of any kind, as the editor would.
void editAtRandom(Transaction& edit, Random& random) {
    const OpenLevel& level = edit.level();
    const auto oneOf = [&](const auto& items) {
        return *std::next(items.begin(), random.between(0, static_cast<int>(items.size()) - 1));
    };
    const auto point = [&] { return GridPoint{random.between(-40, 40), random.between(-40, 40)}; };
    const int kind = random.between(0, 12);
    if (kind == 0 || level.resolved().entities().empty()) {
        createEntity(edit, "Thing",
                     oneOf(Ids{"", "builtin:player", "cart.prefab.json", "missing.prefab.json"}),
                     {point().x, point().y, 0});
        return;
    }
    if (kind == 1 || !level.activeLayer()) {
        addTerrainLayer(edit);
        return;
    }
    const Ids chosen{oneOf(level.resolved().entities()).first,
                     oneOf(level.resolved().entities()).first};
    const ComponentType& type = *level.registry().find(oneOf(level.registry().names()));
    const LayerId layer = oneOf(level.document().layers).id;
    const std::vector<std::function<void()>> edits{
        [&] { deleteEntities(edit, chosen); },
        [&] { duplicateEntities(edit, {chosen.data(), 1}); },
        [&] { renameEntity(edit, chosen[0], std::to_string(random.between(0, 9))); },
        [&] { addComponent(edit, chosen, type); },
        [&] { removeComponent(edit, chosen, type.name); },
        [&] { setField(edit, chosen[0], "Camera", "target", chosen[1]); },
        [&] { revertField(edit, chosen, "Transform", "position"); },
        [&] { moveEntities(edit, startMove(level, chosen), {point().x, 0.5}); },
        [&] {
            paintRectangle(edit, layer, point(), point(), static_cast<Cell>(random.between(0, 6)));
        },
        [&] {
            random.between(0, 1) == 0 ? removeLayer(edit, layer)
                                      : setLayerDepth(edit, layer, point().x);
        },
        [&] { renameLevel(edit, oneOf(Ids{"", "Bay"})); },
    };
    edits[kind - 2]();
}

bool derivedStateIsFresh(OpenLevel& level) {
    const ResolvedLevel resolved(level.document(), level.prefabs());
    const Stage fresh(level.document(), resolved, level.prefabs().registry());
    const Stage& kept = level.stage();
    return resolved.entities() == level.resolved().entities() &&
           fresh.world().entities().size() == kept.world().entities().size() &&
           std::ranges::all_of(resolved.entities(), [&](const auto& entry) {
               const auto look = [&](const Stage& stage) {
                   const Entity entity = stage.find(entry.first);
                   return std::tuple(stage.world().get<Transform>(entity)->position,
                                     stage.world().has<StandIn>(entity), stage.isHidden(entity),
                                     stage.hasName(entry.second.name));
               };
               return look(fresh) == look(kept);
           });
}

} // namespace

class EditingTest : public QObject {
    Q_OBJECT

    Scratch project_;

private Q_SLOTS:
    void initTestCase() { project_.write("cart.prefab.json", cartPrefab); }

    void randomEditsThenUndoAllGiveTheSameBytes() {
        for (std::uint64_t seed = 1; seed <= 12; ++seed) {
            Random random(seed);
            EditedLevel open(
                withEntities(
                    R"({"id": "a", "note": [1], "components": {"Odd": {"x": 1}}}, {"id": "b", "parent": "a"})"),
                project_.path());
            std::vector<std::string> states{open.bytes()};
            for (int step = 0; step < 60; ++step) {
                {
                    Transaction edit(open.level, "Edit");
                    for (int parts = random.between(1, 3); parts > 0; --parts) {
                        editAtRandom(edit, random);
                        if (random.between(0, 5) == 0) {
                            edit.restart();
                        }
                        edit.publish();
                    }
                    if (random.between(0, 4) > 0) {
                        edit.commit();
                    }
                }
                QVERIFY(derivedStateIsFresh(open.level));
                if (open.bytes() != states.back()) {
                    states.push_back(open.bytes());
                }
            }
            QVERIFY(states.size() > 20);
            for (std::size_t back = states.size() - 1; back-- > 0;) {
                open.workspace.undo();
                COMPARE_TEXT(open.bytes(), states[back]);
                QVERIFY(derivedStateIsFresh(open.level));
            }
            QVERIFY(!open.workspace.canUndo());
            while (open.workspace.canRedo()) {
                open.workspace.redo();
            }
            COMPARE_TEXT(open.bytes(), states.back());
        }
    }

    void undoingBackToTheSavedStateIsUnmodified() {
        EditedLevel open;
        const auto modified = [&] { return open.workspace.isModified(open.level.id()); };
        open.edit([](Transaction& edit) { renameLevel(edit, "One"); });
        open.workspace.markSaved(open.level.id());
        open.workspace.undo();
        QVERIFY(modified());
        open.workspace.redo();
        QVERIFY(!modified());
        open.workspace.undo();
        open.edit([](Transaction& edit) { renameLevel(edit, "Two"); });
        QVERIFY(modified());
        QVERIFY(!open.workspace.canRedo());
    }

    void undoWaitsForAnOpenTransaction() {
        EditedLevel open;
        open.edit([](Transaction& edit) { renameLevel(edit, "One"); });
        const Transaction drag(open.level, "Drag");
        open.workspace.undo();
        COMPARE_TEXT(open.level.document().name(), "One");
        QVERIFY_THROWS_EXCEPTION(std::logic_error, Transaction(open.level, "Second"));
    }

    void removingAPrefabsComponentIsAnOverrideThatAddingTakesAway() {
        EditedLevel open(withEntities(R"({"id": "c", "prefab": "builtin:crate"})"));
        open.edit([](Transaction& edit) { removeComponent(edit, Ids{"c"}, "Gravity"); });
        QCOMPARE(open.recordOf("c").components, record(R"({"Gravity": null})"));
        QVERIFY(!open.componentsOf("c").contains("Gravity"));
        open.edit([&](Transaction& edit) {
            addComponent(edit, Ids{"c"}, *open.level.registry().find("Gravity"));
        });
        QCOMPARE(open.recordOf("c").components, Record());
        QVERIFY(open.componentsOf("c").contains("Gravity"));
    }

    void addingAComponentThatIsThereKeepsItsValues() {
        EditedLevel open(
            withEntities(R"({"id": "c", "components": {"Gravity": {"acceleration": 5}}})"));
        open.edit([&](Transaction& edit) {
            addComponent(edit, Ids{"c"}, *open.level.registry().find("Gravity"));
        });
        QCOMPARE(open.recordOf("c").components, record(R"({"Gravity": {"acceleration": 5}})"));
        QVERIFY(!open.workspace.canUndo());
    }

    void aPrefabsChildIsOverriddenThroughItsInstance() {
        EditedLevel open(withEntities(R"({"id": "c", "prefab": "cart.prefab.json"})"),
                         project_.path());
        open.edit([](Transaction& edit) { setField(edit, "c/eye", "Camera", "height", 9); });
        QCOMPARE(open.recordOf("c").overrides, record(R"({"eye": {"Camera": {"height": 9}}})"));
        open.edit([](Transaction& edit) { revertField(edit, Ids{"c/eye"}, "Camera", "height"); });
        QCOMPARE(open.recordOf("c").overrides, Record());
    }

    void deletingALinkedEntityClearsTheLinkUntilUndo() {
        EditedLevel open(withEntities(
            R"({"id": "a"}, {"id": "b", "parent": "a"}, {"id": "eye", "components": {"Camera": {"target": "b"}}})"));
        open.level.select({"a", "eye"});
        open.edit([](Transaction& edit) { deleteEntities(edit, Ids{"a"}); });
        QCOMPARE(open.level.document().entities.size(), 1U);
        QCOMPARE(open.level.selection(), Ids{"eye"});
        QCOMPARE(open.recordOf("eye").components, record(R"({"Camera": {"target": ""}})"));
        open.workspace.undo();
        QCOMPARE(open.recordOf("eye").components, record(R"({"Camera": {"target": "b"}})"));
    }

    void duplicatesLinkToEachOtherAndGetNewNames() {
        EditedLevel open(
            withEntities(R"({"id": "cart", "name": "Cart 2", "prefab": "cart.prefab.json"},
            {"id": "eye", "parent": "cart/lamp", "components": {"Camera": {"target": "cart/lamp"}}})"),
            project_.path());
        Ids copies;
        open.edit([&](Transaction& edit) { copies = duplicateEntities(edit, Ids{"cart", "eye"}); });
        QCOMPARE(copies.size(), 1U);
        COMPARE_TEXT(open.recordOf(copies[0]).name, "Cart 3");
        const auto& children = open.level.resolved().childrenOf(copies[0] + "/lamp");
        QCOMPARE(children.size(), 1U);
        COMPARE_TEXT(open.componentsOf(*children.begin()).findRecord("Camera")->text("target"),
                     copies[0] + "/lamp");
    }

    void movingAChildGoesByWorldCellsAndAFamilyMovesOnce() {
        EditedLevel open(withEntities(
            R"({"id": "a", "components": {"Transform": {"scale": [2, 4, 1]}}}, {"id": "b", "parent": "a"})"));
        open.edit([&](Transaction& edit) {
            moveEntities(edit, startMove(open.level, Ids{"b"}), {1, 1});
        });
        open.edit([&](Transaction& edit) {
            moveEntities(edit, startMove(open.level, Ids{"a", "b"}), {3, 0});
        });
        QCOMPARE(open.recordOf("b").components,
                 record(R"({"Transform": {"position": [0.5, 0.25, 0]}})"));
        const Stage& stage = open.level.stage();
        QVERIFY(stage.world().get<Transform>(stage.find("b"))->position == (Vec3{4_fx, 1_fx, {}}));
    }
};

const Registered<EditingTest> registered;

} // namespace gantry::test

#include "editing_test.moc"
