#include "shared/components/aim.h"
#include "shared/components/beam.h"
#include "shared/components/health.h"
#include "shared/components/phases.h"
#include "tests/support/printing.h"
#include "tests/support/suite.h"
#include "tests/support/test_level.h"

#include <QTest>

namespace gantry::test {
namespace {

/// A walled hall whose floor is at y = 0, from x = -12 to 12, with the player at x = 0.
TestLevel hall() {
    TestLevel level{{"P"}};
    return level.fill({-13, -1}, {12, 14}).fill({-12, 0}, {11, 13}, Cell::Empty).at("P", 0, 0.75);
}

int lost(TestGame& game, const EntityId& id = "P") {
    return game.get<Health>(id).lost;
}

/// The least and the greatest x that it reaches.
std::pair<double, double> range(TestGame& game, const EntityId& id, std::string_view inputs) {
    std::pair span{game.position(id).x, game.position(id).x};
    game.hold(inputs, [&] {
        span = {std::min(span.first, game.position(id).x),
                std::max(span.second, game.position(id).x)};
    });
    return span;
}

std::string phaseOf(TestGame& game) {
    const Phase* phase = game.get<Phases>("boss").now(game.world().constants());
    return std::string(phase ? game.world().constants()[phase->name] : "");
}

void playUntil(TestGame& game, const std::string& phase) {
    for (int tick = 0; tick < 2000 && phaseOf(game) != phase; ++tick) {
        game.hold("1");
    }
}

const std::string still = R"({"PathFollower": null})";
const std::string awake = R"({"Dormant": null})";
const std::string tough = R"({"Health": {"points": 100}})";

class CombatTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aBlowKnocksBackAndGivesAMomentOfSafety() {
        auto game = hall().place("X", "spike-ball", 0.5, 0.5, still).play();
        game.hold("1");
        QCOMPARE(lost(game), 1);
        game.hold("6 right");
        // Six ticks at 10 cells/s, whatever the buttons.
        QVERIFY(std::abs(game.position("P").x + 1) < 0.001);
        QVERIFY(game.feet("P") > 0);
    }

    void threeBlowsNinetyTicksApartCostALife() {
        auto game = hall().with("X", R"({"Damage": {"knockBack": 0}})").at("X", 0, 1).play();
        game.hold("90");
        QCOMPARE(lost(game), 1);
        game.hold("1");
        QCOMPARE(lost(game), 2);
        game.hold("89");
        QCOMPARE(game.lives(), 3);
        game.hold("1");
        QCOMPARE(game.lives(), 2);
        game.hold("30, 89");
        QCOMPARE(lost(game), 0);
    }

    void aSideDoesNotHurtItself() {
        const auto hurts = [](const std::string& team) {
            auto game = hall()
                            .with("X", R"({"Damage": {}, "Team": {"side": )" + team + "}}")
                            .with("E", tough)
                            .play();
            game.hold("1");
            return std::pair(lost(game), lost(game, "E"));
        };
        QCOMPARE(hurts(R"("enemy")"), std::pair(1, 0));
        QCOMPARE(hurts(R"("player")"), std::pair(0, 1));
        QCOMPARE(hurts(R"("none")"), std::pair(1, 1));
    }

    void landingOnAStompableEnemyBeatsItAndOnAnotherHurts() {
        for (const std::string prefab : {"crawler", "drone", "hunter"}) {
            auto game = hall()
                            .place("E", prefab, 0, 0.625, R"({"Patrol": null, "Chase": null})")
                            .at("P", 0, 3)
                            .play();
            game.hold("24");
            const bool stomps = prefab != "hunter";
            QCOMPARE(game.isAlive("E"), !stomps);
            QCOMPARE(lost(game), stomps ? 0 : 1);
            QCOMPARE(game.carried().score, stomps ? 100 : 0);
        }
    }

    void neitherALoadNorASmallHitboxKeepsASolidEnemyOff() {
        const TestLevel level =
            hall().with("E", R"({"Collidable": {"size": [1, 5]}, "Damage": {}})").at("E", 5, 2.5);
        auto laden = TestLevel(level).place("C", "crate", 1, 0.5).play();
        laden.hold("1 grab, 40 right");
        QCOMPARE(lost(laden), 1);
        const std::string slim = R"({"Hitbox": {"size": [0.25, 1]}})";
        auto walking = TestLevel(level).with("P", slim).play();
        walking.hold("40 right");
        QCOMPARE(lost(walking), 1);
        auto landing = hall()
                           .with("P", slim)
                           .at("P", 0, 3)
                           .place("E", "crawler", 0, 0.375, R"({"Patrol": null})")
                           .play();
        landing.hold("24");
        QVERIFY(!landing.isAlive("E") && lost(landing) == 0);
    }

    void aCarriedEnemyIsHarmless() {
        auto game = hall().place("E", "crawler", 1.5, 0.375, R"({"Pickupable": {}})").play();
        game.hold("1 grab, 30");
        QVERIFY(game.isHeld("E") && lost(game) == 0);
    }

    void spikesSpareWhatIsArmouredOrAsleep() {
        auto game = hall()
                        .fill({5, 0}, {5, 0}, Cell::Hazard)
                        .with("plain", R"({"Health": {}})")
                        .with("armoured", R"({"Health": {"armoured": true}})")
                        .with("asleep", R"({"Health": {}, "Dormant": {"margin": -100}})")
                        .at("plain", 5.5, 0.25)
                        .at("armoured", 5.5, 0.25)
                        .at("asleep", 5.5, 0.25)
                        .play();
        game.hold("1");
        QVERIFY(!game.isAlive("plain") && game.isAlive("armoured") && game.isAlive("asleep"));
    }

    void theBossStaysOnItsLedge() {
        auto game = hall()
                        .fill({0, 4}, {11, 4})
                        .place("boss", "boss", 10, 7.5, awake)
                        .at("P", -11, 0.75)
                        .with("P", R"({"Health": null})")
                        .play();
        QVERIFY(game.always("900", [&] { return game.feet("boss") == 5; }));
    }

    void aTurretAimsFromItsGunAtTheNearestThatItCanSee() {
        auto game = hall()
                        .place("T", "turret", 6, 0.5, R"({"Weapon": {"offset": [0, 3]}})")
                        .fill({7, 0}, {7, 9})
                        .with("hidden", R"({"Health": {}, "Team": {"side": "player"}})")
                        .at("hidden", 11, 0.5)
                        .play();
        game.hold("180");
        QCOMPARE(lost(game), 1);
    }

    void aLongBarrelDoesNotReachThroughAWall() {
        auto game =
            hall()
                .fill({-3, 0}, {-3, 5})
                .place(
                    "L", "laser", -4, 0.5,
                    R"({"Beam": {"muzzle": 3}, "Weapon": {"projectile": "builtin:orb", "muzzle": 3, "automatic": true}})")
                .play();
        game.hold("60");
        QCOMPARE(lost(game), 0);
    }

    void aCrawlerHurtsFromTheSide() {
        auto game = hall().place("E", "crawler", 2, 0.375).play();
        game.hold("40");
        QVERIFY(game.isAlive("E"));
        QCOMPARE(lost(game), 1);
    }

    void aThrownCrateHurtsOnceAndARestingOneNever() {
        const TestLevel level = hall()
                                    .place("C", "crate", 1, 0.5)
                                    .with("E", R"({"Health": {}, "Collidable": {"size": [1, 4]}})");
        auto thrown = TestLevel(level).at("E", 4, 2).play();
        thrown.hold("1 grab, 5, 1 grab, 90");
        QCOMPARE(lost(thrown, "E"), 1);
        QCOMPARE(lost(thrown), 0);
        auto putDown = TestLevel(level).at("E", 2, 2).play();
        putDown.hold("1 grab, 5, 1 down grab, 30, 10 right");
        QCOMPARE(lost(putDown, "E"), 0);
    }

    void aThrownCrateBreaksABlockAndASupplyCrateBreaksOnAnEnemy() {
        auto plain =
            hall().place("C", "crate", 1, 0.5).place("B", "breakable-block", 3, 2.5).play();
        plain.hold("1 grab, 5, 1 grab, 60");
        QVERIFY(plain.isAlive("C") && !plain.isAlive("B"));
        auto supply =
            hall().place("C", "supply-crate", 1, 0.5).with("E", tough).at("E", 3, 2.5).play();
        supply.hold("1 grab, 5, 1 grab, 60");
        QVERIFY(!supply.isAlive("C"));
        QCOMPARE(lost(supply, "E"), 1);
    }

    void aPatrolTurnsAtWallsLedgesSpikesAndItsRange() {
        TestLevel level = hall().fill({2, 5}, {7, 5}).place("E", "crawler", 5, 6.375);
        const auto isAbout = [](const TestLevel& scene, double low, double high) {
            auto game = scene.play();
            const auto [least, most] = range(game, "E", "400");
            return std::abs(least - low) < 0.15 && std::abs(most - high) < 0.15;
        };
        QVERIFY(isAbout(level, 2.5, 7.5));
        QVERIFY(isAbout(TestLevel(level).with("E", R"({"Patrol": {"range": 1}})"), 4, 6));
        QVERIFY(isAbout(level.fill({7, 6}, {7, 6}).fill({2, 6}, {2, 6}, Cell::Hazard), 3.4, 6.5));
    }

    void aPatrolGoesOverAHill() {
        auto game = TestLevel{{"#....R#L....#", "#...R###L...#", "#############"}}
                        .place("E", "crawler", 2, 1.375)
                        .play();
        const auto [least, most] = range(game, "E", "600");
        QVERIFY(least < 1.6 && most > 11.4);
        QVERIFY(game.position("E").x < 11);
    }

    void aChaserComesOnlyForWhatItSeesAndJumpsWhatIsInTheWay() {
        auto far = hall().place("E", "hunter", 10, 0.625).play();
        QCOMPARE(range(far, "E", "60").first, 10);
        const TestLevel walled = hall().place("E", "hunter", 7, 0.625).fill({3, 0}, {3, 0});
        auto blind = walled.play();
        QCOMPARE(range(blind, "E", "60").first, 7);
        auto keen = TestLevel(walled).with("E", R"({"Chase": {"needsSight": false}})").play();
        keen.hold("150");
        QCOMPARE(lost(keen), 1);
    }

    void aTurretTurnsAndShootsOnlyOnSight() {
        TestLevel level = hall().place("T", "turret", 4, 4.75);
        auto game = level.play();
        game.hold("30");
        QCOMPARE(game.get<Aim>("T").angle, -135_fx);
        game.hold("150");
        QCOMPARE(lost(game), 1);
        auto hidden = level.fill({2, 0}, {2, 9}).play();
        hidden.hold("180");
        QCOMPARE(hidden.count(EventKind::Shoot), 0);
    }

    void aBeamWarnsAndThenHurts() {
        auto game = hall().place("L", "laser", -8, 0.5).play();
        game.hold("30");
        QCOMPARE(lost(game), 0);
        QCOMPARE(game.count(EventKind::Charge), 1);
        game.hold("1");
        QCOMPARE(lost(game), 1);
        QVERIFY(abs(game.get<Beam>("L").end.x - 12_fx) < 0.001_fx);
    }

    void wallsCratesAndSlopesBlockABeamAndPlatformsDoNot() {
        const auto endOf = [](const TestLevel& level) {
            auto game = TestLevel(level).place("L", "laser", -8, 0.25).play();
            game.hold("31");
            return std::pair(std::round(game.get<Beam>("L").end.x.toDouble() * 100), lost(game));
        };
        QCOMPARE(endOf(hall().place("C", "supply-crate", -1, 0.5)), std::pair(-150.0, 0));
        QCOMPARE(endOf(hall().fill({-3, 0}, {-3, 0})), std::pair(-300.0, 0));
        QCOMPARE(endOf(hall().fill({-3, 0}, {-3, 0}, Cell::SlopeRight)), std::pair(-275.0, 0));
        QCOMPARE(endOf(hall().fill({-3, 0}, {-3, 0}, Cell::OneWay)), std::pair(1200.0, 1));
    }

    void aBeamDoesNotSlipAlongTheSeamBetweenTwoCells() {
        auto game = hall().place("L", "laser", -8, 1).fill({-3, 0}, {-3, 1}).play();
        game.hold("60");
        QCOMPARE(lost(game), 0);
    }

    void phasesRunForTheirTimesAndSkipWhatIsNotYetDue() {
        auto game = hall()
                        .with("boss", R"({"Health": {"points": 4}, "Phases": {"phases": [
                            {"name": "a", "duration": 2}, {"name": "b", "duration": 1, "belowHealth": 50},
                            {"name": "c", "duration": 3}]}})")
                        .play();
        std::string names;
        game.hold("7", [&] { names += phaseOf(game); });
        game.get<Health>("boss").lost = 2;
        game.hold("6", [&] { names += phaseOf(game); });
        COMPARE_TEXT(names, "aacccaabcccaa");
    }

    void theBossWarnsFiresFoldsRollsAndStandsAgain() {
        auto game = hall()
                        .place("boss", "boss", 10, 2.5, awake)
                        .at("P", -9, 0.75)
                        .with("P", R"({"Health": {"points": 100, "invulnerableTime": 90}})")
                        .play();
        playUntil(game, "Laser");
        QCOMPARE(game.count(EventKind::Warn), 1);
        QVERIFY(game.position("boss").x < 9 && lost(game) == 0);
        playUntil(game, "Fold legs");
        QCOMPARE(lost(game), 1);
        QCOMPARE(game.get<Collidable>("boss").size.y, 5_fx - 2_fx / 45);
        playUntil(game, "Roll");
        QCOMPARE(game.position("boss").y, 1.5);
        QCOMPARE(game.count(EventKind::Warn), 3);
        playUntil(game, "Stand up");
        QCOMPARE(lost(game), 2);
        playUntil(game, "Stalk");
        QCOMPARE(game.position("boss").y, 2.5);
    }

    void aStackOfCratesGivesCoverFromTheBossesLaser() {
        auto game = hall()
                        .place("boss", "boss", 10, 2.5, awake)
                        .at("P", -9, 0.75)
                        .place("C", "crate", -8, 0.5)
                        .place("C2", "crate", -8, 1.5)
                        .play();
        playUntil(game, "Fold legs");
        QCOMPARE(game.count(EventKind::Beam), 1);
        QCOMPARE(lost(game), 0);
    }

    void thrownCratesBeatTheBossAndShotsDoNot() {
        auto game =
            hall()
                .place("boss", "boss", 5, 2.5, R"({"Phases": null})")
                .place("chute", "dispenser", 1, 3)
                .with("P", R"({"Weapon": {"projectile": "builtin:bolt", "offset": [0, 0.5]}})")
                .play();
        game.hold("20 fire, 120");
        QCOMPARE(lost(game, "boss"), 0);
        for (int crate = 0; crate < game.get<Health>("boss").points - 1; ++crate) {
            game.hold("1 grab, 5, 1 grab, 150");
            QCOMPARE(lost(game, "boss"), crate + 1);
        }
        game.hold("1 grab, 5, 1 grab, 30");
        QVERIFY(!game.isAlive("boss"));
    }

    void aShieldedPhaseTakesNoHarmAndAPhaseTurnsItsTargetOn() {
        auto game = hall()
                        .with("boss", R"({"Health": {"points": 100}, "Phases": {"phases": [
                            {"duration": 10, "shielded": true}, {"duration": 10, "target": "L"}]}})")
                        .with("X", R"({"Damage": {}, "Team": {"side": "player"}})")
                        .place("L", "laser", 0, 9)
                        .play();
        game.hold("10");
        QCOMPARE(std::pair(lost(game, "boss"), game.get<Beam>("L").charge), std::pair(0, 0));
        game.hold("10");
        QCOMPARE(std::pair(lost(game, "boss"), game.get<Beam>("L").charge), std::pair(10, 10));
    }
};

const Registered<CombatTest> registered;

} // namespace
} // namespace gantry::test

#include "combat_test.moc"
