#include "shared/render/point_lights.h"
#include "tests/render/studio.h"
#include "tests/support/suite.h"

#include <algorithm>

namespace gantry::test {
namespace {

constexpr Colour black{0, 0, 0};
constexpr Colour red{200, 0, 0};
constexpr Colour blue{0, 0, 120};

ParticleDraw chip(float depth, Colour colour, bool additive = false) {
    return {.position = {0, 0, depth},
            .size = {8, 8},
            .colour = colour,
            .shape = ParticleShape::Chip,
            .additive = additive};
}

class EffectsTest : public QObject {
    Q_OBJECT

    Studio studio_;

    QRgb colourOf(const DrawList& list, glm::vec3 point = {}) {
        return colourAt(studio_.render(list, smallView), smallView, point);
    }

private Q_SLOTS:
    void aParticleCoversOrAddsToWhatIsBehindIt() {
        QVERIFY(isNear(colourOf({.particles = {chip(0, red), chip(0, blue)}}), qRgb(0, 0, 120)));
        QVERIFY(isNear(colourOf({.particles = {chip(0, red), chip(0, blue, true)}}),
                       qRgb(200, 0, 120)));
        QVERIFY(isNear(colourOf({.particles = {chip(0, red), chip(0, {0, 0, 120, 64})}}),
                       qRgb(150, 0, 30)));
    }

    void particlesAreOrderedByDepthAndHiddenByModels() {
        QVERIFY(isNear(colourOf({.particles = {chip(0.3F, red), chip(0, blue)}}), qRgb(200, 0, 0)));
        const DrawList list{.models = {{"neon.gltf"}}, .particles = {chip(-0.3F, red)}};
        QVERIFY(isNear(colourOf(list), qRgb(0, 255, 0)));
        QVERIFY(isNear(colourOf(list, {2, 0, 0}), qRgb(200, 0, 0)));
    }

    void eachShapeFillsItsOwnPartOfTheSquare() {
        const auto at = [&](ParticleShape shape, float x, float y) {
            const ParticleDraw particle{.size = {8, 8}, .colour = red, .shape = shape};
            return colourOf({.particles = {chip(0, black), particle}}, {x * 4, y * 4, 0});
        };
        using enum ParticleShape;
        QVERIFY(qRed(at(Glow, 0, 0)) > 195 && qRed(at(Glow, 0.5F, 0)) < 100);
        QVERIFY(qRed(at(Puff, 0.5F, 0)) > 195 && qRed(at(Puff, 0.8F, 0.8F)) == 0);
        QVERIFY(qRed(at(Ring, 0.88F, 0)) > 190 && qRed(at(Ring, 0.5F, 0)) == 0);
        QCOMPARE(qRed(at(Chip, 0.95F, 0.95F)), 200);
        QCOMPARE(at(Ray, 0.95F, 0), qRgb(255, 255, 255));
        QVERIFY(qRed(at(Ray, 0, 0.5F)) > 100 && qGreen(at(Ray, 0, 0.5F)) == 0);
    }

    void aParticleTurnsAnticlockwiseAndMayBeMirrored() {
        ParticleDraw bar = chip(0, red);
        bar.size = {-8, 0.5F};
        bar.rotation = 45;
        QVERIFY(isNear(colourOf({.particles = {bar}}, {2, 2, 0}), qRgb(200, 0, 0)));
        QVERIFY(qRed(colourOf({.particles = {bar}}, {2, -2, 0})) < 100);
    }

    void particlesInViewShareOneCall() {
        studio_.render({}, smallView);
        const int calls = studio_.stats().drawCalls;
        DrawList list;
        for (int x = 0; x < 100; ++x) {
            list.particles.push_back({.position = {x, 0, 0}, .additive = x % 2 == 0});
        }
        studio_.render(list, smallView);
        QCOMPARE(studio_.stats().drawCalls, calls + 1);
        QCOMPARE(studio_.stats().particlesDrawn, 9);
    }

    void aLightColoursTerrainAndModelsWithinItsRange() {
        const Terrain floor = solidBlock({-8, -2}, {8, -2});
        const Colour grey{100, 100, 100};
        const DrawList dark{.terrain = {{&floor}}, .models = {{"white.gltf", {}, grey}}};
        DrawList lit = dark;
        lit.lights = {{.position = {1, 0, 0}, .colour = {2, 0, 0}, .range = 4}};
        for (const glm::vec3& near : {glm::vec3(0), glm::vec3(0.5F, -1.5F, cellFront)}) {
            QVERIFY(qRed(colourOf(lit, near)) > qRed(colourOf(dark, near)) + 25);
            QCOMPARE(qBlue(colourOf(lit, near)), qBlue(colourOf(dark, near)));
        }
        QCOMPARE(colourOf(lit, {-4.5F, -1.5F, cellFront}),
                 colourOf(dark, {-4.5F, -1.5F, cellFront}));
    }

    void aLightOutOfViewCountsOnlyIfItReachesIn() {
        const std::vector<LightDraw> lights{{.position = {11, 0, 0}, .range = 4},
                                            {.position = {15, 0, 0}, .range = 4},
                                            {.range = 0}};
        const std::vector<LightDraw> chosen = lightsFor(lights, smallView);
        QCOMPARE(chosen.size(), 1U);
        QCOMPARE(chosen[0].position.x, 11);
    }

    void noLightPopsAsTheViewPassesACrowd() {
        std::vector<LightDraw> lights;
        for (int index = 0; index < 60; ++index) {
            lights.push_back({.position = {static_cast<float>(index) * 0.7F, 0, 0}});
        }
        const auto strengthOfOne = [&](float viewX) {
            View view = smallView;
            view.centre.x = viewX;
            const std::vector<LightDraw> chosen = lightsFor(lights, view);
            const auto one = std::ranges::find(chosen, lights[30].position, &LightDraw::position);
            return one == chosen.end() ? 0 : one->colour.x;
        };
        QCOMPARE(strengthOfOne(10), 0);
        QCOMPARE(strengthOfOne(21), 1);
        for (int step = 0; step < 220; ++step) {
            const float x = 10 + static_cast<float>(step) * 0.05F;
            QVERIFY(std::abs(strengthOfOne(x + 0.05F) - strengthOfOne(x)) < 0.1F);
        }
    }

    void lightsInOnePlaceDoNotPutEachOtherOut() {
        const std::vector<LightDraw> chosen = lightsFor(std::vector<LightDraw>(40), smallView);
        QCOMPARE(chosen.size(), mostLights);
        QCOMPARE(chosen.front().colour.x, 1);
    }
};

const Registered<EffectsTest> registered;

} // namespace
} // namespace gantry::test

#include "effects_test.moc"
