#include "editor/import/importers.h"
#include "tests/editor/import/ldtk_fixture.h"
#include "tests/editor/import/map_desk.h"
#include "tests/support/quotes.h"
#include "tests/support/suite.h"

#include <fmt/format.h>

namespace gantry::test {
namespace {

std::string withProperties(std::string_view properties) {
    return tmx(1, 1,
               fmt::format("<objectgroup><object id='1' width='1'><properties>{}</properties>"
                           "</object></objectgroup>",
                           properties));
}

std::string fileProperty(std::string_view path) {
    return fmt::format("<property name='a' type='file' value='{}'/>", path);
}

std::string holding(std::string_view value) {
    return fmt::format("{{'values': [{{'name': 'a', 'value': '{}'}}]}}", value);
}

bool says(const Import& import, const std::string& words) {
    return warningsOf(import).find(doubleQuoted(words)) != std::string::npos;
}

/// A hundredth of a second of silence.
std::string wave() {
    const QByteArray head = QByteArray::fromHex("52494646c400000057415645666d74201000000001000100"
                                                "401f0000803e00000200100064617461a0000000");
    return (head + QByteArray(160, 0)).toStdString();
}

class MapLossesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aKeyOfTheFormatMeansNothingAmongProperties() {
        const MapDesk desk;
        for (const char* key : {"data", "chunks", "layers", "image", "text", "properties", "value",
                                "intGridCsv", "jsonVersion", "frames"}) {
            const std::string map = fmt::format(
                "{{'width': 1, 'height': 1, 'tilewidth': 8, 'tileheight': 8, 'layers': [{{'type': "
                "'objectgroup', 'objects': [{{'id': 1, 'width': 1, 'name': '<tileset', "
                "'properties': [{{'name': 'a', 'type': 'class', 'value': {{'defs': [{{'{0}': 3}}], "
                "'{0}': [1, 2]}}}}]}}]}}]}}",
                key);
            const Import import = must(desk.import(desk.write("map.json", map)));
            const std::string kept =
                fieldsOf(desk.read(import.levels.at(0)), "object-1", "Properties");
            QVERIFY2(kept.find(fmt::format(R"(\'{}\': [1, 2])", key)) != std::string::npos, key);
            QVERIFY2(kept.find(fmt::format(R"([{{\'{}\': 3}}])", key)) != std::string::npos, key);
        }
    }

    void aFileIsKnownByItsOwnKeysAlone() {
        const MapDesk desk;
        const auto kindOf = [&](const std::string& text) {
            return must(importerOf(desk.write("a.json", text)))->name;
        };
        QCOMPARE(kindOf("{'tilewidth': 8, 'properties': {'layers': '<map'}}"), "Tiled tilesets");
        QCOMPARE(kindOf("{'jsonVersion': '1', 'defs': {'layers': [], 'a': 'tilewidth'}}"),
                 "LDtk projects as JSON");
        QCOMPARE(kindOf("{'frames': [], 'meta': {'layers': [{'name': 'tilewidth'}]}}"),
                 "Aseprite sheets");
    }

    void whatGantryAddsNeverTakesAPropertysPlace() {
        const std::string own = "<properties><property name='class' value='a'/></properties>";
        const Document level = MapDesk().level(
            tmx(1, 1,
                own + "<group name='g'>" + own + "</group>" +
                    "<objectgroup><object id='1' width='1'><text>Hello</text><properties>"
                    "<property name='text' value='mine'/></properties></object></objectgroup>",
                "", "class='b'"));
        QCOMPARE(fieldsOf(level, "properties", "Properties"),
                 "{'values': [{'name': 'class', 'value': 'a'}, {'name': 'class 2', 'value': 'b'}, "
                 "{'name': 'g/class', 'value': 'a'}]}");
        QCOMPARE(fieldsOf(level, "object-1", "Properties"),
                 "{'values': [{'name': 'text', 'value': 'mine'}, "
                 "{'name': 'text 2', 'value': 'Hello'}]}");
        QCOMPARE(level.entities.at("object-1").prefab, "builtin:sign");
        QCOMPARE(fieldsOf(level, "object-1", "Sign"), "{'text': 'Hello'}");
    }

    void whatTiledHasAndALevelLacksIsListed() {
        const auto object = [](std::string_view content, std::string_view layer = "") {
            return tmx(1, 1, fmt::format("<objectgroup {}>{}</objectgroup>", layer, content),
                       "<tile id='1'><objectgroup><object width='1'/></objectgroup></tile>");
        };
        const std::vector<std::pair<std::string, const char*>> cases{
            {tmx(1, 1, "", "", "backgroundcolor='#80ff0000'"), "is made opaque"},
            {tmx(1, 1, "", "", "weather='rain'"), "'weather' is not known"},
            {tmx(1, 1, "<soundlayer/>"), "'soundlayer' is not known"},
            {tmx(1, 1, csvLayer(1, "a", "1"), "", "renderorder='up'"), "so 'right-down' is used"},
            {tmx(1, 1, csvLayer(1, "a", "1", "offsetx='0.5'")), "rounded to whole pixels"},
            {tmx(1, 1, csvLayer(1, "a", "1", "parallaxx='500'")), "within the limit of 100"},
            {tmx(1, 1, "", "<tile id='0' type='Moss'/>"), "classes on 1 tile"},
            {tmx(1, 1, "", "<tile id='0' probability='0.5'/>"), "probabilities"},
            {tmx(1, 1, "", "<tile id='0'/><tile id='0'/>"), "given twice"},
            {tmx(1, 1, "<tileset firstgid='9' class='a'/>"), "a class"},
            {tmx(1, 1,
                 "<tileset firstgid='9'><tile><image source='tiles.png' "
                 "trans='ff00ff'/></tile></tileset>"),
             "transparent colour"},
            {object(""), "collision shapes on 1 tile"},
            {object("<object gid='2'/>"), "not given to 1 object"},
            {object("<object width='1'><capsule/></object>"), "Capsules"},
            {object("<object type='Coin' visible='0'/>"), "the map hides 1 object"},
            {object("<object type='Coin' rotation='9'/>"), "rotation of 1 object"},
            {object("<object type='Coin'/>", "parallaxx='2'"), "lost on 1 object"},
            {withProperties("<property name='a' type='object' value='7'/>"),
             "refers to 'object-7'"},
            {withProperties("<property name='a' type='class' propertytype='Door'/>"),
             "type 'Door'"}};
        const MapDesk desk;
        for (const auto& [text, words] : cases) {
            QVERIFY2(says(must(prepareImport(desk.requestFor(desk.write("a.tmx", text)))), words),
                     words);
        }
    }

    void whatLdtkHasAndALevelLacksIsListed() {
        const LdtkFixture cave;
        const MapDesk desk;
        const QJsonArray fields{LdtkFixture::field("tags", "Int", 1),
                                LdtkFixture::field("b", "Tile", QJsonObject{{"x", 0}})};
        const QJsonObject thing = LdtkFixture::entity(
            "Urn", "urn", 8, 8, {{"fieldInstances", fields}, {"__tags", QJsonArray{"old"}}});
        const Import import = must(desk.import(cave.writeProject(
            {LdtkFixture::level("A", {LdtkFixture::entities({thing})}, {{"__bgColor", "red"}}),
             LdtkFixture::level("B", {}, {{"worldX", 500}})})));
        for (const char* words : {"Fields that hold tiles", "No layer uses the tileset 'Rocks'",
                                  "Where each level lies", "is not a colour"}) {
            QVERIFY2(says(import, words), words);
        }
        QVERIFY(
            fieldsOf(desk.read(import.levels.at(0)), "urn", "Properties")
                .ends_with(
                    R"({'name': 'tags', 'value': '1'}, {'name': 'tags 2', 'value': '[\'old\']'}]})"));
    }

    void picturesAndSoundsThatPropertiesNameAreCopied() {
        const MapDesk desk;
        must(writeFileAtomically(desk.write("things/creak.wav", ""), wave()));
        desk.write("things/door.tx", "<template><object width='1'><properties>" +
                                         fileProperty("creak.wav") +
                                         "</properties></object></template>");
        const Import import = must(desk.import(desk.write(
            "map.tmx",
            tmx(1, 1,
                "<properties>" + fileProperty("TILES.png") +
                    "<property name='b' value='TILES.png'/>" +
                    "</properties><objectgroup><object id='1' template='things/door.tx'/>"
                    "</objectgroup>"))));
        const Document level = desk.read(import.levels.at(0));
        QCOMPARE(fieldsOf(level, "object-1", "Properties"), holding("sounds/creak.wav"));
        QCOMPARE(must(readFile(desk.root() / "sounds/creak.wav")), wave());
        QCOMPARE(fieldsOf(level, "properties", "Properties"),
                 "{'values': [{'name': 'a', 'value': 'images/tiles.png'}, "
                 "{'name': 'b', 'value': 'TILES.png'}]}");
        QVERIFY(says(import, "'creak.wav', which is copied to 'sounds/creak.wav'"));
    }

    void ldtkFilePathsAreCopiedToo() {
        const LdtkFixture cave;
        const MapDesk desk;
        const QJsonArray fields{
            LdtkFixture::field("a", "Array<FilePath>", QJsonArray{"sheet.png", "gone.txt"})};
        const Import import = must(desk.import(
            cave.writeProject({LdtkFixture::level("A", {}, {{"fieldInstances", fields}})})));
        QCOMPARE(fieldsOf(desk.read(import.levels.at(0)), "properties", "Properties"),
                 holding(R"([\'images/sheet.png\', \'gone.txt\'])"));
        QCOMPARE(readFile(desk.root() / "images/sheet.png"), readFile(cave.folder / "sheet.png"));
        QVERIFY(says(import, "'gone.txt', which is not copied"));
    }

    void noOtherFileThatAPropertyNamesIsCopied() {
        const MapDesk desk;
        const QImage photo(4, 4, QImage::Format_RGB32);
        desk.paint("../private/photo.png", photo);
        desk.paint(".hidden/photo.png", photo);
        desk.write("broken.png", "no picture");
        const Path maps = desk.write("run.lua", "").parent_path();
        create_symlink(maps / "../private/photo.png", maps / "link.png");
        desk.level(withProperties(""));
        const std::size_t before = desk.contents().size();
        for (const auto& [path, why] : std::map<std::string, std::string>{
                 {"../private/photo.png", "it lies outside"},
                 {canonical(maps / "../private/photo.png"), "it lies outside"},
                 {"link.png", "it lies outside"},
                 {".hidden/photo.png", "it lies outside"},
                 {"run.lua", "it is neither"},
                 {"broken.png", "it cannot be read"},
                 {"gone.png", "no such file"}}) {
            const Import import =
                must(desk.import(desk.write("map.tmx", withProperties(fileProperty(path)))));
            QVERIFY2(says(import, fmt::format("'{}', which is not copied, because {}", path, why)),
                     path.c_str());
            QCOMPARE(fieldsOf(desk.read(import.levels.at(0)), "object-1", "Properties"),
                     holding(path));
            QCOMPARE(desk.contents().size(), before);
        }
    }

    void anImageFromOutsideTheMapsFolderIsNamed() {
        const MapDesk desk;
        desk.paint("../private/photo.png", QImage(4, 4, QImage::Format_RGB32));
        const Import import = must(desk.import(desk.write(
            "map.tmx",
            tmx(1, 1, "<imagelayer><image source='../private/photo.png'/></imagelayer>"))));
        QVERIFY(says(import, "uses 1 image from outside its own folder"));
        QVERIFY(says(import, "/private: 'photo.png'."));
    }
};

const Registered<MapLossesTest> registered;

} // namespace
} // namespace gantry::test

#include "map_losses_test.moc"
