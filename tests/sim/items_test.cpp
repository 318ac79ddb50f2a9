#include "shared/components/health.h"
#include "shared/components/lock.h"
#include "tests/support/printing.h"
#include "tests/support/suite.h"
#include "tests/support/test_level.h"

#include <QTest>

namespace gantry::test {
namespace {

/// A long floor whose top is at y = 0, with the player at x = 0.
TestLevel hall() {
    TestLevel level{{"P"}};
    return level.fill({-40, -1}, {60, -1}).at("P", 0, 0.75);
}

void runUntilALifeIsLost(TestGame& game) {
    const int lives = game.lives();
    for (int tick = 0; tick < 600 && game.lives() == lives; ++tick) {
        game.hold("1 right");
    }
    game.hold("30");
}

class ItemsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void eachItemCountsOnce() {
        auto game = hall()
                        .place("a", "coin", 2, 0.5)
                        .place("b", "power-up", 3, 0.5)
                        .place("c", "extra-life", 4, 0.5)
                        .place("d", "heart", 5, 0.5)
                        .place("far", "coin", 3, 4)
                        .play();
        game.get<Health>("P").lost = 2;
        game.hold("60 right, 60 left");
        QVERIFY(game.carried() == (Carried{.lives = 4, .score = 350, .power = 1}));
        QCOMPARE(game.get<Health>("P").lost, 1);
        QVERIFY(!game.isAlive("a") && game.isAlive("far"));
    }

    void whatIsCarriedStopsAtItsLimits() {
        auto game = hall()
                        .place("a", "power-up", 0, 1, R"({"PowerUp": {"power": 9, "lives": 999}})")
                        .play();
        game.world().progress().carried = {5, Carried::maxScore - 1, 5};
        game.hold("1");
        QVERIFY(game.carried() == (Carried{999, 999'999'999, 9}));
    }

    void oneKeyOpensOneLockOfItsColour() {
        auto game = hall()
                        .place("red", "key", 1, 0.5, R"({"Key": {"colour": "red"}})")
                        .place("gold", "key", -3, 0.5)
                        .place("first", "locked-door", 5, 1.5)
                        .place("second", "locked-door", 10, 1.5)
                        .play();
        game.hold("60 right");
        QCOMPARE(game.position("P").x, 4.125);
        game.hold("60 left, 180 right");
        QCOMPARE(game.position("P").x, 9.125);
        QVERIFY(game.world().progress().keys == (std::array{0, 1, 0, 0}));
    }

    void aLockOpensForAPlayerWhoseLoadMeetsItFirst() {
        auto game = hall()
                        .place("C", "crate", 1, 0.5)
                        .place("K", "key", 3, 0.5)
                        .place("D", "locked-door", 6, 1.5)
                        .play();
        game.hold("1 grab, 90 right");
        QVERIFY(game.position("P").x > 7);
    }

    void aLiftCanGoFarBelowTheTerrain() {
        auto game =
            hall()
                .place("L", "lift", -45, -0.25,
                       R"({"PathFollower": {"points": [[0, -40]], "speed": 20, "mode": "once"}})")
                .at("P", -45, 0.75)
                .play();
        game.hold("130, 10 jump, 60");
        QVERIFY(game.feet("P") == -40 && game.lives() == 3);
    }

    void aScrollingLevelPutsAWalkerBackOnGround() {
        auto game =
            hall()
                .fill({-5, -1}, {9, -1}, Cell::Empty)
                .place("eye", "scrolling-camera", 0, 4, R"({"Scroller": {"velocity": [0.5, 0]}})")
                .play();
        game.hold("300");
        QVERIFY(game.lives() == 2 && game.feet("P") == 0);
    }

    void cratesThatAreShotDoNotPileUpInsideEachOther() {
        auto game =
            hall()
                .with(
                    "gun",
                    R"({"Weapon": {"projectile": "builtin:crate", "automatic": true, "rate": 60, "shots": 9, "muzzle": 0}})")
                .at("gun", 9, 2.5)
                .play();
        game.hold("120");
        QCOMPARE(game.spawned("builtin:crate").size(), 3U);
    }

    void aSpawnerDoesNotCountItsOwnersShots() {
        auto game =
            hall()
                .with(
                    "X",
                    R"({"Weapon": {"projectile": "builtin:orb", "automatic": true}, "Spawner": {"prefab": "builtin:coin", "maxAlive": 2, "interval": 20}})")
                .at("X", 9, 9)
                .play();
        game.hold("100");
        QCOMPARE(game.spawned("builtin:coin").size(), 2U);
    }

    void aLostLifeStartsFromTheLatestCheckpointAndCostsAPowerUp() {
        auto game = hall()
                        .place("b", "checkpoint", 4, 1)
                        .place("a", "checkpoint", 8, 1)
                        .fill({14, 0}, {14, 0}, Cell::Hazard)
                        .play();
        game.world().progress().carried.power = 2;
        runUntilALifeIsLost(game);
        QCOMPARE(game.position("P"), (Point{8, 0.75}));
        QVERIFY(game.carried() == (Carried{.lives = 2, .power = 1}));
        QCOMPARE(game.count(EventKind::Checkpoint), 2);
    }

    void aCheckpointInsideAWallSendsThePlayerToTheStart() {
        auto game = hall()
                        .place("a", "checkpoint", 5, 3, R"({"Hitbox": {"size": [1, 4]}})")
                        .fill({4, 2}, {6, 9})
                        .fill({14, 0}, {14, 0}, Cell::Hazard)
                        .play();
        runUntilALifeIsLost(game);
        QCOMPARE(game.count(EventKind::Checkpoint), 1);
        QCOMPARE(game.position("P"), (Point{0, 0.75}));
    }

    void twoTeleportersDoNotBounceATravellerBetweenThem() {
        auto game =
            hall()
                .place("a", "teleporter", 0, 1.25, R"({"Teleporter": {"destination": "b"}})")
                .place("b", "teleporter", 30, 1.25, R"({"Teleporter": {"destination": "a"}})")
                .play();
        QVERIFY(game.always("30", [&] { return game.position("P") == Point{30, 0.75}; }));
        game.hold("15 right, 20 left, 20");
        QVERIFY(game.position("P").x < 2);
    }

    void aTeleporterTakesALoadAlongAndWaitsForUp() {
        auto game = hall()
                        .place("C", "crate", 1, 0.5)
                        .place("a", "teleporter", 4, 1.25,
                               R"({"Teleporter": {"destination": "b", "automatic": false}})")
                        .at("b", 30, 0.5)
                        .play();
        game.hold("1 grab, 27 right, 20");
        QVERIFY(game.position("P").x < 5);
        game.hold("1 up, 5");
        QCOMPARE(game.position("C"), (Point{30, 2}));
        QVERIFY(game.isHeld("C"));
    }

    void aTeleporterDoesNotSendAnythingIntoAWall() {
        auto game =
            hall()
                .place("a", "teleporter", 0, 1.25, R"({"Teleporter": {"destination": "b"}})")
                .at("b", 30, 0.5)
                .fill({28, 0}, {32, 9})
                .play();
        game.hold("10");
        QCOMPARE(game.position("P").x, 0);
    }

    void aBlockBreaksFromBelowAndDropsItsReward() {
        auto game = hall()
                        .place("B", "breakable-block", 0, 3.5,
                               R"({"Reward": {"score": 7, "drop": "builtin:smoke"}})")
                        .play();
        game.hold("10 jump, 1");
        QVERIFY(!game.isAlive("B"));
        QCOMPARE(game.carried().score, 7);
        QCOMPARE(game.spawned("builtin:smoke"), (std::vector{Point{0, 3.5}}));
    }

    void aPlatformCrumblesAfterItsTime() {
        auto game = hall().place("B", "crumbling-platform", 0, 4.75).at("P", 0, 5.75).play();
        game.hold("35");
        QVERIFY(game.isAlive("B"));
        game.hold("1");
        QVERIFY(!game.isAlive("B"));
        game.hold("40");
        QCOMPARE(game.feet("P"), 0);
    }

    void aDispenserKeepsOneCrateInPlay() {
        auto game = hall().place("chute", "dispenser", 9, 5).play();
        game.hold("300");
        QCOMPARE(game.spawned("builtin:supply-crate"), (std::vector{Point{9, 0.5}}));
        game.world().destroy(game.world().entitiesWith({"Spawned"}).at(0));
        game.hold("89");
        QVERIFY(game.spawned("builtin:supply-crate").empty());
        game.hold("1");
        QCOMPARE(game.count(EventKind::Spawn), 2);
    }

    void aSpawnerWaitsWhileSomethingSolidIsInTheWay() {
        auto game = hall().place("chute", "dispenser", 0, 1).play();
        game.hold("60");
        QCOMPARE(game.count(EventKind::Spawn), 0);
        game.hold("20 right");
        QCOMPARE(game.count(EventKind::Spawn), 1);
    }

    void aSpawnedSwitchOpensItsOwnDoor() {
        auto game = hall()
                        .prefab("room", R"(
                            {"id": "r", "prefab": "builtin:trigger", "components": {"Signal": {"targets": ["d"]}}},
                            {"id": "d", "parent": "r", "prefab": "builtin:door",
                             "components": {"Transform": {"position": [5, 0, 0]}}})")
                        .with("here", R"({"Spawner": {"prefab": "room", "count": 1}})")
                        .at("here", 0, 1.5)
                        .with("there", R"({"Spawner": {"prefab": "room", "count": 1}})")
                        .at("there", 20, 1.5)
                        .play();
        game.hold("30");
        const std::vector<Entity> shut = game.world().entitiesWith({"Door", "Collidable"});
        QCOMPARE(game.spawned("room").size(), 4U);
        QCOMPARE(shut.size(), 1U);
        QCOMPARE(centreOf(game.world(), shut[0]).x, 25_fx);
    }

    void aSpawnerOfSpawnersIsCapped() {
        const std::string breed =
            R"({"Spawner": {"prefab": "germ", "interval": 1, "maxAlive": 1000}})";
        auto game = hall()
                        .prefab("germ", R"({"id": "r", "components": )" + breed + "}")
                        .with("a", breed)
                        .play();
        game.hold("16");
        QCOMPARE(game.spawned("germ").size(), 2000U);
    }
};

const Registered<ItemsTest> registered;

} // namespace
} // namespace gantry::test

#include "items_test.moc"
