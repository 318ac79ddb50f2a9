#include "editor/ui/common/user_text.h"
#include "editor/ui/replays/proofs.h"
#include "shared/format/document_file.h"
#include "shared/replay/record.h"
#include "tests/editor/ui/designer.h"
#include "tests/support/documents.h"
#include "tests/support/printing.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"
#include "tests/support/test_level.h"

#include <QCheckBox>
#include <QTabBar>
#include <QToolButton>
#include <QTreeWidget>

namespace gantry::test {
namespace {

/// An editor on a game of two corridors, `bay` and `deck`, whose player is a prefab of its own.
/// Only `deck` has a replay.
struct Studio {
    Studio() {
        TestLevel corridor({".P......G.", "##########"});
        const Replay win = recordReplay(compileWithBuiltins(corridor.document()).level,
                                        "deck.level.json", {}, must(Inputs::parse("90 right")));
        must(saveReplay(replay, win));
        const Document hero =
            withEntities(R"({"id": "root", "prefab": "builtin:player"})", DocumentKind::Prefab);
        scratch.write("game/hero.prefab.json", writeDocument(hero));
        corridor.document().entities.at("P").prefab = "hero.prefab.json";
        scratch.write("game/bay.level.json", writeDocument(corridor.document()));
        scratch.write("game/deck.level.json", writeDocument(corridor.document()));
        scratch.write("game/gantry.json", R"({"format": "gantry-project", "version": 1,
            "levels": ["bay.level.json", "deck.level.json"]})");
        open("");
    }

    void open(const Path& file) {
        must(editor.current().open(scratch / "game" / file));
        settle();
    }
    void settle() {
        waitUntil([&] { return !proofsOf(editor).isChecking(); });
        QTest::qWait(20);
    }
    /// A wall whose side is at x = 5.
    void buildWall() {
        editor.edit("Wall", [&](Transaction& edit) {
            for (int y = 1; y < 6; ++y) {
                edit.setCell(editor.level().activeLayer()->id, {5, y}, Cell::Solid);
            }
        });
    }
    void winByHand() {
        designer.playTicks(1);
        designer.playTicks(60, {Qt::Key_Right});
    }
    QTreeWidget& list() const {
        Q_EMIT editor.panelRequested("Replays");
        return designer.find<QTreeWidget>("replays");
    }
    QToolButton& indicator() const { return designer.find<QToolButton>("proof"); }
    QString resultOf(const QString& name) {
        settle();
        const auto rows = list().findItems(name, Qt::MatchExactly | Qt::MatchRecursive);
        return rows.empty() ? "no such row" : rows.front()->text(1);
    }
    void clickRow(const QString& name) {
        settle();
        list().scrollToItem(list().findItems(name, Qt::MatchExactly | Qt::MatchRecursive).at(0));
        designer.clickRow(list(), name);
    }
    void clickButton(const QString& name) { designer.click(designer.find<QToolButton>(name)); }

    Scratch scratch;
    Path replay = scratch / "game/replays/win.replay.json";
    Designer designer;
    Editor& editor = designer.editor;
};

class ReplaysTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void anUnsavedEditBreaksTheProofAndUndoMendsIt() {
        Studio studio;
        QCOMPARE(studio.indicator().text(), "no proof");
        studio.open("deck.level.json");
        QCOMPARE(studio.indicator().text(), "beatable");
        const auto& tabs = studio.designer.find<QTabBar>("level tabs");
        QVERIFY(tabs.tabIcon(0).isNull() && !tabs.tabIcon(1).isNull());

        studio.buildWall();
        QCOMPARE(studio.resultOf("deck"), "No longer won");
        QCOMPARE(studio.indicator().text(), "no longer won");
        studio.designer.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(studio.resultOf("deck"), "Beatable");
    }

    void aLevelsFirstReplayIsPlayedOnItsUnsavedState() {
        Studio studio;
        studio.buildWall();
        studio.settle();
        must(proofsOf(studio.editor)
                 .keep({.level = "bay.level.json",
                        .inputs = must(Inputs::parse("90 right")),
                        .outcome = Outcome::Won}));
        QCOMPARE(studio.resultOf("bay"), "No longer won");
    }

    void editingAPrefabChecksLevelsThatAreNotOpen() {
        Studio studio;
        QCOMPARE(studio.resultOf("deck"), "Beatable");
        studio.open("hero.prefab.json");
        studio.editor.edit("Take the legs", [](Transaction& edit) {
            edit.entity("root").components.set("Walker", Value());
        });
        QCOMPARE(studio.resultOf("deck"), "No longer won");
    }

    void aClickOnAFailureGoesToWhereItFirstGoesDifferently() {
        Studio studio;
        studio.open("deck.level.json");
        studio.buildWall();
        studio.open("bay.level.json");
        QVERIFY(studio.resultOf("win").startsWith("No longer wins"));
        studio.clickRow("win");
        COMPARE_TEXT(studio.editor.current().title(), "deck");
        QVERIFY(studio.editor.play().isPaused());
        // The player is 0.75 wide. It has only just met the wall, which it then stays at.
        QCOMPARE(studio.designer.position("P").x(), 4.625);
        studio.editor.play().seek(studio.editor.play().session()->progress().tick - 3);
        QVERIFY(studio.designer.position("P").x() < 4.625);
    }

    void aWinIsKeptFromTheStatusBarAndProvesTheLevel() {
        Studio studio;
        QVERIFY(!studio.designer.window.findChild<QAction*>("keep-run")->isEnabled());
        studio.winByHand();
        QCOMPARE(studio.indicator().text(), "keep this win");
        studio.designer.click(studio.indicator());
        QCOMPARE(studio.resultOf("bay"), "Beatable");
        const Replay kept = must(
            readReplay(must(SourceText::read(studio.scratch / "game/replays/bay.replay.json"))));
        QCOMPARE(kept.hashes.back().hash, studio.editor.play().session()->world().hash());
    }

    void aRunThatNowEndsDifferentlyIsKeptOnlyOnRequest() {
        Studio studio;
        studio.winByHand();
        studio.editor.play().stop();
        studio.buildWall();
        studio.designer.answerWith(QMessageBox::Cancel);
        studio.designer.run("keep-run");
        QVERIFY(studio.designer.lastMessage().contains("ends differently"));
        QVERIFY(!exists(studio.scratch / "game/replays/bay.replay.json"));
    }

    void renamingAndDeletingAreUndoneWithoutOverwritingAnything() {
        Studio studio;
        const std::string text = must(readFile(studio.replay));
        const Path renamed = studio.replay.parent_path() / "<b>x & %1.replay.json";
        studio.clickRow("win");
        studio.designer.press(Qt::Key_F2);
        studio.designer.type("<b>x & %1");
        studio.designer.press(Qt::Key_Return);
        QVERIFY(studio.resultOf("<b>x & %1").startsWith("Passes"));
        QVERIFY(exists(renamed) && !exists(studio.replay));

        studio.clickButton("delete replay");
        QVERIFY(studio.resultOf("deck").startsWith("No proof"));
        QVERIFY(!exists(renamed));

        must(writeFileAtomically(studio.replay, "someone else's"));
        studio.editor.level().workspace().goTo(0);
        COMPARE_TEXT(must(readFile(studio.replay)), "someone else's");
        COMPARE_TEXT(must(readFile(studio.replay.parent_path() / "win-2.replay.json")), text);
        QVERIFY(studio.resultOf("win").startsWith("The replay is damaged"));
    }

    void refreshingRenewsAPassAndLeavesAFailure() {
        Studio studio;
        studio.open("deck.level.json");
        const std::string text = must(readFile(studio.replay));
        studio.buildWall();
        studio.designer.run("refresh-replays");
        COMPARE_TEXT(must(readFile(studio.replay)), text);

        studio.editor.edit("Open the wall", [&](Transaction& edit) {
            for (const int y : {1, 2, 3}) {
                edit.setCell(studio.editor.level().activeLayer()->id, {5, y}, Cell::Empty);
            }
        });
        QVERIFY(studio.resultOf("win").endsWith("the level has changed"));
        studio.clickRow("win");
        studio.clickButton("refresh replay");
        QVERIFY(studio.resultOf("win").endsWith(" s"));
        studio.editor.level().workspace().undo();
        COMPARE_TEXT(must(readFile(studio.replay)), text);
    }

    void aTestersFileIsWatchedInItsLevelOrRefusedWithTheCause() {
        Studio studio;
        const QString text = toQt(must(readFile(studio.replay)));
        const auto openFile = [&](const QString& content) {
            studio.designer.answerWithPath(
                studio.scratch.write("mail/bug.replay.json", content.toStdString()));
        };
        for (const auto& [content, cause] :
             {std::pair(text.left(99), "The replay is damaged"),
              std::pair(QString(text).replace("deck", "attic"), "attic.level.json\" is missing")}) {
            openFile(content);
            studio.designer.answerWith(QMessageBox::Ok);
            studio.designer.run("open-replay");
            QVERIFY2(studio.designer.lastMessage().contains(cause),
                     qPrintable(studio.designer.lastMessage()));
        }
        openFile(text);
        studio.designer.run("open-replay");
        COMPARE_TEXT(studio.editor.current().title(), "deck");
        QTRY_VERIFY_WITH_TIMEOUT(studio.editor.play().session()->progress().outcome == Outcome::Won,
                                 60'000);
    }

    void anEditCancelsACheckThatWouldTakeHours() {
        Studio studio;
        const Path endless = must(
            proofsOf(studio.editor)
                .keep({.level = "bay.level.json", .inputs = must(Inputs::parse("999999999"))}));
        QTest::qWait(500);
        QVERIFY(proofsOf(studio.editor).isChecking());
        remove(endless);
        studio.buildWall();
        QCOMPARE(studio.resultOf("deck"), "Beatable");
    }

    void strictShippingNamesTheLevelThatHasNoProof() {
        Studio studio;
        studio.designer.onDialog([](QDialog& dialog) {
            dialog.findChild<QCheckBox*>("strict")->click();
            dialog.accept();
        });
        studio.designer.answerWith(QMessageBox::Ok);
        studio.designer.run("ship");
        QVERIFY2(studio.designer.lastMessage().contains("The level has no proof") &&
                     studio.designer.lastMessage().contains("bay"),
                 qPrintable(studio.designer.lastMessage()));
        QVERIFY(!exists(studio.scratch / "game (shipped)"));
    }
};

const Registered<ReplaysTest> registered;

} // namespace
} // namespace gantry::test

#include "replays_test.moc"
