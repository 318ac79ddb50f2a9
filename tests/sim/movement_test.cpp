#include "shared/components/horizontal_velocity.h"
#include "shared/components/walker.h"
#include "tests/support/suite.h"
#include "tests/support/test_level.h"

#include <fmt/format.h>

#include <cmath>

namespace gantry::test {
namespace {

/// Whether any moment of take-off in a run to the right gets the player to the goal.
bool someJumpWins(const TestLevel& level) {
    const TestGame start = level.play();
    for (int run = 0; run < 60; ++run) {
        TestGame game = start;
        game.hold(fmt::format("{} right, 90 right jump, 30 right", run));
        if (game.outcome() == Outcome::Won && game.lives() == 3) {
            return true;
        }
    }
    return false;
}

TestLevel ledge(int height) {
    TestLevel level{{".P...........G", "##############"}};
    return level.fill({9, 1}, {20, height}).at("G", 13.5, height + 2);
}

TestLevel gap(int width) {
    TestLevel level{{".P.G", "########"}};
    return level.fill({8 + width, 0}, {30, 0}).at("G", 10.5 + width, 2);
}

TestLevel hill() {
    return TestLevel{{"......R##L..........", ".....R####L.........", ".P..R######L........",
                      "####################"}};
}

class MovementTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void fallGathersSpeedUpToItsLimit() {
        auto game = TestLevel{{"C"}}.play();
        game.hold("10");
        // 112.5 cells/s² adds 1/32 of a cell to each tick's step: (1 + 2 + ... + 10) / 32.
        QCOMPARE(game.feet("C"), -55.0 / 32);
        game.hold("10");
        QCOMPARE(game.get<Gravity>("C").yVelocity, -20_fx);
    }

    void crateLandsOnCellsSceneryAndBodies() {
        auto game = TestLevel{{"C.C.C", ".....", "....C", "#.B.#"}}.play();
        game.hold("60");
        QCOMPARE(game.position("C2"), Point(0.5, 1.5));
        QCOMPARE(game.position("C3"), Point(2.5, 1.5));
        QCOMPARE(game.position("C4"), Point(4.5, 2.5));
        QVERIFY(game.get<Gravity>("C4").support == game.entity("C"));
    }

    void crateWithoutGravityHangsInTheAir() {
        auto game = TestLevel{{"C", ".", "#"}}.with("C", R"({"Gravity": null})").play();
        game.hold("60");
        QCOMPARE(game.feet("C"), 2.0);
    }

    void bodyIsPushedOutOfTheFloorItStartsIn() {
        for (const double y : {3.4, 2.5, 1.5}) {
            TestLevel level{{"....C....", "#########", "#########", "#########"}};
            auto game = level.at("C", 4.5, y).play();
            game.hold("1");
            QCOMPARE(game.position("C"), Point(4.5, 3.5));
        }
    }

    void bodyThatGrazesAWallIsPushedSideways() {
        auto game = TestLevel{{".#", ".#", "C#", "##"}}.at("C", 0.625, 1.5).play();
        game.hold("1");
        QCOMPARE(game.position("C"), Point(0.5, 1.5));
    }

    void playerOnTheFloorJumpsInTheFirstTick() {
        auto standing = TestLevel{{"P", "#"}}.play();
        auto jumping = standing;
        QVERIFY(standing.always(
            "30", [&] { return standing.isGrounded("P") && standing.feet("P") == 1; }));
        jumping.hold("1 jump");
        QCOMPARE(jumping.feet("P"), 1 + 13.125 / 60);
    }

    void runnerReachesTopSpeedAndTurnsToFaceItsWay() {
        auto game = TestLevel{{"P"}}.fill({-30, -1}, {0, -1}).play();
        game.hold("10 left");
        const double before = game.position("P").x;
        game.hold("60 left");
        QCOMPARE(before - game.position("P").x, 11.25);
        QCOMPARE(game.get<Facing>("P").direction, Direction::Left);
    }

    void heldJumpGoesHigherThanATap() {
        const auto peak = [](const char* inputs) {
            auto game = TestLevel{{"P", "#"}}.play();
            double highest = 0;
            game.hold(inputs, [&] { highest = std::max(highest, game.feet("P") - 1); });
            return highest;
        };
        // Seven steps of 7/32, 6/32 ... 1/32.
        QCOMPARE(peak("1 jump, 60"), 28.0 / 32);
        QVERIFY(peak("60 jump") > 3.2 && peak("60 jump") < 3.5);
    }

    void holdingJumpJumpsOnce() {
        auto game = TestLevel{{"P", "#"}}.play();
        game.hold("60 jump");
        QVERIFY(game.always("60 jump", [&] { return game.feet("P") == 1; }));
    }

    void jumpCountsJustAfterALedge() {
        for (const int late : {5, 6}) {
            auto game = TestLevel{{"P", "#"}}.play();
            do {
                game.hold("1 right");
            } while (game.isGrounded("P"));
            game.hold(fmt::format("{}, 1 jump", late));
            QCOMPARE(game.get<Gravity>("P").yVelocity > 0_fx, late == 5);
        }
    }

    void jumpCountsJustBeforeLanding() {
        // A fall of one cell ends in the eighth tick, so the ninth is the first with footing.
        for (const int wait : {2, 3}) {
            auto game = TestLevel{{"P", ".", "#"}}.play();
            game.hold(fmt::format("{}, 10 jump", wait));
            QCOMPARE(game.feet("P") > 1, wait == 3);
        }
    }

    void jumpSlipsRoundTheCornerOfACeiling() {
        auto game = TestLevel{{".#", "..", "..", "P.", "##"}}.at("P", 0.75, 1.75).play();
        game.hold("16 jump");
        QCOMPARE(game.position("P").x, 0.625);
        QVERIFY(game.feet("P") > 3);
    }

    void playerClearsThreeCellsButNotFour() {
        QVERIFY(someJumpWins(ledge(3)));
        QVERIFY(!someJumpWins(ledge(4)));
    }

    void crateIsAStepToAFourCellLedge() {
        const auto* crate = R"({"Collidable": {}, "Gravity": {}, "Pickupable": {}})";
        auto game = ledge(4).with("C", crate).at("C", 8.5, 1.5).play();
        game.hold("50 right, 8 right jump, 20 right");
        QCOMPARE(game.feet("P"), 2.0);
        game.hold("30 right jump, 30 right");
        QCOMPARE(game.outcome(), Outcome::Won);
    }

    void playerClearsSixCellsOfGapButNotTwelve() {
        QVERIFY(someJumpWins(gap(6)));
        QVERIFY(!someJumpWins(gap(12)));
    }

    void fastestCrateHitsTheThinnestWall() {
        auto game =
            TestLevel{{"W"}}
                .with(
                    "W",
                    R"({"Gravity": null, "HorizontalVelocity": {"velocity": 10000, "friction": 0}})")
                .with("wall", R"({"Collidable": {"size": [0.001, 4]}})")
                .at("wall", 500, 0)
                .play();
        game.hold("10");
        QVERIFY(std::abs(game.position("W").x - 499.4995) < 0.0001);
        QCOMPARE(game.get<HorizontalVelocity>("W").velocity, 0_fx);
    }

    void fastestFallLandsOnAOneWayPlatform() {
        auto game = TestLevel{{"C", "-"}}
                        .with("C", R"({"Gravity": {"yVelocity": -10000, "maxFallSpeed": 10000}})")
                        .at("C", 0.5, 900)
                        .play();
        game.hold("10");
        QCOMPARE(game.feet("C"), 1.0);
    }

    void slopeDoesNotCarryAFastCrateOverAWall() {
        auto game = TestLevel{{".......#...", ".......#...", "W..R#######", "###########"}}
                        .with("W", R"({"HorizontalVelocity": {"velocity": 10000}})")
                        .play();
        game.hold("1");
        QCOMPARE(game.position("W"), Point(6.5, 2.5));
    }

    void fastCrateFliesOffACliffInsteadOfSnappingDown() {
        auto game = TestLevel{{"W", "##", "##", "##"}}
                        .fill({2, 0}, {30, 0})
                        .with("W", R"({"HorizontalVelocity": {"velocity": 600}})")
                        .play();
        game.hold("1");
        QCOMPARE(game.position("W"), Point(10.5, 3.5 - 1.0 / 32));
    }

    void surfacesThatDifferOnlyByRoundingAreLevel() {
        // The tops of these are meant to be at 1, and come out a step above and a step below it.
        auto game = TestLevel{{"P...............", "##....##....----"}}
                        .with("high", R"({"Collidable": {"size": [4, 1.3]}})")
                        .at("high", 4, 0.35)
                        .with("low", R"({"Collidable": {"size": [4, 1]}})")
                        .at("low", 10, 0.49999)
                        .play();
        game.hold("6 right");
        QVERIFY(game.always("70 right", [&] {
            return game.isGrounded("P") && game.get<Walker>("P").velocity == 11.25_fx;
        }));
        QVERIFY(game.position("P").x > 14);
    }

    void oneWayPlatformIsPassedFromBelowAndHoldsFromAbove() {
        auto game = TestLevel{{"---", "...", ".P.", "###"}}.play();
        game.hold("60 jump");
        QCOMPARE(game.feet("P"), 4.0);
        game.hold("1, 1 down jump, 40");
        QCOMPARE(game.feet("P"), 1.0);
    }

    void buttedOneWayPlatformsAreOneFloor() {
        auto game = TestLevel{{"P...........", "----##------"}}.play();
        game.hold("6 right");
        QVERIFY(game.always("50 right", [&] {
            return game.feet("P") == 1 && game.get<Walker>("P").velocity == 11.25_fx;
        }));
    }

    void jumpWhoseTopIsExactlyAtAOneWayPlatformStaysThere() {
        // A tap rises 0.875.
        auto game =
            TestLevel{{"-"}}
                .with("floor", R"({"Collidable": {}})")
                .at("floor", 0.5, -0.375)
                .with("P",
                      R"({"Collidable": {}, "Gravity": {}, "Walker": {}, "PlayerController": {}})")
                .at("P", 0.5, 0.625)
                .play();
        game.hold("1 jump, 7");
        QVERIFY(game.always("30", [&] { return game.feet("P") == 1 && game.isGrounded("P"); }));
    }

    void runOverAHillNeverLeavesTheGroundOrSlows() {
        auto game = hill().play();
        double highest = 0;
        const auto keepsPace = [&] {
            highest = std::max(highest, game.feet("P"));
            return game.isGrounded("P") && abs(game.get<Walker>("P").velocity) == 11.25_fx;
        };
        game.hold("6 right");
        QVERIFY(game.always("70 right", keepsPace));
        QCOMPARE(game.feet("P"), 1.0);
        game.hold("12 left");
        QVERIFY(game.always("66 left", keepsPace));
        QCOMPARE(game.feet("P"), 1.0);
        QCOMPARE(highest, 4.0);
    }

    void everyJumpOnAHillLands() {
        const TestGame start = hill().play();
        for (int run = 0; run < 60; ++run) {
            TestGame game = start;
            QVERIFY(game.always(fmt::format("{} right, 14 right jump, 6 right, 60", run),
                                [&] { return !game.isInsideSolid("P"); }));
            QVERIFY(game.isGrounded("P"));
        }
    }

    void bodyRestsOnASlopeByItsUphillCorner() {
        auto game = TestLevel{{"P.", "..", "R#"}}.play();
        game.hold("60");
        QCOMPARE(game.position("P"), Point(0.5, 0.875 + 0.75));
    }

    void ladderIsClimbedStoodOnAndDescended() {
        auto game = TestLevel{{"#H#", ".H.", ".H.", ".H.", "P..", "###"}}
                        .fill({1, 1}, {1, 1}, Cell::Ladder)
                        .at("P", 1.5, 1.75)
                        .play();
        game.hold("20 up, 30");
        QVERIFY(std::abs(game.feet("P") - 3) < 0.001);
        game.hold("60 up");
        QCOMPARE(game.feet("P"), 6.0);
        QVERIFY(game.isGrounded("P"));
        game.hold("70 down");
        QCOMPARE(game.feet("P"), 1.0);
    }

    void frictionStopsASlide() {
        auto game = TestLevel{{"W.....", "######"}}
                        .with("W", R"({"HorizontalVelocity": {"velocity": 15, "friction": 225}})")
                        .play();
        game.hold("30");
        // It goes at 15, 11.25, 7.5 and 3.75 cells/s for a tick each.
        QCOMPARE(game.position("W").x, 0.5 + 37.5 / 60);
    }

    void frictionActsOnAWeightlessBodyThatTouchesTheFloor() {
        auto game =
            TestLevel{{"W"}}
                .fill({0, -1}, {30, -1})
                .with("W",
                      R"({"HorizontalVelocity": {"velocity": 15}, "Gravity": {"acceleration": 0}})")
                .play();
        game.hold("30");
        QCOMPARE(game.get<HorizontalVelocity>("W").velocity, 0_fx);
    }

    void headOnMeetingIsTheSameAnywhereInTheWorld() {
        const auto meeting = [](double origin) {
            auto game =
                TestLevel{{"WW"}}
                    .with("W", R"({"Gravity": null, "HorizontalVelocity": {"velocity": 15}})")
                    .at("W", origin, 0)
                    .with("W2", R"({"Gravity": null, "HorizontalVelocity": {"velocity": -15}})")
                    .at("W2", origin + 1.25, 0)
                    .play();
            game.hold("5");
            return game.position("W").x - origin;
        };
        QCOMPARE(meeting(-100), meeting(100));
    }
};

const Registered<MovementTest> registered;

} // namespace
} // namespace gantry::test

#include "movement_test.moc"
