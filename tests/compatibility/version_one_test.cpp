#include "runtime/saves/profile.h"
#include "runtime/saves/reached.h"
#include "shared/play/run.h"
#include "shared/replay/record.h"
#include "tests/compatibility/schema_walk.h"
#include "tests/compatibility/stored_files.h"
#include "tests/runtime/programs.h"
#include "tests/support/documents.h"
#include "tests/support/printing.h"
#include "tests/support/suite.h"

namespace gantry::test {
namespace {

Path frozenGame() {
    return versionOne() / "game";
}

class VersionOneTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyFileOpensAndSavesToTheSameContent() {
        std::set<const FileKind*> kinds;
        for (const auto& [name, kind, content] : storedFilesIn(versionOne())) {
            kinds.insert(kind);
            if (hasReader(*kind)) {
                const Reopened reopened = must(reopen(*kind, content));
                QVERIFY2(reopened.saved == content, name.c_str());
                QVERIFY2(reopened.warnings.empty() != name.ends_with("unknown.level.json"),
                         (name + messagesOf(reopened.warnings)).c_str());
            }
        }
        QCOMPARE(kinds.size(), 13U);
    }

    void everyKeyAndFieldIsStillKnown() {
        for (auto& [name, kind, content] : storedFilesIn(versionOne())) {
            const Schema schema = kind->schema(sourcePaths());
            for (const Spot& spot : spotsIn(content, *kind, schema)) {
                QVERIFY2(spot.keywords || name.ends_with("unknown.level.json"), spot.label.c_str());
            }
        }
    }

    void everyValueIsUsedAndEveryFileIsFound() {
        const Finished check = cli({"check", frozenGame()});
        QVERIFY2(!check.err.contains("does nothing") && !check.err.contains("out of range"),
                 qPrintable(check.err));
        QCOMPARE(check.status, 0);
    }

    /// Unlike `gantry test`, this does not excuse a replay whose level seems to have changed.
    void everyReplayGivesItsHashes() {
        int replays = 0;
        for (const auto& [name, kind, content] : storedFilesIn(frozenGame())) {
            if (kind->name != "replay") {
                continue;
            }
            const auto run = prepareRun({.path = frozenGame(), .replay = frozenGame() / name});
            QVERIFY2(run, messagesOf(run ? Problems() : run.error()).c_str());
            const Replay stored = run->replay.value_or(Replay());
            QVERIFY(stored.hashes.size() > 1);
            QVERIFY2(refreshed(run->loaded.level, stored) == stored, name.c_str());
            ++replays;
        }
        QCOMPARE(replays, 3);
    }

    void aSavedGameGoesOnWhereItWas() {
        const Project project = must(openProject(frozenGame()));
        COMPARE_TEXT(saveFolderOf(project.file).filename().string(), "0123456789abcdef");
        Profile profile(versionOne() / "saves", Profile::Keeps::Everything);
        COMPARE_TEXT(messagesOf(profile.takeProblems()), "");

        const Place place = placeToContinue(project, profile.journey()).value_or(Place());
        COMPARE_TEXT(place.level, "levels/components.level.json");
        QVERIFY(broughtInto(project, profile.journey(), place) == Carried({4, 250, 2}));
        QCOMPARE(profile.journey().bestScore, 900);

        const PlayerPreferences& options = profile.preferences();
        QVERIFY(options.effectsVolume == 70 && options.musicVolume == 30 && options.fullScreen);
        COMPARE_TEXT(describe(options.bindings.key(Button::Jump, 1)).name, "M");
        QVERIFY(options.bindings.padButton(Button::Fire) == PadButton::RightTrigger);
    }
};

const Registered<VersionOneTest> registered;

} // namespace
} // namespace gantry::test

#include "version_one_test.moc"
