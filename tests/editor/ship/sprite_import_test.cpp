#include "editor/import/sprite/sprite_source.h"
#include "editor/ship/game_files.h"
#include "editor/ship/inspect.h"
#include "shared/audio/sound_file.h"
#include "shared/format/sheet_file.h"
#include "shared/format/theme_file.h"
#include "shared/project/file_walk.h"
#include "tests/editor/import/importing.h"
#include "tests/support/quotes.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

#include <QBuffer>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <fmt/format.h>
#include <sndfile.h>

#include <cmath>

namespace gantry::test {
namespace {

using Names = std::vector<std::string>;

std::string encoded(const QImage& image, const char* format) {
    QBuffer buffer;
    image.save(&buffer, format, 100);
    return buffer.data().toStdString();
}

/// Red, but clear from the column `painted` on.
QImage redImage(int width, int height, int painted = 1 << 20) {
    QImage image(width, height, QImage::Format_ARGB32);
    for (int place = 0; place < width * height; ++place) {
        image.setPixel(place % width, place / width, place % width < painted ? 0xffff0000 : 0);
    }
    return image;
}

/// A project of one level, and downloads beside it.
struct Desk {
    Desk() {
        folder.write("game/gantry.json", doubleQuoted("{'format': 'gantry-project', 'version': 1, "
                                                      "'levels': ['a.level.json']}"));
        writeLevel("", "{'id': 'hero', 'prefab': 'builtin:player'}");
    }

    void writeLevel(const std::string& keys, const std::string& entities) const {
        folder.write("game/a.level.json",
                     doubleQuoted("{'format': 'gantry-level', 'version': 1, " + keys +
                                  "'entities': [" + entities +
                                  ", {'id': 'exit', 'prefab': 'builtin:goal'}]}"));
    }

    Result<Import> import(const Path& file, Record options = {}) const {
        return prepareAndCommit(
            {.source = file, .project = must(openProject(root)), .options = std::move(options)});
    }

    /// Empty if it is imported, or if its refusal changes the project.
    std::string refusal(const Path& file, Record options = {}) const {
        const Names before = filesBelow(root);
        const auto result = import(file, std::move(options));
        return result || filesBelow(root) != before ? "" : result.error().message;
    }

    SpriteSheet sheetOf(const Import& import) const {
        return must(AssetStore(AssetPaths(root)).sheet(import.assets.at(1)));
    }

    Names problems() const {
        AssetStore assets{AssetPaths(root)};
        Names messages;
        for (const Problem& problem : inspectProject(must(openProject(root)), assets).problems) {
            messages.push_back(problem.message);
        }
        return messages;
    }

    /// Two seconds of a tone.
    Path writeTone(const std::string& name, int format) const {
        std::vector<float> samples(88'200);
        for (std::size_t place = 0; place < samples.size(); ++place) {
            samples[place] = std::sin(static_cast<float>(place) / 16) / 2;
        }
        SF_INFO info{.samplerate = 44'100, .channels = 1, .format = format};
        SNDFILE* file = sf_open((folder / name).c_str(), SFM_WRITE, &info);
        sf_write_float(file, samples.data(), std::ssize(samples));
        sf_close(file);
        return folder / name;
    }

    Scratch folder;
    Path root = folder / "game";
};

std::string asepriteFrame(int x, int milliseconds) {
    return fmt::format("{{'frame': {{'x': {}, 'y': 0, 'w': 4, 'h': 6}}, 'duration': {}, "
                       "'spriteSourceSize': {{'x': 3, 'y': 2, 'w': 4, 'h': 6}}, "
                       "'sourceSize': {{'w': 8, 'h': 8}}}}",
                       x, milliseconds);
}

/// Pictures and sounds, from a download to a shipped game.
class SpriteImportTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void corpusSheetsGiveTheirCounts() {
        const Path corpus = qgetenv("GANTRY_CORPUS").toStdString();
        if (corpus.empty()) {
            QSKIP("GANTRY_CORPUS is not set.");
        }
        const QJsonObject entries =
            QJsonDocument::fromJson(must(readFile(corpus / "expected.json")).c_str()).object();
        int tried = 0;
        for (const QString& key : entries.keys()) {
            const QJsonValue expected = entries[key];
            if (expected["kind"] != "sprite") {
                continue;
            }
            ++tried;
            const Desk desk;
            const Import import = must(desk.import(corpus / key.toStdString()));
            const SpriteSheet sheet = desk.sheetOf(import);
            QCOMPARE(must(readFile(desk.root / sheet.image)),
                     must(readFile(corpus / expected["image"].toString().toStdString())));
            QCOMPARE(std::ssize(sheet.frames), expected["frames"].toInt());
            int milliseconds = 0;
            int trimmed = 0;
            for (const SheetFrame& frame : sheet.frames) {
                milliseconds += frame.milliseconds;
                trimmed += frame.size() == sheet.frameSize ? 0 : 1;
            }
            QCOMPARE(milliseconds, expected["total_duration_ms"].toInt());
            QCOMPARE(trimmed, expected["trimmed_frames"].toInt());
            QJsonArray tags;
            for (const SheetClip& clip : sheet.clips) {
                const auto direction = clipDirectionNames[static_cast<std::size_t>(clip.direction)];
                tags.append(QJsonObject{{"name", clip.name.c_str()},
                                        {"from", clip.from},
                                        {"to", clip.to},
                                        {"direction", QString::fromUtf8(direction)}});
            }
            QCOMPARE(tags, expected["tags"].toArray());
        }
        QVERIFY(tried >= 4);
    }

    void aHashKeepsItsOrderAndItsImageIsFoundUnderAWrongPath() {
        const Desk desk;
        desk.folder.write("art/hero.png", encoded(redImage(8, 6), "PNG"));
        const Import import = must(desk.import(desk.folder.write(
            "art/hero.json",
            doubleQuoted("{'frames': {'h 9': " + asepriteFrame(4, 30) +
                         ", 'h 10': " + asepriteFrame(0, 70) +
                         "}, 'meta': {'image': 'C:\\\\old\\\\name.png', 'frameTags': ["
                         "{'name': 'Walk', 'from': 0, 'to': 1, 'direction': 'pingpong_reverse', "
                         "'repeat': '3'}, {'name': 'Walk', 'from': 1, 'to': 5}]}}"))));
        const SpriteSheet sheet = desk.sheetOf(import);
        QCOMPARE(import.assets, (Names{"prefabs/hero.prefab.json", "sprites/hero.sheet.json"}));
        QCOMPARE(sheet.image, "sprites/hero.png");
        QCOMPARE(sheet.frameSize, (PixelPair{8, 8}));
        QVERIFY(sheet.frames ==
                (std::vector<SheetFrame>{{{4, 0, 4, 6}, {3, 2}, 30}, {{0, 0, 4, 6}, {3, 2}, 70}}));
        QVERIFY(sheet.clips ==
                (std::vector<SheetClip>{{"Walk", 0, 1, ClipDirection::PingPongReverse, 3},
                                        {"Walk 2", 1, 1}}));
        QCOMPARE(sheet.states.at("run"), "Walk");
        QCOMPARE(import.warnings.size(), 2U);
    }

    void aMissingImageIsAWarningAndASmallOneARefusal() {
        const Desk desk;
        const Path json =
            desk.folder.write("a.json", doubleQuoted("{'frames': [" + asepriteFrame(4, 9) + "]}"));
        QCOMPARE(must(desk.import(json)).warnings.at(0).message,
                 "The image \"a.png\" is missing, so a placeholder is drawn.");
        desk.folder.write("a.png", encoded(redImage(7, 6), "PNG"));
        QVERIFY(desk.refusal(json).starts_with("Frame 0 of \"a.json\" lies outside"));
        QVERIFY(
            desk.refusal(desk.folder.write("a.aseprite", std::string_view("\0\0\0\0\xe0\xa5", 6)))
                .starts_with("This is Aseprite's own file"));
    }

    void aGridIsCutIntoNamedClips() {
        const Desk desk;
        const Path image = desk.folder.write("cat.png", encoded(redImage(41, 12, 30), "PNG"));
        const SpriteSheet sheet =
            desk.sheetOf(must(desk.import(image, {{"grid", "8x10"},
                                                  {"margin", 1},
                                                  {"spacing", 2},
                                                  {"frameTime", 60},
                                                  {"clips", "rest=0, walk=1-2:reverse@80"}})));
        // The fourth is clear.
        QVERIFY(sheet.frames == (std::vector<SheetFrame>{{{1, 1, 8, 10}, {}, 60},
                                                         {{11, 1, 8, 10}, {}, 80},
                                                         {{21, 1, 8, 10}, {}, 80}}));
        QVERIFY(*sheet.clipFor("run") == (SheetClip{"walk", 1, 2, ClipDirection::Reverse}));
        QCOMPARE(sheet.clipFor("idle")->name, "rest");

        QCOMPARE(desk.refusal(image, {{"grid", "8"}, {"clips", "a=0-9"}}),
                 "The clip \"a\" runs from frame 0 to 9, and the frames are 0 to 3.");
        QCOMPARE(desk.refusal(image, {{"grid", "8"}, {"clips", "a"}}), "\"a\" is not a clip.");
        QCOMPARE(desk.refusal(image, {{"grid", "big"}}),
                 "\"big\" is not a size in pixels, such as 16x24.");
        QVERIFY(desk.refusal(image, {{"grid", "0"}}).starts_with("Frames of 0 by 0"));
        QVERIFY(desk.refusal(image, {{"as", "nobody"}}).find("missing") != std::string::npos);
    }

    void aFigureThatActsAsThePlayerStandsOnItsFeet() {
        const Desk desk;
        // 24 pixels of figure, with 8 clear ones below. The player is a cell and a half tall.
        const Import import = must(desk.import(
            desk.folder.write("hero.png", encoded(redImage(10, 24).copy(-2, 0, 32, 32), "PNG")),
            {{"grid", "32"}, {"as", "player"}}));
        QVERIFY(desk.sheetOf(import).pivot == (std::array{7.0, 12.0}));
        const Record parts = prefabsAt(AssetPaths(desk.root))
                                 .expand({}, {.prefab = import.assets[0]})
                                 .entities.at(0)
                                 .components;
        QVERIFY(parts.contains("PlayerController") && !parts.contains("Model"));
        QVERIFY(*parts.findRecord("Sprite")->find("height") == Value(2));
    }

    void eachImageFormatIsShippedAndRefusedWhenCut() {
        for (const std::string format : {"png", "jpeg", "webp"}) {
            const Desk desk;
            const std::string bytes = encoded(redImage(64, 64), format.c_str());
            const Import import = must(desk.import(desk.folder.write("a." + format, bytes)));
            desk.writeLevel("", "{'id': 'a', 'prefab': '" + import.assets[0] + "'}");
            const GameFiles files = gatherGameFiles(must(openProject(desk.root)));
            QVERIFY(files.cargo.contains("data/game/sprites/a." + format));
            QVERIFY(files.imageFormats.contains(format));
            const Path cut =
                desk.folder.write("b." + format, bytes.substr(0, bytes.size() * 3 / 4));
            QVERIFY2(desk.refusal(cut).starts_with("The image \"b."), format.c_str());
        }
    }

    void eachSoundFormatPlaysAndIsRefusedWhenCut() {
        for (const auto& [ending, format] : {std::pair("wav", SF_FORMAT_WAV | SF_FORMAT_PCM_16),
                                             {"ogg", SF_FORMAT_OGG | SF_FORMAT_VORBIS},
                                             {"flac", SF_FORMAT_FLAC | SF_FORMAT_PCM_16},
                                             {"mp3", SF_FORMAT_MPEG | SF_FORMAT_MPEG_LAYER_III}}) {
            const Desk desk;
            const Path tone = desk.writeTone(fmt::format("tone.{}", ending), format);
            const std::string sound = must(desk.import(tone)).assets.at(0);
            QCOMPARE(sound, fmt::format("sounds/tone.{}", ending));
            const MonoSamples heard = must(readEffect(AssetPaths(desk.root), sound));
            QVERIFY(std::abs(std::ranges::max(heard.samples) - 0.5F) < 0.1F);
            desk.writeLevel("'music': '" + sound + "', ", "{'id': 'a'}");
            QVERIFY(
                gatherGameFiles(must(openProject(desk.root))).cargo.contains("data/game/" + sound));

            const std::string bytes = must(readFile(tone));
            const std::string name = fmt::format("cut.{}", ending);
            QCOMPARE(desk.refusal(desk.folder.write(name, bytes.substr(0, bytes.size() * 4 / 5))),
                     "The sound \"" + name +
                         "\" is cut short, or damaged part of the way through.");
            QCOMPARE(desk.refusal(desk.folder.write(name, "Not a sound")),
                     "The sound \"" + name + "\" is damaged, or in an unknown format.");
        }
    }

    void sheetsAndThemesAreCheckedAndShippedWithTheirImages() {
        const Desk desk;
        const Path image = desk.folder.write("a.png", encoded(redImage(8, 8), "PNG"));
        const Import hero = must(desk.import(image, {{"grid", "4"}, {"as", "player"}}));
        const std::string tileset = must(desk.import(image, {{"tiles", "4"}})).assets.at(0);
        desk.folder.write("game/a.theme.json", writeTheme({.tileset = tileset, .tiles = {{3}}}));
        const auto paint = [&](const std::string& row) {
            desk.writeLevel("'theme': 'a.theme.json', 'layers': [{'id': 'g', 'blocks': ["
                            "{'origin': [0, -5], 'rows': ['" +
                                row + "']}]}], ",
                            "{'id': 'a', 'prefab': '" + hero.assets[0] + "'}");
        };
        paint("##");
        QCOMPARE(desk.problems(), Names{});
        const GameFiles files = gatherGameFiles(must(openProject(desk.root)));
        for (const char* file : {"sprites/a.sheet.json", "sprites/a.png", "a.theme.json",
                                 "tilesets/a.tileset.json", "tilesets/a.png"}) {
            QVERIFY2(files.cargo.contains(Path("data/game") / file), file);
        }

        paint("#H");
        desk.folder.write("game/sprites/a.png", encoded(redImage(8, 4), "PNG"));
        std::filesystem::remove(desk.root / "tilesets/a.png");
        QCOMPARE(desk.problems(),
                 (Names{"The theme \"a.theme.json\" has no tile for ladder cells, so the game does "
                        "not show them.",
                        "The image \"tilesets/a.png\" is missing.",
                        "Frame 2 of \"sprites/a.sheet.json\" lies outside \"sprites/a.png\", which "
                        "is 8 by 4 pixels."}));
    }
};

const Registered<SpriteImportTest> registered;

} // namespace
} // namespace gantry::test

#include "sprite_import_test.moc"
