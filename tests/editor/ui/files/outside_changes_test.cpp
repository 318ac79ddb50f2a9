#include "editor/merge/conflict.h"
#include "editor/model/file_edits.h"
#include "editor/ui/files/disk_questions.h"
#include "editor/ui/files/save_commands.h"
#include "editor/ui/state/preferences.h"
#include "tests/editor/ui/files/desk.h"
#include "tests/support/little_space.h"
#include "tests/support/printing.h"
#include "tests/support/suite.h"

#include <QJsonArray>

#include <sys/fsuid.h>
#include <sys/stat.h>
#include <unistd.h>

#include <fstream>
#include <thread>

namespace gantry::test {
namespace {

struct OpenGame : SmallGame, Desk {
    OpenGame() { must(editor.current().open(root)); }

    std::string onDisk() const { return must(readFile(level)); }
};

/// Root may write anywhere, so root's thread uses files as another user while one of these lives.
class ReadOnlyFolder {
public:
    ReadOnlyFolder(const Scratch& scratch, Path folder) : folder_(std::move(folder)) {
        constexpr uid_t nobody = 65534;
        ::chmod(scratch.path().c_str(), 0755);
        ::chmod(folder_.c_str(), 0555);
        ::setfsuid(::geteuid() == 0 ? nobody : ::geteuid());
    }
    ReadOnlyFolder(const ReadOnlyFolder&) = delete;
    ReadOnlyFolder& operator=(const ReadOnlyFolder&) = delete;
    ~ReadOnlyFolder() {
        ::setfsuid(::geteuid());
        ::chmod(folder_.c_str(), 0755);
    }

private:
    Path folder_;
};

class OutsideChangesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void anUneditedLevelReloadsHoweverItsFileIsWritten() {
        OpenGame game;
        for (const char* name : {"Replaced", "Replaced again"}) {
            game.write(game.level, levelNamed(name));
            QTRY_COMPARE(game.title(), name);
        }
        std::ofstream(game.level) << levelNamed("In place");
        QTRY_COMPARE(game.title(), "In place");
        remove_all(game.level.parent_path());
        QTRY_VERIFY(game.diskNews().contains("deleted"));
        game.write(game.level, levelNamed("Checked out"));
        QTRY_COMPARE(game.title(), "Checked out");
        QVERIFY(game.diskNews().isEmpty());
        QVERIFY(!game.window.isWindowModified());
    }

    void aClosedPrefabAndTheGamesSettingsAreFollowedToo() {
        OpenGame game;
        game.write("game/box.prefab.json", prefabNamed("Parcel"));
        QTRY_COMPARE(game.editor.level().resolved().find("one")->name, "Parcel");
        game.write("game/gantry.json", "<<<<<<< HEAD");
        QTRY_VERIFY(game.diskNews().contains("gantry.json:1:1"));
        game.write("game/gantry.json", R"({"format":"gantry-project","version":1,"name":"New"})");
        QTRY_COMPARE(game.editor.current().project()->file.name, "New");
        QVERIFY(game.diskNews().isEmpty());
    }

    void playAndSaveReloadAPulledLevelThatIsUnedited() {
        OpenGame game;
        game.write(game.level, levelNamed("Pulled"));
        game.run("play");
        QVERIFY(game.editor.play().isActive());
        COMPARE_TEXT(game.title(), "Pulled");
        game.run("stop");
        game.write(game.level, levelNamed("Pulled again"));
        game.run("save");
        QVERIFY(toQt(game.onDisk()).contains("Pulled again"));
    }

    void playAndSaveAskAboutAPulledLevelThatIsEdited() {
        OpenGame game;
        game.addEntity("mine");
        game.write(game.level, levelNamed("Pulled"));
        game.answerWith(QMessageBox::Cancel);
        game.run("play");
        QVERIFY(!game.editor.play().isActive());
        game.answerWithButton("Play mine");
        game.run("play");
        QVERIFY(game.editor.play().isActive() && game.has("mine"));
        game.run("stop");

        game.answerWith(QMessageBox::Cancel);
        game.run("save");
        COMPARE_TEXT(game.onDisk(), levelNamed("Pulled"));
        game.answerWithButton("Save anyway");
        game.run("save");
        COMPARE_TEXT(game.onDisk(), game.bytes());
        QVERIFY(game.has("mine"));
    }

    void theBarOffersTheFileAndUndoBringsTheEditsBack() {
        OpenGame game;
        game.addEntity("mine");
        game.write(game.level, levelNamed("Pulled"));
        QTRY_VERIFY(game.diskNews().contains("has unsaved changes here"));
        COMPARE_TEXT(game.title(), "A");
        game.click(game.find<QPushButton>("disk Load the file"));
        QVERIFY(game.title() == "Pulled" && !game.has("mine"));
        QTRY_VERIFY(game.diskNews().isEmpty());
        game.run("undo");
        QVERIFY(game.has("mine") && game.window.isWindowModified());
    }

    void savingAfterUndoingAReloadAsksAndCanMergeItBackIn() {
        OpenGame game;
        game.write(game.level, levelNamed("Pulled"));
        QTRY_COMPARE(game.title(), "Pulled");
        game.run("undo");
        game.addEntity("mine");
        game.answerWith(QMessageBox::Cancel);
        game.run("save");
        COMPARE_TEXT(game.onDisk(), levelNamed("Pulled"));
        game.answerWithButton("Merge both");
        game.run("save");
        QVERIFY(game.title() == "Pulled" && game.has("mine"));
        COMPARE_TEXT(game.onDisk(), game.bytes());
    }

    void aMergeCountsFromTheFileAsARenamingLeftIt() {
        OpenGame game;
        OpenProject& project = game.editor.current().documents();
        game.editor.edit("Rename", [&](Transaction& edit) {
            must(renameFile(edit, project,
                            {{"box.prefab.json", AssetKind::Prefab}, "parcel.prefab.json"}, {}));
        });
        game.addEntity("mine");
        game.write(
            game.level,
            toQt(game.onDisk()).replace("parcel.prefab.json", "builtin:crate").toStdString());
        QVERIFY(mergeWithDisk(game.editor, &game.window, game.editor.current().shown()));
        COMPARE_TEXT(game.editor.level().document().findEntity("one")->prefab, "builtin:crate");
        QVERIFY(game.has("mine"));
    }

    void mergingAtASaveKeepsBothSidesAndStopsAtAClash() {
        OpenGame game;
        game.addEntity("mine");
        game.write(game.level, levelNamed("Pulled"));
        game.answerWithButton("Merge both");
        game.run("save");
        QVERIFY(game.title() == "Pulled" && game.has("mine"));
        COMPARE_TEXT(game.onDisk(), game.bytes());

        game.editor.edit("Name", [](Transaction& edit) { edit.settings().set("name", "Mine"); });
        const std::string theirs = toQt(game.onDisk()).replace("Pulled", "Theirs").toStdString();
        game.write(game.level, theirs);
        game.answerWithButton("Merge both");
        game.run("save");
        QCOMPARE(conflictsOf(game.editor.level().document()).size(), 1U);
        COMPARE_TEXT(game.onDisk(), theirs);
    }

    void aFileThatCannotBeReadLeavesTheOpenCopyAndShowsWhy_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("place");
        QTest::newRow("markers") << "{\n<<<<<<< HEAD\n=======\n>>>>>>> theirs\n}"
                                 << "a.level.json:2:1";
        QTest::newRow("cut") << toQt(levelNamed("Cut")).chopped(9) << "a.level.json:2:";
    }

    void aFileThatCannotBeReadLeavesTheOpenCopyAndShowsWhy() {
        QFETCH(QString, text);
        QFETCH(QString, place);
        OpenGame game;
        const std::string before = game.bytes();
        game.write(game.level, text.toStdString());
        QTRY_VERIFY(game.diskNews().contains(place));
        COMPARE_TEXT(game.bytes(), before);
        game.addEntity("mine");
        game.answerWith(QMessageBox::Cancel);
        game.run("save");
        QVERIFY(game.lastMessage().contains(place));
        COMPARE_TEXT(game.onDisk(), text.toStdString());
        game.answerWith(QMessageBox::Discard);
        QVERIFY(closeTab(game.editor, &game.window, game.editor.current().shown()));
    }

    void aDeletedFileIsMadeAgainOnlyOnceThatIsAgreed() {
        OpenGame game;
        game.addEntity("mine");
        remove_all(game.level.parent_path());
        game.answerWith(QMessageBox::Cancel);
        game.run("save");
        QVERIFY(game.lastMessage().contains("deleted") && !exists(game.level));
        game.answerWithButton("Save anyway");
        game.click(game.find<QPushButton>("disk Save it again"));
        COMPARE_TEXT(game.onDisk(), game.bytes());
        QTRY_VERIFY(game.diskNews().isEmpty());
    }

    void aSaveThatFailsKeepsTheOldFileSaysSoAndStaysUnsaved_data() {
        QTest::addColumn<bool>("isFull");
        QTest::newRow("full disk") << true;
        QTest::newRow("read-only folder") << false;
    }

    void aSaveThatFailsKeepsTheOldFileSaysSoAndStaysUnsaved() {
        QFETCH(const bool, isFull);
        OpenGame game;
        game.addEntity("mine");
        game.answerWith(QMessageBox::Ok);
        if (isFull) {
            const LittleSpace disk;
            game.run("save");
        } else {
            const ReadOnlyFolder folder(game, game.level.parent_path());
            game.run("save");
        }
        QVERIFY(game.lastMessage().contains(isFull ? "too large" : "Permission denied"));
        QVERIFY2(game.lastMessage().contains("Saving did not finish"),
                 qPrintable(game.lastMessage()));
        COMPARE_TEXT(game.onDisk(), levelNamed("A"));
        QVERIFY(game.window.isWindowModified());
    }

    void onlyAFileWithCommentsIsAskedAboutBeforeItIsRewritten() {
        OpenGame game;
        QVERIFY(confirmDroppingComments(&game.window, game.write("plain.json", "{}")));
        game.answerWith(QMessageBox::Cancel);
        QVERIFY(!confirmDroppingComments(&game.window, game.write("noted.json", "{} // Note")));
    }

    void editorsThatAddToAPreferenceAtOnceLoseNothing() {
        const Scratch folder;
        const auto addTwenty = [&] {
            Preferences preferences;
            preferences.keepIn(folder / "editor.json");
            for (int item = 0; item < 20; ++item) {
                preferences.update("list",
                                   [](const QJsonValue& list) { return list.toArray() << 1; });
            }
        };
        {
            const std::jthread other(addTwenty);
            addTwenty();
        }
        Preferences preferences;
        preferences.keepIn(folder / "editor.json");
        QCOMPARE(preferences.value("list").toArray().size(), 40);
    }
};

const Registered<OutsideChangesTest> registered;

} // namespace
} // namespace gantry::test

#include "outside_changes_test.moc"
