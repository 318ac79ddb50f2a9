#include "editor/import/commit.h"
#include "editor/import/map/map_import.h"
#include "shared/format/document_file.h"
#include "shared/play/level_file.h"
#include "shared/play/session.h"
#include "tests/editor/import/map_desk.h"
#include "tests/support/suite.h"

namespace gantry::test {
namespace {

constexpr const char* levelPath = "levels/map.level.json";

std::string objects(const std::string& name, const std::string& content) {
    return "<objectgroup name='" + name + "'>" + content + "</objectgroup>";
}

void save(const MapDesk& desk, const Document& level) {
    must(writeFileAtomically(desk.root() / levelPath, writeDocument(level)));
}

class MapImportTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void layersAreTerrainByTheirNames() {
        const Document level = MapDesk().level(tmx(4, 2,
                                                   csvLayer(1, "Background", "1,1,1,1,1,1,1,0") +
                                                       csvLayer(2, "Ground", "0,0,0,0,1,1,1,0") +
                                                       csvLayer(3, "Ladders", "1,0,0,0,0,0,0,0") +
                                                       csvLayer(4, "oneWay", "0,1,0,0,0,0,0,0") +
                                                       csvLayer(5, "spikes_2", "0,0,1,0,0,0,0,0")));
        QCOMPARE(terrainRows(level, 4, 2), "H-^./###.");
    }

    void aCollisionLayerOutranksMereNames() {
        const Document level = MapDesk().level(tmx(
            3, 1,
            csvLayer(1, "Ground", "1,1,0") + csvLayer(2, "Collisions", "0,1,1", "visible='0'")));
        QCOMPARE(terrainRows(level, 3, 1), ".##");
    }

    void withNoNamesTheFullestLayerThatHasGapsIsTheGround() {
        const Document level = MapDesk().level(
            tmx(3, 1,
                csvLayer(1, "a", "1,1,1") + csvLayer(2, "b", "1,1,0") + csvLayer(3, "c", "0,0,1")));
        QCOMPARE(terrainRows(level, 3, 1), "##.");
    }

    void tilesAreTerrainByTheirShapesAndProperties() {
        const Document level = MapDesk().level(
            tmx(5, 1, csvLayer(1, "a", "1,2147483649,2,3,4"),
                "<tile id='0'><objectgroup><object><polygon points='0,16 16,0 16,16'/></object>"
                "</objectgroup></tile><tile id='1'><properties><property name='collides' "
                "type='bool' value='true'/></properties></tile><tile id='2' type='Lava'/>"));
        QCOMPARE(terrainRows(level, 5, 1), "RL#^.");
    }

    void shapesBecomeCellsOrExactColliders() {
        const Document level = MapDesk().level(tmx(
            6, 3,
            objects("Collision",
                    "<object id='1' y='32' width='32' height='16'/>"
                    "<object id='2' x='32' y='48'><polygon points='0,0 32,-32 32,0'/></object>"
                    "<object id='3' type='platform' y='0'><polyline points='0,0 32,0'/></object>"
                    "<object id='4' x='68' y='4' width='20' height='8'/>")));
        QCOMPARE(terrainRows(level, 6, 3), "--..../...R../##R#..");
        QCOMPARE(fieldsOf(level, "object-4", "Collidable"), "{'size': [1.25, 0.5]}");
    }

    void objectsBecomePrefabsThatStandWhereTheyStood() {
        const MapDesk desk;
        const Document level = desk.level(tmx(
            8, 4,
            objects("Collision", "<object y='48' width='128' height='16'/>") +
                objects("Things",
                        "<object id='1' name='mainPlayer' y='32' width='16' height='16'/>"
                        "<object id='2' type='Coin' gid='1' x='48' y='48'/>"
                        "<object id='3' type='Exit' x='112' y='48'><point/></object>"
                        "<object id='4' type='Lift'><polyline points='0,0 32,-16'/></object>")));
        QCOMPARE(level.entities.at("object-1").prefab, "builtin:player");
        QCOMPARE(fieldsOf(level, "object-1", "Transform"), "{'position': [0.5, 1.75, 0]}");
        QCOMPARE(fieldsOf(level, "object-2", "Model"), "null");
        QCOMPARE(fieldsOf(level, "object-3", "Transform"), "{'position': [7, 2, 0]}");
        QCOMPARE(fieldsOf(level, "object-4", "PathFollower"), "{'points': [[2, 1]]}");
        QCOMPARE(desk.check(levelPath), "");

        Session game(must(loadLevel(desk.root() / levelPath, AssetPaths(desk.root()))).level);
        for (int tick = 0; tick < 90; ++tick) {
            game.step({Button::Right});
        }
        QCOMPARE(game.progress().outcome, Outcome::Won);
        QVERIFY(game.progress().carried.score > 0);
    }

    void aSwitchOpensTheDoorThatItRefersTo() {
        const MapDesk desk;
        const Document level = desk.level(
            tmx(8, 4,
                objects("Things", "<object id='1' type='Door'/><object id='2' type='Note'/>"
                                  "<object id='3' type='Lever'><properties>"
                                  "<property name='a' type='object' value='1'/>"
                                  "<property name='b' type='object' value='2'/>"
                                  "</properties></object>")));
        QCOMPARE(level.entities.at("object-1").prefab, "builtin:door");
        QCOMPARE(fieldsOf(level, "object-3", "Signal"), "{'targets': ['object-1']}");
        QCOMPARE(desk.check(levelPath), "");
    }

    void aMapWithNoPlayerOrGoalGetsThem() {
        const Document level = MapDesk().level(tmx(
            8, 4,
            objects("Walls",
                    "<object y='48' width='128' height='16'/><object width='16' height='48'/>")));
        QCOMPARE(fieldsOf(level, "player", "Transform"), "{'position': [1.5, 1.75, 0]}");
        QCOMPARE(fieldsOf(level, "goal", "Transform"), "{'position': [7.5, 2, 0]}");
    }

    void layersAboveThePlayersAreInFrontOfIt() {
        const Document level = MapDesk().level(
            tmx(1, 1,
                csvLayer(1, "a", "1") + objects("b", "<object id='1' type='Player'/>") +
                    csvLayer(2, "c", "1")));
        QVERIFY(level.findLayer("layer-1")->depth < -1);
        QVERIFY(level.findLayer("layer-2")->depth > 0);
    }

    void aChosenMappingHoldsWhenTheMapChanges() {
        const MapDesk desk;
        const std::string urn = objects("Things", "<object id='1' type='Urn'/>");
        const ImportRequest request =
            desk.requestFor(desk.write("map.tmx", tmx(3, 1, csvLayer(1, "Ground", "1,0,0") + urn)));
        const SourceMap map = must(readMap(request));
        MapMapping mapping = must(proposeMapping(request, map)).mapping;
        mapping.terrain.at(0).cell = Cell::Ladder;
        mapping.objects.at(0).prefab = "builtin:crate";
        must(commitImport(request, must(convertMap(request, map, mapping))));

        const Document level = desk.level(tmx(3, 1, csvLayer(1, "Ground", "1,1,0") + urn));
        QCOMPARE(terrainRows(level, 3, 1), "HH.");
        QCOMPARE(level.entities.at("object-1").prefab, "builtin:crate");
        QCOMPARE(must(openProject(desk.root())).file.levels, std::vector<std::string>{levelPath});
    }

    void importingAgainKeepsWhatWasDoneInGantry() {
        const MapDesk desk;
        Document level = desk.level(tmx(
            4, 1,
            csvLayer(1, "Ground", "1,1,0,0") +
                objects(
                    "Things",
                    "<object id='1' name='a'/><object id='2'/><object id='3'/><object id='4'/>")));
        level.entities["mine"] = {.prefab = "builtin:crate"};
        level.entities.at("object-1").components.set("Light", Record{});
        level.entities.erase("object-2");
        level.entities.at("object-4").name = "Ours";
        level.terrain.at("terrain").set({3, 0}, Cell::Hazard);
        level.art.at("layer-1").set({0, 0}, TileStack{{1, 3}});
        save(desk, level);

        // The map also grows downwards, which must move nothing.
        const Import import = must(desk.import(desk.write(
            "map.tmx",
            tmx(4, 2,
                csvLayer(1, "Ground", "1,0,2,0,0,0,0,0") +
                    objects("Things", "<object id='1' name='a' x='32'/><object id='2'/>"
                                      "<object id='4' name='Theirs'/><object id='5'/>")))));
        level = desk.read(import.levels.at(0));
        QCOMPARE(terrainRows(level, 4, 1), "#.#^");
        QCOMPARE(artRows(level, "layer-1", 4, 1), "3 . 1 .");
        QCOMPARE(fieldsOf(level, "object-1", "Transform"), "{'position': [2, 1, 0]}");
        QCOMPARE(fieldsOf(level, "object-1", "Light"), "{}");
        QVERIFY(level.findEntity("mine") && level.findEntity("object-5"));
        QVERIFY(!level.findEntity("object-2") && !level.findEntity("object-3"));
        QCOMPARE(level.entities.at("object-4").name, "Ours");
        QVERIFY(warningsOf(import).find("changed the entity \"Ours\"") != std::string::npos);
    }

    void importingAnUnchangedMapChangesNothing() {
        const MapDesk desk;
        const std::string text =
            tmx(2, 1, csvLayer(1, "Ground", "1,0") + objects("a", "<object gid='2'/>"));
        desk.level(text);
        const auto before = desk.contents();
        desk.level(text);
        QCOMPARE(desk.contents(), before);
    }

    void importingAgainNeverDropsALevelsComments() {
        const MapDesk desk;
        const std::string text = tmx(2, 1, csvLayer(1, "Ground", "1,0"));
        desk.level(text);
        desk.edit(levelPath, "'layers'", "/* Mind the gap. */ 'layers'");
        const auto before = desk.contents();
        desk.level(text);
        QCOMPARE(desk.contents(), before);

        const auto changed =
            desk.import(desk.write("map.tmx", tmx(2, 1, csvLayer(1, "Ground", "1,1"))));
        QVERIFY(!changed && changed.error().message.starts_with("The level has comments"));
        QCOMPARE(desk.contents(), before);
    }

    void aJpegThatIsCutShortIsRefused() {
        const MapDesk desk;
        const std::string text = tmx(1, 1, "<imagelayer><image source='sky.jpg'/></imagelayer>");
        const Path sky = desk.write("sky.jpg", "");
        QVERIFY(QImage(sky.parent_path().append("tiles.png").c_str()).save(sky.c_str()));
        QVERIFY(desk.import(desk.write("map.tmx", text)));

        std::filesystem::resize_file(sky, file_size(sky) - 8);
        const auto cut = desk.import(desk.write("map.tmx", text));
        QVERIFY(!cut);
        QCOMPARE(cut.error().message, "The image \"sky.jpg\" is cut short.");
    }

    void aPlaceholderHoldsEveryTileThatIsCutFromIt() {
        const MapDesk desk;
        desk.level(tmx(1, 1,
                       "<tileset firstgid='9' name='props'>"
                       "<tile id='0' width='8' height='8'><image source='lost.png'/></tile>"
                       "<tile id='1' x='40' y='10' width='8' height='20'>"
                       "<image source='lost.png'/></tile></tileset>"));
        QCOMPARE(QImage((desk.root() / "images/props/lost.png").c_str()).size(), QSize(48, 30));
    }

    void tilesBeyondTheEdgeOfTheirImageAreListed() {
        const MapDesk desk;
        const Import import = must(desk.import(desk.write(
            "map.tmx", tmx(1, 1,
                           "<tileset firstgid='9' name='props'><tile id='0' x='20' width='16' "
                           "height='16'><image source='tiles.png'/></tile></tileset>"))));
        QVERIFY(warningsOf(import).find("\"props\" has 1 tile beyond the edge") !=
                std::string::npos);
    }

    void aRepaintedImageFollowsItsSourceUnlessItWasChangedHere() {
        const MapDesk desk;
        const std::string text = tmx(1, 1, csvLayer(1, "a", "1"));
        const Path copy = desk.root() / "images/tiles.png";
        desk.level(text);
        QImage paint(32, 32, QImage::Format_RGB32);
        paint.fill(Qt::yellow);
        desk.paint("tiles.png", paint);
        desk.level(text);
        QCOMPARE(QImage(copy.c_str()), paint);

        QVERIFY(paint.scaled(64, 64).save(copy.c_str()));
        desk.paint("tiles.png", paint.scaled(32, 48));
        const Import import = must(desk.import(desk.write("map.tmx", text)));
        QCOMPARE(QImage(copy.c_str()).width(), 64);
        QVERIFY(warningsOf(import).find("both in the project and at its source") !=
                std::string::npos);
    }

    void anotherMapOfTheSameNameGetsItsOwnLevel() {
        const MapDesk desk;
        const std::string text = tmx(1, 1, csvLayer(1, "a", "1"));
        desk.level(text);
        QCOMPARE(must(desk.import(desk.write("other/map.tmx", text))).levels,
                 std::vector<std::string>{"levels/map-2.level.json"});
    }

    void theSavedMappingCanBeEditedAsText() {
        const MapDesk desk;
        const std::string text = tmx(2, 1, csvLayer(1, "Ground", "1,0"));
        desk.level(text);
        desk.edit("imports/map.import.json", "'solid'", "'one-way'");
        QCOMPARE(terrainRows(desk.level(text), 2, 1), "-.");
        desk.edit("imports/map.import.json", "'one-way'", "'soft'");
        const auto refused = desk.import(desk.write("map.tmx", text));
        QVERIFY(refused.error().message.starts_with("\"terrain\" must be one of"));
    }
};

const Registered<MapImportTest> registered;

} // namespace
} // namespace gantry::test

#include "map_import_test.moc"
