#include "shared/format/document_file.h"
#include "shared/play/level_file.h"
#include "shared/play/session.h"
#include "shared/project/project.h"
#include "shared/replay/replay_file.h"
#include "tests/support/documents.h"
#include "tests/support/printing.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

namespace gantry::test {
namespace {

Project sample(const char* name) {
    return must(openProject(Path(GANTRY_SOURCE_DIR) / "levels" / name));
}

class SamplesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void samplesAreCanonicalAndHaveNoProblems() {
        for (const char* name : {"empty", "platformer"}) {
            const Project project = sample(name);
            COMPARE_TEXT(writeProjectFile(project.file),
                         must(readFile(project.root / projectFileName)));
            for (const std::string& reference : project.file.levels) {
                const Path file = project.root / reference;
                const LoadedLevel loaded = must(loadLevel(file, sourcePaths(project.root)));
                COMPARE_TEXT(messagesOf(loaded.problems), "");
                QVERIFY2(writeDocument(loaded.document) == must(readFile(file)), file.c_str());
            }
        }
    }

    void everyPlatformerLevelIsWonByItsReplayWithoutLosingALife() {
        const Project project = sample("platformer");
        QCOMPARE(project.file.levels.size(), 4U);
        for (const std::string& reference : project.file.levels) {
            const Path file = project.root / "replays" / (levelStem(reference) + ".replay.json");
            const Replay replay = must(readReplay(must(SourceText::read(file))));
            COMPARE_TEXT(replay.level, reference);
            Session session(
                must(loadLevel(project.root / reference, sourcePaths(project.root))).level,
                replay.carried);
            session.playUntil(replay.inputs.length(), replay.inputs);
            QVERIFY2(session.progress().outcome == Outcome::Won, file.c_str());
            QVERIFY(replay.outcome == Outcome::Won);
            QCOMPARE(session.progress().carried.lives, replay.carried.lives);
        }
    }
};

const Registered<SamplesTest> registered;

} // namespace
} // namespace gantry::test

#include "samples_test.moc"
