#include "editor/merge/merge.h"
#include "editor/ui/merge/conflict_list.h"
#include "shared/format/document_file.h"
#include "tests/editor/ui/designer.h"
#include "tests/support/documents.h"
#include "tests/support/printing.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

#include <QAction>
#include <QLabel>
#include <QProcess>
#include <QPushButton>
#include <QSignalSpy>

namespace gantry::test {
namespace {

Document bay(int acceleration, Cell cell) {
    Document level = withEntities(R"({"id": "box", "name": "<b>Crate</b>",
                                      "components": {"Transform": {"position": [90, 40, 0]}}})");
    level.entities["box"].components.recordAt("Gravity").set("acceleration", acceleration);
    level.layers = {{.id = "other"}, {.id = "ground"}, {.id = "front"}};
    level.terrain["ground"].set({-70, 3}, cell);
    return level;
}

Document game(const char* name) {
    return {
        .kind = DocumentKind::Project,
        .settings = {{"name", name}, {"levels", json(R"(["calm.level.json", "bay.level.json"])")}}};
}

Document mergeOf(const Document& base, const Document& ours, const Document& theirs) {
    Prefabs prefabs = prefabsAt(sourcePaths());
    return must(mergeDocuments(base, ours, theirs, prefabs));
}

Document disputedBay() {
    return mergeOf(bay(10, Cell::Empty), bay(20, Cell::Solid), bay(30, Cell::Ladder));
}

/// An editor on a game with one level that has two conflicts, and one that has none.
struct AfterMerge {
    explicit AfterMerge(const char* level, const Document& settings = game("Game")) {
        scratch.write("bay.level.json", writeDocument(disputedBay()));
        scratch.write("calm.level.json", writeDocument(bay(20, Cell::Solid)));
        scratch.write("gantry.json", writeDocument(settings));
        must(designer.editor.current().open(scratch / level));
    }

    bool shows(const QString& name) const {
        return designer.window.findChild<QWidget*>(name)->isVisible();
    }
    QWidget& card(int index) const {
        return *designer.find<QWidget>("conflicts").findChildren<QFrame*>("card").at(index);
    }
    void click(const QString& button, const QWidget* within = nullptr) {
        designer.click(designer.find<QPushButton>(button, within));
    }
    const Document& level() const { return designer.editor.level().document(); }

    Scratch scratch;
    Designer designer;
};

class ConflictsPanelTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void openingShowsBothValuesAndAClickShowsThePlace() {
        AfterMerge at("bay.level.json");
        Editor& editor = at.designer.editor;
        QTRY_VERIFY(at.shows("conflicts"));
        QCOMPARE(at.designer.find<QLabel>("conflict count").text(),
                 "A merge has left 2 conflicts for you to settle.");
        QCOMPARE(at.designer.find<QLabel>("mine", &at.card(0)).text(), "20 cells/s²");
        QCOMPARE(at.designer.find<QLabel>("theirs", &at.card(1)).text(), "Ladder");

        at.designer.click(at.card(1), {4, 4});
        COMPARE_TEXT(editor.level().activeLayer()->id, "ground");
        QCOMPARE(editor.view().centre.x, -69.5F);
        at.designer.click(at.card(0), {4, 4});
        QVERIFY(editor.level().selection() == std::vector<EntityId>{"box"});
        QCOMPARE(editor.view().centre.x, 90.0F);
    }

    void eachChoiceIsAnUndoStepAndTheLastLeavesAPlainFile() {
        AfterMerge at("bay.level.json");
        QTRY_VERIFY(at.shows("conflicts"));
        const std::string before = at.designer.bytes();
        at.click("Take theirs", &at.card(0));
        at.click("Keep mine", &at.card(0));
        QVERIFY(!at.shows("conflict bar"));
        at.designer.press(Qt::Key_S, Qt::ControlModifier);
        COMPARE_TEXT(must(readFile(at.scratch / "bay.level.json")),
                     writeDocument(bay(30, Cell::Solid)));
        at.designer.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(conflictsOf(at.level()).size(), 1U);
        at.designer.press(Qt::Key_Z, Qt::ControlModifier);
        COMPARE_TEXT(at.designer.bytes(), before);
        QVERIFY(at.shows("conflict bar"));
    }

    void theInspectorComesBackAtTheFirstSelectionOnceAllIsSettled() {
        AfterMerge at("bay.level.json");
        Editor& editor = at.designer.editor;
        QTRY_VERIFY(at.shows("conflicts"));
        const QSignalSpy requests(&editor, &Editor::panelRequested);
        editor.level().select({"box"});
        at.click("Keep all mine");
        QCOMPARE(requests.size(), 0);
        for (int turn = 0; turn < 2; ++turn) {
            editor.level().select({});
            editor.level().select({"box"});
        }
        QCOMPARE(requests.size(), 1);
        QCOMPARE(requests[0][0].toString(), "Inspector");
    }

    void allOfOneSideIsOneStepThatTakesInTheGamesSettings() {
        AfterMerge at("bay.level.json", mergeOf(game("Game"), game("Mine"), game("Theirs")));
        Editor& editor = at.designer.editor;
        QTRY_COMPARE(conflictListOf(editor).items().size(), 3U);
        QTRY_VERIFY(at.shows("conflicts"));
        at.click("Take all theirs");
        COMPARE_TEXT(at.designer.bytes(), writeDocument(bay(30, Cell::Ladder)));
        COMPARE_TEXT(editor.current().documents().project().value_or(Project()).file.name,
                     "Theirs");
        QCOMPARE(editor.level().workspace().stepCount(), 1U);
    }

    void conflictsInAnotherLevelAreOneClickAway() {
        AfterMerge at("calm.level.json");
        QTRY_VERIFY(at.shows("conflict bar"));
        QVERIFY(!at.shows("conflicts"));
        at.click("Review");
        at.click("Open bay.level.json");
        at.click("Keep all mine");
        COMPARE_TEXT(at.designer.bytes(), writeDocument(bay(20, Cell::Solid)));
        QVERIFY(!at.shows("conflict bar"));
    }

    void aMergeMadeInTheEditorOpensThePanelToo() {
        Designer designer;
        const QWidget& panel = *designer.window.findChild<QWidget*>("conflicts");
        QCoreApplication::processEvents();
        QVERIFY(!panel.isVisible());
        designer.editor.edit("Merge", [](Transaction& edit) { edit.replaceAll(disputedBay()); });
        QTRY_VERIFY(panel.isVisible());
    }

    void theirPrefabCanBeTakenWithItsOwnRoot() {
        AfterMerge at("calm.level.json");
        const Document theirs = withEntities(R"({"id": "b"})", DocumentKind::Prefab);
        const Document prefab =
            mergeOf({.kind = DocumentKind::Prefab},
                    withEntities(R"({"id": "a"})", DocumentKind::Prefab), theirs);
        must(at.designer.editor.current().open(
            at.scratch.write("new.prefab.json", writeDocument(prefab))));
        QTRY_VERIFY(at.shows("conflicts"));
        at.click("Take theirs");
        COMPARE_TEXT(at.designer.bytes(), writeDocument(theirs));
    }

    void theMenuSetsGitUp() {
        AfterMerge at("calm.level.json");
        QCOMPARE(
            QProcess::execute("git", {"init", "-q", QString::fromStdString(at.scratch.path())}), 0);
        at.designer.answerWith(QMessageBox::Ok);
        at.designer.run("git-setup");
        QVERIFY(
            must(readFile(at.scratch / ".gitattributes")).starts_with("*.level.json merge=gantry"));
        QVERIFY(must(readFile(at.scratch / ".git/config")).find("merge %O %A %B") !=
                std::string::npos);
    }
};

const Registered<ConflictsPanelTest> registered;

} // namespace
} // namespace gantry::test

#include "conflicts_panel_test.moc"
