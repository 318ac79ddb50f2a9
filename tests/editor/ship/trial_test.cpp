#include "editor/ship/trial.h"
#include "shared/replay/replay_file.h"
#include "tests/runtime/programs.h"
#include "tests/support/suite.h"

#include <QDir>

namespace gantry::test {
namespace {

std::string winOf(const std::string& level, const std::string& inputs) {
    return writeReplay(
        {.level = level, .inputs = must(Inputs::parse(inputs)), .outcome = Outcome::Won});
}

/// Two levels, of which the second has a replay that stops short of the goal.
Path halfProvedGame(const Scratch& scratch) {
    scratch.write("game/replays/1.replay.json", winOf("1.level.json", "90 right"));
    scratch.write("game/replays/2.replay.json", winOf("2.level.json", "5 right"));
    return writeProject(scratch, "game", "Game", std::vector(2, corridor("########", 6.5)));
}

/// What shipping proves with the program that it has made.
class TrialTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aLevelWithNoProofIsReportedAndShipped() {
        const Scratch scratch;
        const Path game = halfProvedGame(scratch);
        scratch.write("game/draft.level.json", corridor("#", 9));
        scratch.write("game/replays/draft.replay.json", winOf("draft.level.json", "1"));
        scratch.write("game/replays/damaged.replay.json", "{");
        const Finished run = cli({"ship", game, "-o", scratch / "out", "--json"});
        QCOMPARE(run.status, 0);
        QCOMPARE(run.json()["passed"], 1);
        QCOMPARE(run.json()["failed"], 2);
        QCOMPARE(run.json()["proved"], QJsonArray{"1.level.json"});
        QCOMPARE(run.json()["unproved"], QJsonArray{"2.level.json"});
        QVERIFY(run.err.contains("2.replay.json: warning: The replay's outcome is"));
        QVERIFY(run.err.contains("warning: The replay is damaged"));
        QVERIFY(exists(scratch / "out/Game"));
    }

    void strictShippingMakesNothingUntilEveryLevelIsProved() {
        const Scratch scratch;
        const Path game = halfProvedGame(scratch);
        const Finished refused =
            cli({"ship", game, "-o", scratch / "out", "--strict", "--zip", "--json"});
        QCOMPARE(refused.status, 1);
        QCOMPARE(refused.json()["unproved"], QJsonArray{"2.level.json"});
        QCOMPARE(
            QDir(scratch.path()).entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot),
            QStringList{"game"});

        scratch.write("game/replays/2.replay.json", winOf("./2.level.json", "90 right"));
        QCOMPARE(cli({"ship", game, "-o", scratch / "out", "--strict"}).status, 0);
    }

    void aProgramThatDoesNotRunIsAnErrorWithWhatItSaid() {
        const Scratch scratch;
        const Project project = must(openProject(halfProvedGame(scratch)));
        const Path program =
            scratch.write("broken", "#!/bin/sh\necho No libQt6Gui >&2\nexit 127\n");
        const auto tryIt = [&] {
            return tryShippedGame(program, project, project.file.levels,
                                  [](double) { return true; });
        };
        // Until it may be started at all, nothing is known of it.
        QCOMPARE(must(tryIt()).unproved.size(), 2);
        permissions(program, std::filesystem::perms::owner_all);
        QCOMPARE(tryIt().error().message, "The shipped game does not run. No libQt6Gui");
    }
};

const Registered<TrialTest> registered;

} // namespace
} // namespace gantry::test

#include "trial_test.moc"
