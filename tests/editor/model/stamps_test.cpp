#include "editor/model/brush.h"
#include "editor/model/region.h"
#include "editor/model/tileset_edits.h"
#include "tests/editor/model/drawn_cells.h"
#include "tests/support/edited_level.h"
#include "tests/support/printing.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

namespace gantry::test {
namespace {

using Rows = QStringList;
using Names = std::vector<std::string>;

void put(EditedLevel& edited, const LayerId& layer, const Stamp& stamp, GridPoint at,
         Blend blend = Blend::Replace) {
    edited.level.activateLayer(layer);
    edited.edit([&](Transaction& edit) {
        must(applyStamp(edit, layer, stamp, at, blend, LayerCells::of(edit.document(), layer)));
    });
}

Names namesOfLayers(const EditedLevel& edited) {
    Names names;
    for (const Layer& layer : edited.level.document().layers) {
        names.push_back(layer.name);
    }
    return names;
}

/// Where the picture's top right quarter is drawn, as signs of x and y with y up.
GridPoint topRightOf(Tile tile) {
    GridPoint corner = tile.flipDiagonal ? GridPoint{-1, -1} : GridPoint{1, 1};
    return {tile.flipX ? -corner.x : corner.x, tile.flipY ? -corner.y : corner.y};
}

} // namespace

class StampsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void flipsAndTurnsRearrangeTheCells() {
        const Stamp stamp = stampFrom({"123", "4.6"});
        QCOMPARE(drawn(turned(stamp, Turn::FlipAcross)), (Rows{"321", "6.4"}));
        QCOMPARE(drawn(turned(stamp, Turn::FlipUp)), (Rows{"4.6", "123"}));
        QCOMPARE(drawn(turned(stamp, Turn::Clockwise)), (Rows{"41", ".2", "63"}));
        QCOMPARE(drawn(turned(stamp, Turn::Anticlockwise)), (Rows{"36", "2.", "14"}));
    }

    void aMirroredHillIsStillAHill() {
        QCOMPARE(drawn(turned(stampFrom({".R#H", "R###"}), Turn::FlipAcross)),
                 (Rows{"H#L.", "###L"}));
    }

    void aTilesPictureTurnsWithItsCell() {
        Random random(4);
        Stamp stamp = stampFrom({"1"});
        GridPoint corner{1, 1};
        for (int step = 0; step < 200; ++step) {
            const int turn = random.between(0, 3);
            const auto [x, y] = corner;
            corner = std::array<GridPoint, 4>{{{-x, y}, {x, -y}, {y, -x}, {-y, x}}}.at(turn);
            stamp = turned(stamp, static_cast<Turn>(turn));
            QCOMPARE(topRightOf(stamp.cells.art.at({0, 0}).at(0)), corner);
        }
    }

    void aStampKeepsItsPicturesOnALayerWithOtherTilesets() {
        EditedLevel edited(withArtLayer({.tilesets = {"b.tileset.json", "c.tileset.json"}}));
        put(edited, "art", stampFrom({"1"}, "c.tileset.json"), {0, 0});
        put(edited, "art", stampFrom({"2"}, "a.tileset.json"), {1, 0});
        const Document& document = edited.level.document();
        QCOMPARE(document.layers[1].art.tilesets,
                 (Names{"b.tileset.json", "c.tileset.json", "a.tileset.json"}));
        QCOMPARE(document.tilesOf("art").at({0, 0}), (TileStack{{.tileset = 2, .index = 1}}));
        QCOMPARE(document.tilesOf("art").at({1, 0}), (TileStack{{.tileset = 3, .index = 2}}));
        QCOMPARE(stampOf(document, document.layers[1], CellRange{{1, 0}, {1, 0}}),
                 stampFrom({"2"}));
        edited.workspace.undo();
        QCOMPARE(document.layers[1].art.tilesets.size(), 2U);
    }

    void aLayerThatHasAllTheTilesetsItCanRefusesAnother() {
        ArtLayout full;
        for (int number = 0; number < Tile::maxTilesets; ++number) {
            full.tilesets.push_back(std::to_string(number));
        }
        const Layer layer = withArtLayer(full).layers[1];
        QVERIFY(checkEditable(layer, stampFrom({"1"}, "254")));
        QVERIFY(QString::fromStdString(checkEditable(layer, stampFrom({"1"})).error().message)
                    .contains("255 tilesets"));
    }

    void stackingAddsInFrontOnceAndPeelingTakesTheFrontAway() {
        EditedLevel edited(withArtLayer());
        for (const char* tile : {"1", "2", "3", "2", "2"}) {
            put(edited, "art", stampFrom({tile}), {}, Blend::Stack);
        }
        QCOMPARE(edited.level.document().tilesOf("art").tileCount(), 3U);
        for (const char* front : {"2", "3", "1", "."}) {
            QCOMPARE(drawn(edited.level, {}, {}), Rows{front});
            put(edited, "art", terrainStamp(Cell::Solid), {}, Blend::Peel);
        }
    }

    void aStampSurvivesTheClipboardWithItsEmptyEdges() {
        for (const Stamp& stamp : {turned(stampFrom({"...", "12.", ".3."}), Turn::Clockwise),
                                   stampFrom({"..", "#H", ".."})}) {
            QCOMPARE(readStamp(writeStamp(stamp)), std::optional(stamp));
        }
        QVERIFY(!readStamp("Dear diary"));
        QVERIFY(!readStamp(writeDocument(newLevel())));
        Document absurd = newLevel();
        absurd.settings.set("stampSize", json("[9999999999, -1]"));
        QVERIFY(!readStamp(writeDocument(absurd)));
    }

    void aStrokeRepeatsALargeStampInsteadOfSmearingIt() {
        const Brush brush(stampFrom({"12", "34"}), Blend::Replace);
        QCOMPARE(drawn(lineMarks(brush, {0, 0}, {0, 0}, {-3, 0}).cells, {{-5, 0}, {2, 1}}),
                 (Rows{".121212.", ".343434."}));
    }

    void aRectangleRepeatsTheStampFromTheCornerWhereItBegan() {
        const Brush brush(stampFrom({"12", "34"}), Blend::Replace);
        QCOMPARE(drawn(rectangleMarks(brush, {0, 2}, {2, 0}).cells, {{0, 0}, {3, 2}}),
                 (Rows{"121.", "343.", "121."}));
    }

    void randomPaintUsesATilesWholeGroupAndIsTheSameEachTime() {
        const Tileset tileset{.groups = {{.tiles = {4, 7, 8}}}};
        Brush brush(withItsGroup(turned(stampFrom({"7"}), Turn::FlipUp), tileset), Blend::Replace);
        brush.randomSeed = 1;
        const Stamp marks = rectangleMarks(brush, {-5, -5}, {4, 4});
        std::map<unsigned, int> counts;
        for (const CellContent& content : marks.contents()) {
            QVERIFY(content.tiles.at(0).flipY);
            ++counts[content.tiles[0].index];
        }
        QCOMPARE(counts[4] + counts[7] + counts[8], 100);
        QVERIFY(std::min({counts[4], counts[7], counts[8]}) > 15);
        QCOMPARE(drawn(lineMarks(brush, {-5, 2}, {-5, 2}, {4, 2}).cells, {{-5, 2}, {4, 2}}),
                 drawn(marks.cells, {{-5, 2}, {4, 2}}));
        brush.randomSeed = 2;
        QVERIFY(rectangleMarks(brush, {-5, -5}, {4, 4}) != marks);
    }

    void aFloodStopsAtOtherTilesOrAFenceAndRefusesOpenSpace() {
        const LayerCells cells = stampFrom({"11111", "1..21", "11111"}).cells;
        QCOMPARE(must(floodFrom(cells, {1, 1})).size(), 2U);
        QCOMPARE(must(floodFrom(cells, {0, 0})).size(), 12U);
        QVERIFY(floodFrom(cells, {6, 1}).error().message.starts_with("That space is open"));
        QCOMPARE(must(floodFrom(cells, {6, 1}, {CellRange{{4, 0}, {7, 3}}})).size(), 13U);
        QVERIFY(
            floodFrom(cells, {0, 0}, {.mostCells = 5}).error().message.find("more than the 5") !=
            std::string::npos);
    }

    void aRegionTurnedFourTimesIsBackAndHasHarmedNothing() {
        EditedLevel edited(withArtLayer());
        put(edited, "art", stampFrom({"9999", "9999", "1234", "9999", "9999"}), {0, -2});
        const std::string before = edited.bytes();
        const Layer layer = *edited.level.activeLayer();
        Region region = regionAt(edited.level.document(), layer, {{0, 0}, {3, 0}});
        for (int turn = 0; turn < 4; ++turn) {
            edited.edit([&](Transaction& edit) {
                region = must(turnRegion(edit, layer, region, Turn::Clockwise));
            });
            QCOMPARE(edited.bytes() == before, turn == 3);
        }
    }

    void cellsAreNotPushedOffTheEdgeOfTheWorld() {
        EditedLevel edited;
        const Layer layer = *edited.level.activeLayer();
        edited.edit([&](Transaction& edit) {
            must(lay(edit, layer, stampFrom({"#H^"}), {worldReach - 1, 0}));
        });
        QCOMPARE(drawn(edited.level, {worldReach - 3, 0}, {worldReach - 1, 0}), Rows{"#H^"});
    }

    void layersAreAddedCopiedAndReorderedAndItAllUndoes() {
        EditedLevel edited(withArtLayer());
        put(edited, "art", stampFrom({"12"}), {});
        const std::string before = edited.bytes();
        edited.edit(addArtLayer);
        edited.edit(addBackgroundLayer);
        edited.edit(
            [&](Transaction& edit) { edited.level.activateLayer(duplicateLayer(edit, "art")); });
        QCOMPARE(drawn(edited.level, {0, 0}, {2, 0}), Rows{"12."});
        QCOMPARE(namesOfLayers(edited),
                 (Names{"Background", "Ground", "Art", "Art copy", "Art 2"}));
        edited.edit([](Transaction& edit) { moveLayer(edit, "ground", 3); });
        QCOMPARE(namesOfLayers(edited),
                 (Names{"Background", "Art", "Art copy", "Ground", "Art 2"}));
        edited.workspace.goTo(1);
        COMPARE_TEXT(edited.bytes(), before);
    }

    void anAnimatedTileIsANewOneThatShowsItsFramesInTurn() {
        Tileset tileset = must(cutTileset("a.png", {32, 16}, {8, 8}));
        QCOMPARE(must(addAnimatedTile(tileset, std::array{5, 2}, 250)), 8);
        QCOMPARE(must(addAnimatedTile(tileset, std::array{0, 1}, 250)), 9);
        QCOMPARE(tileset.picture(8)->source, (PixelRect{8, 8, 8, 8}));
        QCOMPARE(tileset.frameAt(8, 0.3), 2);
        QVERIFY(!tileset.isAnimated(5));
        QVERIFY(!addAnimatedTile(tileset, std::array{5}, 250));
        QVERIFY(!addAnimatedTile(tileset, std::array{5, 99}, 250));
    }

    void aPictureIsCopiedInOnceAndOverwritesNothing() {
        const Scratch project;
        const AssetPaths paths = sourcePaths(project.path());
        COMPARE_TEXT(must(adoptImage(paths, "/art/My Cave.PNG", "one")), "tilesets/my-cave.png");
        COMPARE_TEXT(must(adoptImage(paths, "/art/My Cave.PNG", "two")), "tilesets/my-cave-2.png");
        COMPARE_TEXT(must(adoptImage(paths, "/art/My Cave.PNG", "one")), "tilesets/my-cave.png");
        COMPARE_TEXT(must(adoptImage(paths, project.write("own/a.png", "three"), "three")),
                     "own/a.png");
        COMPARE_TEXT(newTilesetReference(paths, "../x"), "tilesets/---x.tileset.json");
    }

    void undoRemovesANewTilesetUnlessItHasBeenChangedSince() {
        const Scratch project;
        EditedLevel edited;
        edited.edit([&](Transaction& edit) {
            edit.setEffect(must(writingTileset(sourcePaths(project.path()), "t/a.tileset.json",
                                               must(cutTileset("a.png", {8, 8}, {8, 8})))));
        });
        const Path file = project / "t/a.tileset.json";
        QVERIFY(exists(file));
        edited.workspace.undo();
        QVERIFY(!exists(file));
        edited.workspace.redo();
        QVERIFY(exists(file));
        project.write("t/a.tileset.json", "by hand");
        QVERIFY(edited.workspace.undo());
        COMPARE_TEXT(must(readFile(file)), "by hand");
    }
};

const Registered<StampsTest> registered;

} // namespace gantry::test

#include "stamps_test.moc"
