#include "shared/replay/replay_file.h"
#include "tests/support/printing.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

namespace gantry::test {
namespace {

Result<Replay> replayWith(const std::string& members) {
    return readReplay({"a", "{\"format\": \"gantry-replay\", \"version\": 1,\n" + members + "}"});
}

class ReplayTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void runsGiveTheButtonsOfEachTick() {
        const Inputs inputs = must(Inputs::parse("30 right, 12 right jump, 60"));
        QCOMPARE(inputs.length(), 102);
        QVERIFY(inputs.at(29) == Buttons{Button::Right});
        QVERIFY(inputs.at(30) == Buttons({Button::Right, Button::Jump}));
        QVERIFY(inputs.at(42) == Buttons{} && inputs.at(5000) == Buttons{});
    }

    void textIsTidiedWithoutChangingItsMeaning() {
        COMPARE_TEXT(must(Inputs::parse(" 1 JUMP\tleft,,0 up\r\n2 left jump, 3,")).toText(),
                     "3 left jump, 3");
        QCOMPARE(must(Inputs::parse("")).length(), 0);
    }

    void wrongInputsSayWhy() {
        COMPARE_TEXT(explain(Inputs::parse("5 rigt").error()),
                     "The inputs name \"rigt\", which is not a button. Did you mean \"right\"?");
        for (const std::string run : {"right", "-5 left", "1.5 up"}) {
            COMPARE_TEXT(Inputs::parse(run).error().message,
                         "The run \"" + run + "\" does not start with a whole number of ticks.");
        }
        for (const char* text : {"999999999, 2", "99999999999999999999999"}) {
            COMPARE_TEXT(Inputs::parse(text).error().message,
                         "The inputs are longer than the limit of 1000000000 ticks.");
        }
    }

    void replayHoldsItsLevelInputsLivesAndOutcome() {
        const Replay replay = must(replayWith(
            R"("level": "a.level.json", "inputs": "4 up", "carried": {"lives": 1}, "outcome": "lost")"));
        COMPARE_TEXT(replay.level, "a.level.json");
        COMPARE_TEXT(replay.inputs.toText(), "4 up");
        QCOMPARE(replay.carried.lives, 1);
        QVERIFY(replay.outcome == Outcome::Lost);
        QVERIFY(!must(replayWith(R"("inputs": "")")).outcome);
    }

    void replayCarriesScoreAndPower() {
        QVERIFY(
            must(replayWith(R"("inputs": "", "carried": {"score": 250, "power": 2})")).carried ==
            (Carried{.lives = 3, .score = 250, .power = 2}));
        COMPARE_TEXT(replayWith(R"("inputs": "", "carried": {"power": 10})").error().message,
                     R"("power" must be a number from 0 to 9, not 10.)");
    }

    void malformedReplayIsRefusedWithItsPlace() {
        const auto refusalOf = [](const char* members) {
            Problem problem = replayWith(members).error();
            problem.remedy.clear();
            return formatProblem(problem);
        };
        COMPARE_TEXT(refusalOf(R"("level": "a")"), R"(a:1:1: error: The replay has no "inputs".)");
        COMPARE_TEXT(refusalOf(R"("inputs": "1 hop")"),
                     R"(a:2:11: error: The inputs name "hop", which is not a button.)");
        COMPARE_TEXT(refusalOf(R"("inputs": "", "outcome": "drawn")"),
                     R"(a:2:26: error: "outcome" must be one of "playing", "won", "lost".)");
        COMPARE_TEXT(refusalOf(R"("inputs": "", "carried": {"lives": 0})"),
                     R"(a:2:36: error: "lives" must be a number from 1 to 999, not 0.)");
    }
};

const Registered<ReplayTest> registered;

} // namespace
} // namespace gantry::test

#include "replay_test.moc"
