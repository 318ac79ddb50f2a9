#include "shared/format/tileset_file.h"
#include "shared/render/backdrop/backdrop.h"
#include "shared/render/terrain/chunk_mesher.h"
#include "tests/asset/gltf_writer.h"
#include "tests/render/host.h"
#include "tests/render/studio.h"
#include "tests/support/suite.h"

#include <fmt/format.h>

#include <algorithm>

namespace gantry::test {
namespace {

constexpr std::size_t smallViewPixels = std::size_t{320} * 180;

/// The tiles of `wall.tileset.json`.
enum WallTile : std::uint8_t { Whole, Pierced };

Layer wallLayer() {
    return {.kind = "art", .depth = -1, .art = {.tilesets = {"wall.tileset.json"}}};
}

/// More than fills smallView. Every seventh column and the row at y = 1 are `odd`.
ArtGrid wallOf(WallTile odd) {
    ArtGrid cells;
    for (int y = -10; y < 10; ++y) {
        for (int x = -15; x < 15; ++x) {
            cells.set({x, y}, TileStack{{1, x % 7 == 0 || y == 1 ? odd : Whole}});
        }
    }
    return cells;
}

std::size_t triangleCount(const Geometry& geometry) {
    return geometry.indices.size() / 3;
}

class CullingTest : public QObject {
    Q_OBJECT

    Studio studio_;

private Q_SLOTS:
    void initTestCase() {
        constexpr QRgb grey = 0xff808080;
        Tileset wall{.tileSize = {2, 2}};
        wall.details[Whole] = {"wall.png", PixelRect{0, 0, 2, 2}};
        wall.details[Pierced] = {"wall.png", PixelRect{1, 0, 2, 2}};
        studio_.project().write("wall.png", pngOf(imageOf(3, {grey, grey, 0, grey, grey, grey})));
        studio_.project().write("wall.tileset.json", writeTileset(wall));
    }

    void aBackdropSendsFewerTrianglesThanOneCopyOfItHas() {
        Host host(studio_.assets(), smallView.size);
        for (const char* name : {"orbit", "space"}) {
            std::size_t whole = 0;
            for (const Sheet& sheet : findBackdrop(name).makeSheets()) {
                whole += triangleCount(sheet.geometry);
            }
            for (const float x : {0.0F, 37.0F, -410.0F}) {
                const View view{.centre = {x, 5}, .size = smallView.size};
                const std::size_t sent = host.triangles({.environment = {.backdrop = name}}, view);
                QVERIFY2(sent > whole / 20 && sent < whole,
                         fmt::format("{}: {} of {}", name, sent, whole).c_str());
            }
        }
    }

    void aChunkSendsLittleMoreThanThePartOfItInView() {
        Host host(studio_.assets(), smallView.size);
        Terrain pillars;
        for (int cell = 0; cell < Chunk::side * Chunk::side; cell += 2) {
            pillars.set({cell % Chunk::side, cell / Chunk::side}, Cell::Solid);
        }
        const std::size_t whole = triangleCount(
            meshChunk(Neighbourhood::around(pillars, {}), *findTheme("station"), Detail::Fine));
        // An eighth of its width and of its height.
        const View view{.centre = glm::vec2(Chunk::side / 2.0F),
                        .height = Chunk::side / 8.0F,
                        .size = {180, 180}};
        const std::size_t sent =
            host.triangles({.terrain = {{&pillars}}, .environment = {.backdrop = "none"}}, view);
        QVERIFY2(sent >= whole / 64 && sent < whole / 12,
                 fmt::format("{} of {}", sent, whole).c_str());
        QCOMPARE(host.renderer().stats().drawCalls, 1);
    }

    void noBackdropIsSentBehindSolidTerrainOrOpaqueArt() {
        Host host(studio_.assets(), smallView.size);
        const auto backdropsShare = [&](DrawList list) {
            const std::size_t with = host.triangles(list, smallView);
            list.environment.backdrop = "none";
            return with - host.triangles(list, smallView);
        };
        const std::size_t uncovered = backdropsShare({});
        QVERIFY(uncovered > 1000);
        const Terrain mass = solidBlock({-15, -10}, {15, 10});
        QCOMPARE(backdropsShare({.terrain = {{&mass}}}), 0U);
        QCOMPARE(backdropsShare({.terrain = {{.cells = &mass, .opacity = 0.9F}}}), uncovered);
        QCOMPARE(backdropsShare({.terrain = {{&mass}}, .environment = {.theme = "none"}}),
                 uncovered);

        Layer layer = wallLayer();
        const ArtGrid wall = wallOf(Whole);
        QCOMPARE(backdropsShare({.art = {{&layer, &wall}}}), 0U);
        layer.art.tint.alpha = 250;
        QCOMPARE(backdropsShare({.art = {{&layer, &wall}}}), uncovered);
        layer = wallLayer();
        layer.opacity = 0.9;
        QCOMPARE(backdropsShare({.art = {{&layer, &wall}}}), uncovered);
    }

    void whatIsLeftOutWouldNotHaveShown() {
        Host host(studio_.assets(), smallView.size);
        const Layer layer = wallLayer();
        const ArtGrid wall = wallOf(Pierced);
        const Terrain ground = terrainOf(
            {"#####.....##", "##..........", "##.......###", "####.#.#####", "############"},
            {-7, -4});
        for (const char* theme : {"station", "cavern", "reactor"}) {
            for (const char* backdrop : {"orbit", "space", "cavern", "hangar"}) {
                const DrawList list{.terrain = {{&ground}},
                                    .art = {{&layer, &wall}},
                                    .environment = {.theme = theme, .backdrop = backdrop}};
                View view{.centre = {0.313F, 0.171F}, .height = 9, .size = smallView.size};
                const std::size_t culled = host.pixels(list, view);
                const QImage picture = host.read();
                // Nothing is known to be covered in a view that is turned, however little.
                view.orbit.x = 1e-12F;
                QVERIFY(host.pixels(list, view) >= culled);
                const QImage complete = host.read();
                for (int pixel = 0; pixel < 320 * 180; ++pixel) {
                    const QPoint at(pixel % 320, pixel / 320);
                    QVERIFY2(isNear(picture.pixel(at), complete.pixel(at)), backdrop);
                }
            }
        }
    }

    void theHangarFillsEveryPixelAndFewOfThemTwice() {
        Host host(studio_.assets(), smallView.size);
        for (const glm::vec2& centre : {glm::vec2(0, 5), {37, 21}, {-410, -33}}) {
            const View view{.centre = centre, .size = smallView.size};
            const DrawList list{.environment = {.backdrop = "hangar"}};
            const std::size_t pixels = host.pixels(list, view);
            QVERIFY2(pixels < smallViewPixels * 17 / 10, std::to_string(pixels).c_str());
            std::vector<float> depths(smallViewPixels);
            glReadPixels(0, 0, 320, 180, GL_DEPTH_COMPONENT, GL_FLOAT, depths.data());
            QVERIFY(std::ranges::max(depths) < 1);
            const std::size_t triangles = host.triangles(list, view);
            QVERIFY2(triangles < 6000, std::to_string(triangles).c_str());
        }
    }
};

const Registered<CullingTest> registered;

} // namespace
} // namespace gantry::test

#include "culling_test.moc"
