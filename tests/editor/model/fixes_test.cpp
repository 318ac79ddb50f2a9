#include "editor/model/fixes.h"
#include "editor/model/hierarchy_edits.h"
#include "shared/core/rules.h"
#include "shared/format/document_file.h"
#include "shared/play/check.h"
#include "tests/support/documents.h"
#include "tests/support/printing.h"
#include "tests/support/quotes.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"
#include "tests/support/test_level.h"

#include <algorithm>

namespace gantry::test {
namespace {

/// Single quotes stand for double ones.
Document entities(const std::string& text, DocumentKind kind = DocumentKind::Level) {
    return withEntities(doubleQuoted(text), kind);
}

/// A project on disk, with one level open.
struct Patient {
    void addPrefab(const std::string& name, const std::string& text) const {
        folder.write(name + ".prefab.json", writeDocument(entities(text, DocumentKind::Prefab)));
    }

    void open(const Document& document) {
        level =
            must(project.load(folder.write("a.level.json", writeDocument(document))))->level.get();
    }

    Problems problems() const {
        Compiled compiled = compileAndCheck(level->document(), level->resolved(), level->prefabs(),
                                            project.paths());
        std::ranges::move(missingRoles(*compiled.level), std::back_inserter(compiled.problems));
        return compiled.problems;
    }

    Problems problems(const char* rule) const {
        Problems all = problems();
        std::erase_if(all, [&](const Problem& problem) { return problem.rule != rule; });
        return all;
    }

    /// Fixes the first that breaks `rule`, and gives the name of the step. Throws unless that mends
    /// them all, and one undo brings them back.
    std::string fix(const char* rule) {
        const Problems before = problems(rule);
        must(applyFixes({&before.at(0), 1}, *level, project));
        if (const Problems left = problems(rule); !left.empty()) {
            throw std::runtime_error("Not mended: " + messagesOf(left));
        }
        if (!project.workspace().undo() || problems(rule) != before) {
            throw std::runtime_error("One undo did not take the fix back.");
        }
        project.workspace().redo();
        return project.workspace().undoLabel();
    }

    const Record& components(const EntityId& id) const {
        return level->resolved().entities().at(id).components;
    }
    Value value(const EntityId& id, const char* component, const char* field) const {
        return *components(id).findRecord(component)->find(field);
    }
    EntityId named(const std::string& name) const {
        for (const auto& [id, record] : level->document().entities) {
            if (record.name == name) {
                return id;
            }
        }
        throw std::runtime_error("Nothing is named " + name);
    }
    Point place(const EntityId& id) const {
        const glm::dvec3 position = placementOf(*level, id).position;
        return {position.x, position.y};
    }

    Scratch folder;
    OpenProject project{Project{.root = folder.path()}, 1, sourcePaths().builtinRoot()};
    OpenLevel* level = nullptr;
};

class FixesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aPlayerAndAGoalArePlacedOnTheFloorAndNotOnTheRoof() {
        Patient patient;
        patient.open(TestLevel({"########", "#......#", "#......#", "########"}).document());
        COMPARE_TEXT(patient.fix(rules::noPlayer), "Place a Player");
        QCOMPARE(patient.place(patient.named("Player")), (Point{1.5, 1.75}));
        COMPARE_TEXT(patient.fix(rules::noGoal), "Place a Goal");
        QCOMPARE(patient.place(patient.named("Goal")), (Point{6.5, 2}));
        COMPARE_TEXT(messagesOf(patient.problems()), "");
    }

    void aStartInsideAWallIsMovedOut() {
        Patient patient;
        patient.open(TestLevel({".P.", "###", "###"}).at("P", 1.5, 1.75).document());
        COMPARE_TEXT(patient.fix(rules::insideWall), "Move it out");
        QCOMPARE(patient.place("P"), (Point{1.5, 2.75}));
    }

    void aCompanionComesWithWhatItNeedsInTurn() {
        Patient patient;
        patient.open(entities("{'id': 'a', 'components': {'Walker': {}}}"));
        const Problems problems = patient.problems(rules::missingCompanion);
        const auto gravity = std::ranges::find(problems, "Gravity", &Problem::suggestion);
        QVERIFY(gravity != problems.end());
        must(applyFixes({&*gravity, 1}, *patient.level, patient.project));
        QVERIFY(patient.components("a").contains("Collidable"));
        COMPARE_TEXT(messagesOf(patient.problems(rules::missingCompanion)), "");
    }

    void brokenAndIdleLinksGoAndGoodOnesStay() {
        Patient patient;
        patient.open(entities("{'id': 'door', 'prefab': 'builtin:door'}, {'id': 'rock'},"
                              "{'id': 'a', 'prefab': 'builtin:switch', 'components': "
                              "{'Signal': {'targets': ['gone', 'door', 'rock']}}}"));
        patient.fix(rules::brokenLink);
        patient.fix(rules::idleLink);
        QCOMPARE(patient.value("a", "Signal", "targets"), Value(ValueList{"door"}));
    }

    void theWrongLetterCaseIsMendedWhereItIsWritten() {
        Patient patient;
        patient.folder.write("art/crate.png", "");
        patient.addPrefab("box",
                          "{'id': 'r', 'components': {'Sprite': {'asset': 'Art/Crate.png'}}}");
        patient.open(entities("{'id': 'a', 'prefab': 'box.prefab.json'},"
                              "{'id': 'b', 'components': {'Sprite': {'asset': 'art/CRATE.png'}}}"));
        COMPARE_TEXT(patient.fix(rules::wrongCase), "Use art/crate.png");
        QCOMPARE(patient.value("a", "Sprite", "asset"), Value("art/crate.png"));
        QVERIFY(patient.level->document().entities.at("a").components.empty());
    }

    void aMisspeltFileGivesWayToItsNeighbour() {
        Patient patient;
        patient.open(entities("{'id': 'a', 'prefab': 'builtin:crtae'}"));
        COMPARE_TEXT(patient.fix(rules::missingFile), "Use builtin:crate");
        QVERIFY(patient.components("a").contains("Pickupable"));
    }

    void whatIsMissingIsDoneWithout_data() {
        QTest::addColumn<QString>("entity");
        QTest::addColumn<QString>("label");
        QTest::newRow("prefab") << "'prefab': 'gone.prefab.json'" << "Delete a";
        QTest::newRow("model") << "'prefab': 'builtin:crate', 'components': {'Model': {'asset': "
                                  "'gone.glb'}}"
                               << "Stop using it";
        QTest::newRow("shared") << "'components': {'Model': {'$shared': 'gone.component.json'}}"
                                << "Stop sharing Model";
    }

    void whatIsMissingIsDoneWithout() {
        QFETCH(QString, entity);
        QFETCH(QString, label);
        Patient patient;
        patient.open(entities("{'id': 'a', " + entity.toStdString() + "}"));
        COMPARE_TEXT(patient.fix(rules::missingFile), label.toStdString());
    }

    void missingMusicIsCleared() {
        Patient patient;
        patient.open({.settings = {{"music", "gone.ogg"}}});
        COMPARE_TEXT(patient.fix(rules::missingFile), "Clear the music");
    }

    void aLoopOfPrefabsIsCutInThePrefabThatClosesIt() {
        Patient patient;
        patient.addPrefab("egg",
                          "{'id': 'r'}, {'id': 'c', 'parent': 'r', 'prefab': 'hen.prefab.json'}");
        patient.addPrefab("hen",
                          "{'id': 'r'}, {'id': 'c', 'parent': 'r', 'prefab': 'egg.prefab.json'},"
                          "{'id': 'beak', 'parent': 'r'}");
        patient.open(entities("{'id': 'a', 'prefab': 'egg.prefab.json'}"));
        COMPARE_TEXT(patient.fix(rules::prefabCycle), "Cut the loop in hen");
        QVERIFY(patient.level->resolved().find("a/c/beak"));
        QCOMPARE(patient.level->resolved().entities().size(), 3U);
    }

    void orphanedOverridesAndLostParentsAreDropped() {
        Patient patient;
        patient.open(entities("{'id': 'a', 'parent': 'gone', 'prefab': 'builtin:crate',"
                              " 'overrides': {'lid': {'Gravity': {}}}}"));
        patient.fix(rules::orphanedOverride);
        patient.fix(rules::badParent);
        QVERIFY(patient.level->document().entities.at("a") ==
                EntityRecord{.prefab = "builtin:crate"});
    }

    void misspeltNamesAndBadValuesAreCorrected() {
        Patient patient;
        patient.open(entities("{'id': 'a', 'components': {'Gravty': {'aceleration': '12'}}}"));
        COMPARE_TEXT(patient.fix(rules::unknownComponent), "Rename to Gravity");
        COMPARE_TEXT(patient.fix(rules::unknownField), "Rename to acceleration");
        COMPARE_TEXT(patient.fix(rules::badValue), "Set to 12");
        QCOMPARE(patient.value("a", "Gravity", "acceleration"), Value(12));
    }

    void allAreFixedInOneStepAndNoneTwice() {
        Patient patient;
        patient.open(entities("{'id': 'a', 'parent': 'gone', 'components': {'Gravity': {}}}"));
        const Problems found = patient.problems();
        QCOMPARE(must(applyFixes(found, *patient.level, patient.project)), 4);
        COMPARE_TEXT(messagesOf(patient.problems()), "");
        QCOMPARE(must(applyFixes(found, *patient.level, patient.project)), 0);
        QCOMPARE(patient.project.workspace().stepCount(), 1U);
    }
};

const Registered<FixesTest> registered;

} // namespace
} // namespace gantry::test

#include "fixes_test.moc"
