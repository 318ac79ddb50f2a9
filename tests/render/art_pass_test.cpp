#include "shared/asset/tile_image.h"
#include "shared/format/tileset_file.h"
#include "shared/scene/art_placement.h"
#include "tests/asset/gltf_writer.h"
#include "tests/render/pure_colours.h"
#include "tests/render/studio.h"
#include "tests/support/suite.h"

#include <QPainter>

#include <algorithm>
#include <span>

namespace gantry::test {
namespace {

constexpr QRgb magenta = 0xffff00ff;

/// The tiles of `paints`. The first four are one colour each.
enum Paint : std::uint8_t { Red, Green, Blue, White, Quarters, Corner, Blinking, Large };

struct Art {
    Layer layer{.kind = "art", .art = {.tilesets = {"paints.tileset.json"}}};
    ArtGrid cells;

    Art& put(GridPoint cell, const TileStack& stack) {
        cells.set(cell, stack);
        return *this;
    }
    ArtDraw draw() const { return {&layer, &cells}; }
};

/// Adds tiles of two pixels a side. Quarters is red, green, blue and white from its top left.
/// Corner is green there, and else clear. Blinking is red and blue in turn. Large is the four
/// quarters, a cell each.
void addPaints(const Studio& studio) {
    Tileset paints{.tileSize = {2, 2}, .colourKey = Colour{255, 0, 255}};
    const auto add = [&](int index, const QImage& image) {
        const std::string name = std::to_string(index) + ".png";
        studio.project().write(name, pngOf(image));
        paints.details[index] = {name, PixelRect{0, 0, image.width(), image.height()}};
    };
    for (int index = 0; const QRgb colour : {red, green, blue, white}) {
        add(index++, imageOf(2, {colour, colour, colour, colour}));
    }
    add(Quarters, imageOf(2, {red, green, blue, white}));
    add(Corner, imageOf(2, {green, magenta, 0, 0}));
    add(Blinking, imageOf(1, {0}));
    paints.details[Blinking].frames = {{Red, 100}, {Blue, 200}};
    add(Large, imageOf(2, {red, green, blue, white}).scaled(4, 4));
    studio.project().write("paints.tileset.json", writeTileset(paints));
    studio.project().write("magenta.png", pngOf(imageOf(1, {magenta})));
}

QRgb at(const QImage& picture, float x, float y) {
    return colourAt(picture, flatView, {x, y, cellFront});
}

std::span<const QRgb> pixelsOf(const QImage& picture) {
    return {reinterpret_cast<const QRgb*>(picture.constBits()),
            static_cast<std::size_t>(picture.width()) * picture.height()};
}

class ArtPassTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { addPaints(studio_); }

    void eachOfTheEightFlipsTurnsTheTileAsInTiled() {
        // From the top left, for no flip, x, y, both, and then each after the diagonal one.
        const std::array<std::array<QRgb, 4>, 8> expected{{{red, green, blue, white},
                                                           {green, red, white, blue},
                                                           {blue, white, red, green},
                                                           {white, blue, green, red},
                                                           {red, blue, green, white},
                                                           {blue, red, white, green},
                                                           {green, white, red, blue},
                                                           {white, green, blue, red}}};
        for (unsigned flips = 0; flips < expected.size(); ++flips) {
            const Tile tile{1, Quarters, (flips >> 2U) & 1U, flips & 1U, (flips >> 1U) & 1U};
            const QImage picture = render(Art().put({0, 0}, {tile}));
            QCOMPARE((std::array{at(picture, 0.25F, 0.75F), at(picture, 0.75F, 0.75F),
                                 at(picture, 0.25F, 0.25F), at(picture, 0.75F, 0.25F)}),
                     expected[flips]);
            const QImage preview = withFlips(imageOf(2, {red, green, blue, white}), tile);
            QVERIFY(std::ranges::equal(pixelsOf(preview), expected[flips]));
        }
    }

    void aFlatViewShowsAnImagePixelForPixel() {
        QImage noise(30, 18, QImage::Format_RGB32);
        for (int pixel = 0; pixel < 30 * 18; ++pixel) {
            noise.setPixel(pixel % 30, pixel / 30, qRgb(pixel * 97, pixel * 31, pixel * pixel));
        }
        studio_.project().write("noise.png", pngOf(noise));
        studio_.project().write("noise.tileset.json",
                                writeTileset(must(cutTileset("noise.png", {30, 18}, {6, 6}))));
        Art art;
        art.layer.art.tilesets = {"noise.tileset.json"};
        for (std::uint8_t index = 0; index < 15; ++index) {
            art.put({index % 5 - 2, -index / 5}, {{1, index}});
        }
        for (const int zoom : {1, 3}) {
            const QImage expected = noise.scaled(30 * zoom, 18 * zoom);
            QCOMPARE(render(art, {{0.5, -0.5}, 3, 0, {expected.width(), expected.height()}}),
                     expected);
        }
    }

    void aStackShowsItsLowerTilesThroughClearAndKeyedPixels() {
        const QImage picture = render(Art().put({0, 0}, {{1, Blue}, {1, Corner}}));
        QCOMPARE(at(picture, 0.25F, 0.75F), green);
        QCOMPARE(at(picture, 0.75F, 0.75F), blue);
        QCOMPARE(at(picture, 0.25F, 0.25F), blue);
    }

    void aLargeTileStandsOnItsCellAndOverlapsByRowsAcrossChunks() {
        const QImage picture = render(
            Art().put({-1, 0}, {{1, Large}}).put({0, 1}, {{1, Blue}}).put({0, 0}, {{1, Red}}));
        QCOMPARE(at(picture, -0.5F, 1.5F), red);
        QCOMPARE(at(picture, 0.5F, 1.5F), green);
        QCOMPARE(at(picture, 0.5F, 0.5F), red);
        // Its own chunk is out of this view.
        const View above{{0.5, 32.6}, 1, 0, {20, 20}};
        QCOMPARE(render(Art().put({-1, 31}, {{1, Large}}), above).pixel(10, 10), green);
    }

    void opacityAndTintBlendWithTheLayerBehind() {
        Art behind;
        Art front;
        behind.put({0, 0}, {{1, Blue}});
        front.put({0, 0}, {{1, White}});
        front.layer.opacity = 0.25;
        front.layer.art.tint = {255, 128, 0};
        const QImage picture = studio_.render({.art = {behind.draw(), front.draw()}}, flatView);
        QVERIFY(isNear(at(picture, 0.5F, 0.5F), qRgb(64, 32, 191)));
    }

    void depthOrdersLayersAmongSpritesModelsAndTerrain() {
        Art art;
        Art nearer;
        for (const int x : {0, 2, 4, 6}) {
            art.put({x, 0}, {{1, White}});
        }
        nearer.put({6, 0}, {{1, Blue}}).layer.depth = 2;
        const Terrain terrain = terrainOf({"#"}, {4, 0});
        const auto colours = [&](double depth) {
            art.layer.depth = depth;
            const QImage picture =
                studio_.render({.terrain = {{&terrain}},
                                .art = {nearer.draw(), art.draw()},
                                .models = {{"neon.gltf", {.position = {2.5, 0.5, 0}}}},
                                .sprites = {{"red.png", {.position = {0.5, 0.5, 0}}}}},
                               flatView);
            return std::array{at(picture, 0.5F, 0.5F), at(picture, 2.5F, 0.5F),
                              at(picture, 4.5F, 0.5F), at(picture, 6.5F, 0.5F)};
        };
        QCOMPARE(colours(0), (std::array{white, white, white, blue}));
        const auto behind = colours(-1);
        QVERIFY(behind[0] == red && isNear(behind[1], green) && behind[2] != white);
    }

    void artCoversTheTrimOfTerrainAtItsDepth() {
        const Terrain terrain = terrainOf({"#^-R", "####"});
        Art art;
        art.put({0, 0}, {{1, White}}).layer.art.cellSize = {4, 2};
        for (const char* theme : {"station", "cavern", "reactor"}) {
            const QImage picture = studio_.render(
                {.terrain = {{&terrain}}, .art = {art.draw()}, .environment = {theme}}, flatView);
            QCOMPARE(std::ranges::count(pixelsOf(picture), white), 80 * 40);
        }
    }

    void fadedTerrainShowsWhatIsBehindIt() {
        const Terrain terrain = solidBlock({-2, -2}, {2, 2});
        Art art;
        art.put({0, 0}, {{1, Red}}).layer.depth = -1;
        const auto colour = [&](float opacity) {
            return at(studio_.render({.terrain = {{&terrain, 0, opacity}}, .art = {art.draw()}},
                                     flatView),
                      0.5F, 0.5F);
        };
        const QRgb solid = colour(1);
        QVERIFY(isNear(colour(0.5F),
                       qRgb((qRed(solid) + 255) / 2, qGreen(solid) / 2, qBlue(solid) / 2)));
    }

    void aChunkIsMeshedAgainOnlyForANewFrameOrAnEdit() {
        Art art;
        art.put({0, 0}, {{1, Blinking}}).put({-1, 0}, {{1, Red}}).put({900, 0}, {{1, Red}});
        const auto shown = [&](double seconds) {
            const QImage picture =
                studio_.render({.art = {art.draw()}, .seconds = seconds}, flatView);
            return std::pair(at(picture, 0.5F, 0.5F), studio_.stats().chunksMeshed);
        };
        QCOMPARE(shown(0), std::pair(red, 2));
        QCOMPARE(shown(0.05), std::pair(red, 0));
        QCOMPARE(shown(0.25), std::pair(blue, 1));
        QCOMPARE(shown(0.31), std::pair(red, 1));
        QVERIFY(studio_.stats().hasAnimatedTiles);
        art.put({0, 0}, {{1, Green}});
        QCOMPARE(shown(0.31), std::pair(green, 1));
        QVERIFY(!studio_.stats().hasAnimatedTiles);
    }

    void cellSizeOffsetAndParallaxPlaceTheTile() {
        Art art;
        art.put({1, 0}, {{1, Green}});
        art.layer.art.cellSize = {2, 1};
        art.layer.art.offset = {0, -3};
        art.layer.art.parallax = {0.25, 1};
        // The cell starts at x = 2, and keeps up with three quarters of the camera's 8.
        const View view{{8, 0}, 9, 0, {320, 180}};
        const QImage picture = render(art, view);
        QCOMPARE(std::ranges::count(pixelsOf(picture), green), 40 * 20);
        QCOMPARE(picture.pixel(160, 130), green);
        QCOMPARE(picture.pixel(199, 149), green);
    }

    void theCellUnderAPixelIsTheOneDrawnThereInAnyView() {
        Art art;
        art.put({2, -1}, {{1, Green}}).layer.depth = 1;
        art.layer.art.parallax = {0.5, 0.5};
        for (const glm::vec2& orbit : {glm::vec2(0), glm::vec2(50, 25), glm::vec2(-60, -10)}) {
            const View view{{3, 1}, 12, 24, {320, 180}, orbit};
            const glm::vec3 middle(2.5 + 1.5, -0.5 + 0.5, 1.5);
            QCOMPARE(colourAt(render(art, view), view, middle), green);
            QCOMPARE(ArtPlacement(art.layer, view).cellUnder(view.toPixel(middle)),
                     (GridPoint{2, -1}));
        }
    }

    void whatIsMissingIsAPlaceholder() {
        studio_.project().write("blind.tileset.json",
                                writeTileset(must(cutTileset("lost.png", {8, 8}, {8, 8}))));
        Art art;
        art.layer.art.tilesets = {"paints.tileset.json", "lost.tileset.json", "blind.tileset.json"};
        art.put({0, 0}, {{1, 99}})
            .put({1, 0}, {{2, 0}})
            .put({2, 0}, {{3, 0}})
            .put({3, 0}, {{4, 0}});
        const QImage picture = render(art);
        for (const float x : {0.25F, 1.25F, 2.25F, 3.25F}) {
            QCOMPARE(at(picture, x, 0.75F), missingTileImage().pixel(0, 0));
        }
    }

    void panningByFractionsOfAPixelAtOddZoomsShowsNoMagenta() {
        // Magenta lies round each tile in its image too, where filtering would find it.
        QImage sheet(26, 14, QImage::Format_RGB32);
        sheet.fill(magenta);
        QPainter(&sheet).fillRect(1, 1, 11, 11, Qt::green);
        QPainter(&sheet).fillRect(13, 1, 11, 11, Qt::green);
        studio_.project().write("sheet.png", pngOf(sheet));
        studio_.project().write(
            "sheet.tileset.json",
            writeTileset(must(cutTileset("sheet.png", {26, 14}, {11, 11}, 1, 1))));
        for (const int middle : {0, 29'888}) {
            Art art;
            art.layer.art = {.cellSize = {0.7, 0.7}, .tilesets = {"sheet.tileset.json"}};
            for (int cell = 0; cell < 200 * 200; ++cell) {
                art.put({middle * 10 / 7 + cell % 200 - 100, cell / 200 - 100},
                        {{1, cell % 3 == 0 ? 1U : 0U}});
            }
            glm::vec2 centre(middle, 0);
            const SpriteDraw behind{"magenta.png",
                                    {.position = {centre, 0}, .scale = {300, 300, 1}}};
            for (const float height : {1.37F, 4.3F, 7.77F, 19.1F, 31.3F, 66.6F}) {
                for (const float lens : {0.0F, 24.0F}) {
                    centre += glm::vec2(0.37F, -0.61F) * height / 91.0F;
                    const QImage picture =
                        studio_.render({.art = {art.draw()}, .sprites = {behind}},
                                       {centre, height, lens, {157, 91}});
                    QCOMPARE(std::ranges::count(pixelsOf(picture), green), 157 * 91);
                }
            }
        }
    }

private:
    QImage render(const Art& art, const View& view = flatView) {
        return studio_.render({.art = {art.draw()}}, view);
    }

    Studio studio_;
};

const Registered<ArtPassTest> registered;

} // namespace
} // namespace gantry::test

#include "art_pass_test.moc"
