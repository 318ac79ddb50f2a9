#include "shared/core/distance.h"
#include "tests/support/printing.h"
#include "tests/support/suite.h"
#include "tests/support/test_level.h"

#include <cmath>
#include <utility>

namespace gantry::test {
namespace {

/// A floor whose top is at y = 1, with a machine half a cell tall lying on it around x = 10.
TestLevel withMachine(const std::string& prefab, const std::string& components = "{}") {
    TestLevel level{{".P.C.C"}};
    level.fill({-20, 0}, {60, 0}).at("P", 1.5, 1.75).at("C", 3.5, 1.5).at("C2", 5.5, 1.5);
    level.with("M", components).at("M", 10, 1.25).document().entities["M"].prefab =
        "builtin:" + prefab;
    return level;
}

/// 3.75 cells/s is exactly a sixteenth of a cell in each tick.
TestLevel withLift(const std::string& points, const std::string& more = "") {
    return withMachine("lift", R"({"PathFollower": {"speed": 3.75, "wait": 0, "points": )" +
                                   points + more + "}}");
}

double highestFeet(TestGame& game, const EntityId& id, std::string_view inputs) {
    double highest = game.feet(id);
    game.hold(inputs, [&] { highest = std::max(highest, game.feet(id)); });
    return highest;
}

class MachinesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void lengthsAreExactAtAnySize() {
        QCOMPARE(length({3_fx, -4_fx}), 5_fx);
        QCOMPARE(length({-18'000_fx, 24'000_fx}), 30'000_fx);
        QVERIFY(shortened({-3000_fx, 4000_fx}, 0.625_fx) == (Vec2{-0.375_fx, 0.5_fx}));
    }

    void eachModeGoesItsOwnWayAfterTheLastPoint_data() {
        QTest::addColumn<QString>("mode");
        QTest::addColumn<double>("x");
        QTest::addColumn<double>("y");
        // The path is 3 right and 4 up. Half of the 5 cells home takes 40 ticks.
        QTest::newRow("back and forth") << "back-and-forth" << 13.0 << 2.75;
        QTest::newRow("loop") << "loop" << 11.5 << 3.25;
        QTest::newRow("once") << "once" << 13.0 << 5.25;
    }
    void eachModeGoesItsOwnWayAfterTheLastPoint() {
        QFETCH(QString, mode);
        QFETCH(double, x);
        QFETCH(double, y);
        auto game =
            withLift("[[3, 0], [3, 4]]", ", \"mode\": \"" + mode.toStdString() + "\"").play();
        game.hold("112");
        QCOMPARE(game.position("M"), (Point{13, 5.25}));
        game.hold("40");
        QVERIFY(std::hypot(game.position("M").x - x, game.position("M").y - y) < 0.002);
    }

    void aLiftRestsAtEachPoint() {
        auto game =
            withMachine("lift", R"({"PathFollower": {"speed": 3.75, "points": [[0, 1]]}})").play();
        game.hold("16");
        QVERIFY(game.always("30", [&] { return game.position("M").y == 2.25; }));
        game.hold("1");
        QCOMPARE(game.position("M").y, 2.1875);
    }

    void walkingOnALiftIsAsOnTheGroundGoingUpAndDown() {
        auto riding = withLift("[[0, 4]]")
                          .with("M", R"({"Collidable": {"size": [6, 0.5]}})")
                          .at("P", 10, 2.25)
                          .play();
        auto walking = withLift("[]").at("P", 30, 1.75).play();
        // Twice up and down.
        for (int tick = 0; tick < 256; ++tick) {
            constexpr std::array strides{"1 right", "1", "1 left", "1"};
            riding.hold(strides[tick / 8 % 4]);
            walking.hold(strides[tick / 8 % 4]);
            QVERIFY(riding.isGrounded("P"));
            QCOMPARE(riding.feet("P"), riding.position("M").y + 0.25);
            QCOMPARE(riding.position("P").x + 20, walking.position("P").x);
        }
    }

    void aStackRidesADiagonalLiftThereAndBack() {
        auto game = withLift("[[6, 3]]").at("C", 10.5, 2).at("C2", 10.5, 3).play();
        double farthest = 0;
        QVERIFY(game.always("240", [&] {
            const Point lift = game.position("M");
            farthest = std::max(farthest, lift.x);
            return game.position("C") == Point{lift.x + 0.5, lift.y + 0.75} &&
                   game.position("C2") == Point{lift.x + 0.5, lift.y + 1.75};
        }));
        // It turns within a tick, which is a sixteenth of a cell.
        QVERIFY(farthest > 15.9375 && farthest <= 16);
    }

    void aLiftWaitsWhenItsRiderMeetsTheCeiling() {
        auto game =
            withLift("[[0, 8]]").fill({0, 5}, {20, 5}).at("P", 9, 2.25).at("C", 11, 2).play();
        game.hold("120");
        QCOMPARE(game.feet("P"), 3.5);
        QCOMPARE(game.feet("C"), 3.5);
        QCOMPARE(game.position("M").y, 3.25);
        // Once the player has stepped off, it goes on until the lower crate is in the way.
        game.hold("20 left, 60");
        QCOMPARE(game.feet("C"), 4);
    }

    void aLiftShovesACrateUntilAWallStopsBoth() {
        auto game = withLift("[[20, 0]]").fill({17, 1}, {17, 3}).at("C", 13.3, 1.5).play();
        game.hold("200");
        QCOMPARE(game.position("C").x, 16.5);
        QCOMPARE(game.position("M").x, 14.5);
    }

    void aSinkingLiftRestsOnWhatIsUnderIt() {
        auto game = withLift("[[0, -9]]").at("M", 10, 6).at("P", 10, 1.75).play();
        game.hold("120");
        QCOMPARE(game.feet("P"), 1);
        QCOMPARE(game.feet("M"), 2.5);
    }

    void aConveyorRunsTheWayThatItFaces() {
        for (const auto& [facing, end] :
             {std::pair(R"("right")", 11.0), std::pair(R"("left")", 9.0)}) {
            auto game = withMachine("conveyor",
                                    R"({"Conveyor": {"speed": 3.75}, "Facing": {"direction": )" +
                                        std::string(facing) + "}}")
                            .at("C", 10, 2)
                            .at("C2", 10, 3)
                            .play();
            game.hold("16");
            QCOMPARE(game.position("C"), (Point{end, 2}));
            QCOMPARE(game.position("C2"), (Point{end, 3}));
        }
    }

    void aBouncerLaunchesAStackToTheHeightOfItsSpeed() {
        auto game = withMachine("bouncer").at("C", 10, 2).at("C2", 10, 3).play();
        // 36 cells/s, less 1.875 each tick, is (19 × 36 − 190 × 1.875) / 60 = 5.4625 cells.
        QVERIFY(std::abs(highestFeet(game, "C", "200") - 1.5 - 5.4625) < 0.001);
    }

    void airJumpsAreOffUnlessGivenAndAreCounted() {
        const auto height = [](const char* walker) {
            auto game = withLift("[]").with("P", walker).play();
            return highestFeet(game, "P", "20 jump, 1, 20 jump, 1, 20 jump, 30") - 1;
        };
        const double single = height("{}");
        QVERIFY(single > 3 && single < 4);
        const double twice = height(R"({"Walker": {"airJumps": 1}})");
        QVERIFY(twice > 1.9 * single && twice <= 2 * single);
    }

    void aWallJumpKicksAwayFromTheWall() {
        for (const bool allowed : {false, true}) {
            auto game = withLift("[]")
                            .fill({0, 1}, {0, 20})
                            .at("P", 1.375, 12)
                            .with("P", allowed ? R"({"Walker": {"wallJump": true}})" : "{}")
                            .play();
            game.hold("10 left");
            const double before = game.feet("P");
            game.hold("8 left jump");
            // Eight ticks at 11.25 cells/s away and 13.125 up.
            QCOMPARE(game.position("P").x, allowed ? 2.875 : 1.375);
            QCOMPARE(game.feet("P") == before + 1.75, allowed);
        }
    }

    void aDashIsLevelAndComesOnceBeforeLanding() {
        auto game =
            withLift("[]").at("P", 20, 30).with("P", R"({"Walker": {"dash": true}})").play();
        game.hold("9 fire");
        // Nine ticks at 30 cells/s.
        QCOMPARE(game.position("P"), (Point{24.5, 30}));
        game.hold("30");
        const Point after = game.position("P");
        game.hold("9 fire");
        QCOMPARE(game.position("P").x, after.x);
        game.hold("120, 9 fire");
        QCOMPARE(game.position("P").x, after.x + 4.5);

        auto plain = withLift("[]").at("P", 20, 1.75).play();
        plain.hold("9 fire");
        QCOMPARE(plain.position("P").x, 20);
    }
};

const Registered<MachinesTest> registered;

} // namespace
} // namespace gantry::test

#include "machines_test.moc"
