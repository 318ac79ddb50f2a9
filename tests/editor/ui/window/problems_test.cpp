#include "editor/model/entity_edits.h"
#include "editor/ui/common/user_text.h"
#include "editor/ui/problems/problem_list.h"
#include "tests/editor/ui/designer.h"
#include "tests/support/printing.h"
#include "tests/support/quotes.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

#include <QAbstractItemModelTester>
#include <QtWidgets>

namespace gantry::test {
namespace {

QStringList rowsOf(const QListWidget& list) {
    QStringList rows;
    for (int row = 0; row < list.count(); ++row) {
        rows << list.item(row)->text();
    }
    return rows;
}

/// Single quotes stand for double ones.
void write(const Scratch& folder, const Path& file, const std::string& format,
           const std::string& keys) {
    folder.write(file, fileText(format, keys));
}

/// Its level has an entity that lacks a companion. Its prefab and its shared component are unused.
Path writeProject(const Scratch& folder) {
    write(folder, "gantry.json", "project", "'name': 'G', 'levels': ['a.level.json']");
    write(folder, "a.level.json", "level",
          "'entities': [{'id': 'p', 'prefab': 'builtin:player'}, {'id': 'g', 'prefab': "
          "'builtin:goal'}, {'id': 'x', 'name': '<b>x</b> & %1', 'components': {'Gravity': {}, "
          "'Transform': {'position': [90, 40, 0]}}}]");
    write(folder, "box.prefab.json", "prefab",
          "'entities': [{'id': 'r', 'prefab': 'builtin:crat'}]");
    write(folder, "low.component.json", "component", "'component': 'Gravity', 'values': {'x': 1}");
    return folder.path();
}

ProblemList& openProblems(Designer& designer, const Path& path) {
    must(designer.editor.current().open(path));
    designer.press(Qt::Key_7, Qt::AltModifier);
    return designer.find<ProblemList>("problems");
}

constexpr auto lacking = "<b>x</b> & %1: Gravity needs Collidable to work fully. Add Collidable.";

class ProblemsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aClickGoesToThePlaceAndTheButtonFixesIt() {
        const Scratch folder;
        Designer designer;
        ProblemList& list = openProblems(designer, writeProject(folder));
        const QAbstractItemModelTester tester(list.model());
        const auto& dock = designer.find<QDockWidget>("Problems dock");
        QTRY_COMPARE(rowsOf(list), QStringList{lacking});
        QCOMPARE(dock.windowTitle(), "Problems  1");
        QVERIFY(list.item(0)->toolTip().contains("&lt;b&gt;x&lt;/b&gt; &amp; %1"));

        designer.clickRow(list, lacking);
        QVERIFY(designer.editor.level().isSelected("x"));
        QVERIFY(designer.scene().rect().contains(designer.pixel(90, 40)));
        QCOMPARE(designer.editor.level().workspace().stepCount(), 0U);

        designer.click(*list.viewport(), list.fixButton(0).center());
        QTRY_VERIFY(rowsOf(list).at(0).startsWith("No problems"));
        QCOMPARE(dock.windowTitle(), "Problems");
        designer.press(Qt::Key_Z, Qt::ControlModifier);
        QTRY_COMPARE(rowsOf(list), QStringList{lacking});

        designer.editor.level().select({});
        designer.press(Qt::Key_Home);
        designer.press(Qt::Key_Return);
        QVERIFY(designer.editor.level().isSelected("x"));
        designer.press(Qt::Key_Return, Qt::ControlModifier);
        COMPARE_TEXT(designer.editor.level().workspace().undoLabel(), "Add Collidable");
    }

    void theWholeProjectHasTheProblemsThatTheCommandLists() {
        const Scratch folder;
        Designer designer;
        ProblemList& list = openProblems(designer, writeProject(folder));
        designer.click(designer.find<QCheckBox>("whole project"), {8, 8});
        QProcess check;
        check.start(pathToQt(programFolder() / "gantry"),
                    {"check", pathToQt(folder.path()), "--json"});
        QVERIFY(check.waitForFinished());
        QCOMPARE(check.exitCode(), 0);
        const QJsonArray listed =
            QJsonDocument::fromJson(check.readAll()).object().value("problems").toArray();
        QCOMPARE(listed.size(), 3);
        QTRY_COMPARE(list.count(), 3);
        for (const auto& problem : listed) {
            QCOMPARE(rowsOf(list).filter(problem.toObject().value("message").toString()).size(), 1);
        }

        // The prefab follows the open level, and its fix opens it.
        designer.click(*list.viewport(), list.fixButton(1).center());
        QVERIFY(designer.editor.current().isPrefab());
        QTRY_COMPARE(list.count(), 2);
        designer.click(designer.find<QCheckBox>("whole project"), {8, 8});
        QTRY_COMPARE(rowsOf(list), QStringList{"No problems. Place it in a level to try it."});
    }

    void aNameIsShownAsTypedInTheHistoryAndThePalette() {
        Designer designer;
        designer.press(Qt::Key_8, Qt::AltModifier);
        const auto& history = designer.find<QListWidget>("history");
        const QAbstractItemModelTester tester(history.model());
        designer.editor.edit("Place <b>x</b> & %1",
                             [](Transaction& edit) { createEntity(edit, "x", "", {}); });
        QCOMPARE(rowsOf(history), (QStringList{"As it was opened", "Place <b>x</b> & %1"}));
        designer.press(Qt::Key_P, Qt::ControlModifier);
        const auto& matches = *designer.find<QFrame>("popup").findChild<QListWidget*>();
        const QAbstractItemModelTester paletteTester(matches.model());
        designer.type("undo");
        QCOMPARE(rowsOf(matches).at(0), "Undo Place <b>x</b> & %1");
    }
};

const Registered<ProblemsTest> registered;

} // namespace
} // namespace gantry::test

#include "problems_test.moc"
