#include "shared/components/aim.h"
#include "shared/components/breakable.h"
#include "shared/components/door.h"
#include "shared/components/health.h"
#include "shared/components/phases.h"
#include "shared/components/powered.h"
#include "shared/components/respawning.h"
#include "shared/components/ship.h"
#include "shared/components/signal.h"
#include "shared/components/walker.h"
#include "tests/scene/rehearsal.h"
#include "tests/support/printing.h"
#include "tests/support/suite.h"

#include <set>

namespace gantry::test {
namespace {

constexpr glm::vec3 forwards{1, 0, 0};
constexpr glm::vec3 upwards{0, 1, 0};

Rehearsal standingWalker() {
    Rehearsal walker(R"({"Walker": {}, "Gravity": {}, "Collidable": {"size": [1, 1.5]}})");
    walker.get<Gravity>().grounded = true;
    walker.wait(10);
    return walker;
}

/// The clip that is playing once any fade is over.
std::string settledClip(Rehearsal& rehearsal) {
    rehearsal.wait(10);
    const std::vector<ClipLayer> layers = rehearsal.model().animation.layers;
    return layers.empty() ? "idle" : std::string(layers.back().clip);
}

class LooksTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void movementChoosesTheClip() {
        Rehearsal walker = standingWalker();
        COMPARE_TEXT(settledClip(walker), "idle");
        walker.get<Walker>().velocity = -5_fx;
        COMPARE_TEXT(settledClip(walker), "run");
        walker.get<Gravity>() = {.yVelocity = 5_fx};
        COMPARE_TEXT(settledClip(walker), "jump");
        walker.get<Gravity>() = {.yVelocity = -5_fx};
        COMPARE_TEXT(settledClip(walker), "fall");
        walker.get<Walker>().dashLeft = 3;
        COMPARE_TEXT(settledClip(walker), "dash");
        walker.get<Walker>() = {.climbing = true};
        COMPARE_TEXT(settledClip(walker), "climb");
    }

    void aCarrierKeepsItsArmsUp() {
        Rehearsal walker = standingWalker();
        const Entity load = walker.world().create();
        walker.world().add<Pickupable>(load)->carrier = walker.entity();
        walker.get<Carrier>().load = load;
        COMPARE_TEXT(settledClip(walker), "carry-idle");
        walker.get<Walker>().velocity = 5_fx;
        COMPARE_TEXT(settledClip(walker), "carry-run");
        walker.get<Gravity>().grounded = false;
        COMPARE_TEXT(settledClip(walker), "carry-jump");
    }

    void aRunCycleCoversThreeCellsAndStopsWithTheWorld() {
        Rehearsal walker = standingWalker();
        walker.get<Walker>().velocity = 9_fx;
        walker.wait(15); // 2.25 cells.
        QVERIFY(isNear(walker.model().animation.layers.at(0).time, 0.75F));
        walker.world().add<Respawning>(walker.world().create());
        walker.wait(1);
        const float frozen = walker.model().animation.layers.at(0).time;
        walker.wait(7);
        QCOMPARE(walker.model().animation.layers.at(0).time, frozen);
    }

    void aNewClipFadesInOverTheLast() {
        Rehearsal walker = standingWalker();
        walker.get<Walker>().velocity = 9_fx;
        walker.wait(10);
        walker.get<Gravity>().grounded = false;
        walker.wait(3);
        const std::vector<ClipLayer> layers = walker.model().animation.layers;
        QCOMPARE(layers.size(), 2U);
        COMPARE_TEXT(layers[0].clip, "run");
        COMPARE_TEXT(layers[1].clip, "fall");
        QCOMPARE(layers[1].weight, 0.5F);
        walker.wait(3);
        QCOMPARE(walker.model().animation.layers.size(), 1U);
    }

    void stateChoosesTheClip() {
        Rehearsal lever(R"({"Signal": {}})");
        COMPARE_TEXT(settledClip(lever), "off");
        lever.get<Signal>().on = true;
        COMPARE_TEXT(settledClip(lever), "on");

        Rehearsal flag(R"({"Checkpoint": {}})");
        COMPARE_TEXT(settledClip(flag), "off");
        flag.world().progress().checkpoint = flag.entity();
        COMPARE_TEXT(settledClip(flag), "on");

        Rehearsal goal(R"({"Goal": {}})");
        COMPARE_TEXT(settledClip(goal), "on");
        goal.get<Powered>().links = 1;
        COMPARE_TEXT(settledClip(goal), "off");
    }

    void aConveyorShowsItsSpeedAndDirection() {
        Rehearsal belt(R"({"Conveyor": {"speed": -8}})");
        belt.wait(30);
        QVERIFY(isNear(belt.model().animation.layers.at(0).time, 1));
        QCOMPARE(belt.model().pose.scale.x, -1.0F);
    }

    void aDoorIsScrubbedBetweenTicks() {
        Rehearsal door(R"({"Door": {"time": 20}, "Collidable": {}})");
        door.get<Door>().opened = 4;
        door.wait();
        door.get<Door>().opened = 5;
        door.wait();
        const ClipLayer layer = door.model(0.5F).animation.layers.at(0);
        COMPARE_TEXT(layer.clip, "open");
        QCOMPARE(layer.timing, Timing::Fitted);
        QCOMPARE(layer.time, 0.225F);
    }

    void aPhaseNamesItsClipAndWarnsInRed() {
        Rehearsal boss(R"({"Phases": {"phases": [{"animation": "roll"},
            {"animation": "fold", "loop": false, "duration": 40, "warn": true}, {}]}})");
        boss.get<Phases>().current = 0;
        COMPARE_TEXT(settledClip(boss), "roll");
        QCOMPARE(boss.model().flash, noFlash);
        boss.get<Phases>().current = 1;
        boss.get<Phases>().elapsed = 10;
        COMPARE_TEXT(settledClip(boss), "fold");
        const ModelDraw warning = boss.model();
        QCOMPARE(warning.animation.layers.back().time, 0.25F);
        QVERIFY(warning.flash.alpha > 100 && warning.flash.red > 4 * warning.flash.green);
        for (const int phase : {2, 99}) {
            boss.get<Phases>().current = phase;
            COMPARE_TEXT(settledClip(boss), "idle");
        }
    }

    void aShotPlaysItsGesture() {
        Rehearsal gun("{}");
        gun.happen(EventKind::Shoot);
        gun.wait(5);
        const ClipLayer layer = gun.model().animation.layers.at(0);
        COMPARE_TEXT(layer.clip, "shoot");
        QCOMPARE(layer.timing, Timing::Gesture);
        QCOMPARE(layer.time, 0.1F);
    }

    void theAimNodePointsTheSameWayHoweverTheModelStands() {
        for (const char* stance :
             {"{}", R"({"Facing": {"direction": "left"}})",
              R"({"Facing": {"direction": "left"}, "Ship": {}})",
              R"({"Transform": {"rotation": [0, 0, 180], "scale": [2, 2, 2]}})"}) {
            Rehearsal turret(stance);
            turret.get<Aim>() = {.angle = 120_fx, .started = true};
            turret.wait();
            const ModelDraw model = turret.model();
            const Pose barrel{.rotation = {0, 0, model.animation.aim.value()}};
            QVERIFY(isNear(glm::normalize(model.pose.basis() * barrel.basis() * forwards),
                           {-0.5F, 0.866F, 0}));
        }
    }

    void aLandingSquashesAndAJumpStretchesWithTheFeetInPlace() {
        for (const EventKind kind : {EventKind::Land, EventKind::Jump}) {
            Rehearsal walker = standingWalker();
            walker.get<Gravity>().yVelocity = -20_fx;
            walker.wait();
            walker.happen(kind);
            const Pose pose = walker.model().pose;
            QVERIFY(kind == EventKind::Land ? pose.scale.y < 0.85F : pose.scale.y > 1.15F);
            QVERIFY(isNear(pose.scale.x * pose.scale.y * pose.scale.z, 1));
            QVERIFY(isNear(pose.position.y - 0.75F * pose.scale.y, -0.75F));
            walker.wait(20);
            QVERIFY(walker.model().pose.scale == glm::vec3(1));
        }
    }

    void whatIsHurtFlashesWhiteAndThenBlinks() {
        Rehearsal hero(R"({"Health": {}})");
        hero.get<Health>().invulnerableLeft = 60;
        hero.happen(EventKind::Hurt);
        QVERIFY(hero.model().flash.alpha > 200 && hero.model().flash.blue == 255);
        hero.wait(10);
        const auto opacities = [&] {
            std::set<int> seen;
            for (int tick = 0; tick < 16; ++tick) {
                hero.wait();
                seen.insert(hero.model().tint.alpha);
            }
            return seen;
        };
        QCOMPARE(opacities().size(), 2U);
        QCOMPARE(hero.model().flash, noFlash);
        hero.get<Health>().invulnerableLeft = 0;
        QVERIFY(opacities() == std::set{255});
    }

    void aHailOfShotsFlashesSoftly() {
        Rehearsal target("{}");
        target.happen(EventKind::Hurt);
        target.wait(7);
        target.happen(EventKind::Hurt);
        QVERIFY(target.model().flash.alpha > 0 && target.model().flash.alpha < 128);
        QCOMPARE(target.memory().echoes().size(), 1U);
    }

    void aNewEntityInheritsNothingFromOneThatHadItsIndex() {
        Rehearsal enemy("{}");
        enemy.happen(EventKind::Hurt);
        enemy.world().destroy(enemy.entity());
        const Entity heir = enemy.world().create();
        QCOMPARE(heir.index, enemy.entity().index);
        QVERIFY(enemy.memory().actor(enemy.entity()) && !enemy.memory().actor(heir));
    }

    void whatIsCrumblingShudders() {
        Rehearsal ledge(R"({"Breakable": {"crumbleTime": 30}})");
        ledge.wait();
        QVERIFY(ledge.model().pose.position == glm::vec3(0));
        ledge.get<Breakable>().crumbled = 20;
        ledge.wait();
        const float distance = glm::length(ledge.model().pose.position);
        QVERIFY(distance > 0 && distance < 0.1F);
    }

    void whatIsRespawningIsHiddenWithItsLightAndParticles() {
        Rehearsal hero(R"({"Light": {}, "Emitter": {}})");
        hero.get<Respawning>();
        hero.wait();
        const DrawList list = hero.list();
        QVERIFY(list.models.empty() && list.lights.empty() && list.particles.empty());
    }

    void aShipTurnsAboutInsteadOfMirroring() {
        Rehearsal ship(R"({"Ship": {}, "Facing": {}})");
        ship.wait();
        ship.get<Facing>().direction = Direction::Left;
        ship.wait(7);
        QVERIFY(isNear(ship.model().pose.basis() * forwards, {0, 0, 1}));
        ship.wait(8);
        for (const ModelDraw& model : {ship.model(), ship.unplayed().models.at(0)}) {
            QVERIFY(isNear(model.pose.basis() * forwards, -forwards));
            QVERIFY(isNear(glm::determinant(model.pose.basis()), 1));
        }
    }

    void aShipBanksWithItsClimbWhicheverWayItFaces() {
        for (const Direction direction : {Direction::Left, Direction::Right}) {
            Rehearsal ship(R"({"Ship": {"speed": 10, "bank": 60}})");
            ship.get<Facing>().direction = direction;
            ship.get<Ship>().velocity.y = 5_fx;
            ship.wait();
            QVERIFY(isNear(ship.model().pose.basis() * upwards, {0, 0.866F, 0.5F}));
            ship.get<Ship>().velocity.y = -50_fx;
            ship.wait();
            QVERIFY(isNear(ship.model().pose.basis() * upwards, {0, 0.5F, -0.866F}));
        }
    }

    void aFlyerLeansIntoItsPathAndALiftDoesNot() {
        const auto noseAfterRising = [](const char* components) {
            Rehearsal follower(components);
            for (int tick = 0; tick < 30; ++tick) {
                follower.get<Transform>().position.y += 0.1_fx;
                follower.wait();
            }
            return (follower.model().pose.basis() * forwards).y;
        };
        QVERIFY(noseAfterRising(R"({"PathFollower": {}, "Health": {}, "Hitbox": {}})") > 0.2F);
        QCOMPARE(noseAfterRising(R"({"PathFollower": {}, "Collidable": {}})"), 0.0F);
    }

    void aShotPointsAlongItsFlightAndGlows() {
        Rehearsal shot(R"({"Projectile": {"angle": 30}, "Facing": {"direction": "left"}})");
        shot.wait();
        QVERIFY(isNear(shot.model().pose.basis() * forwards, {-0.866F, 0.5F, 0}));
        QCOMPARE(shot.list().particles.at(0).rotation, 150.0F);
    }
};

const Registered<LooksTest> registered;

} // namespace
} // namespace gantry::test

#include "looks_test.moc"
