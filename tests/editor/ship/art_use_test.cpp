#include "editor/ship/game_files.h"
#include "shared/format/tileset_file.h"
#include "shared/play/level_file.h"
#include "shared/play/session.h"
#include "shared/scene/collect.h"
#include "tests/asset/gltf_writer.h"
#include "tests/runtime/programs.h"
#include "tests/support/quotes.h"
#include "tests/support/suite.h"

#include <algorithm>

namespace gantry::test {
namespace {

/// A project whose level has hidden ground under a player, and three art layers. Its own tileset is
/// two red tiles.
Path writeArtProject(const Scratch& scratch) {
    const std::string level = doubleQuoted(
        "{'format': 'gantry-level', 'version': 1, 'layers': ["
        "{'id': 'g', 'visible': false, 'blocks': [{'rows': ['####']}]},"
        "{'id': 'front', 'kind': 'art', 'depth': 1, 'tilesets': ['own.tileset.json'],"
        " 'tileBlocks': [{'origin': [200, 0], 'rows': ['0+1 1']}]},"
        "{'id': 'back', 'kind': 'art', 'depth': -1, 'tilesets': ['builtin:station'],"
        " 'tileBlocks': [{'rows': ['0']}]},"
        "{'id': 'off', 'kind': 'art', 'visible': false, 'tilesets': ['builtin:station'],"
        " 'tileBlocks': [{'origin': [-900, 0], 'rows': ['0']}]}], 'entities': ["
        "{'id': 'hero', 'prefab': 'builtin:player', 'components': {"
        " 'Transform': {'position': [1.5, 3, 0]}, 'Gravity': {'$shared': 'moon.component.json'}}},"
        "{'id': 'exit', 'prefab': 'builtin:goal', 'components': {"
        " 'Transform': {'position': [9, 3, 0]}}}]}");
    Path project = writeProject(scratch, "game", "Game", {level});
    scratch.write(
        "game/moon.component.json",
        doubleQuoted("{'format': 'gantry-component', 'version': 1, 'component': 'Gravity',"
                     " 'values': {'acceleration': 20}}"));
    scratch.write("game/own.png", pngOf(imageOf(2, {0xffff0000, 0xffff0000})));
    scratch.write("game/own.tileset.json",
                  writeTileset(must(cutTileset("own.png", {2, 1}, {1, 1}))));
    return project;
}

/// Art and tilesets, from a project's files to play, the command line and a shipped game.
class ArtUseTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void hiddenLayersAreNotDrawnButTerrainStillCollides() {
        const Scratch scratch;
        const Path project = writeArtProject(scratch);
        const LoadedLevel loaded = must(loadLevel(project / "1.level.json", AssetPaths(project)));
        Session session(loaded.level);
        session.playUntil(120, {});
        const DrawList list = session.drawList();
        QVERIFY(list.terrain.empty());
        QCOMPARE(list.art.size(), 2U);
        QCOMPARE(list.art.front().layer->id, "back");
        QCOMPARE(list.seconds, 2.0);
        const Entity hero = loaded.level->find("hero")->entity;
        const double height = session.world().get<Transform>(hero)->position.y.toDouble();
        QVERIFY(height > 1 && height < 2);

        DrawList edited;
        collectLayers(loaded.document, edited);
        QVERIFY(edited.terrain.empty() && edited.art.size() == 2);
        const Area area = artArea(loaded.document).value_or(Area{});
        QVERIFY(area.min == glm::vec2(0, 0) && area.max == glm::vec2(202, 1));
    }

    void infoCountsTilesAndTheOverviewTakesThemIn() {
        const Scratch scratch;
        const Path level = writeArtProject(scratch) / "1.level.json";
        QCOMPARE(cli({"info", level, "--json"}).json()["art_cells"], 5);
        const Path output = scratch / "a.png";
        QCOMPARE(cli({"render", level, "--overview", "--size", "930x60", "-o", output}).status, 0);
        // 202 cells and their margins come to four pixels each.
        const QImage picture(QString::fromStdString(output));
        bool showsRed = false;
        for (int y = 0; y < picture.height(); ++y) {
            showsRed = showsRed || picture.pixel(865, y) == 0xffff0000;
        }
        QVERIFY(showsRed);
    }

    void tilesetsTheirImagesAndSharedComponentsAreShipped() {
        const Scratch scratch;
        const GameFiles game = gatherGameFiles(must(openProject(writeArtProject(scratch))));
        QVERIFY(game.problems.empty());
        for (const char* file :
             {"data/game/own.tileset.json", "data/game/own.png", "data/game/moon.component.json",
              "data/assets/tilesets/station.tileset.json",
              "data/assets/sprites/station-tiles.png"}) {
            QVERIFY2(game.cargo.contains(file), file);
        }
    }

    void aCheckNamesWhatIsMissingOrDamaged() {
        const Scratch scratch;
        const Path project = writeArtProject(scratch);
        const auto finds = [&](int status, const char* message) {
            const Finished check = cli({"check", project});
            return check.status == status && check.err.count(message) == 1;
        };
        scratch.write("game/own.png", pngOf(imageOf(1, {0})));
        QVERIFY(finds(1, "Tile 1 of \"own.tileset.json\" lies outside \"own.png\""));
        scratch.write("game/own.tileset.json",
                      writeTileset(must(cutTileset("own.png", {1, 1}, {1, 1}))));
        QVERIFY(finds(0, "\"front\" has 2 tiles that its tilesets lack, as in the cell (201, 0)"));
        std::filesystem::remove(project / "own.png");
        QVERIFY(finds(1, "The image \"own.png\" is missing"));
        scratch.write("game/own.tileset.json", "{");
        QVERIFY(finds(1, "own.tileset.json:1:2: error"));
        std::filesystem::remove(project / "own.tileset.json");
        QVERIFY(finds(1, "The tileset \"own.tileset.json\" is missing"));
    }
};

const Registered<ArtUseTest> registered;

} // namespace
} // namespace gantry::test

#include "art_use_test.moc"
