#include "shared/components/health.h"
#include "shared/components/projectile.h"
#include "shared/core/angles.h"
#include "tests/support/printing.h"
#include "tests/support/suite.h"
#include "tests/support/test_level.h"

#include <QTest>

#include <numbers>

namespace gantry::test {
namespace {

/// Open space with the player's ship "S" at the origin.
TestLevel space(const std::string& components = "{}") {
    return TestLevel{{""}}.place("S", "ship", 0, 0, components);
}

/// 3.75 cells/s is exactly a sixteenth of a cell in each tick. The frame is 32 by 18.
TestLevel scrolling(const std::string& more = "") {
    return space()
        .at("S", -8, 0)
        .place("eye", "scrolling-camera", 0, 0,
               R"({"Scroller": {"velocity": [3.75, 0])" + more + "}}");
}

/// The directions of the projectiles, in whole degrees.
std::vector<int> anglesOf(TestGame& game) {
    std::vector<int> angles;
    game.world().each<Projectile>([&](Entity, const Projectile& shot) {
        angles.push_back(static_cast<int>(std::lround(shot.angle.toDouble())));
    });
    return angles;
}

std::vector<int> volleyOf(const TestLevel& level, int power = 0) {
    auto game = level.play();
    game.world().progress().carried.power = power;
    game.hold("1 fire");
    return anglesOf(game);
}

class ShooterTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void anglesAgreeWithTheLibraryAndAreSymmetric() {
        for (int tenths = -7200; tenths <= 7200; tenths += 7) {
            const Fixed degrees = Fixed::fromDouble(tenths / 10.0);
            const double radians = degrees.toDouble() * std::numbers::pi / 180;
            const Vec2 unit = unitAt(degrees);
            QVERIFY(std::abs(unit.x.toDouble() - std::cos(radians)) < 1e-5);
            QVERIFY(std::abs(unit.y.toDouble() - std::sin(radians)) < 1e-5);
            QVERIFY(unitAt(180_fx - degrees) == (Vec2{-unit.x, unit.y}));
            const double exact =
                std::atan2(unit.y.toDouble(), unit.x.toDouble()) * 180 / std::numbers::pi;
            QVERIFY(std::abs(angleOf(unit * 30'000_fx).toDouble() - exact) < 1e-4);
        }
    }

    void rightIsForwardsAndUpIsUp() {
        const auto fly = [](const std::string& components) {
            auto game = TestLevel{{""}}
                            .with("S", R"({"PlayerController": {}})")
                            .with("S", components)
                            .play();
            game.hold("30 right, 30, 30 up, 30");
            return Point{std::round(game.position("S").x), std::round(game.position("S").y)};
        };
        // Half a second at 12 cells/s.
        QCOMPARE(fly(R"({"Ship": {}, "Facing": {}})"), (Point{6, 6}));
        QCOMPARE(fly(R"({"Ship": {}, "Facing": {"direction": "left"}})"), (Point{-6, 6}));
        QCOMPARE(fly(R"({"Ship": {"screenDirections": true}, "Facing": {"direction": "left"}})"),
                 (Point{6, 6}));
    }

    void aShipCanDiveAsFarAsItLikes() {
        auto game = space().play();
        game.hold("1500 down");
        QCOMPARE(game.lives(), 3);
        QVERIFY(game.position("S").y < -299);
    }

    void twoControlledShipsCloseIn() {
        auto game =
            space().place("T", "ship", 20, 0, R"({"Facing": {"direction": "left"}})").play();
        game.hold("30 right");
        QVERIFY(game.position("S").x > 5);
        QCOMPARE(game.position("T").x, 20 - game.position("S").x);
    }

    void aShipWithoutAControllerSitsStillToBeShot() {
        for (const std::string prefab : {"ship", "enemy-ship"}) {
            auto game = space()
                            .place("T", prefab, 20, 0,
                                   R"({"Facing": {"direction": "left"}, "PlayerController": null})")
                            .play();
            QVERIFY(game.always("20 right, 1 fire, 40",
                                [&] { return game.position("T") == Point{20, 0}; }));
            QCOMPARE(game.get<Health>("T").lost, 1);
            game.hold("300 fire");
            QVERIFY(!game.isAlive("T"));
            QCOMPARE(game.get<Health>("S").lost, 0);
        }
    }

    void aWeaponKeepsItsRate() {
        auto game = space(R"({"Weapon": {"rate": 6}})").play();
        game.hold("60 fire, 1, 1 fire, 1, 1 fire");
        QCOMPARE(game.count(EventKind::Shoot), 7);
        auto fast = space(R"({"Weapon": {"rate": 45}})").play();
        fast.hold("120 fire");
        QCOMPARE(fast.count(EventKind::Shoot), 90);
    }

    void patternsGoTheirWays() {
        using Angles = std::vector<int>;
        QCOMPARE(volleyOf(space(R"({"Weapon": {"shots": 3, "spread": 15}})")),
                 (Angles{-15, 0, 15}));
        QCOMPARE(volleyOf(space(R"({"Facing": {"direction": "left"}})")), (Angles{180}));
        QCOMPARE(volleyOf(space(R"({"Weapon": {"shots": 4, "pattern": "ring"}})")),
                 (Angles{0, 90, 180, -90}));
        QCOMPARE(volleyOf(space(R"({"Weapon": {"pattern": "aimed"}})")
                              .place("far", "enemy-ship", 9, 0)
                              .place("near", "enemy-ship", -4, 4)),
                 (Angles{135}));
        QCOMPARE(volleyOf(space(R"({"Weapon": {"spread": 4}})"), 2), (Angles{-4, 0, 4}));
        auto spiral = space(R"({"Weapon": {"spin": 20, "rate": 60, "automatic": true}})").play();
        spiral.hold("3");
        QCOMPARE(anglesOf(spiral), (Angles{0, 20, 40}));
    }

    void aGunThatIsAChildFiresAndFacesWithItsShip() {
        const TestLevel level =
            space(R"({"Weapon": null, "Facing": {"direction": "left"}})")
                .with("wing", "{}", "S")
                .with("gun", R"({"Weapon": {"projectile": "builtin:bolt"}})", "wing");
        QCOMPARE(volleyOf(level), std::vector{180});
        auto game = level.play();
        game.world().destroy(game.entity("wing"));
        game.hold("1");
        QVERIFY(!game.isAlive("gun"));
    }

    void aRunawaySpawnerDoesNotDisarmThePlayer() {
        auto game =
            space()
                .with(
                    "X",
                    R"({"Weapon": {"projectile": "builtin:smoke", "automatic": true, "rate": 60, "shots": 128}})")
                .play();
        game.hold("17, 1 fire");
        QCOMPARE(game.spawned("builtin:smoke").size(), 2000U);
        QCOMPARE(game.spawned("builtin:bolt").size(), 1U);
    }

    void shipsThatGoDownTogetherCostOneLifeAndReturnClearOfBodies() {
        auto game =
            space().place("T", "ship", 9, 0).place("B", "block", 0, 9, R"({"Ship": {}})").play();
        game.get<Transform>("B").position = {};
        game.get<Health>("S").lost = game.get<Health>("T").lost = 3;
        game.hold("31");
        QCOMPARE(game.lives(), 2);
        QCOMPARE(game.position("S"), (Point{0, 1}));
    }

    void scrollingEndsAtTheCamerasBounds() {
        auto game =
            scrolling()
                .with(
                    "eye",
                    R"({"Camera": {"bounded": true, "boundsMin": [-16, -9], "boundsMax": [18, 9]}})")
                .play();
        game.hold("100");
        QCOMPARE(game.position("S"), (Point{-6, 0}));
    }

    void aShotFliesAtItsSpeedAndThenFades() {
        auto game =
            space()
                .prefab(
                    "shot",
                    R"({"id": "r", "components": {"Projectile": {"speed": 30, "lifetime": 10}}})")
                .with("S", R"({"Weapon": {"projectile": "shot"}})")
                .play();
        game.hold("1 fire, 9");
        QCOMPARE(game.spawned("shot"), (std::vector{Point{6, 0}}));
        game.hold("1");
        QVERIFY(game.spawned("shot").empty());
    }

    void theFastestBulletHitsTheThinnestWall() {
        const std::string thin = R"({"Collidable": {"size": [0.001, 9000]}})";
        for (const std::string angle : {"0", "30", "-80"}) {
            for (const std::string wall : {"{}", R"({"Health": {}})"}) {
                auto game =
                    TestLevel{{""}}
                        .with(
                            "shot",
                            R"({"Damage": {}, "Hitbox": {"size": [0, 0]}, "Team": {"side": "none"},
                                    "Projectile": {"speed": 10000, "angle": )" +
                                angle + "}}")
                        .with("wall", thin)
                        .with("wall", wall)
                        .at("wall", 77.7, 0)
                        .play();
                game.hold("3");
                QVERIFY(!game.isAlive("shot"));
                QCOMPARE(game.count(EventKind::Impact), 1);
                QCOMPARE(game.count(EventKind::Hurt), wall == "{}" ? 0 : 1);
            }
        }
    }

    void aShotHurtsOnlyTheFirstInItsWayAndPassesItsAllies() {
        auto game = space()
                        .place("ally", "enemy-ship", 4, 0, R"({"Team": {"side": "player"}})")
                        .place("b", "enemy-ship", 8, 0)
                        .place("a", "enemy-ship", 10, 0)
                        .play();
        game.hold("1 fire, 60");
        const auto lost = [&](const char* id) { return game.get<Health>(id).lost; };
        QVERIFY(lost("ally") == 0 && lost("b") == 1 && lost("a") == 0);
    }

    void aWaveFollowsItsPathAndVanishes() {
        auto game =
            space()
                .prefab("fly", R"({"id": "r", "components": {"PathFollower":
                            {"speed": 15, "wait": 0, "mode": "vanish"}}})")
                .place(
                    "W", "wave", 10, 5,
                    R"({"Spawner": {"prefab": "fly", "count": 3, "interval": 8, "path": [[-4, 0], [-4, 3]]}})")
                .play();
        game.hold("20");
        QCOMPARE(game.spawned("fly"), (std::vector{Point{6, 6}, Point{7, 5}, Point{9, 5}}));
        game.hold("24");
        QVERIFY(game.spawned("fly").empty());
        QCOMPARE(game.count(EventKind::Spawn), 3);
    }

    void aCurvedPathPassesItsPointsSmoothlyAtAnEvenSpeed() {
        auto game =
            TestLevel{{""}}
                .with(
                    "F",
                    R"({"PathFollower": {"speed": 6, "curved": true, "mode": "once", "points": [[8, 8], [16, 0]]}})")
                .play();
        Point before;
        double heading = 45;
        double nearest = 9;
        QVERIFY(game.always("200", [&] {
            const Point now = game.position("F");
            const Point step{now.x - before.x, now.y - before.y};
            before = now;
            nearest = std::min(nearest, std::hypot(now.x - 8, now.y - 8));
            const double angle = std::atan2(step.y, step.x) * 180 / std::numbers::pi;
            // A straight path would turn by 90 degrees at once.
            return std::abs(std::hypot(step.x, step.y) - 0.1) < 0.003 &&
                   std::abs(angle - std::exchange(heading, angle)) < 30;
        }));
        QVERIFY(nearest < 0.051);
        game.hold("60");
        QCOMPARE(game.position("F"), (Point{16, 0}));
    }

    void theCameraTakesTheShipAlongKeepsItInViewAndStops() {
        auto game = scrolling(R"(, "distance": 20)").play();
        game.hold("64");
        QCOMPARE(game.position("S"), (Point{-4, 0}));
        const Vec2 half = game.get<Collidable>("S").size / 2;
        game.hold("160 left up");
        QCOMPARE(game.position("S"), (Point{14 - 16 + half.x.toDouble(), 9 - half.y.toDouble()}));
        game.hold("400 right");
        QCOMPARE(game.position("S").x, 20 + 16 - half.x.toDouble());
    }

    void aShipLeftBehindAWallLosesALifeAndReturnsInView() {
        auto game = scrolling().fill({0, -2}, {30, 1}).play();
        for (int tick = 0; tick < 600 && game.lives() == 3; ++tick) {
            game.hold("1");
        }
        game.hold("30");
        // The wall fills its usual height, from -2 to 2.
        QCOMPARE(game.position("S"), (Point{game.position("eye").x - 8, 3}));
        QCOMPARE(game.lives(), 2);
    }

    void anEnemySleepsUntilTheCameraNearsAndGoesOnceItHasPassed() {
        auto game = scrolling()
                        .place("E", "mine", 21.5, 6,
                               R"({"Dormant": {"margin": 1}, "Weapon": {"shots": 1}})")
                        .play();
        // Its near side is at 21, and the frame's at 16, four cells short of the margin.
        game.hold("64");
        QCOMPARE(game.count(EventKind::Shoot), 0);
        game.hold("1");
        QCOMPARE(game.count(EventKind::Shoot), 1);
        game.hold("720");
        QVERIFY(!game.isAlive("E"));
    }

    void aSleepingEnemyCannotBeShot() {
        auto game = scrolling().place("E", "asteroid", 22, 0).play();
        game.hold("60 fire");
        QCOMPARE(game.get<Health>("E").lost, 0);
    }
};

const Registered<ShooterTest> registered;

} // namespace
} // namespace gantry::test

#include "shooter_test.moc"
