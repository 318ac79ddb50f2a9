#include "editor/model/component_edits.h"
#include "editor/model/fixes.h"
#include "editor/ship/inspect.h"
#include "tests/asset/gltf_writer.h"
#include "tests/runtime/programs.h"
#include "tests/safety/disk_state.h"
#include "tests/support/quotes.h"
#include "tests/support/suite.h"

namespace gantry::test {
namespace {

namespace fs = std::filesystem;

std::string onePixel() {
    return pngOf(imageOf(1, {0xffff00ff}));
}

/// Opens the level as the editor does, moves the entity "a", and saves.
void moveAndSave(const Path& level) {
    OpenProject project(must(openProject(level)), 1);
    OpenFile& file = *must(project.load(level));
    Transaction step(*file.level, "Move");
    setField(step, "a", "Transform", "position", ValueList{7, 8, 0});
    step.commit();
    must(project.save(file, level));
}

/// Each entity but "a" needs one of the project's files, and has values of its own on top of it.
Path writeBorrowingLevel(const Scratch& scratch) {
    scratch.write("game/a.png", onePixel());
    scratch.write("game/a.gltf", Gltf().text());
    scratch.write("game/a.prefab.json",
                  fileText("prefab", "'entities': [{'id': 'root', 'components': {'Light': {}}}, "
                                     "{'id': 'arm', 'parent': 'root'}]"));
    scratch.write("game/scripts/a.lua",
                  "return {name = 'Drifter', fields = {speed = {type = 'number', default = 0}}, "
                  "update = function(self, entity) entity:move(self.speed, 0) end}");
    const std::string entities =
        "{'id': 'a'}, {'id': 'b', 'components': {'Sprite': {'asset': 'a.png'}}},"
        "{'id': 'c', 'components': {'Model': {'asset': 'a.gltf', 'tint': '#ff0000'}}},"
        "{'id': 'd', 'prefab': 'a.prefab.json', "
        "'overrides': {'arm': {'Transform': {'position': [0, 2, 0]}}}},"
        "{'id': 'e', 'components': {'Drifter': {'speed': 0.5}}}";
    return writeProject(scratch, "game", "Game", {levelText("'#'", entities)}) / "1.level.json";
}

std::size_t countOf(const QImage& picture, bool (*isWanted)(QRgb)) {
    const QImage pixels = picture.convertToFormat(QImage::Format_RGB32);
    const auto* first = reinterpret_cast<const QRgb*>(pixels.constBits());
    return std::count_if(first, first + qsizetype{pixels.width()} * pixels.height(), isWanted);
}

class OddFilesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void nothingIsLostBySavingWhileAFileIsMissing_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("mention");
        for (const char* name : {"a.png", "a.gltf", "a.prefab.json"}) {
            QTest::newRow(name) << name << name;
        }
        QTest::newRow("script") << "scripts/a.lua" << "Drifter";
    }

    void nothingIsLostBySavingWhileAFileIsMissing() {
        QFETCH(const QString, name);
        QFETCH(const QString, mention);
        const Scratch whole;
        const Path twin = writeBorrowingLevel(whole);
        moveAndSave(twin);

        const Scratch scratch;
        const Path level = writeBorrowingLevel(scratch);
        const Path file = scratch / "game" / name.toStdString();
        fs::rename(file, scratch / "away");
        moveAndSave(level);
        QCOMPARE(cli({"run", level, "--ticks", "4"}).status, 0);
        QVERIFY(cli({"check", level}).err.contains(mention));
        fs::rename(scratch / "away", file);

        QCOMPARE(must(readFile(level)), must(readFile(twin)));
        QVERIFY(!cli({"check", level}).err.contains(mention));
        const Finished run = cli({"run", level, "--ticks", "4", "--json"});
        QCOMPARE(run.position("a"), (QJsonArray{7, 8, 0}));
        QCOMPARE(run.position("d/arm"), (QJsonArray{0, 2, 0}));
        QCOMPARE(run.position("e"), (QJsonArray{2, 0, 0}));
    }

    void aPolishHomeAndARussianProjectSaveShipAndRun_data() {
        QTest::addColumn<QString>("locale");
        QTest::newRow("UTF-8") << "C.UTF-8";
        QTest::newRow("C") << "C";
    }

    void aPolishHomeAndARussianProjectSaveShipAndRun() {
        QFETCH(const QString, locale);
        const Scratch scratch;
        const Path home = scratch / "Rafał";
        const Path root = home / "уровень 1";
        Variables variables = noDisplay();
        variables.insert({{"HOME", QString::fromStdString(home)},
                          {"LANG", locale},
                          {"LC_ALL", locale},
                          {"XDG_CACHE_HOME", ""},
                          {"XDG_DATA_HOME", ""}});
        const auto gantry = [&](const Words& words) {
            return Program(programFolder() / "gantry", words, variables).finish();
        };
        QCOMPARE(gantry({"new", root, "--template", "empty"}).status, 0);
        scratch.write(root / "скала.gltf", Gltf().text());
        const Path level = scratch.write(
            root / "levels/level-1.level.json",
            levelText("'######'", "{'id': 'a', 'components': {'Model': {'asset': 'скала.gltf'}}},"
                                  "{'id': 'b', 'prefab': 'builtin:player', "
                                  "'components': {'Transform': {'position': [1.5, 2, 0]}}},"
                                  "{'id': 'c', 'prefab': 'builtin:goal', "
                                  "'components': {'Transform': {'position': [4.5, 2, 0]}}}"));
        QCOMPARE(gantry({"fmt", level, "--json"}).json()["changed"], true);
        moveAndSave(level);
        const Finished shipped = gantry({"ship", root, "-o", home / "игра", "--json"});
        QVERIFY2(shipped.status == 0, qPrintable(shipped.err));
        QVERIFY(exists(home / ".cache/gantry/models"));
        fs::remove_all(root);
        const Words play{"--headless", "--json", "--inputs", "120 right"};
        const Finished run = Program(home / "игра/уровень-1", play, variables).finish();
        QCOMPARE(run.json()["outcome"], "won");
        QCOMPARE(run.position("a"), (QJsonArray{7, 8, 0}));
        QCOMPARE(run.err, "");
    }

    void aNameInTheWrongCaseStopsShippingUntilItsFixIsTaken() {
        const Scratch scratch;
        scratch.write("game/crate.png", onePixel());
        const Path root = writeProject(
            scratch, "game", "Game",
            {levelText("'#'", "{'id': 'a', 'components': {'Sprite': {'asset': 'Crate.png'}}}")});
        const Finished refused = cli({"ship", root, "-o", scratch / "out"});
        QVERIFY(refused.status != 0 && !exists(scratch / "out"));
        QVERIFY(refused.err.contains("wrong letter case. Did you mean \"crate.png\"?"));

        OpenProject project(must(openProject(root)), 1);
        AssetStore assets(project.paths());
        Problems problems = inspectProject(*project.project(), assets).problems;
        std::erase_if(problems, [](const Problem& one) { return one.severity != Severity::Error; });
        OpenFile& file = *must(project.load(root / "1.level.json"));
        QCOMPARE(must(applyFixes(problems, *file.level, project)), 1);
        must(project.save(file, root / "1.level.json"));
        QCOMPARE(cli({"ship", root, "-o", scratch / "out"}).status, 0);
        QVERIFY(exists(scratch / "out/data/game/crate.png"));
    }

    void aShippedBossFiresItsOwnBulletsOnceTheProjectIsGone() {
        const Scratch scratch;
        const char* green = "[{'pbrMetallicRoughness': {'baseColorFactor': [0, 1, 0, 1]}}]";
        scratch.write("game/bullet.gltf", Gltf().set("materials", green).text());
        scratch.write("game/bullet.prefab.json",
                      fileText("prefab", "'entities': [{'id': 'root', 'components': {'Model': "
                                         "{'asset': 'bullet.gltf'}, 'Projectile': {'speed': 2}, "
                                         "'Transform': {'scale': [2, 2, 2]}}}]"));
        const Path root = writeProject(
            scratch, "game", "Game",
            {levelText("'################'",
                       "{'id': 'hero', 'prefab': 'builtin:player', "
                       "'components': {'Transform': {'position': [1.5, 2, 0]}}},"
                       "{'id': 'boss', 'prefab': 'builtin:boss', 'components': {"
                       "'Transform': {'position': [9, 3.5, 0]}, 'Beam': null, 'Dormant': null,"
                       "'Phases': {'phases': [{'duration': 600, 'fire': true}]},"
                       "'Weapon': {'projectile': 'bullet.prefab.json'}}}")});
        const Finished shipped = cli({"ship", root, "-o", scratch / "out"});
        QVERIFY2(shipped.status == 0, qPrintable(shipped.err));
        fs::remove_all(root);

        const auto greenAfter = [&](const char* ticks) {
            const Path png = scratch / "shot.png";
            Program(scratch / "out/Game", {"--headless", "--ticks", ticks, "--screenshot", png},
                    noDisplay())
                .finish();
            return countOf(QImage(QString::fromStdString(png)), [](QRgb pixel) {
                return qGreen(pixel) > 2 * std::max(qRed(pixel), qBlue(pixel)) + 20;
            });
        };
        const std::size_t atFirst = greenAfter("0");
        QVERIFY(greenAfter("90") > atFirst + 1000);
    }

    void aTinyImageThatDeclaresAHugeSizeIsRefusedByName_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("size");
        const auto row = [](const char* name, const char* hex, const char* size) {
            QTest::newRow(name) << QByteArray::fromHex(hex) << size;
        };
        row("png", "89504e470d0a1a0a 0000000d49484452 7fffffff 000186a0 0806000000 00000000",
            "2147483647×100000");
        row("jpeg", "ffd8 ffe000040000 ffc0000b08 fffe ffff 01011100 ffda0002 ffd9", "65535×65534");
        row("lossy webp", "52494646 16000000 57454250 56503820 0a000000 100000 9d012a ff3f fe3f",
            "16383×16382");
        row("lossless webp", "52494646 12000000 57454250 5650384c 05000000 2f ff3f0000 00",
            "16384×1");
        row("extended webp", "52494646 16000000 57454250 56503858 0a000000 00000000 ffffff 0f0000",
            "16777216×16");
    }

    void aTinyImageThatDeclaresAHugeSizeIsRefusedByName() {
        QFETCH(const QByteArray, bytes);
        QFETCH(const QString, size);
        const Scratch scratch;
        const Path root = writeProject(
            scratch, "game", "Game",
            {levelText("'#'", "{'id': 'a', 'components': {'Sprite': {'asset': 'huge.png'}}}")});
        const Path image = scratch.write("game/huge.png", bytes.toStdString());
        const Path model = scratch.write(
            "game/a.gltf",
            Gltf()
                .set("materials", "[{'pbrMetallicRoughness': {'baseColorTexture': {'index': 0}}}]")
                .set("textures", "[{'source': 0}]")
                .set("images", "[{'uri': 'huge.png'}]")
                .text());
        const auto mapWith = [&](const char* name, const std::string& picture) {
            return scratch.write(name, "<map orientation='orthogonal' width='1' height='1' "
                                       "tilewidth='16' tileheight='16'><imagelayer id='1'>" +
                                           picture + "</imagelayer></map>");
        };
        const Path linked = mapWith("a.tmx", "<image source='game/huge.png'/>");
        const Path embedded =
            mapWith("b.tmx", "<image format='png'><data encoding='base64'>" +
                                 bytes.toBase64().toStdString() + "</data></image>");
        const QString refusal = size + " pixels, and the limit is 8192 on each side.";
        QVERIFY(cli({"check", root}).err.contains(refusal));
        for (const Path& file : {image, model, linked, embedded}) {
            const QString said = cli({"import", file, "--into", root}).err;
            QVERIFY2(said.contains(refusal), qPrintable(file.c_str() + ('\n' + said)));
        }
    }
};

const Registered<OddFilesTest> registered;

} // namespace
} // namespace gantry::test

#include "odd_files_test.moc"
