#include "shared/components/horizontal_velocity.h"
#include "shared/components/walker.h"
#include "tests/support/suite.h"
#include "tests/support/test_level.h"

#include <fmt/format.h>

#include <cmath>
#include <utility>

namespace gantry::test {
namespace {

/// One tick at a heavy crate's 5 cells/s.
constexpr Fixed pushStep = Fixed::fromRaw(5461);

/// Whether the player keeps `id` at its full speed on each of 2,300 ticks, nearly 200 cells.
bool isPushedSteadily(TestGame game, const EntityId& id) {
    game.hold("20 right");
    Fixed last = game.get<Transform>(id).position.x;
    return game.always("2300 right", [&] {
        const Fixed now = game.get<Transform>(id).position.x;
        return now - std::exchange(last, now) == pushStep && game.feet(id) == 1;
    });
}

TestLevel tower(std::size_t crates) {
    std::vector<std::string> rows(crates, ".C.");
    rows.emplace_back("###");
    return TestLevel{rows};
}

class CratesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void pushActsInTheSameTick() {
        auto game = TestLevel{{"PW.", "###"}}.at("P", 0.625, 1.75).play();
        game.hold("1 right");
        QVERIFY(game.position("W").x > 1.5);
        QCOMPARE(game.position("W").x - game.position("P").x, 0.875);
    }

    void pushDoesNothingWithoutHorizontalVelocityOrPushable() {
        for (const char* without : {R"({"HorizontalVelocity": null})", R"({"Pushable": null})"}) {
            auto game = TestLevel{{"PW..", "####"}}.with("W", without).play();
            game.hold("30 right");
            QCOMPARE(game.position("W").x, 1.5);
            QCOMPARE(game.position("P").x, 0.625);
        }
    }

    void chainMovesAsOneAndStopsAtAWall() {
        auto game = TestLevel{{"PWWW..#", "#######"}}.play();
        QVERIFY(game.always("60 right",
                            [&] { return game.position("W3").x - game.position("W").x == 2; }));
        QCOMPARE(game.position("W3").x, 5.5);
    }

    void pushAlongCellsNeverCatchesOnASeam() {
        QVERIFY(isPushedSteadily(TestLevel{{"PW", std::string(200, '#')}}.play(), "W"));
    }

    void pushAlongSeparateBoxesNeverCatchesOnASeam() {
        QVERIFY(isPushedSteadily(TestLevel{{"PW", std::string(200, 'B')}}.play(), "W"));
    }

    void crateDropsIntoAHoleOfItsOwnWidth() {
        auto game = TestLevel{{"PW.....W..", "####.###.#", "##########"}}
                        .with("W2", R"({"HorizontalVelocity": {"velocity": 100}})")
                        .play();
        game.hold("45 right, 20");
        QCOMPARE(game.position("W"), Point(4.5, 1.5));
        QCOMPARE(game.position("W2"), Point(8.5, 1.5));
    }

    void stackRidesOnAPushedCrate() {
        auto game = TestLevel{{".C", ".C", ".W.......", "#########"}}
                        .with("W", R"({"HorizontalVelocity": {"velocity": 15, "friction": 0}})")
                        .play();
        game.hold("16");
        QCOMPARE(game.position("C2"), Point(5.5, 3.5));
    }

    void stackRidesUpAndDownASlope() {
        auto game = TestLevel{{"C...........", "C...........", "W..R###L....", "############"}}
                        .with("W", R"({"HorizontalVelocity": {"velocity": 7.5, "friction": 0}})")
                        .play();
        game.hold("40");
        QCOMPARE(game.position("C2"), Point(5.5, 4.5));
        game.hold("40");
        QCOMPARE(game.position("C2"), Point(10.5, 3.5));
    }

    void playerWalksAtItsOwnSpeedOnAMovingPlatform() {
        auto game =
            TestLevel{{"P"}}
                .with(
                    "raft",
                    R"({"Collidable": {"size": [40, 1]}, "HorizontalVelocity": {"velocity": 3.75, "friction": 0}})")
                .at("raft", 0, -0.5)
                .play();
        game.hold("10 left");
        const double before = game.position("P").x;
        QVERIFY(game.always("60 left", [&] { return game.isGrounded("P"); }));
        QCOMPARE(game.position("P").x - before, 3.75 - 11.25);
    }

    void tenCratesHoldThePlayerAtExactHeights() {
        TestLevel level = tower(10);
        level.document().entities["P"].prefab = "builtin:player";
        auto game = level.at("P", 1.5, 15).play();
        QVERIFY(game.always("120", [&] { return game.feet("C10") == 10; }));
        QCOMPARE(game.feet("P"), 11.0);
    }

    void tenCratesDoNotSquashThePlayer() {
        TestLevel level = tower(11);
        level.document().entities["C"].prefab = "builtin:player";
        auto game = level.play();
        QVERIFY(game.always("30, 30 jump, 30",
                            [&] { return game.feet("C") == 1 && game.feet("C11") == 11.5; }));
    }

    void stackOfAThousandFallsAndLandsWhole() {
        auto game = tower(1000).fill({0, 0}, {2, 0}, Cell::Empty).fill({0, -1}, {2, -1}).play();
        game.hold("10");
        QCOMPARE(game.feet("C"), 0.0);
        QCOMPARE(game.feet("C1000"), 999.0);
    }

    void cratesPlacedOnOneSpotSpreadOut() {
        TestLevel level = tower(3);
        auto game = level.at("C2", 1.5, 1.5).at("C3", 1.5, 1.5).play();
        game.hold("1");
        QCOMPARE(game.position("C"), Point(1.5, 1.5));
        QCOMPARE(game.position("C2"), Point(1.5, 2.5));
        QCOMPARE(game.position("C3"), Point(0.5, 1.5));
    }

    void threeComponentsMakeACrate() {
        auto game = TestLevel{{".P..........", "########...."}}
                        .with("box", R"({"Collidable": {}, "Gravity": {}, "Pickupable": {}})")
                        .at("box", 2.5, 1.5)
                        .play();
        game.hold("4 jump, 8 right, 30");
        QCOMPARE(game.feet("P"), 2.0);
        game.hold("1 grab, 30");
        QCOMPARE(game.feet("P"), 1.0);
        QCOMPARE(game.position("box"), Point(game.position("P").x, 3));
        game.hold("1 down grab, 10");
        QCOMPARE(game.position("box"), Point(game.position("P").x + 0.875, 1.5));
        game.hold("1 grab, 14 right, 1 grab, 60");
        QVERIFY(game.position("box").x > 8);
        QVERIFY(game.position("box").y < -5);
    }

    void thrownCrateFallsOffTheCliff() {
        auto game = TestLevel{{".P.C........", "######......"}}.play();
        game.hold("10 right, 1 grab, 20, 1 grab, 40");
        QVERIFY(game.position("C").x > 6);
        QVERIFY(game.position("C").y < 0);
    }

    void throwGoesTheWayThePlayerFacesAndComesToRest() {
        auto game = TestLevel{{".........PC", "###########"}}.play();
        game.hold("1 grab, 1 left, 1 grab, 60");
        const Point rest = game.position("C");
        QVERIFY(rest.x < 6);
        game.hold("10");
        QCOMPARE(game.position("C"), Point(rest.x, 1.5));
    }

    void grabMissesWhatIsBehindFarOrWalledOff() {
        auto game = TestLevel{{"CP.C", "####"}}.play();
        game.hold("1 grab");
        QVERIFY(!game.isHeld("C") && !game.isHeld("C2"));

        auto walled = TestLevel{{"P#C", "###"}}.with("P", R"({"Carrier": {"reach": 4}})").play();
        walled.hold("1 grab");
        QVERIFY(!walled.isHeld("C"));
    }

    void grabNeedsHeadroom() {
        auto game = TestLevel{{"###", "...", ".PC", "###"}}.play();
        game.hold("1 grab");
        QCOMPARE(game.position("C"), Point(2.5, 1.5));
    }

    void loadSlowsItsCarrier() {
        auto game = TestLevel{{"PC", "##########"}}.play();
        game.hold("1 grab, 20 right");
        QCOMPARE(game.get<Walker>("P").velocity, 8.75_fx);
    }

    void loadIsStoppedByALowCeiling() {
        auto game = TestLevel{{"....###", ".......", "PC.....", "#######"}}.play();
        game.hold("1 grab, 60 right");
        QCOMPARE(game.position("C"), Point(3.5, 3));
        QCOMPARE(game.position("P").x, 3.5);
    }

    void crateThrownAtAWallStaysOutOfItAndComesDown() {
        auto game = TestLevel{{"#####", "....#", "....#", "....#", "PC..#", "#####"}}.play();
        QVERIFY(game.always("1 grab, 40 right, 20 right jump, 20 right, 1 down grab, 1, 1 grab, 40",
                            [&] { return !game.isInsideSolid("C"); }));
        QVERIFY(!game.isHeld("C"));
        QCOMPARE(game.feet("C"), game.feet("P") + 1.5);
    }

    void loadDroppedThroughAPlatformStaysOutOfTheLedgeBesideIt() {
        auto game = TestLevel{{"CP.", "--#", "...", "...", "...", "###"}}
                        .at("P", 1.625, 5.75)
                        .with("P", R"({"Facing": {"direction": "left"}})")
                        .play();
        QVERIFY(game.always("1 grab, 1 down jump, 60", [&] { return !game.isInsideSolid("C"); }));
        QCOMPARE(game.feet("P"), 1.0);
        QCOMPARE(game.feet("C"), 2.5);
    }

    void carrierGoesOnWhenItsLoadIsLost() {
        for (const std::string_view lost : {"", "Pickupable", "Collidable", "Transform"}) {
            auto game = TestLevel{{"PC", "############"}}.play();
            game.hold("1 grab, 5");
            if (lost.empty()) {
                game.world().destroy(game.entity("C"));
            } else {
                QVERIFY(game.world().remove(game.entity("C"), lost));
            }
            game.hold("1 grab, 30 right");
            QCOMPARE(game.get<Walker>("P").velocity, 11.25_fx);
            QVERIFY(!game.get<Carrier>("P").load);
        }
    }

    void loadFallsWhenItsCarrierIsLost() {
        auto destroyed = TestLevel{{"PC", "##"}}.play();
        destroyed.hold("1 grab");
        auto disarmed = destroyed;
        destroyed.world().destroy(destroyed.entity("P"));
        destroyed.hold("30");
        QCOMPARE(destroyed.feet("C"), 1.0);

        disarmed.world().remove<Carrier>(disarmed.entity("P"));
        disarmed.hold("1");
        QVERIFY(!disarmed.get<Pickupable>("C").carrier);
        QVERIFY(disarmed.isGrounded("C"));
    }

    void riderFallsWhenItsSupportIsLost() {
        auto destroyed = TestLevel{{"P", "C", "#"}}.play();
        destroyed.hold("5");
        auto hollowed = destroyed;
        destroyed.world().destroy(destroyed.entity("C"));
        hollowed.world().remove<Collidable>(hollowed.entity("C"));
        for (TestGame* game : {&destroyed, &hollowed}) {
            game->hold("30");
            QCOMPARE(game->feet("P"), 1.0);
            QVERIFY(!game->get<Gravity>("P").support);
        }
    }
};

const Registered<CratesTest> registered;

} // namespace
} // namespace gantry::test

#include "crates_test.moc"
