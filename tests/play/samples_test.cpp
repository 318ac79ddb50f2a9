#include "shared/format/document_file.h"
#include "shared/play/level_file.h"
#include "shared/project/project.h"
#include "shared/replay/replay_file.h"
#include "tests/support/documents.h"
#include "tests/support/printing.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"
#include "tests/support/test_level.h"

#include <fmt/format.h>

namespace gantry::test {
namespace {

Project sample(const char* name) {
    return must(openProject(Path(GANTRY_SOURCE_DIR) / "levels" / name));
}

class SamplesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void samplesAreCanonicalAndHaveNoProblems() {
        for (const char* name : {"empty", "platformer", "shooter"}) {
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

    void everyLevelIsWonByItsReplayWithoutLosingALife_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<int>("levels");
        QTest::newRow("platformer") << "platformer" << 7;
        QTest::newRow("shooter") << "shooter" << 3;
    }

    void everyLevelIsWonByItsReplayWithoutLosingALife() {
        QFETCH(QString, name);
        QFETCH(int, levels);
        const Project project = sample(qPrintable(name));
        QCOMPARE(std::ssize(project.file.levels), levels);
        for (const std::string& reference : project.file.levels) {
            const Path file = project.root / "replays" / (levelStem(reference) + ".replay.json");
            const Replay replay = must(readReplay(must(SourceText::read(file))));
            COMPARE_TEXT(replay.level, reference);
            TestGame game(
                must(loadLevel(project.root / reference, sourcePaths(project.root))).level);
            game.world().progress().carried = replay.carried;
            game.hold(replay.inputs.toText());
            QVERIFY2(game.outcome() == Outcome::Won && replay.outcome == Outcome::Won,
                     file.c_str());
            QCOMPARE(game.count(EventKind::LoseLife), 0);
        }
    }

    void builtinPrefabsAreSoundAndShowEveryComponent() {
        const AssetPaths paths = sourcePaths();
        const std::vector<std::string> names = builtinRegistry()->names();
        std::set<std::string> unshown(names.begin(), names.end());
        for (const std::string& reference : paths.list(AssetKind::Prefab)) {
            const Path file = must(paths.find(reference, AssetKind::Prefab));
            const LoadedLevel loaded = must(loadLevel(file, paths, DocumentKind::Prefab));
            COMPARE_TEXT(messagesOf(loaded.problems), "");
            COMPARE_TEXT(writeDocument(loaded.document), must(readFile(file)));
            QVERIFY2(!loaded.document.settings.text("group").empty(), file.c_str());
            for (const auto& [id, entity] : loaded.document.entities) {
                for (const Member& component : entity.components) {
                    unshown.erase(component.name);
                }
            }
        }
        COMPARE_TEXT(fmt::format("{}", fmt::join(unshown, " ")), "");
    }
};

const Registered<SamplesTest> registered;

} // namespace
} // namespace gantry::test

#include "samples_test.moc"
