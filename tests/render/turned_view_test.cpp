#include "tests/render/studio.h"
#include "tests/support/suite.h"

namespace gantry::test {
namespace {

constexpr View turnedView{.height = 9, .size = {320, 180}, .orbit = {60, 20}};

class TurnedViewTest : public QObject {
    Q_OBJECT

    Studio studio_;

private Q_SLOTS:
    void aModelIsDrawnWhereTheViewSaysEvenFarAlongTheLevel() {
        const glm::vec3 far(-22, -3, -4);
        QVERIFY(smallView.toPixel(far).x < 0);
        const QImage picture =
            studio_.render({.models = {{"neon.gltf", {far, {}, {3, 3, 1}}}}}, turnedView);
        QVERIFY(qGreen(colourAt(picture, turnedView, far)) > 150);
    }

    void aParticleStaysRound() {
        const DrawList list{
            .particles = {{.size = {4, 4}, .shape = ParticleShape::Chip, .additive = false}},
            .environment = {.backdrop = "none"}};
        const QImage picture = studio_.render(list, turnedView);
        // Four cells are 80 pixels. Left flat in the level, it would be half as wide.
        for (const QPoint offset : {QPoint(37, 0), QPoint(-37, 0), QPoint(0, 37)}) {
            QVERIFY(qGray(picture.pixel(QPoint(160, 90) + offset)) > 200);
        }
        QVERIFY(qGray(picture.pixel(160 + 44, 90)) < 60);
    }

    void aBeamStaysBetweenItsEnds() {
        const DrawList list{.particles = {{.size = {10, 0.6F}, .shape = ParticleShape::Ray}},
                            .environment = {.backdrop = "none"}};
        const QImage picture = studio_.render(list, turnedView);
        QVERIFY(qGray(colourAt(picture, turnedView, {4, 0, 0})) > 150);
        QVERIFY(qGray(colourAt(picture, turnedView, {6, 0, 0})) < 60);
    }

    void terrainIsDrawnIntoTheDistanceButNotBehindTheEye() {
        const Terrain ahead = solidBlock({-34, -9}, {-26, 2});
        const Terrain behind = solidBlock({70, -9}, {80, 2});
        const Environment plain{.backdrop = "none"};
        const QImage empty =
            studio_.render({.terrain = {{&behind}}, .environment = plain}, turnedView);
        QCOMPARE(studio_.stats().chunksDrawn, 0);
        const QImage picture =
            studio_.render({.terrain = {{&ahead}}, .environment = plain}, turnedView);
        const glm::vec3 edge(-26.5F, -3, cellFront);
        QVERIFY(colourAt(picture, turnedView, edge) != colourAt(empty, turnedView, edge));
    }
};

const Registered<TurnedViewTest> registered;

} // namespace
} // namespace gantry::test

#include "turned_view_test.moc"
