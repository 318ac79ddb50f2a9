#include "tests/runtime/programs.h"
#include "tests/support/suite.h"

namespace gantry::test {
namespace {

class SolveCommandTest : public QObject {
    Q_OBJECT

    const Scratch scratch_;
    const Path example_ = scratch_.write("example.level.json", exampleLevel);
    const Path unwritten_ = scratch_ / "none.replay.json";

private Q_SLOTS:
    void aRouteIsSavedAsAReplayThatPassesInItsProject() {
        const Path game = writeProject(scratch_, "game", "Game", {corridor("####....####", 10.5)});
        const Path replay = game / "replays/found.replay.json";
        const Finished solve = cli({"solve", game / "1.level.json", "-o", replay, "--json"});
        QCOMPARE(solve.status, 0);
        QCOMPARE(solve.json()["found"], true);
        QVERIFY(solve.json()["nodes"].toInt() > 0);
        const Finished run = cli({"run", game, "--replay", replay, "--json"});
        QCOMPARE(run.json()["outcome"], "won");
        QCOMPARE(run.json()["tick"], solve.json()["ticks"]);
        QCOMPARE(cli({"test", game, "--strict"}).status, 0);
    }

    void theFileIsTheSameAtAnyThreadCount() {
        for (const std::string threads : {"1", "5"}) {
            const Path replay = scratch_ / (threads + ".replay.json");
            QCOMPARE(cli({"solve", example_, "-o", replay, "--threads", threads}).status, 0);
        }
        QVERIFY(must(readFile(scratch_ / "1.replay.json")) ==
                must(readFile(scratch_ / "5.replay.json")));
    }

    void noRouteIsStatusOneAndSaysWhatWasNeverReached() {
        const std::string entities = "{'id': 'hero', 'prefab': 'builtin:player',"
                                     " 'components': {'Transform': {'position': [1.5, 1.75, 0]}}},"
                                     "{'id': 'gem', 'name': 'Gem', 'prefab': 'builtin:coin',"
                                     " 'components': {'Transform': {'position': [7, 2, 0]}}},"
                                     "{'id': 'exit', 'prefab': 'builtin:goal',"
                                     " 'components': {'Transform': {'position': [9, 2, 0]}}}";
        const Path level = scratch_.write(
            "closed.level.json", levelText("'#####', '#..##', '#..##', '#####'", entities));
        const Finished solve = cli({"solve", level, "-o", unwritten_, "--json"});
        QCOMPARE(solve.status, 1);
        QCOMPARE(solve.json()["found"], false);
        QCOMPARE(solve.json()["reason"], "nothing-left");
        QCOMPARE(solve.json()["reached"].toArray().size(), 4);
        QCOMPARE(solve.json()["missed"].toArray().at(0)["id"], "gem");
        const QString said = cli({"solve", level, "-o", unwritten_}).out;
        QVERIFY(said.startsWith("No route found") && said.contains("Gem at 7, 2"));
        QVERIFY(!said.contains("impossible") && !exists(unwritten_));
    }

    void aBudgetEndsTheSearch() {
        const Finished solve =
            cli({"solve", example_, "-o", unwritten_, "--budget", "10", "--json"});
        QCOMPARE(solve.status, 1);
        QCOMPARE(solve.json()["nodes"], 10);
        QCOMPARE(solve.json()["reason"], "budget");
    }

    void aLevelWithNoPlayerSaysSo() {
        const Path level = scratch_.write("bare.level.json", levelText("'##'", ""));
        const Finished solve = cli({"solve", level, "-o", unwritten_});
        QCOMPARE(solve.status, 1);
        QVERIFY(solve.out.contains("has no player"));
    }

    void badUsageIsStatusTwoAndHarmsNothing() {
        for (const Words& words : {Words{"solve", example_},
                                   Words{"solve", scratch_ / "no.level.json", "-o", unwritten_},
                                   Words{"solve", example_, "-o", unwritten_, "--budget", "lots"},
                                   Words{"solve", example_, "-o", scratch_.path()},
                                   Words{"solve", example_, "-o", example_}}) {
            QCOMPARE(cli(words).status, 2);
        }
        QVERIFY(must(readFile(example_)) == exampleLevel && !exists(unwritten_));
    }
};

const Registered<SolveCommandTest> registered;

} // namespace
} // namespace gantry::test

#include "solve_command_test.moc"
