#include "editor/import/commit.h"
#include "editor/import/importers.h"
#include "editor/import/ldtk/ldtk_reader.h"
#include "editor/import/map/map_geometry.h"
#include "shared/format/document_file.h"
#include "shared/project/new_project.h"
#include "tests/editor/import/ldtk_fixture.h"
#include "tests/support/suite.h"

#include <QTest>

#include <set>

namespace gantry::test {
namespace {

using Array = QJsonArray;
using Object = QJsonObject;

struct Cave : LdtkFixture {
    static Object tiles(const Array& all, const Object& more = {}) {
        return layer("Art", "Tiles", merged({{"gridTiles", all}, {"layerDefUid", 1}}, more));
    }
    static Object reference(const QString& id) { return {{"entityIid", id}}; }

    SourceMap read(const Array& levels, const Object& more = {}) const {
        return must(readLdtk({.source = writeProject(levels, more)}));
    }
    SourceMap readLayer(const Object& only) const { return read({level("Cave", {only})}); }
};

bool mentions(const Problems& problems, std::string_view words) {
    return std::ranges::any_of(problems, [&](const Problem& problem) {
        return explain(problem).find(words) != std::string::npos;
    });
}

QRectF areaOf(const SourceMap& map, const MapLayer& layer, std::size_t tile) {
    const MapArea area = areaOfTile(map, layer.grid, layer.tiles.at(tile));
    return {QPointF(area.min.x, area.min.y), QPointF(area.max.x, area.max.y)};
}

PixelRect sourceOf(const SourceMap& map, const MapTile& tile) {
    return map.tilesets.at(0).tileset.picture(tile.tile.index).value().source;
}

std::vector<Document> importedLevels(const Path& source) {
    const Scratch scratch;
    const ImportRequest request{.source = source,
                                .project = must(newProject(scratch / "game", "empty"))};
    const Import import = must(prepareImport(request));
    must(commitImport(request, import));
    std::vector<Document> levels;
    for (const std::string& level : import.levels) {
        const SourceText text = must(SourceText::read(request.project.root / level));
        levels.push_back(must(readDocument(text, DocumentKind::Level)).document);
    }
    return levels;
}

class LdtkTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void layersComeFromTheBackWithTheirSettings() {
        Cave cave;
        cave.layerDefinition["parallaxFactorX"] = 0.25;
        const SourceMap map = cave.read(
            {Cave::level("Cave",
                         {Cave::entities({}), Cave::tiles({}, {{"__opacity", 0.5},
                                                               {"visible", false},
                                                               {"__pxTotalOffsetX", 3},
                                                               {"__pxTotalOffsetY", -8}})},
                         {{"__bgColor", "#102030"}})});
        const MapLevel& level = map.levels.at(0);
        QVERIFY(level.background == Colour(16, 32, 48));
        QVERIFY(level.parallaxOrigin == glm::dvec2(48, 24));
        QCOMPARE(level.layers.at(1).name, "Things");
        const MapLayer& art = level.layers[0];
        QCOMPARE(art.opacity, 0.5);
        QVERIFY(!art.visible);
        QVERIFY(art.offset == glm::dvec2(3, -8));
        QVERIFY(art.parallax == glm::dvec2(0.75, 1));
        QVERIFY(mentions(map.warnings, "not scaled"));
    }

    void tilesStackAndFlip() {
        const SourceMap map = Cave().readLayer(
            Cave::tiles({Cave::tile(32, 16, 5, {{"f", 1}}), Cave::tile(32, 16, 2, {{"f", 2}})}));
        QCOMPARE(map.levels[0].layers.size(), 1U);
        const std::vector<MapTile>& tiles = map.levels[0].layers[0].tiles;
        QVERIFY(tiles.at(0).cell == GridPoint(2, 1) && tiles.at(1).cell == GridPoint(2, 1));
        QVERIFY((tiles[0].tile == Tile{.tileset = 1, .index = 5, .flipX = 1}));
        QVERIFY((tiles[1].tile == Tile{.tileset = 1, .index = 2, .flipY = 1}));
        QVERIFY(map.warnings.empty());
    }

    void tileOffTheGridKeepsItsPixels() {
        const SourceMap map =
            Cave().readLayer(Cave::tiles({Cave::tile(-3, 5, 6), Cave::tile(40, 29, 6)}));
        const MapLayer& layer = map.levels[0].layers.at(0);
        QCOMPARE(areaOf(map, layer, 0), QRectF(-3, 5, 16, 16));
        QCOMPARE(areaOf(map, layer, 1), QRectF(40, 29, 16, 16));
        QVERIFY(sourceOf(map, layer.tiles[1]) == PixelRect(32, 16, 16, 16));
    }

    void tileLargerThanTheGridHangsFromItsPivot() {
        Cave cave;
        const Object layer = Cave::tiles({Cave::tile(8, 8, 0)}, {{"__gridSize", 8}});
        SourceMap map = cave.readLayer(layer);
        QCOMPARE(areaOf(map, map.levels[0].layers[0], 0), QRectF(8, 8, 16, 16));
        cave.layerDefinition["tilePivotX"] = 0.5;
        cave.layerDefinition["tilePivotY"] = 1;
        map = cave.readLayer(layer);
        QCOMPARE(areaOf(map, map.levels[0].layers[0], 0), QRectF(4, 0, 16, 16));
    }

    void paddingSpacingAndAPartialColumnAreCutAsInLdtk() {
        Cave cave;
        cave.tileset["padding"] = 1;
        cave.tileset["spacing"] = 2;
        cave.tileset["pxHei"] = 36;
        cave.tileset["enumTags"] = Array{Object{{"enumValueId", "Spikes"}, {"tileIds", Array{5}}}};
        const SourceMap map =
            cave.readLayer(Cave::tiles({Cave::tile(0, 0, 0, {{"src", Array{19, 19}}}),
                                        Cave::tile(16, 0, 0, {{"src", Array{55, 1}}})}));
        const MapLayer& layer = map.levels[0].layers[0];
        QVERIFY(sourceOf(map, layer.tiles[0]) == PixelRect(19, 19, 16, 16));
        QCOMPARE(dataOf(map, layer.tiles[0].tile)->type, "Spikes");
        QVERIFY(sourceOf(map, layer.tiles[1]) == PixelRect(55, 1, 9, 16));
    }

    void fadedAndOverlappingTilesKeepTheirOrder() {
        const SourceMap map =
            Cave().readLayer(Cave::tiles({Cave::tile(16, 0, 0), Cave::tile(4, 0, 1),
                                          Cave::tile(16, 0, 2, {{"a", 0.5}}), Cave::tile(64, 0, 3)},
                                         {{"__opacity", 0.8}}));
        const std::vector<MapLayer>& parts = map.levels[0].layers;
        QCOMPARE(parts.size(), 3U);
        QCOMPARE(parts[0].tiles.size(), 2U);
        QCOMPARE(areaOf(map, parts[1], 0), QRectF(4, 0, 16, 16));
        QCOMPARE(parts[1].opacity, 0.8);
        QCOMPARE(parts[2].opacity, 0.4);
        QCOMPARE((std::set{parts[0].id, parts[1].id, parts[2].id}).size(), 3U);
    }

    void backgroundImageIsCroppedAndScaled() {
        const Object place{
            {"topLeftPx", Array{2, 4}}, {"scale", Array{2, 3}}, {"cropRect", Array{8, 0, 40, 16}}};
        const Cave cave;
        const SourceMap map = cave.read(
            {Cave::level("Cave", {}, {{"bgRelPath", ".\\sheet.png"}, {"__bgPos", place}})});
        const MapLayer& layer = map.levels[0].layers.at(0);
        QVERIFY(layer.picture->image == cave.folder / "sheet.png");
        QVERIFY(layer.picture->source == PixelRect(8, 0, 40, 16));
        QVERIFY(layer.offset == glm::dvec2(2, 4) && layer.pictureScale == glm::dvec2(2, 3));
    }

    void entityKeepsItsPlacePictureAndFields() {
        const Array fields{Cave::field("life", "Int", 3),
                           Cave::field("loot", "Array<LocalEnum.Item>", Array{"Gold", "Key"}),
                           Cave::field("home", "Point", Object{{"cx", 4}, {"cy", 1}})};
        const Object picture{{"tilesetUid", 7}, {"x", 16}, {"y", 0}, {"w", 16}, {"h", 24}};
        const SourceMap map = Cave().readLayer(Cave::entities({Cave::entity(
            "Mob", "m", 40, 32,
            {{"fieldInstances", fields}, {"__tile", picture}, {"__tags", Array{"actor"}}})}));
        const MapObject& mob = map.levels[0].layers[0].objects.at(0);
        QCOMPARE(mob.type, "Mob");
        QVERIFY(mob.centre == glm::dvec2(40, 20) && mob.size == glm::dvec2(16, 24));
        QVERIFY(mob.picture->source == PixelRect(16, 0, 16, 24));
        QVERIFY((mob.properties == Record{{"life", 3},
                                          {"loot", ValueList{"Gold", "Key"}},
                                          {"home", Record{{"cx", 4}, {"cy", 1}}},
                                          {"tags", ValueList{Value("actor")}}}));
    }

    void referenceToAnotherLevelIsKeptAndListed() {
        const Array targets{Cave::reference("near"), QJsonValue(), Cave::reference("far")};
        const Object button = Cave::entity(
            "Button", "b", 8, 32,
            {{"fieldInstances", Array{Cave::field("targets", "Array<EntityRef>", targets)}}});
        const SourceMap map = Cave().read(
            {Cave::level("Cave", {Cave::entities({button, Cave::entity("Door", "near", 40, 32)})}),
             Cave::level("Attic", {Cave::entities({Cave::entity("Door", "far", 8, 32)})})});
        const MapObject& read = map.levels[0].layers[0].objects.at(0);
        QVERIFY(read.references == std::vector<std::string>{"near"});
        QVERIFY(*read.properties.find("targets") == Value(ValueList{"near", Value(), "far"}));
        QVERIFY(mentions(map.warnings, "an entity in \"Attic\""));
    }

    void worldsAndSeparateFilesAreFollowed() {
        const Cave cave;
        cave.write("cave/one.ldtkl", Cave::level("Start", {Cave::intGrid({"1.", ".2"})}));
        const auto apart = [](const QString& name, const QString& file) {
            return Cave::level(name, {}, {{"layerInstances", {}}, {"externalRelPath", file}});
        };
        const Array day{apart("Start", "cave/one.ldtkl"), apart("Lost", "cave/two.ldtkl")};
        const SourceMap map =
            cave.read({}, {{"worlds", Array{Object{{"identifier", "Day"}, {"levels", day}},
                                            Object{{"identifier", "Night"},
                                                   {"levels", Array{Cave::level("Start", {})}}}}}});
        QCOMPARE(map.levels.size(), 2U);
        QCOMPARE(map.levels[0].name, "Day Start");
        QCOMPARE(map.levels[1].name, "Night Start");
        QVERIFY(map.levels[0].id != map.levels[1].id);
        const MapLayer& layer = map.levels[0].layers.at(0);
        QVERIFY(layer.values.at(1).cell == GridPoint(1, 1) && layer.values[1].value == 2);
        QCOMPARE(layer.valueNames.at(2), "ladder");
        QVERIFY(mentions(map.warnings, "cave/two.ldtkl"));
    }

    void formsFromBeforeVersionOneAreRead() {
        const Object cells = Cave::merged(
            Cave::intGrid({"...", "..."}),
            {{"intGridCsv", {}}, {"intGrid", Array{Object{{"coordId", 4}, {"v", 0}}}}});
        const Object old{{"iid", {}},
                         {"__tile", Object{{"tilesetUid", 7}, {"srcRect", Array{0, 8, 16, 24}}}}};
        const Array things{Cave::entity("Coin", {}, 0, 0, old),
                           Cave::entity("Coin", {}, 9, 0, old)};
        const SourceMap map = Cave().read({Cave::level("Cave", {Cave::entities(things), cells})},
                                          {{"jsonVersion", "0.9.3"}});
        const MapValue value = map.levels[0].layers[0].values.at(0);
        QVERIFY(value.cell == GridPoint(1, 1) && value.value == 1);
        const std::vector<MapObject>& coins = map.levels[0].layers[1].objects;
        QCOMPARE(coins.at(1).id, "Coin-2");
        QVERIFY(coins[0].picture->source == PixelRect(0, 8, 16, 24));
    }

    void badFileIsRefusedWithItsCause_data() {
        QTest::addColumn<QByteArray>("from");
        QTest::addColumn<QByteArray>("to");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char* from, const char* to, const char* cause) {
            QTest::newRow(cause) << QByteArray(from) << QByteArray(to) << cause;
        };
        row("1.5.3", "0.8.1", "from LDtk 0.8.1");
        row("jsonVersion", "version", "not an LDtk project");
        row("\"__cWid\": 2", "\"__cWid\": 2000000", "has 4 values");
        row("\"__gridSize\": 16", "\"__gridSize\": 0", "from 1 to 4096");
        row("\"pxWid\": 96", "\"pxWid\": \"wide\"", "whole number");
        row("\"src\"", "\"source\"", "\"src\" is missing");
        row("\"levels\"", "\"rooms\"", "no levels");
        row("    ]\n}\n", "", "ends before it is complete");
    }
    void badFileIsRefusedWithItsCause() {
        QFETCH(QByteArray, from);
        QFETCH(QByteArray, to);
        QFETCH(QString, cause);
        const Cave cave;
        const Path file = cave.writeProject({Cave::level(
            "Cave", {Cave::intGrid({"11", "11"}), Cave::tiles({Cave::tile(0, 0, 1)})})});
        cave.folder.write(
            "cave.ldtk",
            QByteArray::fromStdString(must(readFile(file))).replace(from, to).toStdString());
        const auto map = readLdtk({.source = file});
        QVERIFY(!map);
        QVERIFY2(mentions({map.error()}, cause.toStdString()), explain(map.error()).c_str());
    }

    void levelFileByItselfNamesItsProject() {
        const Cave cave;
        const auto refused =
            prepareImport({.source = cave.write("cave/one.ldtkl", Cave::level("One", {}))});
        QVERIFY(!refused && mentions({refused.error()}, "cave.ldtk"));
    }

    void namedValuesBecomeTerrainUnderThePlayer() {
        const Cave cave;
        const std::vector<Document> levels = importedLevels(cave.writeProject(
            {Cave::level("Cave", {Cave::entities({Cave::entity("Player", "hero", 24, 32)}),
                                  Cave::intGrid({"....2.", "....2.", "111111"})})}));
        const Terrain& terrain = levels.at(0).terrain.begin()->second;
        QCOMPARE(terrain.cellCount(), 8U);
        QVERIFY(terrain.at({5, 0}) == Cell::Solid && terrain.at({4, 2}) == Cell::Ladder);
        QCOMPARE(levels[0].findEntity("hero")->prefab, "builtin:player");
    }

    void corpusGivesItsCounts_data() {
        QTest::addColumn<QString>("file");
        QTest::addColumn<Object>("expected");
        const QString corpus = qEnvironmentVariable("GANTRY_CORPUS");
        if (corpus.isEmpty()) {
            QSKIP("GANTRY_CORPUS is not set.");
        }
        const Object all =
            QJsonDocument::fromJson(
                QByteArray::fromStdString(must(readFile(corpus.toStdString() + "/expected.json"))))
                .object();
        for (const QString& key : all.keys()) {
            if (all[key]["kind"] == "ldtk") {
                QTest::newRow(qPrintable(key)) << corpus + '/' + key << all[key].toObject();
            }
        }
    }
    void corpusGivesItsCounts() {
        QFETCH(QString, file);
        QFETCH(const Object, expected);
        const SourceMap map = must(readLdtk({.source = file.toStdString()}));
        const std::vector<Document> documents = importedLevels(file.toStdString());
        const Array levels = expected["levels"].toArray();
        QCOMPARE(std::ssize(map.levels), levels.size());
        QCOMPARE(std::ssize(documents), levels.size());
        for (int index = 0; index < levels.size(); ++index) {
            const MapLevel& level = map.levels[index];
            QCOMPARE(QString::fromStdString(level.name), levels[index]["name"].toString());
            QCOMPARE((Array{level.size.x, level.size.y}), levels[index]["size_px"].toArray());
            qint64 tiles = 0;
            for (const auto wanted : levels[index]["layers"].toArray()) {
                Object layer = wanted.toObject();
                layer.remove("type");
                QCOMPARE(countsOf(map, level, layer["name"].toString()), layer);
                tiles += layer["tiles"].toInteger();
            }
            for (const auto& [id, art] : documents[index].art) {
                tiles -= static_cast<qint64>(art.tileCount());
            }
            QCOMPARE(tiles, 0);
            for (const MapLayer& layer : level.layers) {
                for (const MapObject& object : layer.objects) {
                    QVERIFY(documents[index].findEntity(object.id));
                }
            }
        }
    }

private:
    /// As the corpus gives them, over every part of the layer.
    static Object countsOf(const SourceMap& map, const MapLevel& level, const QString& name) {
        std::set<std::pair<double, double>> places;
        qint64 tiles = 0;
        qint64 flipped = 0;
        qint64 values = 0;
        qint64 entities = 0;
        int grid = 0;
        for (const MapLayer& layer : level.layers) {
            if (layer.name != name.toStdString()) {
                continue;
            }
            for (std::size_t tile = 0; tile < layer.tiles.size(); ++tile) {
                places.emplace(areaOf(map, layer, tile).x(), areaOf(map, layer, tile).y());
                flipped += layer.tiles[tile].tile.flipX | layer.tiles[tile].tile.flipY;
            }
            tiles += std::ssize(layer.tiles);
            values += std::ssize(layer.values);
            entities += std::ssize(layer.objects);
            grid = layer.grid[0];
        }
        return {{"name", name},        {"grid", grid},
                {"tiles", tiles},      {"tile_positions", static_cast<qint64>(places.size())},
                {"flipped", flipped},  {"intgrid_cells", values},
                {"entities", entities}};
    }
};

const Registered<LdtkTest> registered;

} // namespace
} // namespace gantry::test

#include "ldtk_test.moc"
