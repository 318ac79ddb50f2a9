#include "shared/document/theme_layouts.h"
#include "shared/format/sheet_file.h"
#include "shared/format/theme_file.h"
#include "shared/format/tileset_file.h"
#include "tests/asset/gltf_writer.h"
#include "tests/render/pure_colours.h"
#include "tests/render/studio.h"
#include "tests/support/suite.h"

#include <set>

namespace gantry::test {
namespace {

constexpr QRgb sky = 0xff6699cc;

DrawList flatList(const char* theme = "none") {
    return {.environment = {.theme = theme,
                            .backdrop = "none",
                            .backdropColour = {0x66, 0x99, 0xcc},
                            .flat = true}};
}

QRgb at(const QImage& picture, float x, float y) {
    return colourAt(picture, flatView, {x, y, 0});
}

/// Its image is red, green, blue and white in a row.
void addSheet(const Studio& studio, SpriteSheet sheet) {
    studio.project().write("row.png", pngOf(imageOf(4, {red, green, blue, white})));
    sheet.image = "row.png";
    studio.project().write("a.sheet.json", writeSheet(sheet));
}

constexpr QRgb shadeOf(int tile) {
    return qRgb(20 * tile, 200, 0);
}

/// A box of nine tiles, each of its own shade, and a ladder.
void addTheme(const Studio& studio) {
    QImage image(3, 4, QImage::Format_RGB32);
    for (int tile = 0; tile < 12; ++tile) {
        image.setPixel(tile % 3, tile / 3, shadeOf(tile));
    }
    TileTheme theme{.tileset = "t.tileset.json", .tiles = layOver(themeLayouts()[0], 0, 3, 12)};
    theme.tiles.push_back({9, Cell::Ladder});
    studio.project().write("t.png", pngOf(image));
    studio.project().write("t.tileset.json",
                           writeTileset(must(cutTileset("t.png", {3, 4}, {1, 1}))));
    studio.project().write("t.theme.json", writeTheme(theme));
}

class FlatGameTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void spritesKeepTheirColoursAtAnyDepth() {
        Studio studio;
        DrawList list = flatList();
        list.environment.brightness = 0;
        list.sprites = {{"red.png", {.position = {0, 0, -9}}}};
        QCOMPARE(at(studio.render(list, flatView), 0, 0), red);
        QCOMPARE(at(studio.render(list, flatView), 3, 0), sky);
        list.environment.flat = false;
        QVERIFY(qBlue(at(studio.render(list, flatView), 0, 0)) > 100);
    }

    void theMoreProminentSpriteIsInFrontOnlyAtOneDepth() {
        Studio studio;
        DrawList list = flatList();
        list.sprites = {{.asset = "red.png", .prominence = 1}, {.asset = "blue.png"}};
        QCOMPARE(at(studio.render(list, flatView), 0, 0), red);
        list.sprites[1].pose.position.z = 0.1F;
        QCOMPARE(at(studio.render(list, flatView), 0, 0), blue);
    }

    void aFrameShowsNothingOfItsNeighbours() {
        Studio studio;
        addSheet(studio, must(cutSheet("", {4, 1}, {1, 1})));
        DrawList list = flatList();
        list.environment.backdropColour = {0, 0, 0};
        for (const float size : {0.04F, 0.37F, 5.3F}) {
            list.sprites = {{.asset = "a.sheet.json",
                             .pose = {.position = {0.013F, 0.021F, 0}, .scale = glm::vec3(size)},
                             .smooth = true,
                             .animation = {.idleTime = 0.1F}}};
            const QImage picture = studio.render(list, flatView);
            QRgb seen = 0;
            for (int place = 0; place < 320 * 180; ++place) {
                seen |= picture.pixel(place % 320, place / 320);
            }
            QVERIFY(qGreen(seen) > 0 && qRed(seen) == 0 && qBlue(seen) == 0);
        }
    }

    void aTrimmedFrameLiesWhereItWasPainted() {
        Studio studio;
        addSheet(studio, {.frameSize = {4, 4}, .frames = {{{0, 0, 2, 1}, {2, 0}}}});
        DrawList list = flatList();
        list.sprites = {{"a.sheet.json", {.scale = {4, 4, 1}}}};
        const QImage picture = studio.render(list, flatView);
        QCOMPARE(at(picture, 0.5F, 1.5F), red);
        QCOMPARE(at(picture, 1.5F, 1.5F), green);
        QCOMPARE(at(picture, 0.5F, 0.5F), sky);
        QCOMPARE(at(picture, -0.5F, 1.5F), sky);
        list.sprites[0].pose.scale.x = -4;
        QCOMPARE(at(studio.render(list, flatView), -1.5F, 1.5F), green);
    }

    void aFrameIsTurnedBackAndMadeToFaceRightAboutItsPivot() {
        Studio studio;
        addSheet(studio, {.frameSize = {2, 2},
                          .pivot = {{0, 2}},
                          .facesLeft = true,
                          .frames = {{.source = {0, 0, 2, 1}, .turned = true}}});
        DrawList list = flatList();
        list.sprites = {{"a.sheet.json", {.scale = {2, 2, 1}}}};
        const QImage picture = studio.render(list, flatView);
        QCOMPARE(at(picture, -0.5F, 1.5F), green);
        QCOMPARE(at(picture, -0.5F, 0.5F), red);
    }

    void pixelArtBlendsOnlyWhereAnEdgeCrossesAPixel() {
        Studio studio;
        addSheet(studio, must(cutSheet("", {4, 1}, {4, 1})));
        DrawList list = flatList();
        list.sprites = {{"a.sheet.json", {.scale = glm::vec3(1.53F)}}};
        const QImage picture = studio.render(list, flatView);
        const std::set pure{red, green, blue, white, sky};
        int blended = 0;
        for (int x = 0; x < picture.width(); ++x) {
            blended += pure.contains(picture.pixel(x, 90)) ? 0 : 1;
        }
        QVERIFY(blended > 0 && blended <= 5);
    }

    void terrainIsDressedAcrossChunksAndFollowsEdits() {
        Studio studio;
        addTheme(studio);
        Terrain terrain = solidBlock({-2, -1}, {0, 1});
        DrawList list = flatList("t.theme.json");
        list.terrain = {{&terrain}};
        const QImage picture = studio.render(list, flatView);
        for (int tile = 0; tile < 9; ++tile) {
            const glm::vec2 cell(tile % 3 - 2, 1 - tile / 3);
            QCOMPARE(at(picture, cell.x + 0.5F, cell.y + 0.5F), shadeOf(tile));
        }
        QCOMPARE(at(picture, 1.5F, 0.5F), sky);
        studio.render(list, flatView);
        QCOMPARE(studio.stats().chunksMeshed, 0);

        terrain.set({0, 0}, Cell::Empty);
        QCOMPARE(at(studio.render(list, flatView), -0.5F, 0.5F), shadeOf(5));
    }

    void aClimberIsInFrontOfItsLadder() {
        Studio studio;
        addTheme(studio);
        const Terrain terrain = terrainOf({"HHHH"});
        DrawList list = flatList("t.theme.json");
        list.terrain = {{&terrain}};
        list.sprites = {{"red.png", {.position = {0.5F, 0.5F, 0}}},
                        {"red.png", {.position = {1.5F, 0.5F, -1}}}};
        list.models = {{"neon.gltf", {.position = {2.5F, 0.5F, 0}}}};
        const QImage picture = studio.render(list, flatView);
        QCOMPARE(at(picture, 0.5F, 0.5F), red);
        QCOMPARE(at(picture, 1.5F, 0.5F), shadeOf(9));
        QVERIFY(qRed(at(picture, 2.5F, 0.5F)) < 100);
    }

    void aMissingThemeIsAPlaceholderAndNoneIsNothing() {
        Studio studio;
        const Terrain terrain = terrainOf({"#"});
        DrawList list = flatList("gone.theme.json");
        list.terrain = {{&terrain}};
        QCOMPARE(at(studio.render(list, flatView), 0.25F, 0.75F), qRgb(230, 40, 200));
        list.environment.theme = "none";
        QCOMPARE(at(studio.render(list, flatView), 0.25F, 0.75F), sky);
    }
};

const Registered<FlatGameTest> registered;

} // namespace
} // namespace gantry::test

#include "flat_game_test.moc"
