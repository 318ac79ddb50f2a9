#include "shared/components/beam.h"
#include "shared/components/camera.h"
#include "shared/components/powered.h"
#include "shared/core/units.h"
#include "shared/play/session.h"
#include "shared/scene/particles.h"
#include "tests/scene/rehearsal.h"
#include "tests/support/suite.h"

#include <algorithm>

namespace gantry::test {
namespace {

constexpr glm::vec2 wideScreen{1280, 720};

std::vector<glm::vec3> placesOf(const DrawList& list) {
    std::vector<glm::vec3> places(list.particles.size());
    std::ranges::transform(list.particles, places.begin(), &ParticleDraw::position);
    return places;
}

/// Of the strips that are as long as a beam, the one that shows most.
ParticleDraw rayOf(const DrawList& list) {
    return std::ranges::max(list.particles, {}, [](const ParticleDraw& particle) {
        return particle.size.x > 4 && particle.size.y < 2 ? particle.colour.alpha : 0;
    });
}

/// The farthest that the camera strays in some ticks.
float shakeOver(Rehearsal& rehearsal, int ticks) {
    const glm::vec2 focus = toGlm(rehearsal.get<Camera>().focus);
    float farthest = 0;
    for (int tick = 0; tick < ticks; ++tick) {
        const glm::vec2 stray = glm::abs(cameraView(rehearsal.moment(), wideScreen).centre - focus);
        farthest = std::max({farthest, stray.x, stray.y});
        rehearsal.wait();
    }
    return farthest;
}

class EffectsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyEffectBurstsNearItsPlaceAndIsOverWhenItSays() {
        for (std::size_t index = 1; index < effectNames.size(); ++index) {
            const auto burstAt = [&](float age) {
                DrawList list;
                addBurst({static_cast<Effect>(index), {100, 50, 0}}, age, list);
                return list;
            };
            const DrawList young = burstAt(0.05F);
            QVERIFY(!young.particles.empty());
            for (const glm::vec3& place : placesOf(young)) {
                QVERIFY(glm::distance(place, {100, 50, 0}) < 2);
            }
            const DrawList old = burstAt(burstDuration(static_cast<Effect>(index), {1, 1}));
            QVERIFY(old.particles.empty() && old.lights.empty());
        }
    }

    void aLargerThingMakesALargerExplosion() {
        const auto spreadOf = [](float side) {
            DrawList list;
            addBurst({Effect::Explosion, {}, {side, side}}, 0.2F, list);
            return std::ranges::max(list.particles, {},
                                    [](const ParticleDraw& particle) { return particle.size.y; })
                .size.y;
        };
        QVERIFY(spreadOf(3) > 2 * spreadOf(1));
    }

    void aHugeExplosionIsFollowedBySmallerOnes() {
        const auto lightsOf = [](float side, float age) {
            DrawList list;
            addBurst({Effect::Explosion, {}, {side, side}}, age, list);
            return list.lights.size();
        };
        QCOMPARE(lightsOf(2, 0.9F), 0U);
        QVERIFY(lightsOf(4, 0.9F) > 1);
    }

    void anExplosionLightsBrieflyAndIsThenForgotten() {
        Rehearsal enemy("{}");
        enemy.world().destroy(enemy.entity());
        enemy.happen(EventKind::Destroy, {3_fx, 4_fx});
        QVERIFY(glm::vec2(enemy.list().lights.at(0).position) == glm::vec2(3, 4));
        enemy.wait(30);
        QVERIFY(enemy.list().lights.empty() && !enemy.list().particles.empty());
        enemy.wait(60);
        QVERIFY(enemy.memory().echoes().empty());
    }

    void aStrongTintReplacesAnEffectsOwnHue() {
        DrawList list;
        addBurst({.effect = Effect::Fire, .tint = {0, 128, 255}}, 0.2F, list);
        const Colour flame = list.particles.at(0).colour;
        QVERIFY(flame.red == 0 && flame.blue > 200);
    }

    void aCueReplacesTheUsualEffect() {
        Rehearsal ghost(R"({"Cues": {"cues": [{"event": "destroy", "effect": "ring"}]}})");
        ghost.happen(EventKind::Destroy);
        QCOMPARE(ghost.list().particles.size(), 1U);
        QCOMPARE(ghost.list().particles[0].shape, ParticleShape::Ring);
    }

    void aMuzzleFlashStaysOnItsGun() {
        Rehearsal gun("{}");
        gun.happen(EventKind::Shoot, {1_fx});
        gun.get<Transform>().position.y = 2_fx;
        gun.wait();
        QVERIFY(glm::vec2(gun.list().lights.at(0).position) == glm::vec2(1, 2));
    }

    void aCopyDrawsItsOwnTickAgain() {
        Rehearsal chimney(R"({"Emitter": {}})");
        chimney.happen(EventKind::Destroy);
        chimney.wait(8);
        const Rehearsal snapshot = chimney;
        const auto places = placesOf(chimney.list(0.5F));
        chimney.wait();
        QVERIFY(placesOf(chimney.list(0.5F)) != places);
        QVERIFY(placesOf(snapshot.list(0.5F)) == places);
    }

    void particlesAreCappedAndBeamsComeFirst() {
        Rehearsal storm("{}");
        storm.get<Beam>() = {.charge = 99, .end = {10_fx}};
        storm.happen(EventKind::Destroy, {}, 1000);
        storm.wait(6);
        QCOMPARE(storm.memory().echoes().size(), Memory::maxEchoes);
        QCOMPARE(storm.list().particles.size(), maxParticles);
        QCOMPARE(rayOf(storm.list()).size.x, 10.0F);
    }

    void emittersNearTheCameraAreNotStarvedByFarOnes() {
        TestLevel level{{"."}};
        for (int index = 0; index < 40; ++index) {
            const EntityId id = "far" + std::to_string(index);
            level.with(id, R"({"Emitter": {"rate": 200}})").at(id, 500 + index, 0);
        }
        level.with("near", R"({"Emitter": {}})").at("near", 0, 0);
        const DrawList list = Session(compileWithBuiltins(level.document()).level).drawList();
        QCOMPARE(list.particles.size(), maxParticles);
        QVERIFY(std::ranges::any_of(placesOf(list), [](glm::vec3 place) { return place.x < 5; }));
    }

    void hugeEmittersCoverOnlySoMuch() {
        Rehearsal inferno(R"({"Emitter": {"effect": "explosion", "rate": 200, "size": 16}})");
        inferno.wait();
        float area = 0;
        for (const ParticleDraw& particle : inferno.list().particles) {
            area += particle.size.x * particle.size.y;
        }
        QVERIFY(area > 1000 && area <= 7000);
    }

    void anEmitterBlowsTheWayItFacesAndDiesDownWhenOff() {
        Rehearsal jet(R"({"Emitter": {"effect": "fire", "rate": 100, "angle": 180,
            "offset": [-2, 0, 0]}, "Facing": {"direction": "left"}})");
        jet.wait();
        // Flames live from 0.25 to 0.5 seconds.
        const auto places = placesOf(jet.list());
        QVERIFY(places.size() >= 24 && places.size() <= 51);
        QVERIFY(std::ranges::all_of(places, [](glm::vec3 place) { return place.x > 1.8F; }));
        jet.get<Powered>().links = 1;
        jet.wait(10);
        QVERIFY(!jet.list().particles.empty());
        jet.wait(30);
        QVERIFY(jet.list().particles.empty());
    }

    void aLightShinesWhileItIsOnAndAlwaysInTheEditor() {
        Rehearsal lamp(R"({"Light": {"intensity": 2, "range": 9, "offset": [1, 2, 3]},
            "Facing": {"direction": "left"}})");
        lamp.wait();
        const LightDraw light = lamp.list().lights.at(0);
        QVERIFY(isNear(light.position, {-1, 2, 3}));
        // 255, 214 and 160 in linear colour, doubled.
        QVERIFY(isNear(light.colour, {2, 1.3449F, 0.7031F}));
        QCOMPARE(light.range, 9.0F);
        lamp.get<Powered>().links = 1;
        lamp.wait();
        QVERIFY(lamp.list().lights.empty());
        QCOMPARE(lamp.unplayed().lights.size(), 1U);
    }

    void aBeamWarnsWithAThinLineAndThenFires() {
        Rehearsal laser(R"({"Beam": {"warnTime": 30, "width": 0.5, "offset": [0, 0, 1]},
            "Transform": {"position": [0, 0, 2]}})");
        laser.wait();
        QVERIFY(laser.list().particles.empty());
        Beam& beam = laser.get<Beam>();
        beam.start = {1_fx, 0_fx};
        beam.end = {4_fx, 4_fx};
        beam.charge = 30;
        laser.wait();
        // Even at the start of its first tick, when its earlier ends mean nothing.
        const ParticleDraw line = rayOf(laser.list(0));
        QVERIFY(isNear(line.position, {2.5F, 2, 3}));
        QVERIFY(isNear(line.size.x, 5) && isNear(line.rotation, 53.13F) && line.size.y < 0.15F);
        beam.charge = 31;
        laser.happen(EventKind::Beam);
        const float atFirst = rayOf(laser.list()).size.y;
        laser.wait(20);
        const DrawList firing = laser.list();
        QVERIFY(rayOf(firing).size.y >= 0.5F && rayOf(firing).size.y < atFirst);
        QVERIFY(glm::vec2(firing.lights.back().position) == glm::vec2(4, 4));
    }

    void theCameraShakesByTheCueAndComesToRest() {
        Rehearsal boss(R"({"Camera": {}, "Cues": {"cues": [{"event": "land", "shake": 0.5}]}})");
        const Vec2 focus = boss.get<Camera>().focus;
        boss.happen(EventKind::Land, {focus.x, focus.y}, 20);
        const float shake = shakeOver(boss, 60);
        QVERIFY(shake > 0.3F && shake <= 0.5F);
        QCOMPARE(shakeOver(boss, 10), 0.0F);
        boss.happen(EventKind::Land, {focus.x + 40_fx, focus.y});
        QCOMPARE(shakeOver(boss, 10), 0.0F);
    }

    void theViewZoomsAndAlwaysHoldsTheWholeFrame() {
        Rehearsal camera(R"({"Camera": {"height": 16}})");
        camera.wait();
        camera.get<Camera>().zoom = 4_fx;
        camera.wait();
        const Moment moment = camera.moment(0.5F);
        QCOMPARE(cameraView(moment, wideScreen).height, 18.0F);
        QCOMPARE(cameraView(moment, {2000, 500}).height, 18.0F);
        QCOMPARE(cameraView(moment, {600, 600}).height, 32.0F);
    }

    void theLastExplosionPlaysOutAfterTheLevelHasEnded() {
        Session session(compileWithBuiltins(TestLevel{{"P"}}.document()).level, {.lives = 1});
        session.playUntil(2000, {});
        QCOMPARE(session.progress().outcome, Outcome::Lost);
        const std::uint64_t hash = session.world().hash();
        const int tick = session.progress().tick;
        const auto places = placesOf(session.drawList());
        QVERIFY(!session.hasSettled() && !places.empty());
        session.step({});
        QVERIFY(placesOf(session.drawList()) != places);
        for (int step = 0; step < 3 * ticksPerSecond; ++step) {
            session.step({});
        }
        QVERIFY(session.hasSettled() && session.drawList().particles.empty());
        QCOMPARE(session.world().hash(), hash);
        QCOMPARE(session.progress().tick, tick);
        QCOMPARE(session.inputs().length(), tick);
    }
};

const Registered<EffectsTest> registered;

} // namespace
} // namespace gantry::test

#include "effects_test.moc"
