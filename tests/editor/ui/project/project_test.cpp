#include "editor/model/component_edits.h"
#include "editor/model/prefab_review.h"
#include "editor/ui/common/theme.h"
#include "editor/ui/common/user_text.h"
#include "editor/ui/files/open_commands.h"
#include "editor/ui/files/recent_projects.h"
#include "editor/ui/project/project_marks.h"
#include "editor/ui/state/preferences.h"
#include "tests/editor/ui/designer.h"
#include "tests/support/printing.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

#include <QAbstractItemModelTester>
#include <QApplication>
#include <QComboBox>
#include <QContextMenuEvent>
#include <QJsonArray>
#include <QListWidget>
#include <QMenu>
#include <QMimeData>
#include <QPushButton>
#include <QScopeGuard>
#include <QSpinBox>
#include <QTabBar>
#include <QTreeView>

#include <fmt/format.h>

namespace gantry::test {
namespace {

using Names = std::vector<std::string>;

constexpr const char* markup = "<b>x</b> & %1";

/// Three levels, of which the last has an instance of the project's one prefab.
void writeGame(const Scratch& folder) {
    const auto write = [&](const char* file, const char* kind, const std::string& members) {
        folder.write(file,
                     fmt::format(R"({{"format": "gantry-{}", "version": 1, {}}})", kind, members));
    };
    write("gantry.json", "project",
          R"("name": "Game", "levels": ["a.level.json", "b.level.json", "c.level.json"])");
    const std::string ground = R"(, "layers": [{"id": "ground"}])";
    write("a.level.json", "level", R"("name": "A")" + ground);
    write("b.level.json", "level", R"("name": "<b>x</b> & %1")" + ground);
    write("c.level.json", "level",
          R"("name": "C", "entities": [{"id": "one", "prefab": "box.prefab.json"}])");
    write("box.prefab.json", "prefab",
          R"("name": "Box", "entities": [{"id": "root", "prefab": "builtin:crate"}])");
}

/// An editor with that game open, and its Project panel in front.
struct Studio : Designer {
    Studio() {
        writeGame(folder);
        must(editor.current().open(folder.path()));
        Q_EMIT editor.panelRequested("Project");
    }

    QTreeView& tree() const { return find<QTreeView>("project"); }
    const Names& order() { return editor.current().project()->file.levels; }
    void open(const char* file) { QVERIFY(openPath(editor, &window, folder / file)); }

    QStringList rows() const {
        const QAbstractItemModel& model = *tree().model();
        QStringList texts;
        for (int section = 0; section < model.rowCount(); ++section) {
            const QModelIndex heading = model.index(section, 0);
            texts << heading.data().toString();
            for (int row = 0; row < model.rowCount(heading); ++row) {
                texts << model.index(row, 0, heading).data().toString();
            }
        }
        return texts;
    }

    QListWidgetItem& libraryItem(const QString& name) {
        showGroup("This project");
        return *find<QListWidget>("library").findItems(name, Qt::MatchExactly).at(0);
    }

    void chooseInLibrary(const QString& name, const QString& command) {
        auto& library = find<QListWidget>("library");
        const QPoint at = library.visualItemRect(&libraryItem(name)).center();
        QContextMenuEvent event(QContextMenuEvent::Mouse, at, library.mapToGlobal(at));
        QApplication::sendEvent(library.viewport(), &event);
        auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
        const QList<QAction*> entries = menu->actions();
        menu->setActiveAction(*std::ranges::find(entries, command, &QAction::text));
        QTest::keyClick(menu, Qt::Key_Return);
    }

    Scratch folder;
};

void retype(QDialog& dialog, const QString& field, const QString& text) {
    auto* box = dialog.findChild<QLineEdit*>(field);
    box->selectAll();
    QTest::keyClicks(box, text);
}

void pressEnter(QDialog& dialog) {
    QTest::keyClick(&dialog, Qt::Key_Return);
}

class ProjectTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void levelsAreReorderedRemovedAndAddedByKeyAndByDrop() {
        Studio studio;
        QAbstractItemModel& model = *studio.tree().model();
        const QAbstractItemModelTester tester(&model);
        QCOMPARE(studio.rows(), (QStringList{"Levels", "1  A", QString("2  ") + markup, "3  C",
                                             "Prefabs", "Box"}));
        studio.clickRow(studio.tree(), "3  C");
        studio.press(Qt::Key_Up, Qt::ControlModifier);
        QCOMPARE(studio.order(), (Names{"a.level.json", "c.level.json", "b.level.json"}));
        studio.press(Qt::Key_Delete);
        QCOMPARE(studio.rows().mid(3, 2), (QStringList{"Not in the game", "C"}));

        const auto drop = [&](const QModelIndex& level, int row) {
            const std::unique_ptr<QMimeData> payload(model.mimeData({level}));
            return model.dropMimeData(payload.get(), Qt::MoveAction, row, 0, model.index(0, 0));
        };
        QVERIFY(drop(studio.tree().currentIndex(), 0));
        QVERIFY(drop(model.index(1, 0, model.index(0, 0)), 3));
        QCOMPARE(studio.order(), (Names{"c.level.json", "b.level.json", "a.level.json"}));
        studio.press(Qt::Key_S, Qt::ControlModifier);
        QCOMPARE(must(openProject(studio.folder.path())).file.levels, studio.order());

        studio.editor.level().workspace().goTo(0);
        QCOMPARE(studio.order(), (Names{"a.level.json", "b.level.json", "c.level.json"}));
        projectMarksOf(studio.editor).setBadge("c.level.json", {icon("check"), markup});
        QCOMPARE(model.index(2, 1, model.index(0, 0)).data(Qt::AccessibleTextRole), markup);
        QTest::keyClicks(&studio.find<QLineEdit>("project filter"), "BOX");
        QCOMPARE(studio.rows(), (QStringList{"Prefabs", "Box"}));
    }

    void aDuplicateHasTheUnsavedEditsAndUndoTakesItsTabAndFile() {
        Studio studio;
        studio.place("Crate", 4.5, 4.5);
        studio.clickRow(studio.tree(), "1  A •");
        studio.press(Qt::Key_D, Qt::ControlModifier);
        COMPARE_TEXT(studio.editor.current().title(), "A copy");
        QCOMPARE(studio.editor.level().document().entities.size(), 1U);
        COMPARE_TEXT(studio.order()[1], "levels/a-copy.level.json");
        studio.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(studio.find<QTabBar>("level tabs").count(), 1);
        QVERIFY(!exists(studio.folder / "levels"));
        studio.run("add-level");
        COMPARE_TEXT(studio.editor.current().title(), "Level 4");
    }

    void gameSettingsAreOneUndoStep() {
        Studio studio;
        studio.onDialog([](QDialog& dialog) {
            retype(dialog, "Name", markup);
            dialog.findChild<QSpinBox*>("Starting lives")->setValue(7);
            pressEnter(dialog);
        });
        studio.run("game-settings");
        QVERIFY(studio.window.windowTitle().contains(markup));
        studio.run("save");
        QCOMPARE(must(openProject(studio.folder.path())).file.start.lives, 7);
        studio.run("undo");
        COMPARE_TEXT(studio.editor.current().project()->file.name, "Game");
        QCOMPARE(studio.editor.current().project()->file.start.lives, 3);
    }

    void builtInMusicIsNamedAsInTheInspector() {
        Studio studio;
        QString music;
        studio.onDialog([&](QDialog& dialog) {
            music = dialog.findChild<QComboBox*>("Title music")->currentText();
            dialog.reject();
        });
        studio.run("game-settings");
        QCOMPARE(music, "title (built in)");
    }

    void aUsageLeadsToItsEntityInAnotherLevel() {
        Studio studio;
        studio.chooseInLibrary("Box", "Find usages");
        auto& usages = studio.find<QTreeView>("usages");
        waitUntilShown(*usages.window());
        studio.clickRow(usages, "one");
        COMPARE_TEXT(studio.editor.current().title(), "C");
        QCOMPARE(studio.editor.level().selection(), Names{"one"});
        studio.run("delete");
        QTRY_COMPARE(usages.model()->rowCount(), 0);
    }

    void aRenameExplainsAClashAndThenRewritesClosedLevels() {
        Studio studio;
        QString refusal;
        studio.onDialog([&](QDialog& dialog) {
            retype(dialog, "Name", markup);
            retype(dialog, "File", "../out.prefab.json");
            pressEnter(dialog);
            refusal = dialog.findChild<QLabel*>("refusal")->text();
            retype(dialog, "File", "things/<b>.prefab.json");
            pressEnter(dialog);
        });
        studio.chooseInLibrary("Box", "Rename or move…");
        QVERIFY(refusal.contains("outside the project"));
        QVERIFY(toQt(must(readFile(studio.folder / "c.level.json"))).contains("things/<b>.prefab"));
        QVERIFY(studio.libraryItem(markup).toolTip().contains("&lt;b&gt;"));
        studio.run("undo");
        QVERIFY(exists(studio.folder / "box.prefab.json"));
        QCOMPARE(studio.rows().last(), "Box");
        QCOMPARE(studio.editor.current().tabs().size(), 1U);
        QVERIFY(!studio.window.isWindowModified());
    }

    void aThumbnailFollowsUnsavedEditsOfItsPrefab() {
        Studio studio;
        const auto picture = [&] { return studio.libraryItem("Box").icon().pixmap(56).toImage(); };
        QTRY_VERIFY(!picture().isNull());
        const QImage before = picture();
        studio.chooseInLibrary("Box", "Edit prefab");
        studio.editor.edit("Tint", [](Transaction& edit) {
            setField(edit, rootOf(edit.document()), "Model", "tint", "#0000ff");
        });
        QTRY_VERIFY(picture() != before);
        studio.run("undo");
        QTRY_VERIFY(picture() == before);
    }

    void pastingInAnotherEditorOffersThePrefabThatItsProjectLacks() {
        Studio source;
        source.open("c.level.json");
        source.editor.level().select({"one"});
        source.run("copy");
        const Scratch other;
        other.write("gantry.json", R"({"format": "gantry-project", "version": 1})");
        Editor editor;
        MainWindow window(editor);
        must(editor.current().open(other.path()));
        source.answerWith(QMessageBox::Cancel);
        window.findChild<QAction*>("paste")->trigger();
        QVERIFY(source.lastMessage().contains("box.prefab.json"));
        QVERIFY(!editor.current().isModified());

        source.onDialog(pressEnter);
        window.findChild<QAction*>("paste")->trigger();
        const ResolvedEntity& pasted =
            *editor.level().resolved().find(editor.level().selection().at(0));
        QVERIFY(pasted.components.contains("Pickupable"));
        window.findChild<QAction*>("undo")->trigger();
        QVERIFY(!exists(other / "box.prefab.json"));
    }

    void eachTabAsksAboutItsOwnChangesAndQuittingListsThemAll() {
        Studio studio;
        studio.place("Crate", 4.5, 4.5);
        studio.open("b.level.json");
        studio.place("Crate", 4.5, 4.5);
        auto& tabs = studio.find<QTabBar>("level tabs");
        QCOMPARE(tabs.tabText(1), "<b>x</b> && %1 •");
        studio.answerWith(QMessageBox::Cancel);
        QVERIFY(!studio.window.close());
        QVERIFY(studio.lastMessage().contains("a.level.json"));
        QVERIFY(studio.lastMessage().contains(markup));

        studio.answerWith(QMessageBox::Discard);
        studio.click(*tabs.tabButton(1, QTabBar::RightSide));
        QCOMPARE(tabs.count(), 1);
        studio.run("undo");
        COMPARE_TEXT(studio.editor.current().title(), markup);
        studio.answerWith(QMessageBox::Save);
        studio.run("close-other-tabs");
        QVERIFY(toQt(must(readFile(studio.folder / "a.level.json"))).contains("builtin:crate"));
        QVERIFY(!toQt(must(readFile(studio.folder / "b.level.json"))).contains("builtin:crate"));
        studio.run("save");
        studio.run("close-tab");
        studio.open("c.level.json");
        QCOMPARE(tabs.count(), 1);
    }

    void comingBackReloadsWhatHasChangedOnDiskUnlessItIsEditedHere() {
        Studio studio;
        studio.place("Crate", 4.5, 4.5);
        studio.open("c.level.json");
        Q_EMIT qGuiApp->applicationStateChanged(Qt::ApplicationInactive);
        for (const char* file : {"a.level.json", "c.level.json", "d.level.json"}) {
            studio.folder.write(file, R"({"format": "gantry-level", "version": 1, "name": "New"})");
        }
        studio.folder.write("gantry.json", R"({"format": "gantry-project", "version": 1,
            "levels": ["c.level.json", "a.level.json", "d.level.json"]})");
        Q_EMIT qGuiApp->applicationStateChanged(Qt::ApplicationActive);
        QCOMPARE(studio.rows().mid(1, 3), (QStringList{"1  New", "2  A •", "3  New"}));
        QVERIFY(studio.editor.level().document().entities.empty());
    }

    void theWelcomeScreenStartsProjectsAndOpensCopiesOfSamples() {
        const Scratch home;
        const QByteArray dataHome = qgetenv("XDG_DATA_HOME");
        qputenv("XDG_DATA_HOME", home.path().c_str());
        const auto restore = qScopeGuard([&] { qputenv("XDG_DATA_HOME", dataHome); });
        Studio studio;
        studio.run("welcome");
        const QWidget& welcome = studio.find<QWidget>("welcome");
        studio.click(studio.find<QAbstractButton>("Upper deck"));
        QVERIFY(!welcome.isVisible());
        COMPARE_TEXT(studio.editor.current().title(), "Upper deck");
        QVERIFY(isInside(studio.editor.current().file(), home.path()));

        studio.run("welcome");
        studio.answerWithPath(home / "Mine");
        studio.click(studio.find<QAbstractButton>("Shooter", &welcome));
        COMPARE_TEXT(studio.order().at(0), "levels/blockade.level.json");
        studio.run("welcome");
        QVERIFY(studio.find<QAbstractButton>("Mine").geometry().bottom() <
                studio.find<QAbstractButton>("Night Shift").y());
        studio.click(studio.find<QAbstractButton>("Game"));
        COMPARE_TEXT(studio.editor.current().title(), "A");
        studio.run("welcome");
        for (int press = 0; press < 20; ++press) {
            studio.press(Qt::Key_Tab);
            QVERIFY(welcome.isAncestorOf(QApplication::focusWidget()));
        }
        studio.press(Qt::Key_Escape);
        QVERIFY(!welcome.isVisible());
    }

    void deletedAndDamagedRecentEntriesDoNoHarm() {
        Studio studio;
        Preferences& preferences = preferencesOf(studio.editor);
        preferences.set("recentProjects", 5);
        QVERIFY(recentProjects(studio.editor).empty());
        preferences.set("recentProjects",
                        QJsonArray{7, "", pathToQt(studio.folder / "a & b.level.json")});
        auto* menu = qobject_cast<QMenu*>(
            studio.window.findChild<QAction*>("clear-recent")->associatedObjects().last());
        Q_EMIT menu->aboutToShow();
        QCOMPARE(menu->actions().front()->text(), "a && b (not found)");
        studio.run("welcome");
        studio.answerWithButton("Remove from list");
        studio.click(studio.find<QAbstractButton>("a & b"));
        QVERIFY(recentProjects(studio.editor).empty());
    }
};

const Registered<ProjectTest> registered;

} // namespace
} // namespace gantry::test

#include "project_test.moc"
