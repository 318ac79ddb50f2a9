#include "editor/ui/common/user_text.h"
#include "tests/editor/ui/designer.h"
#include "tests/support/documents.h"
#include "tests/support/printing.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

#include <QApplication>
#include <QProcess>

namespace gantry::test {

/// Design, play and ship, through the real window.
class MainJobTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aLevelThatIsBuiltAndWonInTheEditorShipsWithTheSameHash() {
        const Scratch folder;
        Designer designer;
        designer.press(Qt::Key_N, Qt::ControlModifier);
        designer.paintFloor(2.5, 19.5);
        const EntityId player = designer.place("Player", 4.5, 2);
        const EntityId crate = designer.place("Crate", 7.5, 2);
        designer.place("Goal", 18.5, 2);
        const std::string built = designer.bytes();

        designer.clickTool("play");
        QTRY_VERIFY(designer.editor.play().session()->progress().tick > 0);
        QTest::keyPress(&designer.scene(), Qt::Key_Right);
        // The crate's left side is at 7, and the player is 0.75 wide.
        QTRY_COMPARE_WITH_TIMEOUT(designer.position(player).x(), 6.625, 60'000);
        QTest::keyRelease(&designer.scene(), Qt::Key_Right);
        designer.clickTool("pause");
        designer.playTicks(1, {Qt::Key_X});
        QCOMPARE(designer.position(crate), QPointF(6.625, 3));
        designer.playTicks(2);
        designer.playTicks(1, {Qt::Key_X});
        designer.playTicks(45);
        QVERIFY(designer.position(crate).x() > 10);
        QCOMPARE(designer.position(crate).y(), 1.5);
        designer.playTicks(18, {Qt::Key_Right});
        designer.playTicks(24, {Qt::Key_Right, Qt::Key_Space});
        designer.clickTool("play");
        QTest::keyPress(&designer.scene(), Qt::Key_Right);
        const Session& session = *designer.editor.play().session();
        QTRY_COMPARE_WITH_TIMEOUT(session.progress().outcome, Outcome::Won, 60'000);
        const std::string inputs = session.inputs().toText();
        const std::string hash = formatHex(session.world().hash());
        designer.clickTool("stop");
        QVERIFY(!designer.editor.play().isActive());
        COMPARE_TEXT(designer.bytes(), built);

        designer.answerWithPath(folder / "bay");
        designer.press(Qt::Key_S, Qt::ControlModifier);
        COMPARE_TEXT(must(readFile(folder / "bay.level.json")), built);
        QVERIFY(!designer.window.isWindowModified());
        designer.answerWithPath(folder / "game");
        designer.answerWith(QMessageBox::Close);
        designer.clickTool("ship");
        QVERIFY2(designer.lastMessage().startsWith("Your game is ready"),
                 qPrintable(designer.lastMessage()));

        for (const std::string& prefab :
             designer.editor.current().assets()->paths().list(AssetKind::Prefab)) {
            QVERIFY2(prefab.starts_with(builtinPrefix),
                     "The shipped game's copies are in the library.");
        }
        std::filesystem::remove(folder / "bay.level.json");
        QProcess game;
        game.start(designer.lastMessage().section('\n', -1),
                   {"--headless", "--json", "--inputs", toQt(inputs)});
        QVERIFY(game.waitForFinished(60'000));
        const Record report = record(game.readAllStandardOutput().toStdString());
        COMPARE_TEXT(report.text("outcome"), "won");
        COMPARE_TEXT(report.text("hash"), hash);
    }

    void floorPlayerAndCrateArePlayableWithinEightActions() {
        Designer designer;
        designer.paintFloor(2.5, 15.5);
        const EntityId player = designer.place("Player", 4.5, 2);
        const EntityId crate = designer.place("Crate", 8.5, 2);
        designer.clickTool("play");
        QVERIFY2(designer.actions <= 8, qPrintable(QString::number(designer.actions)));
        QVERIFY(designer.editor.current().file().empty());

        QCOMPARE(QApplication::focusWidget(), &designer.scene());
        designer.playTicks(60, {Qt::Key_D});
        QCOMPARE(designer.position(player), QPointF(7.625, 1.75));
        QCOMPARE(designer.position(crate), QPointF(8.5, 1.5));
    }

    void aCrateWithoutGravityHangsAndFallsAgainAfterUndo() {
        Designer designer;
        designer.paintFloor(2.5, 15.5);
        const EntityId crate = designer.place("Crate", 8.5, 6.5);
        designer.click(designer.find<QWidget>("remove Gravity"));
        designer.playTicks(60);
        QCOMPARE(designer.position(crate), QPointF(8.5, 6.5));
        designer.press(Qt::Key_Escape);

        designer.press(Qt::Key_Z, Qt::ControlModifier);
        designer.playTicks(60);
        QCOMPARE(designer.position(crate), QPointF(8.5, 1.5));
    }

    void playGoesOnForAMomentAfterTheEndAndThenRests() {
        Designer designer;
        designer.paintFloor(2.5, 19.5);
        designer.place("Goal", 4.5, 2);
        designer.place("Player", 4.5, 2);
        PlayControl& play = designer.editor.play();
        designer.playTicks(60);
        QVERIFY(play.session()->hasEnded());
        play.setPaused(false);
        QVERIFY(play.isRunning());
        QTRY_VERIFY_WITH_TIMEOUT(!play.isRunning(), 60'000);
        QVERIFY(play.isActive());
    }

    void thePlayerStopsWhenTheViewLosesTheFocus() {
        Designer designer;
        designer.paintFloor(2.5, 19.5);
        const EntityId player = designer.place("Player", 4.5, 2);
        designer.playTicks(1);
        QTest::keyPress(&designer.scene(), Qt::Key_Right);
        designer.playTicks(5);
        designer.scene().clearFocus();
        designer.playTicks(10);
        const QPointF stopped = designer.position(player);
        designer.playTicks(10);
        QVERIFY(stopped.x() > 4.5);
        QCOMPARE(designer.position(player), stopped);
    }

    void aMalformedFileIsExplainedAndTheOpenLevelIsUntouched() {
        const Scratch folder;
        Designer designer;
        designer.paintFloor(2.5, 6.5);
        const std::string before = designer.bytes();
        designer.answerWithPath(
            folder.write("bad.level.json", "{\"format\": \"gantry-level\",\n  \"version\" 1}"));
        designer.answerWith(QMessageBox::Discard);
        designer.answerWith(QMessageBox::Ok);
        designer.press(Qt::Key_O, Qt::ControlModifier);
        QVERIFY2(designer.lastMessage().contains("This is not valid JSON") &&
                     designer.lastMessage().endsWith("bad.level.json:2:13"),
                 qPrintable(designer.lastMessage()));
        COMPARE_TEXT(designer.bytes(), before);
        QVERIFY(designer.window.isWindowModified());
        QVERIFY(designer.editor.level().workspace().canUndo());
    }

    void unsavedWorkIsAskedAboutBeforeItIsLeft() {
        const Scratch folder;
        Designer designer;
        designer.paintFloor(2.5, 6.5);
        const std::string painted = designer.bytes();
        designer.answerWith(QMessageBox::Cancel);
        QVERIFY(!designer.window.close());
        designer.answerWith(QMessageBox::Save);
        designer.answerWithPath(folder / "kept.level.json");
        QVERIFY(designer.window.close());
        COMPARE_TEXT(must(readFile(folder / "kept.level.json")), painted);
    }

    void aNameStillBeingTypedIsSaved() {
        const Scratch folder;
        Designer designer;
        designer.place("Crate", 4.5, 2.5);
        must(designer.editor.current().saveAs(folder / "a.level.json"));
        designer.press(Qt::Key_F2);
        designer.type("Parcel");
        designer.press(Qt::Key_S, Qt::ControlModifier);
        QVERIFY(toQt(must(readFile(folder / "a.level.json"))).contains("Parcel"));
    }

    void savingAsksBeforeItLosesCommentsOrChangesOnDisk() {
        const Scratch folder;
        Designer designer;
        const std::string commented = "// Mind the gap.\n" + designer.bytes();
        const Path file = folder.write("a.level.json", commented);
        must(designer.editor.current().open(file));
        designer.answerWith(QMessageBox::Cancel);
        designer.press(Qt::Key_S, Qt::ControlModifier);
        QVERIFY(designer.lastMessage().contains("comments"));
        COMPARE_TEXT(must(readFile(file)), commented);

        folder.write("a.level.json", "pulled");
        designer.answerWith(QMessageBox::Cancel);
        designer.press(Qt::Key_S, Qt::ControlModifier);
        QVERIFY(designer.lastMessage().contains("has changed"));
        COMPARE_TEXT(must(readFile(file)), "pulled");
    }

    void aLevelWhoseTabIsClosedCanBeSavedOver() {
        const Scratch folder;
        folder.write("gantry.json", R"({"format": "gantry-project", "version": 1})");
        Editor editor;
        CurrentLevel& current = editor.current();
        must(current.saveAs(folder / "old.level.json"));
        OpenFile& old = current.shown();
        current.startNew();
        editor.edit("Name", [](Transaction& edit) { edit.settings().set("name", "New"); });
        QVERIFY(!current.saveAs(folder / "old.level.json"));
        current.closeTab(old);
        must(current.saveAs(folder / "old.level.json"));
        QVERIFY(must(readFile(folder / "old.level.json")).find("New") != std::string::npos);
        QCOMPARE(current.project()->file.levels.size(), 1U);
    }

    void aLevelSavedIntoAProjectJoinsIt() {
        const Scratch folder;
        Designer designer;
        designer.answerWithPath(folder / "Game");
        designer.press(Qt::Key_N, Qt::ControlModifier | Qt::ShiftModifier);
        designer.answerWithPath(folder / "Game/levels/two.level.json");
        designer.press(Qt::Key_S, Qt::ControlModifier | Qt::ShiftModifier);
        QCOMPARE(must(openProject(folder / "Game")).file.levels,
                 (std::vector<std::string>{"levels/level-1.level.json", "levels/two.level.json"}));
    }

    void missingThingsShowPlaceholdersAndKeepTheirReferences() {
        const Scratch folder;
        const Path file =
            folder.write("a.level.json", R"({"format": "gantry-level", "version": 1, "entities": [
            {"id": "a", "components": {"Model": {"asset": "art/lost.glb"}, "Transform": {"scale": [4, 4, 1]}}},
            {"id": "b", "prefab": "lost.prefab.json", "components": {"Transform": {"position": [6, 0, 0]}}}]})");
        Designer designer;
        must(designer.editor.current().open(file));
        const QImage picture = designer.scene().grab().toImage();
        const auto isMagenta = [&](float x) {
            const QColor colour = picture.pixelColor(designer.pixel(x, 0.7F));
            return colour.red() > 2 * colour.green() && colour.blue() > 2 * colour.green() &&
                   colour.red() > 120;
        };
        QVERIFY(isMagenta(-1.7F) || isMagenta(-0.7F) || isMagenta(0.7F));
        designer.clickAt(6, 0);
        QCOMPARE(designer.editor.level().selection(), std::vector<EntityId>{"b"});
        designer.press(Qt::Key_Right);
        designer.press(Qt::Key_S, Qt::ControlModifier);
        const QString saved = toQt(must(readFile(file)));
        QVERIFY(saved.contains("[6.5, 0, 0]") && saved.contains("art/lost.glb") &&
                saved.contains("lost.prefab.json"));
    }
};

const Registered<MainJobTest> mainJob;

} // namespace gantry::test

#include "main_job_test.moc"
