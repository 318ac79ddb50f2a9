#include "editor/import/map/map_import.h"
#include "shared/format/sheet_file.h"
#include "shared/format/tileset_file.h"
#include "tests/editor/import/map_desk.h"
#include "tests/support/suite.h"

#include <fmt/format.h>

namespace gantry::test {
namespace {

using Pair = std::array<double, 2>;

// The cells 1, 0, 3 and a mirrored 4, packed by other programs.
constexpr const char* plainCells = "AQAAAAAAAAADAAAABAAAgA==";
constexpr const char* zlibCells = "eJxjZIAAZiBmYWBoAAAAyACJ";
constexpr const char* gzipCells = "H4sIAAAAAAACA2NkgABmIGZhYGgAAFDJhq4QAAAA";
constexpr const char* zstdCells = "KLUv/SAQgQAAAQAAAAAAAAADAAAABAAAgA==";

std::string packedLayer(std::string_view method, std::string_view cells) {
    return fmt::format(
        "<layer id='1'><data encoding='base64' compression='{}'>\n {}\n</data></layer>", method,
        cells);
}

std::string tmj(std::string_view layer) {
    return fmt::format("{{'width': 2, 'height': 2, 'tilewidth': 16, 'tileheight': 16, 'tilesets': "
                       "[{{'firstgid': 1, 'source': 'tiles.tsx'}}], 'layers': [{{'id': 1, {}}}]}}",
                       layer);
}

constexpr const char* tsx = "<tileset name='tiles' tilewidth='16' tileheight='16'>"
                            "<image source='tiles.png'/></tileset>";

Tileset tilesetAt(const MapDesk& desk, const std::string& path) {
    Problems warnings;
    return must(readTileset(must(SourceText::read(desk.root() / path)), warnings));
}

class TiledTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyEncodingGivesTheSameCells() {
        for (const std::string& text :
             {tmx(2, 2, csvLayer(1, "", "1,0,\n3,2147483652")),
              tmx(2, 2,
                  "<layer id='1'><data><tile gid='1'/><tile/><tile gid='3'/>"
                  "<tile gid='2147483652'/></data></layer>"),
              tmx(2, 2, packedLayer("", plainCells)), tmx(2, 2, packedLayer("zlib", zlibCells)),
              tmx(2, 2, packedLayer("gzip", gzipCells)), tmx(2, 2, packedLayer("zstd", zstdCells)),
              tmj("'type': 'tilelayer', 'data': [1, 0,\n 3, 2147483652]"),
              tmj("'type': 'tilelayer', 'data': [1, 0, 3, -2147483644]"),
              tmj(fmt::format("'type': 'tilelayer', 'encoding': 'base64', 'compression': 'zstd', "
                              "'data': '{}'",
                              zstdCells))}) {
            const MapDesk desk;
            desk.write("tiles.tsx", tsx);
            QCOMPARE(artRows(desk.level(text), "layer-1", 2, 2), "0 . / 2 3x");
        }
    }

    void anInfiniteMapReachesLeftAndAbove() {
        const Document level = MapDesk().level(
            tmx(2, 2,
                "<layer id='1'><data encoding='csv'><chunk x='-16' y='-2' width='2' "
                "height='1'>1,536870914</chunk></data></layer>",
                "", "infinite='1'"));
        QCOMPARE(level.tilesOf("layer-1").tileCount(), 2U);
        QCOMPARE(level.tilesOf("layer-1").at({-15, 3}), (TileStack{{1, 1, 1}}));
    }

    void groupsHandDownHowTheyLook() {
        const Document level = MapDesk().level(
            tmx(1, 2,
                "<group name='far' offsetx='8' opacity='0.5' tintcolor='#80ff0000' parallaxy='0.5' "
                "visible='0'>" +
                    csvLayer(1, "hills", "1,1", "offsety='4' opacity='0.5' parallaxy='0.5'") +
                    "</group>"));
        const Layer& layer = *level.findLayer("layer-1");
        QCOMPARE(layer.name, "far/hills");
        QCOMPARE(layer.opacity, 0.25);
        QCOMPARE(formatColour(layer.art.tint), "#ff000080");
        QVERIFY(!layer.visible);
        QCOMPARE(layer.art.parallax, (Pair{1, 0.25}));
        // It lies a quarter of a cell down when the view is at the top, which is y = 2.
        QCOMPARE(layer.art.offset, (Pair{0.5, -0.25 - 0.75 * 2}));
    }

    void tilesetsKeepTheirCutOffsetKeyAndAnimation() {
        const MapDesk desk;
        const Import import = must(desk.import(desk.write(
            "old.json", "{'name': 'Old set', 'tilewidth': 8, 'tileheight': 12, 'margin': 2, "
                        "'spacing': 1, 'image': 'tiles.png', 'transparentcolor': '#ff00ff', "
                        "'tileoffset': {'x': 3, 'y': -4}, 'tiles': {'1': {'animation': "
                        "[{'tileid': 2, 'duration': 50}, {'tileid': 0, 'duration': 70}]}}}")));
        QCOMPARE(import.assets, std::vector<std::string>{"tilesets/Old-set.tileset.json"});
        const Tileset tileset = tilesetAt(desk, import.assets[0]);
        QCOMPARE(tileset.sheet.count, 6);
        QCOMPARE(tileset.picture(4), (TilePicture{"images/tiles.png", {11, 15, 8, 12}, {3, -4}}));
        QCOMPARE(tileset.colourKey, (Colour{255, 0, 255}));
        QCOMPARE(tileset.details.at(1).frames, (std::vector<TileFrame>{{2, 50}, {0, 70}}));
    }

    void aCollectionHasGapsAndPartsOfImages() {
        const MapDesk desk;
        const Document level = desk.level(
            tmx(1, 1,
                "<tileset firstgid='10' name='props'><tile id='7' x='16' width='16' height='32'>"
                "<image source='tiles.png'/></tile></tileset>" +
                    csvLayer(1, "", "17")));
        QCOMPARE(artRows(level, "layer-1", 1, 1), "7");
        const Tileset tileset = tilesetAt(desk, level.findLayer("layer-1")->art.tilesets.at(0));
        QCOMPARE(tileset.indices(), std::vector{7});
        QCOMPARE(tileset.picture(7)->source, (PixelRect{16, 0, 16, 32}));
    }

    void aTileObjectLooksAsItDid() {
        const MapDesk desk;
        const Document level = desk.level(
            tmx(8, 8,
                "<objectgroup opacity='0.2' parallaxx='0.5'><object id='1' gid='2147483650' x='16' "
                "y='32' width='64' height='32' rotation='90'/></objectgroup>"));
        // Turned about its bottom left, it covers x from 16 to 48 and y from 32 to 96.
        QCOMPARE(fieldsOf(level, "object-1", "Transform"),
                 "{'position': [2, 4, -0.9999], 'rotation': [0, 0, -90], 'scale': [-2, 1, 1]}");
        QCOMPARE(fieldsOf(level, "object-1", "Sprite"),
                 "{'asset': 'images/tiles/16-0-16x16.png', 'height': 2, 'tint': '#ffffff33'}");
        QCOMPARE(fieldsOf(level, "object-1", "Parallax"), "{'factor': [0.5, 1], 'origin': [0, 8]}");
        const QImage picture((desk.root() / "images/tiles/16-0-16x16.png").c_str());
        QCOMPARE(picture.size(), QSize(16, 16));
        QCOMPARE(picture.pixel(0, 15), 0xff00ff00);
    }

    void anAnimatedTileObjectGetsASheet() {
        const MapDesk desk;
        desk.level(tmx(1, 1, "<objectgroup><object id='1' gid='1' y='16'/></objectgroup>",
                       "<tile id='0'><animation><frame tileid='2' duration='40'/>"
                       "<frame tileid='1' duration='60'/></animation></tile>"));
        Problems warnings;
        const SpriteSheet sheet = must(readSheet(
            must(SourceText::read(desk.root() / "images/tiles/tile-0.sheet.json")), warnings));
        const QImage picture((desk.root() / sheet.image).c_str());
        QCOMPARE(sheet.frames.size(), 2U);
        QCOMPARE(sheet.frames[1].milliseconds, 60);
        QCOMPARE(picture.pixel(sheet.frames[0].source.x, 0), 0xff0000ff);
        QCOMPARE(picture.pixel(sheet.frames[1].source.x, 0), 0xff00ff00);
    }

    void aTemplateBringsItsTilesetAndYieldsToItsInstance() {
        const MapDesk desk;
        desk.write("tiles.tsx", tsx);
        desk.write("things/urn.tj",
                   "{'type': 'template', 'tileset': {'firstgid': 5, 'source': '../tiles.tsx'}, "
                   "'object': {'gid': 7, 'type': 'Urn', 'width': 16, 'height': 32, 'properties': "
                   "[{'name': 'a', 'type': 'int', 'value': 1}, {'name': 'b', 'value': 'x'}]}}");
        const Document level = desk.level(
            tmx(2, 2,
                "<objectgroup><object id='1' template='things/urn.tj' y='32'><properties>"
                "<property name='a' type='object' value='2'/></properties></object>"
                "<object id='2'><polygon points='0,0 32,0 0,16'/></object></objectgroup>"));
        QCOMPARE(fieldsOf(level, "object-1", "Sprite"),
                 "{'asset': 'images/tiles/0-16-16x16.png', 'height': 2}");
        QCOMPARE(fieldsOf(level, "object-1", "Properties"),
                 "{'type': 'Urn', 'values': [{'link': 'object-2', 'name': 'a', 'value': "
                 "'object-2'}, {'name': 'b', 'value': 'x'}]}");
        QCOMPARE(fieldsOf(level, "object-2", "Properties"),
                 "{'points': [[-1, 0.5], [1, 0.5], [-1, -0.5]], 'shape': 'polygon'}");
        QCOMPARE(desk.check("levels/map.level.json"), "");
    }

    void anImageLayerIsASpriteUnlessItRepeats() {
        const Document level = MapDesk().level(
            tmx(4, 4,
                "<imagelayer id='1' offsetx='16'><image source='tiles.png'/></imagelayer>"
                "<imagelayer id='2' repeatx='1'><image source='tiles.png'/></imagelayer>"));
        QCOMPARE(fieldsOf(level, "layer-1", "Transform"), "{'position': [2, 3, -1]}");
        QCOMPARE(level.findLayer("layer-2")->art.offset, (Pair{0, 2}));
        QCOMPARE(level.findLayer("layer-2")->art.cellSize, (Pair{2, 2}));
        QCOMPARE(artRows(level, "layer-2", 3, 2), ". . . / 0 0 0");
    }

    void overlappingTilesKeepAnotherRenderOrder() {
        const std::string wide = "<tileset firstgid='9' tilewidth='32' tileheight='16'>"
                                 "<image source='tiles.png'/></tileset>";
        const Document level = MapDesk().level(
            tmx(5, 1, wide + csvLayer(1, "", "9,10,0,0,9"), "", "renderorder='left-down'"));
        QCOMPARE(artRows(level, "layer-1", 5, 1), ". 1 . . 0");
        QCOMPARE(artRows(level, "layer-1-2", 5, 1), "0 . . . .");
    }

    void whatIsMissingGetsAWarningAndAPlaceholder() {
        const MapDesk desk;
        const Import import = must(desk.import(desk.write(
            "map.tmx",
            tmx(2, 1,
                "<tileset firstgid='5' name='lost' tilewidth='16' tileheight='16'><image "
                "source='lost.png' width='48' height='16'/></tileset><tileset firstgid='20' "
                "source='gone.tsx'/>" +
                    csvLayer(1, "", "7,21") +
                    "<objectgroup><object id='1' template='none.tx'/></objectgroup>"))));
        const QString warnings = QString::fromStdString(warningsOf(import));
        for (const char* name :
             {"\"lost.png\" is missing", "\"gone.tsx\" is missing", "\"none.tx\" is missing"}) {
            QVERIFY2(warnings.contains(name), name);
        }
        const Document level = desk.read(import.levels.at(0));
        QCOMPARE(artRows(level, "layer-1", 2, 1), "2 1");
        QCOMPARE(fieldsOf(level, "object-1", "Sprite"),
                 "{'asset': 'images/missing.png', 'height': 1}");
        QCOMPARE(QImage((desk.root() / "images/lost.png").c_str()).size(), QSize(48, 16));
    }

    void badMapsAreRefusedWithTheirCauseAndChangeNothing() {
        const std::string good = tmx(2, 2, csvLayer(1, "", "1,1,1,1"));
        const auto with = [&](std::string_view from, std::string_view to) {
            return std::string(good).replace(good.find(from), from.size(), to);
        };
        const QByteArray endless = qCompress(QByteArray(1 << 24, 0)).mid(4).toBase64();
        const std::vector<std::pair<std::string, const char*>> cases{
            {with("orthogonal", "isometric"), "isometric"},
            {with("orthogonal", "hexagonal"), "hexagonal"},
            {with("orthogonal", "staggered"), "staggered"},
            {good.substr(0, good.size() - 20), "ends before"},
            {"", "empty"},
            {"<html/>", "not a Tiled map"},
            {with("1,1,1,1", "1,1,1"), "only 3 of its 4"},
            {with("1,1,1,1", "1,1,1,1,1"), "more than the 4"},
            {with("1,1,1,1", "1,1,x,1"), "not the number of a tile"},
            {with("1,1,1,1", "1,1,99999999,1"), "limit of 2097152"},
            {with("tilewidth='16'", "tilewidth='0'"), "from 1 to 65536"},
            {with("width='2' height='2'", "width='900000' height='900000'"), "limit of 134217728"},
            {with("tiles.png", "map.tmx"), "damaged"},
            {tmx(2, 2, "<tileset firstgid='9' source='map.tmx'/>"), "which it is not"},
            {tmx(2, 2, packedLayer("zlib", endless.toStdString())),
             "more than the limit of 16 bytes"},
            {tmx(1, 1, packedLayer("zstd", zstdCells)), "more than the limit of 4 bytes"},
            {tmx(2, 2, packedLayer("gzip", std::string_view(gzipCells).substr(0, 20))),
             "cut short"},
            {tmx(2, 2, packedLayer("lzma", plainCells)), "lzma"},
            {tmx(2, 2, packedLayer("", "!!")), "base64"},
            {tmx(2, 2, "<objectgroup><object x='9000000'/></objectgroup>"), "limit of 30000"},
            {tmx(2, 2,
                 "<objectgroup name='solid'><object width='400000' "
                 "height='400000'/></objectgroup>"),
             "cover more than the limit"},
            {tmx(2, 2, QString("<group>").repeated(200).toStdString()), "limit of 128"}};
        const MapDesk desk;
        const auto before = desk.contents();
        for (const auto& [text, cause] : cases) {
            const auto import = desk.import(desk.write("map.tmx", text));
            QVERIFY2(!import, cause);
            QVERIFY2(import.error().message.find(cause) != std::string::npos,
                     import.error().message.c_str());
            QVERIFY2(!import.error().file.empty(), cause);
            QCOMPARE(desk.contents(), before);
        }
    }

    void readingCanBeCancelled() {
        const MapDesk desk;
        ImportRequest request =
            desk.requestFor(desk.write("map.tmx", tmx(1, 1, csvLayer(1, "a", "1"))));
        std::stop_source stop;
        request.stop = stop.get_token();
        request.progress = [&](std::string_view step, double) {
            if (step == "Reading a") {
                stop.request_stop();
            }
        };
        QCOMPARE(readMap(request).error().rule, cancelledRule);
    }
};

const Registered<TiledTest> registered;

} // namespace
} // namespace gantry::test

#include "tiled_test.moc"
