#include "runtime/menus/layout.h"
#include "runtime/menus/screens.h"
#include "shared/window/key_labels.h"
#include "tests/runtime/programs.h"
#include "tests/support/suite.h"

#include <QImage>
#include <QScopeGuard>

namespace gantry::test {
namespace {

QImage pictureIn(const Path& file) {
    return QImage(QString::fromStdString(file)).convertToFormat(QImage::Format_RGB32);
}

class PlayerTest : public QObject {
    Q_OBJECT

    const Scratch scratch_;
    const Path example_ = scratch_.write("Rafał/уровень 1.level.json", exampleLevel);

private Q_SLOTS:
    void headlessAndInAWindowItPrintsWhatRunPrints() {
        const Finished expected = cli({"run", example_, "--inputs", winningInputs, "--json"});
        QCOMPARE(expected.json()["outcome"], "won");
        const Finished headless =
            player({example_, "--inputs", winningInputs, "--json", "--headless"}, noDisplay());
        QCOMPARE(headless.out, expected.out);
        QCOMPARE(headless.err, "");
        const Finished windowed = player({example_, "--inputs", winningInputs, "--json"});
        QCOMPARE(windowed.out, expected.out);
        QCOMPARE(windowed.status, 0);
    }

    void inAWindowItPlaysTheChosenLevelInRealTimeAndQuits() {
        const Path project =
            writeProject(scratch_, "two", "Two", {corridor("###", 20), corridor("###", 30)});
        QElapsedTimer timer;
        timer.start();
        const Finished run = player({project, "--level", "2", "--ticks", "90", "--json"});
        QVERIFY(timer.elapsed() >= 1500);
        QCOMPARE(run.json()["tick"], 90);
        QCOMPARE(run.position("exit")[0], 30);
    }

    void aReplayThatDoesNotHoldIsANo() {
        const Path replay = scratch_.write(
            "a.replay.json",
            R"({"format": "gantry-replay", "version": 1, "inputs": "5", "outcome": "won"})");
        QCOMPARE(player({example_, "--replay", replay, "--headless"}).status, 1);
        QCOMPARE(player({example_, "--replay", replay, "--json"}).status, 1);
    }

    void aScreenshotIsWhatRenderDrawsAndAWindowAddsTheHud() {
        cli({"render", example_, "--inputs", "20", "-o", scratch_ / "render.png"});
        const QImage expected = pictureIn(scratch_ / "render.png");
        QCOMPARE(expected.size(), QSize(1280, 720));
        player({example_, "--inputs", "20", "--headless", "--screenshot", scratch_ / "a.png"},
               noDisplay());
        QCOMPARE(pictureIn(scratch_ / "a.png"), expected);

        player({example_, "--inputs", "20", "--screenshot", scratch_ / "b.png"});
        const QImage windowed = pictureIn(scratch_ / "b.png");
        const QRect belowTheHud(0, 70, 1280, 650);
        QCOMPARE(windowed.copy(belowTheHud), expected.copy(belowTheHud));
        QVERIFY(windowed != expected);
    }

    void itDrawsEveryPixelOfAResizedDenseWindow() {
        const Path level = scratch_.write("dense.level.json", exampleLevel);
        Program game(programFolder() / "gantry-player",
                     {level, "--ticks", "6000", "--screenshot", scratch_ / "dense.png"},
                     {{"QT_SCALE_FACTOR", "2"}});
        xdotool({"windowsize", "--sync", focusWindow("dense"), "800", "600", "sleep", "1", "key",
                 "Escape"});
        QCOMPARE(game.finish().status, 0);
        QCOMPARE(pictureIn(scratch_ / "dense.png").size(), QSize(800, 600));
    }

    void realKeysPlayTheGame() {
        const Path level = scratch_.write("keys.level.json", corridor("############", 10.5));
        Program game(programFolder() / "gantry-player", {level, "--ticks", "1800", "--json"});
        focusWindow("keys");
        xdotool({"keydown", "d"});
        const Finished run = game.finish();
        xdotool({"keyup", "d"});
        QCOMPARE(run.json()["outcome"], "won");
    }

    void aKeyLetGoOfInAnotherWindowStopsThePlayer() {
        const Path level =
            scratch_.write("focus.level.json", corridor(std::string(100, '#'), 60.5));
        Program other(programFolder() / "gantry-player",
                      {scratch_.write("other.level.json", exampleLevel)});
        const std::string otherWindow = focusWindow("other");
        // Running on for these eight seconds would reach the goal.
        Program game(programFolder() / "gantry-player", {level, "--ticks", "480", "--json"});
        focusWindow("focus");
        xdotool(
            {"keydown", "d", "sleep", "0.5", "windowfocus", "--sync", otherWindow, "keyup", "d"});
        const Finished run = game.finish();
        QVERIFY(run.position("hero")[0].toDouble() > 1.5);
        QCOMPARE(run.json()["outcome"], "playing");
        // It paused when the game's window took the focus, and the last row of that menu is Quit.
        xdotool({"key", "Up", "Return"});
        QCOMPARE(other.finish().status, 0);
    }

    void onARealAzertyLayoutTheKeyInThePlaceOfAGoesLeft() {
        const Path level = scratch_.write("azerty.level.json", corridor("########", 0.25));
        QCOMPARE(Program("setxkbmap", {"fr"}).finish().status, 0);
        const auto restore = qScopeGuard([] { Program("setxkbmap", {"us"}).finish(); });
        Program game(programFolder() / "gantry-player", {level, "--ticks", "1800", "--json"});
        focusWindow("azerty");
        xdotool({"keydown", "38"});
        const Finished run = game.finish();
        xdotool({"keyup", "38"});
        QCOMPARE(run.json()["outcome"], "won");
        QCOMPARE(QString::fromStdString(labelOf(*keyNamed("A"), layoutLabels())), "Q");
    }

    void aProjectOpensAtItsTitleAndSavesAsItIsPlayed() {
        const Path project = writeProject(scratch_, "whole", "Whole",
                                          {corridor("########", 6.5), corridor("########", 60)});
        const auto saved = [] {
            return Profile(saveFolderOf({.name = "Whole"}), Profile::Keeps::Everything);
        };
        QCOMPARE(player({project, "--inputs", "90 right", "--json"}).json()["outcome"], "won");
        QVERIFY(!exists(saveFolderOf({.name = "Whole"})));

        Program game(programFolder() / "gantry-player", {project});
        const std::string window = focusWindow("Whole");
        const Menu title = titleMenu(must(openProject(project)), {});
        const QPoint newGame = MenuLayout(title, {0, 0, 1280, 720}).rowBox(0).center().toPoint();
        xdotool({"mousemove", "--window", window, std::to_string(newGame.x()),
                 std::to_string(newGame.y()), "click", "1", "keydown", "d"});
        QTRY_VERIFY_WITH_TIMEOUT(saved().journey().reached.contains("2.level.json"), 60'000);
        xdotool({"keyup", "d", "key", "Escape", "Up", "Return"});
        QCOMPARE(game.finish().status, 0);
        QCOMPARE(player({project, "--ticks", "1", "--json"}).position("exit")[0], 6.5);
    }

    void withNoDisplayOrNoOpenGlItSaysOneSentence() {
        const QString noServer = QString::fromStdString(scratch_ / "no-server:0");
        const std::vector<std::pair<Variables, QString>> cases{
            {noDisplay(), "no usable display"},
            {{{"DISPLAY", noServer}}, "no usable display"},
            {{{"QT_XCB_GL_INTEGRATION", "none"}}, "OpenGL 3.3"},
            {{{"MESA_GL_VERSION_OVERRIDE", "2.1"}}, "OpenGL 3.3"}};
        for (const auto& [variables, cause] : cases) {
            const Finished run = player({example_, "--ticks", "1"}, variables);
            QVERIFY2(run.err.contains(cause) && run.err.count('\n') == 1, qPrintable(run.err));
            QCOMPARE(run.status, 2);
        }
    }

    void badInputIsRefusedBeforeAWindowIsNeeded() {
        const std::vector<std::pair<Words, QString>> cases{
            {{}, "PATH is required"},
            {{scratch_ / "none.level.json"}, "none.level.json: error: Cannot read"},
            {{scratch_.write("cut.level.json", "{\n  \"format\"")}, "cut.level.json:2:"},
            {{writeProject(scratch_, "faulty", "Faulty", {"{}", exampleLevel}), "--ticks", "1"},
             "not a gantry-level"},
            {{example_, "--level", "2"}, "not level 2"},
            {{example_, "--ticks", "soon"}, "whole number"},
            {{example_, "--headless", "--screenshot", scratch_ / "no/a.png"}, "Cannot write"}};
        for (const auto& [words, cause] : cases) {
            const Finished run = player(words, noDisplay());
            QVERIFY2(run.err.contains(cause), qPrintable(run.err));
            QCOMPARE(run.status, 2);
        }
    }

    void helpAndVersionNeedNoDisplay() {
        QVERIFY(player({"--help"}, noDisplay()).out.contains("--screenshot PNG"));
        QCOMPARE(player({"--version"}, noDisplay()).out,
                 cli({"--version"}).out.replace("gantry", "gantry-player"));
    }
};

const Registered<PlayerTest> registered;

} // namespace
} // namespace gantry::test

#include "player_test.moc"
