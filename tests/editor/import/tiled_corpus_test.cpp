#include "editor/import/commit.h"
#include "editor/import/map/map_import.h"
#include "shared/render/offscreen_renderer.h"
#include "shared/scene/collect.h"
#include "tests/editor/import/map_desk.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QPainter>

#include <algorithm>
#include <cstring>

namespace gantry::test {
namespace {

Path corpus() {
    return qgetenv("GANTRY_CORPUS").toStdString();
}

void addRows(bool (*isWanted)(const QJsonObject&)) {
    // After a skip in initTestCase(), Qt 6.4 silently runs none of the program's next class.
    if (corpus().empty()) {
        QSKIP("GANTRY_CORPUS is not set.");
    }
    QTest::addColumn<QJsonObject>("expected");
    const auto all =
        QJsonDocument::fromJson(must(readFile(corpus() / "expected.json")).c_str()).object();
    for (auto entry = all.begin(); entry != all.end(); ++entry) {
        if (entry->toObject()["kind"] == "tiled" && isWanted(entry->toObject())) {
            QTest::newRow(qPrintable(entry.key())) << entry->toObject();
        }
    }
}

/// A layer as expected.json describes it. `top` is the row above the map's first.
QJsonObject describe(const Layer& layer, const ArtGrid& cells, int top) {
    int flipped = 0;
    QRect bounds;
    for (const auto& [place, chunk] : cells.chunks()) {
        for (int index = 0; index < Chunk::side * Chunk::side; ++index) {
            if (const Tile tile = chunk->planes.front()[index]) {
                flipped += tile.flipX || tile.flipY || tile.flipDiagonal ? 1 : 0;
                bounds |= QRect(place.x * Chunk::side + index % Chunk::side,
                                top - 1 - place.y * Chunk::side - index / Chunk::side, 1, 1);
            }
        }
    }
    const QJsonArray corners{bounds.left(), bounds.top(), bounds.right(), bounds.bottom()};
    return {{"name", layer.name.c_str()},
            {"visible", layer.visible},
            {"cells", static_cast<int>(cells.tileCount())},
            {"flipped", flipped},
            {"bounds", bounds.isNull() ? QJsonValue() : corners}};
}

int largestDifference(const QImage& one, const QImage& other, QPoint& where) {
    int largest = 0;
    const std::span ours(one.constBits(), one.sizeInBytes());
    const std::span theirs(other.constBits(), other.sizeInBytes());
    for (int y = 0; y < one.height(); ++y) {
        const auto row = static_cast<std::size_t>(y * one.bytesPerLine());
        if (std::memcmp(&ours[row], &theirs[row], one.bytesPerLine()) == 0) {
            continue;
        }
        for (int byte = 0; byte < one.bytesPerLine(); ++byte) {
            if (const int gap = std::abs(ours[row + byte] - theirs[row + byte]); gap > largest) {
                largest = gap;
                where = {byte / 4, y};
            }
        }
    }
    return largest;
}

class TiledCorpusTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void otherOrientationsAreRefusedByName_data() {
        addRows([](const QJsonObject& entry) { return entry["expect"] == "refuse"; });
    }
    void otherOrientationsAreRefusedByName() {
        QFETCH(const QJsonObject, expected);
        const auto import = MapDesk().import(corpus() / QTest::currentDataTag());
        QVERIFY(!import);
        QVERIFY(
            QString(import.error().message.c_str()).contains(expected["orientation"].toString()));
    }

    void mapsGiveTheirCounts_data() {
        addRows([](const QJsonObject& entry) { return entry["expect"] == "import"; });
    }
    void mapsGiveTheirCounts() {
        QFETCH(const QJsonObject, expected);
        const MapDesk desk;
        const Path source = corpus() / QTest::currentDataTag();
        const Import import = must(desk.import(source));
        const Document level = desk.read(import.levels.at(0));
        QJsonArray layers;
        for (const Layer& layer : level.layers) {
            if (layer.isArt()) {
                layers << describe(layer, level.tilesOf(layer.id), expected["map_size"][1].toInt());
            }
        }
        QCOMPARE(layers, expected["tile_layers"].toArray());
        const auto countOf = [&](std::string_view start) {
            return std::ranges::count_if(level.entities, [&](const auto& entity) {
                return entity.first.starts_with(start);
            });
        };
        QCOMPARE(countOf("object-"), expected["total_objects"].toInt());
        QCOMPARE(countOf("layer-"), expected["image_layers"].toInt());

        const SourceMap map = must(readMap(desk.requestFor(source)));
        std::ptrdiff_t animated = 0;
        std::ptrdiff_t shaped = 0;
        for (const MapTileset& tileset : map.tilesets) {
            animated += std::ranges::count_if(tileset.tileset.details, [](const auto& tile) {
                return !tile.second.frames.empty();
            });
            shaped += std::ranges::count_if(
                tileset.tiles, [](const auto& tile) { return !tile.second.shapes.empty(); });
        }
        QCOMPARE(std::ssize(map.tilesets), expected["tilesets"].toInt());
        QCOMPARE(animated, expected["animated_tiles"].toInt());
        QCOMPARE(shaped, expected["tiles_with_collision"].toInt());
        for (const auto& missing : expected["missing_files"].toArray()) {
            const std::string name = Path(missing.toString().toStdString()).filename();
            QVERIFY2(warningsOf(import).find(name) != std::string::npos, name.c_str());
        }
        QCOMPARE(desk.check(import.levels.at(0)), "");
    }

    void tileLayersMatchTiledsPictures_data() {
        addRows([](const QJsonObject& entry) { return entry["reference_png"].isString(); });
    }
    void tileLayersMatchTiledsPictures() {
        QFETCH(const QJsonObject, expected);
        const MapDesk desk;
        const ImportRequest request = desk.requestFor(corpus() / QTest::currentDataTag());
        SourceMap map = must(readMap(request));
        // The pictures were made without parallax.
        for (MapLayer& layer : map.levels.at(0).layers) {
            layer.parallax = {1, 1};
        }
        const Import import = must(convertMap(request, map, guessMapping(map)));
        must(commitImport(request, import));
        const Document level = desk.read(import.levels.at(0));
        DrawList list{.environment = environmentOf(level)};
        collectLayers(level, list);

        const QImage reference(
            (corpus() / expected["reference_png"].toString().toStdString()).c_str());
        const Colour backdrop = list.environment.backdropColour;
        QImage wanted(reference.size(), QImage::Format_RGB32);
        wanted.fill(qRgb(backdrop.red, backdrop.green, backdrop.blue));
        QPainter(&wanted).drawImage(0, 0, reference);

        const glm::vec2 size(reference.width(), reference.height());
        const glm::vec2 middle = size / 2.0F - glm::vec2(expected["reference_origin"][0].toInt(),
                                                         expected["reference_origin"][1].toInt());
        const auto unit = static_cast<float>(map.grid[0]);
        const View view{.centre = glm::vec2(middle.x, map.levels[0].size.y - middle.y) / unit,
                        .height = size.y / unit,
                        .fieldOfView = 0,
                        .size = size};
        AssetStore assets{AssetPaths(desk.root())};
        const QImage drawn = must(must(OffscreenRenderer::create(assets))->render(list, view))
                                 .convertToFormat(QImage::Format_RGB32);
        QPoint where;
        const int gap = largestDifference(drawn, wanted, where);
        QVERIFY2(gap <= 2,
                 qPrintable(QString("%1 at (%2, %3)").arg(gap).arg(where.x()).arg(where.y())));
    }
};

const Registered<TiledCorpusTest> registered;

} // namespace
} // namespace gantry::test

#include "tiled_corpus_test.moc"
