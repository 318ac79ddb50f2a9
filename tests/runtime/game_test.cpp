#include "tests/runtime/seat.h"
#include "tests/support/printing.h"
#include "tests/support/suite.h"

#include <fmt/format.h>

namespace gantry::test {
namespace {

/// Three levels, which start with 2 lives, 50 points and 1 power.
Path threeLevels(const Scratch& scratch, const std::string& firstLeadsTo = {}) {
    writeProject(scratch, "game", "",
                 {easyLevel("Bay", firstLeadsTo), easyLevel("Палуба"), easyLevel()});
    scratch.write("game/rooms/secret.level.json", easyLevel("Secret"));
    scratch.write("game/gantry.json", R"({"format": "gantry-project", "version": 1, "name": "Game",
"levels": ["1.level.json", "2.level.json", "3.level.json"], "titleMusic": "theme.ogg",
"start": {"lives": 2, "score": 50, "power": 1}, "ending": "<b>Home</b> at last."})");
    return scratch / "game";
}

void loseALife(Seat& seat) {
    const int lives = seat.carried().lives;
    for (int tick = 0; tick < 600 && seat.carried().lives == lives; ++tick) {
        seat.shell.step({Button::Left});
    }
}

class GameTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aGameRunsFromItsTitleToItsEnding() {
        const Scratch scratch;
        Seat seat(threeLevels(scratch));
        COMPARE_TEXT(seat.screen(), "Game: [New game], Levels, Options, Quit");
        COMPARE_TEXT(seat.shell.music(), "theme.ogg");
        seat.tap("Return");
        QCOMPARE(seat.shell.game().session().progress().tick, 0);
        QVERIFY(seat.carried() == (Carried{.lives = 2, .score = 50, .power = 1}));
        COMPARE_TEXT(seat.shell.music(), "");
        for (const char* level : {"1", "2", "3"}) {
            COMPARE_TEXT(seat.screen(), fmt::format("playing {}.level.json", level));
            seat.win();
        }
        COMPARE_TEXT(seat.screen(), "You win!: [Title screen], Quit");
        COMPARE_TEXT(seat.shell.menu()->text, "<b>Home</b> at last.");
        QCOMPARE(seat.shell.menu()->score, 50);
        seat.tap("Return");
        COMPARE_TEXT(seat.screen(), "Game: [New game], Levels, Options, Quit");
        QCOMPARE(seat.shell.menu()->bestScore, 50);
        seat.choose("Quit");
        QVERIFY(seat.shell.hasQuit());
    }

    void winningGoesOnAfterTwoSecondsWithTheLivesLeft() {
        const Scratch scratch;
        Seat seat(threeLevels(scratch));
        seat.choose("New game");
        loseALife(seat);
        seat.walk(Button::Right);
        seat.wait(119);
        COMPARE_TEXT(seat.screen(), "playing 1.level.json");
        seat.wait(1);
        COMPARE_TEXT(seat.screen(), "playing 2.level.json");
        QCOMPARE(seat.carried().lives, 1);
    }

    void aWinIsSavedAtOnceAndUnlocksTheNextLevel() {
        const Scratch scratch;
        const Path project = threeLevels(scratch);
        {
            Seat seat(project);
            seat.choose("Levels");
            COMPARE_TEXT(seat.screen(), "Levels: [Bay], Палуба*, 3*, Back");
            seat.choose("Палуба");
            COMPARE_TEXT(seat.shell.notice(), "That level is locked until you reach it.");
            seat.choose("Bay");
            COMPARE_TEXT(seat.shell.notice(), "");
            loseALife(seat);
            seat.walk(Button::Right);
        }
        Seat seat(project);
        COMPARE_TEXT(seat.screen(), "Game: [Continue], New game, Levels, Options, Quit");
        seat.choose("Levels");
        COMPARE_TEXT(seat.screen(), "Levels: Bay, [Палуба], 3*, Back");
        seat.tap("Esc");
        seat.choose("Continue");
        COMPARE_TEXT(seat.screen(), "playing 2.level.json");
        QCOMPARE(seat.carried().lives, 1);
    }

    void aNewGameLocksNothing() {
        const Scratch scratch;
        Seat seat(threeLevels(scratch));
        seat.choose("New game");
        seat.win();
        seat.tap("Esc");
        seat.choose("Title screen");
        seat.choose("New game");
        Seat later(scratch / "game");
        later.choose("Levels");
        COMPARE_TEXT(later.screen(), "Levels: [Bay], Палуба, 3*, Back");
    }

    void aGoalMaySkipLevels() {
        const Scratch scratch;
        Seat seat(threeLevels(scratch, "./3.level.json"));
        seat.choose("New game");
        seat.win();
        COMPARE_TEXT(seat.screen(), "playing 3.level.json");
        seat.win();
        QVERIFY(seat.shell.isAt(Screen::Ending));
    }

    void anUnlistedLevelIsSavedAndLeadsBackToTheList() {
        const Scratch scratch;
        Seat first(threeLevels(scratch, "rooms/secret.level.json"));
        first.choose("New game");
        first.win();
        Seat seat(scratch / "game");
        seat.choose("Levels");
        COMPARE_TEXT(seat.screen(), "Levels: Bay, Палуба*, 3*, [Secret], Back");
        seat.tap("Return");
        COMPARE_TEXT(seat.screen(), "playing rooms/secret.level.json");
        seat.win();
        COMPARE_TEXT(seat.screen(), "playing 2.level.json");
    }

    void progressOutlivesALevelThatWasRemoved() {
        const Scratch scratch;
        Seat first(threeLevels(scratch, "rooms/secret.level.json"));
        first.choose("New game");
        first.win();
        std::filesystem::remove(scratch / "game/rooms/secret.level.json");
        Seat seat(scratch / "game");
        seat.choose("Continue");
        COMPARE_TEXT(seat.screen(), "playing 1.level.json");
    }

    void aLevelListedTwiceIsTwoPlaces() {
        const Scratch scratch;
        const Path project = threeLevels(scratch);
        scratch.write("game/gantry.json", R"({"format": "gantry-project", "version": 1,
"levels": ["1.level.json", "3.level.json", "1.level.json"]})");
        Seat first(project);
        first.choose("New game");
        Seat early(project);
        early.choose("Levels");
        COMPARE_TEXT(early.screen(), "Levels: [Bay], 3*, Bay*, Back");
        loseALife(first);
        first.win();
        first.win();
        Seat late(project);
        late.choose("Levels");
        COMPARE_TEXT(late.screen(), "Levels: Bay, 3, [Bay], Back");
        late.tap("Up Up Return");
        QCOMPARE(late.carried().lives, 3);
        first.tap("Esc");
        first.choose("Title screen");
        first.choose("Continue");
        QCOMPARE(first.shell.game().place().number, 3);
        QCOMPARE(first.carried().lives, 2);
    }

    void aMissingLevelStopsOnlyThoseWhoEnterIt() {
        const Scratch scratch;
        const Path project = threeLevels(scratch);
        std::filesystem::remove(project / "3.level.json");
        Seat first(project);
        first.choose("New game");
        first.win();
        first.win();
        std::filesystem::remove(project / "1.level.json");
        Seat seat(project);
        for (const char* row : {"New game", "Continue"}) {
            seat.choose(row);
            COMPARE_TEXT(seat.screen(), "This level cannot be played: [Title screen], Quit");
            seat.tap("Return");
        }
        seat.choose("Levels");
        seat.choose("Палуба");
        COMPARE_TEXT(seat.screen(), "playing 2.level.json");
        std::filesystem::remove(project / "2.level.json");
        QVERIFY(!prepareAnyLevel(project));
    }

    void pausingStopsTheLevelAndRestartingGivesBackWhatWasBroughtIn() {
        const Scratch scratch;
        Seat seat(threeLevels(scratch));
        seat.choose("New game");
        seat.wait(5);
        seat.tap("Esc");
        COMPARE_TEXT(seat.screen(),
                     "Paused: [Resume], Restart level, Options, Save replay, Title screen, Quit");
        seat.wait(100);
        seat.tap("Esc");
        seat.wait(2);
        COMPARE_TEXT(seat.inputs(), "7");
        loseALife(seat);
        seat.tap("Esc");
        seat.choose("Restart level");
        COMPARE_TEXT(seat.inputs(), "");
        QCOMPARE(seat.carried().lives, 2);
    }

    void outOfLivesOffersTheSameLevelWithFreshOnes() {
        const Scratch scratch;
        Seat seat(threeLevels(scratch));
        seat.choose("New game");
        loseALife(seat);
        seat.win();
        seat.walk(Button::Left);
        seat.wait(Shell::endPause);
        COMPARE_TEXT(seat.screen(), "Out of lives: [Try again], Save replay, Title screen, Quit");
        seat.tap("Return");
        COMPARE_TEXT(seat.screen(), "playing 2.level.json");
        QCOMPARE(seat.carried().lives, 2);
    }

    void aLevelThatDoesNotLoadSaysWhy() {
        const Scratch scratch;
        Seat seat(writeProject(scratch, "game", "Game", {easyLevel(), "{}"}));
        seat.choose("New game");
        seat.win();
        COMPARE_TEXT(seat.screen(), "This level cannot be played: [Title screen], Quit");
        QVERIFY(seat.shell.menu()->text.starts_with("2.level.json\nThis is not a gantry-level"));
        seat.tap("Return");
        seat.choose("Continue");
        QVERIFY(seat.shell.isAt(Screen::Trouble));
    }

    void aTinyFieldOfViewIsFlat() {
        QVERIFY(View{.fieldOfView = 0.0001F}.projection() == View{.fieldOfView = 0}.projection());
        QVERIFY(!View{.fieldOfView = 0.1F}.isFlat());
    }

    void aLoneLevelJustPlaysAndCanBePlayedAgain() {
        const Scratch scratch;
        Seat seat({.path = scratch.write("lone.json", easyLevel())}, false);
        COMPARE_TEXT(seat.screen(), "playing lone.json");
        seat.win();
        COMPARE_TEXT(seat.screen(), "You win!: [Play again], Quit");
        seat.tap("Return Esc");
        COMPARE_TEXT(seat.screen(), "Paused: [Resume], Restart level, Options, Save replay, Quit");
    }

    void theKeysTakeOverWhenTheInputsRunOut() {
        const Scratch scratch;
        Seat seat({.path = threeLevels(scratch), .inputs = "2 jump"}, false);
        seat.send(QEvent::KeyPress, "Right");
        seat.wait(5);
        COMPARE_TEXT(seat.inputs(), "2 jump, 3 right");
    }

    void aReplayBringsItsOwnValuesInPlaceOfTheProjects() {
        const Scratch scratch;
        const Path project = threeLevels(scratch);
        const Path replay = scratch.write("a.replay.json", R"({"format": "gantry-replay",
"version": 1, "inputs": "1", "carried": {"lives": 9}})");
        QCOMPARE(prepareRun({.path = project, .inputs = "1"})->carried.lives, 2);
        QVERIFY(prepareRun({.path = project, .replay = replay})->carried == Carried{.lives = 9});
    }
};

const Registered<GameTest> registered;

} // namespace
} // namespace gantry::test

#include "game_test.moc"
