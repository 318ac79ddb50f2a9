#include "shared/components/camera.h"
#include "shared/document/sheet_states.h"
#include "shared/document/theme_layouts.h"
#include "shared/format/sheet_file.h"
#include "shared/format/theme_file.h"
#include "shared/play/session.h"
#include "shared/scene/auto_tiler.h"
#include "shared/scene/sheet_playback.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"
#include "tests/support/test_level.h"

#include <set>

namespace gantry::test {
namespace {

using Numbers = std::vector<int>;

/// Ten frames of 100 ms.
SpriteSheet sheetWith(std::vector<SheetClip> clips) {
    SpriteSheet sheet = must(cutSheet("a.png", {10, 1}, {1, 1}));
    sheet.clips = std::move(clips);
    return sheet;
}

Numbers firstTenths(const SheetClip& clip, int count) {
    Numbers frames;
    for (int step = 0; step < count; ++step) {
        frames.push_back(frameAt(sheetWith({}), clip, step * std::int64_t{100}, clip.repeat == 0));
    }
    return frames;
}

SpriteSheet guessed(const std::vector<std::string>& names) {
    SpriteSheet sheet = sheetWith({});
    for (const std::string& name : names) {
        sheet.clips.push_back({name});
    }
    guessStates(sheet);
    return sheet;
}

std::string played(const SpriteSheet& sheet, std::string_view state) {
    const SheetClip* clip = sheet.clipFor(state);
    return clip ? clip->name : "";
}

std::string faultIn(const std::string& keys) {
    Problems warnings;
    const auto sheet =
        readSheet(SourceText("s", R"({"format": "gantry-sheet", "version": 1, "image": "a.png", )"
                                  R"("frameSize": [1, 1], )" +
                                      keys + "}"),
                  warnings);
    return sheet ? "" : sheet.error().message;
}

TileTheme themeOf(std::size_t layout) {
    const ThemeLayout& chosen = themeLayouts()[layout];
    return {.tiles = layOver(chosen, 0, chosen.columns, static_cast<int>(chosen.tiles.size()))};
}

/// The tile of each cell that is not empty, in reading order. A mirrored one is negative.
Numbers tilesFor(const TileTheme& theme, const std::vector<std::string>& rows) {
    const Document document = TestLevel(rows).document();
    const Terrain& terrain = document.terrain.begin()->second;
    AutoTiler tiler(theme);
    Numbers tiles;
    for (int y = static_cast<int>(rows.size()) - 1; y >= 0; --y) {
        for (int x = 0; x < std::ssize(rows.front()); ++x) {
            if (const Tile tile =
                    tiler.tileAt([&](GridPoint at) { return terrain.at(at); }, {x, y})) {
                tiles.push_back(tile.flipX ? -tile.index : tile.index);
            }
        }
    }
    return tiles;
}

Joins joins(std::string_view text) {
    return parseJoins(text).value_or(0);
}

class SpritesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void clipsRunInEachDirection() {
        using enum ClipDirection;
        QCOMPARE(firstTenths({"", 2, 4, Forward}, 7), (Numbers{2, 3, 4, 2, 3, 4, 2}));
        QCOMPARE(firstTenths({"", 2, 4, Reverse}, 7), (Numbers{4, 3, 2, 4, 3, 2, 4}));
        QCOMPARE(firstTenths({"", 2, 4, PingPong}, 7), (Numbers{2, 3, 4, 3, 2, 3, 4}));
        QCOMPARE(firstTenths({"", 2, 4, PingPongReverse}, 7), (Numbers{4, 3, 2, 3, 4, 3, 2}));
        QCOMPARE(firstTenths({"", 5, 5, PingPongReverse, 2}, 3), (Numbers{5, 5, 5}));
    }

    void repeatsEndOnTheLastFrameShown() {
        using enum ClipDirection;
        QCOMPARE(firstTenths({"", 0, 1, Forward, 2}, 6), (Numbers{0, 1, 0, 1, 1, 1}));
        QCOMPARE(firstTenths({"", 0, 2, PingPong, 1}, 5), (Numbers{0, 1, 2, 2, 2}));
        QCOMPARE(firstTenths({"", 0, 2, PingPong, 2}, 7), (Numbers{0, 1, 2, 1, 0, 0, 0}));
    }

    void eachFrameLastsItsOwnTime() {
        SpriteSheet sheet = sheetWith({{"idle", 0, 1}});
        sheet.frames[0].milliseconds = 1000;
        sheet.frames[1].milliseconds = 50;
        QCOMPARE(frameFor(sheet, {.idleTime = 0.999F}), 0);
        QCOMPARE(frameFor(sheet, {.idleTime = 1.0F}), 1);
        QCOMPARE(frameFor(sheet, {.idleTime = 1.05F}), 0);
        QCOMPARE(frameFor(sheetWith({}), {.idleTime = 1.75F}), 7);
    }

    void statesAreGuessedFromNames() {
        const SpriteSheet compass = guessed({"IdleDown", "WalkDown", "IdleUp", "WalkUp", "IdleLeft",
                                             "WalkLeft", "IdleRight", "WalkRight"});
        QCOMPARE(played(compass, "idle"), "IdleRight");
        QCOMPARE(played(compass, "run"), "WalkRight");
        QVERIFY(!compass.facesLeft);

        const SpriteSheet hero = guessed({"dragon", "Carry Walk", "walk", "hero_running2",
                                          "wall jump", "JUMP", "Standing", "Attack"});
        QCOMPARE(played(hero, "idle"), "Standing");
        QCOMPARE(played(hero, "run"), "hero_running2");
        QCOMPARE(played(hero, "carry-run"), "Carry Walk");
        QCOMPARE(played(hero, "jump"), "JUMP");
        QCOMPARE(played(hero, "fall"), "JUMP");
        QCOMPARE(played(hero, "shoot"), "Attack");
        QCOMPARE(played(hero, "on"), "");

        QCOMPARE(played(guessed({"Tag1", "Tag2"}), "idle"), "Tag1");
        QVERIFY(guessed({"walk-left"}).facesLeft);
    }

    void aChosenStateIsNotGuessedOver() {
        SpriteSheet sheet = sheetWith({{"run", 0, 0}, {"skip", 1, 1}, {"Jump", 2, 2}});
        sheet.states = {{"run", "skip"}, {"jump", ""}};
        guessStates(sheet);
        QCOMPARE(played(sheet, "run"), "skip");
        QCOMPARE(played(sheet, "jump"), "");
    }

    void aSheetFollowsItsBodysMovement() {
        const SpriteSheet sheet = sheetWith({{"idle", 0, 0}, {"walk", 1, 1}, {"jump", 2, 2}});
        TestLevel level({"....P...............", "####################"});
        level.with("P", R"({"Sprite": {"asset": "hero.sheet.json"}})");
        Session session(compileWithBuiltins(level.document()).level);
        const auto after = [&](const char* inputs) {
            const Inputs held = must(Inputs::parse(inputs));
            for (int tick = 0; tick < held.length(); ++tick) {
                session.step(held.at(tick));
            }
            const SpriteDraw sprite = session.drawList().sprites.at(0);
            return std::pair(frameFor(sheet, sprite.animation), sprite.pose.scale.x < 0);
        };
        QCOMPARE(after("20"), std::pair(0, false));
        QCOMPARE(after("10 right"), std::pair(1, false));
        QCOMPARE(after("12 left"), std::pair(1, true));
        QCOMPARE(after("2 jump"), std::pair(2, true));
        QCOMPARE(after("90"), std::pair(0, true));
    }

    void aGesturePlaysOnceOverTheState() {
        const SpriteSheet sheet = sheetWith({{"idle", 0, 0}, {"fall", 1, 1}, {"shoot", 4, 5}});
        const auto at = [&](float age) {
            return frameFor(sheet, {.layers = {{"fall"}, {"shoot", {}, Timing::Gesture, age}}});
        };
        QCOMPARE((Numbers{at(0), at(0.1F), at(0.2F)}), (Numbers{4, 5, 1}));
    }

    void aFlatLevelHasNoPerspectiveAndPlaysTheSame() {
        TestLevel level({"P", "#"});
        const Session deep(compileWithBuiltins(level.document()).level);
        level.document().settings.set("flat", true);
        const Session flat(compileWithBuiltins(level.document()).level);
        QVERIFY(!deep.view({16, 9}).isFlat() && !deep.drawList().environment.flat);
        QVERIFY(flat.view({16, 9}).isFlat() && flat.drawList().environment.flat);
        QCOMPARE(flat.world().hash(), deep.world().hash());
    }

    void aFlatCameraIsEnoughWhereTerrainHasNoDepth() {
        TestLevel level({"P", "#"});
        level.with("eye", R"({"Transform": {}, "Camera": {"fieldOfView": 0}})");
        const auto isFlat = [&](const char* theme) {
            level.document().settings.set("theme", theme);
            return Session(compileWithBuiltins(level.document()).level).drawList().environment.flat;
        };
        QVERIFY(isFlat("none") && isFlat("a.theme.json") && !isFlat("cavern"));
    }

    void sheetsAndThemesReadBackAsWritten() {
        SpriteSheet sheet =
            sheetWith({{"a", 1, 3, ClipDirection::PingPongReverse, 2}, {"b", 9, 9}});
        sheet.frames[1] = {{1, 2, 3, 4}, {5, -6}, 70, true};
        sheet.pivot = {0.5, 7};
        sheet.facesLeft = true;
        sheet.states = {{"run", "a"}, {"jump", ""}};
        Problems warnings;
        QVERIFY(must(readSheet(SourceText("s", writeSheet(sheet)), warnings)) == sheet);
        const TileTheme theme{
            "Moss", "m.tileset.json", {{0, Cell::Solid, 0xd0, 3}, {7, Cell::SlopeLeft}}};
        QVERIFY(writeTheme(theme).find("\"... .## .##\"") != std::string::npos);
        QVERIFY(must(readTheme(SourceText("t", writeTheme(theme)), warnings)) == theme);
        QVERIFY(warnings.empty());
    }

    void aBadSheetIsRefusedWithItsCause() {
        const std::string frames = R"("frames": [{"source": [0, 0, 1, 1]}])";
        QCOMPARE(faultIn(frames), "");
        QCOMPARE(faultIn(R"("frames": [])"), "\"frames\" must be a list of one frame or more.");
        QCOMPARE(faultIn(R"("clips": [{"name": "a", "from": 0, "to": 1}], )" + frames),
                 "\"to\" must be a number from 0 to 0, not 1.");
        QCOMPARE(faultIn(R"("frames": [{"source": [0, 0, 1, 1], "milliseconds": 0}])"),
                 "\"milliseconds\" must be a number from 1 to 3600000, not 0.");
    }

    void eachLayoutHasEachOfItsShapesOnce() {
        for (std::size_t layout = 0; layout < themeLayouts().size(); ++layout) {
            const int promised = std::stoi(std::string(themeLayouts()[layout].name));
            std::set<Joins> shapes;
            for (const ThemeTile& tile : themeOf(layout).tiles) {
                QCOMPARE(withoutLooseCorners(tile.joins), tile.joins);
                QVERIFY(shapes.insert(tile.joins).second);
            }
            QCOMPARE(std::ssize(shapes), promised);
        }
    }

    void aLayoutLiesAnywhereThatItFits() {
        const std::vector<ThemeTile> marks = layOver(themeLayouts()[0], 6, 5, 20);
        QCOMPARE(marks.front().id, 6);
        QCOMPARE(marks.back().id, 18);
        QVERIFY(layOver(themeLayouts()[0], 3, 5, 20).empty());
        QVERIFY(layOver(themeLayouts()[0], 10, 5, 20).empty());
    }

    void aBoxOfNineDressesABlockAndStandsInForTheRest() {
        QCOMPARE(tilesFor(themeOf(0), {"####", "####", "####"}),
                 (Numbers{0, 1, 1, 2, 3, 4, 4, 5, 6, 7, 7, 8}));
        QCOMPARE(tilesFor(themeOf(0), {"###"}), (Numbers{0, 1, 2}));
        // The inner corner, in the middle of the second row, gets the plain middle tile.
        QCOMPARE(tilesFor(themeOf(0), {".##", "###", "###"}), (Numbers{0, 2, 0, 4, 5, 6, 7, 8}));
    }

    void aFullSetHasTheExactTileForEveryCell() {
        const TileTheme theme = themeOf(4);
        AutoTiler tiler(theme);
        for (int around = 0; around < 256; ++around) {
            const auto cells = [&](GridPoint at) {
                return at == GridPoint{} || (around & joinTowards(at)) != 0 ? Cell::Solid
                                                                            : Cell::Empty;
            };
            QCOMPARE(marksOf(theme, tiler.tileAt(cells, {}).index)->joins,
                     withoutLooseCorners(static_cast<Joins>(around)));
        }
    }

    void otherKindsHaveTheirOwnTiles() {
        TileTheme theme = themeOf(0);
        theme.tiles.insert(theme.tiles.end(), {{20, Cell::OneWay, joins("... .## ...")},
                                               {21, Cell::OneWay, joins("... ### ...")},
                                               {22, Cell::OneWay, joins("... ##. ...")},
                                               {30, Cell::Ladder, joins("... .#. .#.")},
                                               {31, Cell::Ladder, joins(".#. .#. .#.")},
                                               {40, Cell::SlopeRight}});
        QCOMPARE(tilesFor(theme, {"---H^", "...H.", "...H."}), (Numbers{20, 21, 22, 30, 31, 31}));
        // The ground runs on under slopes, and the missing slope is the other's mirror image.
        QCOMPARE(tilesFor(theme, {"R#L", "###"}), (Numbers{40, 1, -40, 6, 7, 8}));
    }

    void tilesMarkedAlikeShareTheCellsByWeight() {
        const TileTheme theme{.tiles = {{1, Cell::Solid, 0, 3}, {2, Cell::Solid, 0, 1}}};
        const std::vector<std::string> rows(40, std::string(50, '#'));
        const Numbers tiles = tilesFor(theme, rows);
        QVERIFY(std::abs(std::ranges::count(tiles, 2) - 500) < 80);
        QCOMPARE(tilesFor(theme, rows), tiles);
    }
};

const Registered<SpritesTest> registered;

} // namespace
} // namespace gantry::test

#include "sprites_test.moc"
