#include "shared/render/contact_shadows.h"
#include "tests/render/studio.h"
#include "tests/support/suite.h"

#include <algorithm>
#include <array>
#include <span>

namespace gantry::test {
namespace {

/// Red is the channel that terrain has least of, and the only one in the sprite behind it.
bool showsRed(const QImage& picture) {
    const std::span pixels(reinterpret_cast<const QRgb*>(picture.constBits()),
                           static_cast<std::size_t>(picture.width()) * picture.height());
    return std::ranges::any_of(pixels, [](QRgb pixel) { return qRed(pixel) > qBlue(pixel); });
}

class TerrainPassTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aFrontFaceLiesOnTheGrid() {
        Studio studio;
        const Terrain terrain = terrainOf({"#"}, {3, -2});
        const QImage picture = studio.render({.terrain = {{&terrain, -1}}}, smallView);
        const QImage empty = studio.render({}, smallView);
        const auto covered = [&](float x, float y) {
            const glm::vec3 point(x, y, cellFront - 1);
            return colourAt(picture, smallView, point) != colourAt(empty, smallView, point);
        };
        // From above and to the left, the cell's own top and left side hide those two edges.
        QVERIFY(covered(3.95F, -1.95F));
        QVERIFY(!covered(4.06F, -1.95F));
        QVERIFY(!covered(3.95F, -2.06F));
    }

    void nothingShowsThroughAMassAtAnyZoom() {
        Studio studio;
        for (const int middle : {0, 29'888}) {
            const Terrain terrain = solidBlock({middle - 70, -45}, {middle + 70, 45});
            const glm::vec2 centre(static_cast<float>(middle) + 0.371F, -0.613F);
            const SpriteDraw behind{"red.png", {.position = {centre, 0}, .scale = {300, 300, 1}}};
            QVERIFY(showsRed(studio.render({.sprites = {behind}}, {centre, 9, 24, {64, 64}})));
            for (const float height : {1.37F, 7.77F, 19.1F, 31.3F, 66.6F}) {
                const View view{centre, height, 24, {317, 181}};
                QVERIFY(
                    !showsRed(studio.render({.terrain = {{&terrain}}, .sprites = {behind}}, view)));
            }
        }
    }

    void aMassDarkensInwardsFromABrightEdge() {
        Studio studio;
        const Terrain terrain = solidBlock({-20, -20}, {20, 2});
        const QImage picture = studio.render({.terrain = {{&terrain}}}, smallView);
        const auto grey = [&](float y) {
            return qGray(colourAt(picture, smallView, {0.15F, y, cellFront}));
        };
        QVERIFY(grey(2.97F) > 160);
        QVERIFY(grey(2.4F) > 60 && grey(2.4F) < 130);
        QVERIFY(grey(-3.5F) < 50);
    }

    void onlyChunksInViewAreMeshedAndOnlyOnce() {
        Studio studio;
        const Terrain terrain = solidBlock({-320, 0}, {319, 0});
        studio.render({.terrain = {{&terrain}}}, smallView);
        QCOMPARE(studio.stats().chunksMeshed, 2);
        // NOLINTNEXTLINE(performance-unnecessary-copy-initialization): the copy is what is tested.
        const Terrain copy = terrain;
        studio.render({.terrain = {{&copy, -2}}}, smallView);
        QCOMPARE(studio.stats().chunksDrawn, 2);
        QCOMPARE(studio.stats().chunksMeshed, 0);
    }

    void anEditMeshesItsChunkAndItsNeighboursAgain() {
        Studio studio;
        Terrain terrain = solidBlock({-320, 0}, {319, 0});
        const View wide{.height = 400, .size = {320, 180}};
        studio.render({.terrain = {{&terrain}}}, wide);
        QCOMPARE(studio.stats().chunksMeshed, 20);
        terrain.set({40, 5}, Cell::Ladder);
        studio.render({.terrain = {{&terrain}}}, wide);
        QCOMPARE(studio.stats().chunksMeshed, 3);
    }

    void unusedMeshesAreDropped() {
        Studio studio;
        const Terrain terrain = terrainOf({"#"});
        const View tiny{.size = {2, 2}};
        studio.render({.terrain = {{&terrain}}}, tiny);
        studio.render({}, tiny);
        QCOMPARE(studio.stats().chunksCached, 1);
        for (int frame = 0; frame < 240; ++frame) {
            studio.render({}, tiny);
        }
        QCOMPARE(studio.stats().chunksCached, 0);
    }

    void aModelDarkensTheFloorBelowIt() {
        Studio studio;
        const Terrain terrain = solidBlock({-9, -4}, {9, -4});
        const auto floor = [&](float height) {
            const DrawList list{.terrain = {{&terrain}},
                                .models = {{"white.gltf", {.position = {0, height - 2.5F, 0}}}}};
            return qGray(colourAt(studio.render(list, smallView), smallView, {0, -3, 0.1F}));
        };
        QVERIFY(floor(0.2F) < floor(2) - 15);
        QVERIFY(floor(2) < floor(6));
    }

    void aShadowStopsAtALedge() {
        const Terrain terrain = terrainOf({"##.."});
        const std::array casters{Bounds{{1.5F, 1, -0.5F}, {2.5F, 2, 0.5F}}};
        const Geometry shadow = contactShadows(casters, std::array{TerrainDraw{&terrain}}, {});
        QVERIFY(!shadow.vertices.empty());
        for (const Vertex& vertex : shadow.vertices) {
            QVERIFY(vertex.position.x <= 2 && vertex.position.y == 1 && vertex.position.z <= 0.5F);
        }
    }
};

const Registered<TerrainPassTest> registered;

} // namespace
} // namespace gantry::test

#include "terrain_pass_test.moc"
