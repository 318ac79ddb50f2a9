#include "shared/replay/fingerprint.h"
#include "shared/replay/player_path.h"
#include "shared/replay/record.h"
#include "shared/replay/verdict.h"
#include "tests/support/printing.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"
#include "tests/support/test_level.h"

namespace gantry::test {
namespace {

TestLevel corridor() {
    return TestLevel({".P..................G.", "######################"});
}

std::shared_ptr<const Level> compiled(TestLevel level) {
    return compileWithBuiltins(level.document()).level;
}

Replay runOf(const TestLevel& level, std::string_view inputs = "600 right") {
    return recordReplay(compiled(level), "a.level.json", {}, must(Inputs::parse(inputs)));
}

/// The first tick at which the player is somewhere else in the two levels.
int firstDifference(const TestLevel& one, const TestLevel& other) {
    TestGame first = one.play();
    TestGame second = other.play();
    while (first.position("P") == second.position("P")) {
        first.hold("1 right");
        second.hold("1 right");
    }
    return first.world().progress().tick;
}

class VerdictTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aRecordingEndsWithTheLevelAndHasAHashForEachSecond() {
        TestGame game = corridor().play();
        game.hold("60 right");
        const std::uint64_t afterASecond = game.world().hash();
        game.hold("540 right");
        const int end = game.world().progress().tick;
        QVERIFY(end > 60 && end < 120);

        const Replay replay = runOf(corridor());
        QVERIFY(replay.outcome == Outcome::Won);
        QCOMPARE(replay.inputs.length(), end);
        QVERIFY(replay.hashes ==
                (std::vector<StateHash>{{60, afterASecond}, {end, game.world().hash()}}));
    }

    void thePathKeepsWithinItsSlackOfEveryTickWithFewerPoints() {
        const char* inputs = "20 right, 25 right jump, 10, 15 left jump, 30";
        const Replay replay = runOf(corridor(), inputs);
        QVERIFY(replay.path.size() < 50);
        TestGame game = corridor().play();
        QVERIFY(game.always(inputs, [&] {
            const Vec2 on = positionOn(replay.path, game.world().progress().tick).value();
            return std::abs(on.x.toDouble() - game.position("P").x) <= 1.0 / 32 &&
                   std::abs(on.y.toDouble() - game.position("P").y) <= 1.0 / 32;
        }));
        QVERIFY(!positionOn(replay.path, 101));
    }

    void aFileGivesBackTheSameReplayAndTheSameBytes() {
        Replay replay = runOf(corridor(), "7 left, 31 right jump, 200 right");
        replay.unknown.set("tester", "Rafał");
        replay.unknownCarried.set("hats", 2);
        const std::string text = writeReplay(replay);
        const Replay read = must(readReplay({"a", text}));
        QVERIFY(read == replay);
        COMPARE_TEXT(writeReplay(read), text);
    }

    void aFileCutShortAtAnyByteIsRefusedWithItsPlace() {
        const std::string text = writeReplay(runOf(corridor(), "5 right"));
        for (std::size_t size = 0; size < text.rfind('}'); ++size) {
            const auto read = readReplay({"a", text.substr(0, size)});
            QVERIFY(!read);
            QVERIFY(size == 0 || read.error().line > 0);
        }
    }

    void namesOrderAndDecorationsAreNoChangeOfTheLevel() {
        TestLevel dressed = corridor();
        dressed.with("A", R"({"Model": {"asset": "builtin:barrel"}})");
        dressed.document().settings.set("name", "Another name");
        dressed.document().entities.at("P").name = "Zoe";
        dressed.document().entities.at("P").order = 9;
        const Verdict verdict = verifyReplay(compiled(dressed), runOf(corridor()));
        QVERIFY(verdict.isProof());
        QVERIFY(!verdict.isStale && !verdict.departure);
    }

    void whateverCanChangeAHashChangesTheFingerprint() {
        std::set<std::uint64_t> seen{fingerprintOf(*compiled(corridor()))};
        for (const TestLevel& changed :
             {corridor().fill({5, 9}, {5, 9}), corridor().fill({5, 9}, {5, 9}, Cell::Hazard),
              corridor().place("B", "block", 3, 9), corridor().at("G", 21, 2),
              corridor().with("P", R"({"Gravity": {"acceleration": 100}})"),
              corridor().with("P", R"({"Model": {"asset": "builtin:barrel"}})")}) {
            QVERIFY(seen.insert(fingerprintOf(*compiled(changed))).second);
        }
    }

    void aWrongHashFailsOnlyOnAnUnchangedLevel() {
        Replay replay = runOf(corridor());
        ++replay.hashes.front().hash;
        const Verdict same = verifyReplay(compiled(corridor()), replay);
        QVERIFY(same.fault == ReplayFault::WrongHash);
        QCOMPARE(same.departure.value().tick, 60);

        const Verdict edited =
            verifyReplay(compiled(corridor().place("C", "crate", 0.5, 9)), replay);
        QVERIFY(edited.isProof() && edited.isStale);
    }

    void aFailureNamesTheTickAndPlaceWhereItFirstGoesDifferently() {
        const TestLevel walled = corridor().fill({9, 1}, {9, 5});
        const Verdict verdict = verifyReplay(compiled(walled), runOf(corridor()));
        QVERIFY(verdict.fault == ReplayFault::WrongOutcome);
        const Departure departure = verdict.departure.value();
        // The path has some slack, which the next tick at full speed exceeds.
        const int late = departure.tick - firstDifference(corridor(), walled);
        QVERIFY(late == 0 || late == 1);
        // The wall's side is at 9, and the player is 0.75 wide.
        QCOMPARE(departure.position.value().x.toDouble(), 8.625);
        QVERIFY(departure.recorded.value().x > departure.position->x);
    }

    void aReplayWithOnlyInputsAndAnOutcomeIsJudgedByItsOutcome() {
        const Replay plain{.inputs = must(Inputs::parse("200 right")), .outcome = Outcome::Won};
        QVERIFY(verifyReplay(compiled(corridor()), plain).isProof());
        const Verdict spiked =
            verifyReplay(compiled(corridor().fill({9, 1}, {9, 1}, Cell::Hazard)), plain);
        QVERIFY(!spiked.passed());
        QVERIFY(std::abs(spiked.departure.value().position.value().x.toDouble() - 9) < 1);
    }

    void aCheckThatIsStoppedGivesNothing() {
        std::stop_source source;
        source.request_stop();
        QVERIFY(!verifyReplay(compiled(corridor()), runOf(corridor()), source.get_token()));
    }
};

const Registered<VerdictTest> registered;

} // namespace
} // namespace gantry::test

#include "verdict_test.moc"
