#include "tests/runtime/programs.h"
#include "tests/support/suite.h"

#include <QImage>

namespace gantry::test {
namespace {

QImage pictureIn(const Path& file) {
    return QImage(QString::fromStdString(file)).convertToFormat(QImage::Format_RGB32);
}

/// What xdotool prints.
std::string xdotool(const Words& actions) {
    const Finished run = Program("xdotool", actions).finish();
    if (run.status != 0) {
        throw std::runtime_error(run.err.toStdString());
    }
    return run.out.trimmed().toStdString();
}

/// Waits for the window with this title, gives it the keyboard, and returns its id.
std::string focusWindow(const std::string& title) {
    std::string window =
        xdotool({"search", "--sync", "--onlyvisible", "--name", "^" + title + "$"});
    xdotool({"windowfocus", "--sync", window});
    return window;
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

    void aScreenshotIsWhatRenderDrawsAndAWindowAddsTheLives() {
        cli({"render", example_, "--inputs", "20", "-o", scratch_ / "render.png"});
        const QImage expected = pictureIn(scratch_ / "render.png");
        QCOMPARE(expected.size(), QSize(1280, 720));
        player({example_, "--inputs", "20", "--headless", "--screenshot", scratch_ / "a.png"},
               noDisplay());
        QCOMPARE(pictureIn(scratch_ / "a.png"), expected);

        player({example_, "--inputs", "20", "--screenshot", scratch_ / "b.png"});
        const QImage windowed = pictureIn(scratch_ / "b.png");
        const QRect belowTheLives(0, 60, 1280, 660);
        QCOMPARE(windowed.copy(belowTheLives), expected.copy(belowTheLives));
        int hearts = 0;
        const auto isRed = [&](int x) { return windowed.pixel(x, 35) == qRgb(255, 84, 104); };
        for (int x = 1; x < windowed.width(); ++x) {
            hearts += isRed(x) && !isRed(x - 1) ? 1 : 0;
        }
        QCOMPARE(hearts, 3);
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
        xdotool({"key", "Escape"});
        QCOMPARE(other.finish().status, 0);
    }

    void rStartsTheLevelAgain() {
        const Path level = scratch_.write("again.level.json", corridor("#########", 30));
        Program game(programFolder() / "gantry-player",
                     {level, "--inputs", "10 right", "--ticks", "6000", "--json"});
        focusWindow("again");
        xdotool({"sleep", "2", "key", "r", "sleep", "0.5", "key", "Escape"});
        const Finished run = game.finish();
        QVERIFY(run.json()["tick"].toInt() < 6000);
        QCOMPARE(run.position("hero")[0], 1.5);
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
