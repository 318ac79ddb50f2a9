#include "shared/play/project_replays.h"
#include "tests/support/documents.h"
#include "tests/support/printing.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

namespace gantry::test {
namespace {

/// Every build checks the same recorded hashes, which is how compilers are held to one result.
class SampleReplaysTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyLevelIsProvedAndEveryHashMatches_data() {
        QTest::addColumn<QString>("name");
        QTest::newRow("platformer") << "platformer";
        QTest::newRow("shooter") << "shooter";
    }

    void everyLevelIsProvedAndEveryHashMatches() {
        QFETCH(QString, name);
        const Project project =
            must(openProject(Path(GANTRY_SOURCE_DIR) / "levels" / name.toStdString()));
        PlayableLevels levels(sourcePaths(project.root));
        std::vector<ProjectReplay> replays = replaysOf(project);
        playReplays(replays, levels);
        for (const ProjectReplay& played : replays) {
            QVERIFY2(played.passed(), formatProblem(played.problem()).c_str());
            // The hashes of one that is out of date would be ignored, and so prove nothing.
            QVERIFY2(played.replay.fingerprint == played.playedOn,
                     ("Run \"gantry test --refresh\" for " + played.file.string()).c_str());
            QCOMPARE(std::ssize(played.replay.hashes), (played.verdict->ticks + 59) / 60);
            QVERIFY(writeReplay(played.replay) == must(readFile(played.file)));
        }
        for (const std::string& level : listedLevels(project)) {
            QVERIFY2(isProved(level, replays), level.c_str());
        }
    }
};

const Registered<SampleReplaysTest> registered;

} // namespace
} // namespace gantry::test

#include "sample_replays_test.moc"
