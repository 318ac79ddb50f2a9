#include "shared/components/counter.h"
#include "shared/components/door.h"
#include "shared/components/signal.h"
#include "shared/sim/power.h"
#include "tests/support/printing.h"
#include "tests/support/suite.h"
#include "tests/support/test_level.h"

#include <QTest>

namespace gantry::test {
namespace {

/// A long floor whose top is at y = 0, with the player at x = 0 and a door "D" at x = 20.
TestLevel hall() {
    TestLevel level{{"P"}};
    return level.fill({-40, -1}, {60, -1}).at("P", 0, 0.75).place("D", "door", 20, 1.5);
}

const std::string toDoor = R"({"Signal": {"targets": ["D"]}})";

bool isLive(TestGame& game, const EntityId& id = "D") {
    return isSignalled(game.world(), game.entity(id));
}

/// One letter for each tick: whether the door is signalled after it.
std::string pattern(TestGame& game, std::string_view inputs) {
    std::string letters;
    game.hold(inputs, [&] { letters += isLive(game) ? 'X' : '.'; });
    return letters;
}

class LogicTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aDoorBlocksUntilItsSwitchIsFlipped() {
        const TestLevel level = hall().place("S", "switch", 0, 0.75, toDoor);
        auto shut = level.play();
        shut.hold("180 right");
        QCOMPARE(shut.position("P").x, 19.125);
        auto open = level.play();
        open.hold("1 up, 180 right");
        QVERIFY(open.position("P").x > 30);
        QCOMPARE(open.count(EventKind::Door), 1);
    }

    void aSwitchFlipsOnceForEachPress() {
        auto game = hall().place("S", "switch", 0, 0.75, toDoor).play();
        COMPARE_TEXT(pattern(game, "1, 3 up, 1, 2 grab, 1"), ".XXXX...");
        QCOMPARE(game.count(EventKind::TurnOn), 1);
        QCOMPARE(game.count(EventKind::TurnOff), 1);
    }

    void aThrownCrateFlipsASwitchOnce() {
        auto game = hall().place("S", "switch", 4, 0.75, toDoor).place("C", "crate", 1, 0.5).play();
        game.hold("1 grab, 5, 1 grab, 90");
        QVERIFY(isLive(game));
        QCOMPARE(game.count(EventKind::TurnOn), 1);
    }

    void aSignalCanHoldStayOrInvert() {
        const auto withButton = [](const std::string& options) {
            auto game = hall()
                            .place("S", "switch", 0, 0.75,
                                   R"({"Switch": {"springBack": true},
                                       "Signal": {"targets": ["D"], )" +
                                       options + "}}")
                            .play();
            return pattern(game, "1, 1 up, 5");
        };
        COMPARE_TEXT(withButton(R"("holdTime": 0)"), ".X.....");
        COMPARE_TEXT(withButton(R"("holdTime": 3)"), ".XXXX..");
        COMPARE_TEXT(withButton(R"("once": true)"), ".XXXXXX");
        COMPARE_TEXT(withButton(R"("invert": true)"), "X.XXXXX");
    }

    void aDoorWaitsForItsDoorwayToClear() {
        auto game = hall().place("T", "trigger", 17, 2, toDoor).at("P", 17, 0.75).play();
        game.hold("30, 17 right, 60");
        QVERIFY(std::abs(game.position("P").x - 20) < 0.5);
        QVERIFY(!isLive(game) && !game.world().has<Collidable>(game.entity("D")));
        game.hold("20 right, 20, 60 left");
        QCOMPARE(game.position("P").x, 20.875);
    }

    void aTriggerSensesOnlyItsKind() {
        const auto senses = [](const std::string& kind, const std::string& prefab) {
            auto game =
                hall()
                    .place("T", "trigger", 10, 2,
                           R"({"Signal": {"targets": ["D"]}, "Trigger": {"senses": )" + kind + "}}")
                    .place("X", prefab, 10, 1)
                    .play();
            return pattern(game, "1");
        };
        const auto all = [&](const std::string& kind) {
            return senses(kind, "player") + senses(kind, "crate") + senses(kind, "drone");
        };
        COMPARE_TEXT(all(R"("player")"), "X..");
        COMPARE_TEXT(all(R"("bodies")"), "XX.");
        COMPARE_TEXT(all(R"("enemies")"), "..X");
    }

    void aPlateAddsUpStacksAndLoads() {
        const std::string heavy =
            R"({"Signal": {"targets": ["D"]}, "PressurePlate": {"weight": 2}})";
        TestLevel level = hall().place("plate", "pressure-plate", 5, 0.125, heavy);
        const auto settles = [](const TestLevel& scene, std::string_view inputs = "20") {
            auto game = scene.play();
            game.hold(inputs);
            return isLive(game);
        };
        QVERIFY(settles(TestLevel(level).place("W", "heavy-crate", 5, 0.5)));
        QVERIFY(!settles(level.place("C", "crate", 5, 0.5)));
        QVERIFY(settles(TestLevel(level).place("C2", "crate", 5, 1.5)));
        level.at("P", 5.5, 0.75).at("C", 6.5, 0.5);
        QVERIFY(!settles(level));
        QVERIFY(settles(level, "1 grab, 5"));
    }

    void aTimerKeepsItsRhythm() {
        const auto withTimer = [](const std::string& fields) {
            auto game = hall()
                            .place("T", "timer", 0, 9,
                                   R"({"Signal": {"targets": ["D"]}, "Timer": )" + fields + "}")
                            .play();
            return pattern(game, "14");
        };
        COMPARE_TEXT(withTimer(R"({"delay": 1, "onTime": 2, "offTime": 3})"), ".XX...XX...XX.");
        COMPARE_TEXT(withTimer(R"({"delay": 4, "onTime": 3, "offTime": 0, "repeat": false})"),
                     "....XXX.......");
    }

    void aCounterCountsRisesAndNotTicks() {
        auto game = hall()
                        .place("S", "switch", 0, 0.75, R"({"Signal": {"targets": ["N"]}})")
                        .place("N", "counter", 0, 9, toDoor)
                        .play();
        game.hold("1 up, 9, 1 up, 9, 1 up, 9, 1 up, 9");
        QCOMPARE(game.get<Counter>("N").count, 2);
        COMPARE_TEXT(pattern(game, "1 up, 1, 1 up, 2"), ".XXXX");
    }

    void gatesFollowTheirTruthTables() {
        const auto table = [](const std::string& gate) {
            std::string letters;
            for (int bits = 0; bits < 4; ++bits) {
                TestLevel level = hall().place("G", gate, 0, 9, toDoor);
                for (const int bit : {1, 2}) {
                    level.place(std::to_string(bit), "switch", 9, 9,
                                R"({"Signal": {"targets": ["G"]}, "Switch": {"flipped": )" +
                                    std::string((bits & bit) != 0 ? "true}}" : "false}}"));
                }
                auto game = level.play();
                letters += pattern(game, "1");
            }
            return letters;
        };
        COMPARE_TEXT(table("and-gate"), "...X");
        COMPARE_TEXT(table("or-gate"), ".XXX");
        COMPARE_TEXT(table("not-gate"), "X...");
    }

    void aChainOfGatesSettlesInOneTickWithNoGlitch() {
        auto game = hall()
                        .place("S", "switch", 0, 0.75, R"({"Signal": {"targets": ["z"]}})")
                        .place("z", "not-gate", 0, 9, R"({"Signal": {"targets": ["a"]}})")
                        .place("a", "not-gate", 0, 9, toDoor)
                        .play();
        COMPARE_TEXT(pattern(game, "2, 1 up, 1, 1 up"), "..XX.");
    }

    void aLoopOfGatesRemembersAndOneThatCannotSettleDoesNotHang() {
        auto game = hall()
                        .place("T", "trigger", 0, 2, R"({"Signal": {"targets": ["or"]}})")
                        .place("or", "or-gate", 0, 9, R"({"Signal": {"targets": ["or", "D"]}})")
                        .place("not", "not-gate", 0, 9, R"({"Signal": {"targets": ["not"]}})")
                        .play();
        game.hold("60 left");
        QVERIFY(!game.get<Signal>("T").on && isLive(game));
    }

    void aWatcherWaitsForItemsAndForAWholeWave() {
        auto game =
            hall()
                .place("coin", "coin", -3, 0.5)
                .place("wave", "wave", 5, 5,
                       R"({"Spawner": {"count": 2, "interval": 60, "path": [[0, 1]]}})")
                .place(
                    "W", "watcher", 0, 9,
                    R"({"Signal": {"targets": ["D"]}, "Watcher": {"watched": ["coin", "wave"]}})")
                .play();
        // The first dart is gone long before the second comes.
        QVERIFY(game.always("20 left, 42", [&] { return !isLive(game); }));
        QVERIFY(!game.isAlive("coin"));
        game.hold("15");
        QVERIFY(isLive(game));
    }

    void whateverIsLinkedWaitsForItsSignal() {
        auto game = hall()
                        .place("S", "switch", 0, 0.75,
                               R"({"Signal": {"targets": ["lift", "belt", "laser", "chute"]}})")
                        .place("lift", "lift", 30, 0.25)
                        .place("belt", "conveyor", -10, 0.25)
                        .place("C", "crate", -10, 1)
                        .place("laser", "laser", 40, 5)
                        .place("chute", "dispenser", 50, 5)

                        .play();
        const auto running = [&] {
            return std::array{game.position("lift").y > 0.25, game.position("C").x > -10,
                              game.count(EventKind::Beam) > 0, game.count(EventKind::Spawn) > 0};
        };
        game.hold("60");
        QVERIFY(running() == (std::array{false, false, false, false}));
        game.hold("1 up, 60");
        QVERIFY(running() == (std::array{true, true, true, true}));
    }

    void aGoalThatIsOffDoesNotWinAndOneCanWinUntouched() {
        for (const double x : {0.0, 50.0}) {
            auto game =
                hall()
                    .place("S", "switch", 0, 0.75, R"({"Signal": {"targets": ["G"]}})")
                    .place("G", "goal", x, 1, x == 0 ? "{}" : R"({"Goal": {"needsTouch": false}})")
                    .play();
            game.hold("10");
            QCOMPARE(game.outcome(), Outcome::Playing);
            game.hold("1 up");
            QCOMPARE(game.outcome(), Outcome::Won);
        }
    }

    void aShuttleGoesHomeWhenItIsTurnedOff() {
        auto game = hall()
                        .place("S", "switch", 0, 0.75, R"({"Signal": {"targets": ["L"]}})")
                        .place("L", "lift", 9, 0.25,
                               R"({"PathFollower": {"mode": "shuttle", "speed": 3.75}})")
                        .play();
        game.hold("1 up, 200");
        QCOMPARE(game.position("L").y, 4.25);
        game.hold("16 up");
        QCOMPARE(game.position("L").y, 3.25);
        game.hold("1, 8 up");
        QCOMPARE(game.position("L").y, 3.6875);
    }

    void destroyingASourceNeitherOpensAnAndNorUndoesAOnce() {
        auto game =
            hall()
                .place("G", "and-gate", 0, 9, toDoor)
                .place("a", "trigger", 0, 2, R"({"Signal": {"targets": ["G"], "once": true}})")
                .place("b", "trigger", 50, 2, R"({"Signal": {"targets": ["G"]}})")
                .play();
        game.hold("1");
        game.world().destroy(game.entity("a"));
        game.world().destroy(game.entity("b"));
        COMPARE_TEXT(pattern(game, "2"), "..");
        QVERIFY(isLive(game, "G"));
    }

    void aButtonStartsATimerThatRunsToItsEnd() {
        auto game =
            hall()
                .place("S", "switch", 0, 0.75,
                       R"({"Switch": {"springBack": true}, "Signal": {"targets": ["T"]}})")
                .place(
                    "T", "timer", 0, 9,
                    R"({"Timer": {"delay": 2, "onTime": 2, "repeat": false}, "Signal": {"targets": ["D"]}})")
                .play();
        COMPARE_TEXT(pattern(game, "1 up, 6, 1 up, 6"), "...XX.....XX..");
    }

    void aTargetGoesOffWhenItsSourceIsDestroyed() {
        auto game = hall().place("T", "trigger", 0, 2, toDoor).play();
        game.hold("1");
        game.world().destroy(game.entity("T"));
        COMPARE_TEXT(pattern(game, "2"), "..");
    }
};

const Registered<LogicTest> registered;

} // namespace
} // namespace gantry::test

#include "logic_test.moc"
