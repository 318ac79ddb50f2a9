#include "editor/import/map/map_import.h"
#include "tests/editor/import/map_desk.h"
#include "tests/editor/import/map_samples.h"
#include "tests/runtime/programs.h"
#include "tests/support/suite.h"

#include <fmt/format.h>

namespace gantry::test {
namespace {

Finished importCapped(const MapDesk& desk, const Path& map) {
    return capped({"import", map, "--into", desk.root()},
                  {.mebibytes = 390, .countsAllSpace = true});
}

std::string changed(std::string_view text, std::string_view from, std::string_view to) {
    return std::string(text).replace(text.find(from), from.size(), to);
}

std::string repeated(const char* text, int times) {
    return QByteArray(text).repeated(times).toStdString();
}

class MapLimitsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aSmallFileThatDeclaresAGiganticSizeIsRefused_data() {
        QTest::addColumn<std::string>("ending");
        QTest::addColumn<std::string>("text");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char* name, const std::string& ending, const std::string& text,
                            const char* cause) { QTest::newRow(name) << ending << text << cause; };
        const auto packed = [](const char* method, const char* cells) {
            return tmx(
                11'000, 11'000,
                fmt::format("<layer><data encoding='base64' compression='{}'>{}</data></layer>",
                            method, cells));
        };
        row("width", "tmx", tmx(2'000'000'000, 1, ""), "over the limit of 1000000");
        row("area", "tmx", tmx(999'999, 999'999, csvLayer(1, "", "1")), "limit of 134217728 cells");
        row("chunk", "tmx",
            tmx(1, 1,
                "<layer><data><chunk width='999999' height='999999'>1</chunk></data></layer>"),
            "limit of 134217728 cells");
        row("zlib", "tmx", packed("zlib", "eJxjZIAAZiBmYWBoAAAAyACJ"), "only 4 of its 121000000");
        row("zstd", "tmx", packed("zstd", "KLUv/SAQgQAAAQAAAAAAAAADAAAABAAAgA=="), "only 4 of its");
        row("shape", "tmx",
            tmx(1, 1, "<objectgroup name='solid'><object width='4e5' height='4e5'/></objectgroup>"),
            "more than the limit of");
        row("tile count", "tmx",
            tmx(1, 1,
                "<tileset firstgid='9' tilewidth='1' tileheight='1' tilecount='2e9'><image "
                "source='a.png'/></tileset>"),
            "over the limit of 2097152");
        std::string entities = "<!ENTITY a0 'laugh'>";
        for (int depth = 1; depth < 10; ++depth) {
            entities += fmt::format("<!ENTITY a{} '{}'>", depth,
                                    repeated(fmt::format("&a{};", depth - 1).c_str(), 10));
        }
        row("entities", "tmx", "<!DOCTYPE map [" + entities + "]><map>&a9;</map>", "limit");
        row("JSON area", "tmj",
            changed(sampleTmj, "'width': 3, 'height': 2", "'width': 999999, 'height': 999999"),
            "limit of 134217728 cells");
        row("level", "ldtk", changed(sampleLdtk, "48", "2000000000"), "over the limit of 16777216");
        row("IntGrid", "ldtk",
            changed(sampleLdtk, "'__cWid': 3, '__cHei': 2", "'__cWid': 999999, '__cHei': 999999"),
            "limit of 134217728 cells");
        row("frame", "json", changed(sampleAseprite, "'w': 16", "'w': 2000000000"), "to 65536");
    }
    void aSmallFileThatDeclaresAGiganticSizeIsRefused() {
        QFETCH(const std::string, ending);
        QFETCH(const std::string, text);
        QFETCH(const QString, cause);
        QVERIFY(text.size() <= 1024);
        const MapDesk desk;
        const auto before = desk.contents();
        const Finished run = importCapped(desk, desk.write("map." + ending, text));
        QVERIFY2(run.status != 0 && run.err.contains(cause), qPrintable(run.err));
        QCOMPARE(desk.contents(), before);
    }

    void placeholdersForGiganticImagesStayWithinTheCaps() {
        std::string layers;
        for (int number = 0; number < 12; ++number) {
            layers += fmt::format(
                "<imagelayer><image source='{}' width='60000' height='60000'/></imagelayer>",
                number);
        }
        const MapDesk desk;
        QCOMPARE(importCapped(desk, desk.write("map.tmx", tmx(1, 1, layers))).status, 0);
        const QImage placeholder((desk.root() / "images/11.png").c_str());
        QCOMPARE(placeholder.pixel(4080, 16), qRgb(230, 40, 200));
        QCOMPARE(placeholder.pixel(4088, 16), qRgb(40, 20, 45));
    }

    void sixteenMillionCellsAreRead() {
        constexpr int side = 4096;
        const std::string cells = repeated("1,", side * side - 1) + '1';
        const MapDesk desk;
        const auto layersOf = [&](const std::string& name, std::string text) {
            return must(readMap(desk.requestFor(desk.write(name, std::move(text)))))
                .levels.at(0)
                .layers;
        };
        const std::string tiled =
            changed(sampleTmj, "'width': 3, 'height': 2", "'width': 4096, 'height': 4096");
        QCOMPARE(layersOf("map.tmj", changed(tiled, "0,0,0,\n1,2,3", cells)).at(0).tiles.size(),
                 16'777'216U);
        const std::string ldtk =
            changed(sampleLdtk, "'__cWid': 3, '__cHei': 2", "'__cWid': 4096, '__cHei': 4096");
        QCOMPARE(layersOf("map.ldtk", changed(ldtk, "0,0,0,\n1,1,1", cells)).at(0).values.size(),
                 16'777'216U);
    }

    void aMillionObjectsAreRead() {
        const MapDesk desk;
        const Path map = desk.write(
            "map.tmx", tmx(1, 1,
                           "<objectgroup>" +
                               repeated("<object x='1' y='1' width='1' height='1'/>", 1'000'000) +
                               "</objectgroup>"));
        QCOMPARE(must(readMap(desk.requestFor(map))).levels.at(0).layers.at(0).objects.size(),
                 1'000'000U);
    }
};

const Registered<MapLimitsTest> registered;

} // namespace
} // namespace gantry::test

#include "map_limits_test.moc"
