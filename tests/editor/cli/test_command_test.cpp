#include "tests/runtime/programs.h"
#include "tests/support/suite.h"

#include <QRegularExpression>

namespace gantry::test {
namespace {

/// A project of two levels, of which the first has a win that the player recorded.
struct Game {
    Game() {
        player({root, "--headless", "--inputs", "90 right", "--record", replay}, noDisplay());
    }

    void setFirstLevel(const std::string& text) const { scratch.write("game/1.level.json", text); }
    void spoilHashes() const {
        QString text = QString::fromStdString(must(readFile(replay)));
        text.replace(QRegularExpression("\\w{16}(?=.\\])"), QString(16, '0'));
        must(writeFileAtomically(replay, text.toStdString()));
    }
    Finished test(Words words = {}) const {
        words.insert(words.begin(), {"test", root, "--json"});
        return cli(words);
    }

    Scratch scratch;
    Path root =
        writeProject(scratch, "game", "Game", {corridor("########", 6.5), corridor("#####", 4.5)});
    Path replay = root / "replays/win.replay.json";
};

class TestCommandTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aNewProjectPasses() {
        const Scratch scratch;
        for (const std::string name : {"platformer", "shooter", "empty"}) {
            cli({"new", scratch / name, "--template", name});
            const Finished run = cli({"test", scratch / name, "--json"});
            QCOMPARE(run.status, 0);
            QCOMPARE(run.json()["failed"], 0);
            QCOMPARE(run.json()["unproved"].toArray().size(), name == "empty" ? 1 : 0);
        }
    }

    void aLevelWithNoProofIsAWarningUnlessItIsStrict() {
        const Game game;
        const Finished run = game.test();
        QCOMPARE(run.status, 0);
        QCOMPARE(run.json()["passed"], 1);
        QCOMPARE(run.json()["unproved"], QJsonArray{"2.level.json"});
        QVERIFY(run.err.contains("2.level.json: warning: The level has no proof"));
        QCOMPARE(game.test({"--strict"}).status, 1);
        QCOMPARE(cli({"test", game.root / "1.level.json", "--strict"}).status, 0);
        QCOMPARE(cli({"test", game.root / "2.level.json"}).out, "0 passed, 0 failed\n");
    }

    void wrongHashesFailEverywhereUntilTheyAreRefreshed() {
        const Game game;
        const std::string recorded = must(readFile(game.replay));
        game.spoilHashes();
        for (const Finished& run :
             {game.test(), cli({"test", game.replay}),
              cli({"run", game.root, "--replay", game.replay}),
              player({game.root, "--headless", "--replay", game.replay}, noDisplay())}) {
            QCOMPARE(run.status, 1);
            QVERIFY(run.err.contains("win.replay.json: error: The level has not changed"));
        }
        const Finished renewed = game.test({"--refresh"});
        QCOMPARE(renewed.status, 0);
        QCOMPARE(renewed.json()["refreshed"], 1);
        QCOMPARE(must(readFile(game.replay)), recorded);
        QCOMPARE(game.test({"--refresh"}).json()["refreshed"], 0);
    }

    void anEditThatKeepsTheOutcomePassesWhateverTheHashes() {
        const Game game;
        game.setFirstLevel(corridor("########", 5.5));
        const Finished run = game.test();
        QCOMPARE(run.status, 0);
        QCOMPARE(run.json().value("replays")[0]["level_changed"], true);
        QCOMPARE(cli({"run", game.root, "--replay", game.replay}).status, 0);
    }

    void refreshingNeverMakesAPassOfAFailedOutcome() {
        const Game game;
        const std::string recorded = must(readFile(game.replay));
        game.setFirstLevel(corridor("###.........", 16.5));
        const Finished run = game.test({"--refresh"});
        QCOMPARE(run.status, 1);
        QCOMPARE(run.json()["failed"], 1);
        QCOMPARE(must(readFile(game.replay)), recorded);
        // The floor ends at 3, and the player, 0.75 wide, falls once it is wholly past that.
        const double x = run.json().value("replays")[0]["departure"]["position"][0].toDouble();
        QVERIFY(x >= 3.375 && x < 4);
    }

    void eachReplayThatCannotBePlayedSaysWhyAndTheRestStillRun() {
        const Game game;
        const std::string text = must(readFile(game.replay));
        const auto naming = [&](const char* level) {
            return QString::fromStdString(text).replace("1.level.json", level).toStdString();
        };
        const Path cut = game.scratch.write("game/replays/cut.replay.json", text.substr(0, 80));
        game.scratch.write("game/old/lost.replay.json", naming("gone.level.json"));
        game.scratch.write("game/replays/second.replay.json", naming("2.level.json"));
        game.scratch.write("game/2.level.json", "{");
        const Finished run = game.test();
        QCOMPARE(run.status, 1);
        QCOMPARE(run.json()["passed"], 1);
        QCOMPARE(run.json()["failed"], 3);
        for (const char* pattern :
             {"cut.replay.json:\\d+:\\d+: error: The replay is damaged",
              "lost.replay.json: error: The level .gone.level.json. is missing",
              "second.replay.json: error: The level .2.level.json. cannot be played"}) {
            QVERIFY2(run.err.contains(QRegularExpression(pattern)), qPrintable(run.err));
        }
        QCOMPARE(cli({"test", cut}).status, 2);
        QCOMPARE(cli({"test", game.scratch / "nothing"}).status, 2);
        QCOMPARE(cli({"test", game.scratch.path()}).status, 2);
    }

    void aLevelThatStandsAloneHasOnlyItsOwnReplays() {
        const Game game;
        remove(game.root / "gantry.json");
        QCOMPARE(cli({"test", game.root / "1.level.json", "--json"}).json()["passed"], 1);
        QCOMPARE(cli({"test", game.root / "2.level.json"}).out, "0 passed, 0 failed\n");
    }
};

const Registered<TestCommandTest> registered;

} // namespace
} // namespace gantry::test

#include "test_command_test.moc"
