#include "tests/asset/gltf_writer.h"
#include "tests/runtime/programs.h"
#include "tests/support/suite.h"

namespace gantry::test {
namespace {

/// `run` and `render`.
class PlayCommandsTest : public QObject {
    Q_OBJECT

    const Scratch scratch_;
    const Path example_ = scratch_.write("example.level.json", exampleLevel);

    Path writeReplay(const std::string& members) const {
        return scratch_.write("a.replay.json",
                              R"({"format": "gantry-replay", "version": 1, )" + members + "}");
    }

private Q_SLOTS:
    void inTheExampleEverythingComesToRestOnTheFloor() {
        const Finished run = cli({"run", example_, "--ticks", "60", "--json"});
        QCOMPARE(run.status, 0);
        QCOMPARE(run.json()["tick"], 60);
        QCOMPARE(run.json()["outcome"], "playing");
        // The floor's top is at 1; the crate is 1 tall and the player 1.5.
        QCOMPARE(run.position("box"), (QJsonArray{3.5, 1.5, 0}));
        QCOMPARE(run.position("hero"), (QJsonArray{1.5, 1.75, 0}));
    }

    void aRunLastsAsLongAsItsInputsUnlessToldOtherwise() {
        const auto tickAfter = [&](Words words) {
            words.insert(words.begin(), {"run", example_, "--json"});
            return cli(words).json().value("tick").toInt(-1);
        };
        QCOMPARE(tickAfter({}), 0);
        QCOMPARE(tickAfter({"--inputs", "3 left, 4"}), 7);
        QCOMPARE(tickAfter({"--inputs", "3 left, 4", "--ticks", "2"}), 2);
        QCOMPARE(tickAfter({"--inputs", "3 left, 4", "--ticks", "010"}), 10);
        QVERIFY(tickAfter({"--inputs", winningInputs, "--ticks", "5000"}) < 200);
    }

    void aTraceHasOneLineForEachTick() {
        for (const std::string inputs : {"5 right", winningInputs}) {
            const Finished last = cli({"run", example_, "--inputs", inputs, "--json"});
            const QStringList lines = cli({"run", example_, "--inputs", inputs, "--trace"})
                                          .out.split('\n', Qt::SkipEmptyParts);
            QCOMPARE(lines.size(), last.json()["tick"].toInt());
            for (int tick = 1; tick <= lines.size(); ++tick) {
                QCOMPARE(Finished{.out = lines[tick - 1]}.json()["tick"], tick);
            }
            QCOMPARE(lines.last() + '\n', last.out);
        }
    }

    void aReplayChoosesItsLevelAndLivesAndIsJudged() {
        const Path project =
            writeProject(scratch_, "two", "Two", {corridor("###", 50), corridor("########", 6.5)});
        const Path replay = writeReplay(R"("level": "2.level.json", "inputs": "60 right",
                                           "outcome": "won", "carried": {"lives": 7})");
        const Finished won = cli({"run", project, "--replay", replay, "--json"});
        QCOMPARE(won.status, 0);
        QCOMPARE(won.json()["lives"], 7);
        QCOMPARE(cli({"run", project, "--replay", replay, "--ticks", "3"}).status, 0);

        const Finished failed =
            cli({"run", project / "1.level.json", "--replay", replay, "--json"});
        QCOMPARE(failed.status, 1);
        QCOMPARE(failed.json()["outcome"], "playing");
        QCOMPARE(failed.json()["problems"].toArray().size(), 1);
    }

    void aMissingAssetIsOnlyAWarningInPlay() {
        const Path level = scratch_.write(
            "lost.level.json",
            levelText("'#'", "{'id': 'a', 'components': {'Model': {'asset': 'lost.glb'}}}"));
        for (const Finished& run :
             {cli({"run", level}), cli({"render", level, "-o", scratch_ / "lost.png"})}) {
            QCOMPARE(run.status, 0);
            QVERIFY(run.err.contains("warning: a: The model \"lost.glb\" is missing."));
        }
    }

    void badInputIsRefused() {
        const Path broken = scratch_.write(
            "broken.level.json",
            levelText("'#'", "{'id': 'a', 'components': {'Gravity': {'acceleration': 'much'}}}"));
        const Path png = scratch_ / "unmade.png";
        const std::vector<std::pair<Words, QString>> cases{
            {{"run", broken}, "broken.level.json:3:"},
            {{"render", broken, "-o", png}, "broken.level.json:3:"},
            {{"run", example_, "--inputs", "3 rigt"}, "Did you mean \"right\"?"},
            {{"run", example_, "--ticks", "-1"}, "whole number"},
            {{"run", example_, "--ticks", "99999999999"}, "whole number"},
            {{"run", example_, "--replay", scratch_ / "none.json"}, "none.json: error"},
            {{"run", example_, "--inputs", "1", "--replay", png}, "both"},
            {{"run", writeProject(scratch_, "one", "One", {corridor("#", 5)}), "--level", "2"},
             "no level 2"},
            {{"render", example_, "-o", png, "--size", "0x10"}, "not a size"},
            {{"render", example_, "-o", png, "--size", "90000x90000"}, "8192"},
            {{"render", example_, "-o", scratch_ / "nowhere/a.png"}, "Cannot write"}};
        for (const auto& [words, cause] : cases) {
            const Finished run = cli(words);
            QVERIFY2(run.err.contains(cause), qPrintable(run.err));
            QCOMPARE(run.status, 2);
        }
        QVERIFY(!exists(png));
    }

    void theOverviewShowsWhatTheCameraDoesNot() {
        scratch_.write("magenta.png", pngOf(imageOf(1, {0xffff00ff})));
        const Path level = scratch_.write(
            "far.level.json",
            levelText("'###'",
                      "{'id': 'sign', 'components': {'Transform': {'position': [60, 0, 0]},"
                      "'Sprite': {'asset': 'magenta.png', 'height': 2}}}"));
        const auto showsTheSign = [&](Words words) {
            const Path png = scratch_ / "far.png";
            words.insert(words.begin(), {"render", level, "-o", png, "--size", "320x200"});
            cli(words);
            const QImage picture(QString::fromStdString(png));
            bool found = false;
            for (int x = 0; x < 320 && picture.size() == QSize(320, 200); ++x) {
                const QColor colour = picture.pixelColor(x, 100);
                found = found || (colour.red() > 200 && colour.green() < 80 && colour.blue() > 200);
            }
            return found;
        };
        QVERIFY(showsTheSign({"--overview"}));
        QVERIFY(!showsTheSign({}));
    }
};

const Registered<PlayCommandsTest> registered;

} // namespace
} // namespace gantry::test

#include "play_commands_test.moc"
