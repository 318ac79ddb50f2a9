#include "shared/document/art_limits.h"
#include "shared/format/document_file.h"
#include "shared/format/tileset_file.h"
#include "tests/format/art_texts.h"
#include "tests/support/documents.h"
#include "tests/support/printing.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

#include <fmt/format.h>

#include <algorithm>
#include <random>

namespace gantry::test {
namespace {

using art::canonical;
using art::older;
using art::tilesetText;
using art::untidy;

/// The blocks start at line 2, column 1.
Result<ReadDocument> readBlocks(const std::string& blocks) {
    const std::string text = R"({"format": "gantry-level", "version": 1, "layers": [)"
                             R"({"id": "w", "kind": "art", "tileBlocks": [)"
                             "\n" +
                             blocks + "]}]}";
    return readDocument(SourceText("a.json", text), DocumentKind::Level);
}

Result<Tileset> tilesetFrom(const std::string& text) {
    Problems warnings;
    return readTileset(SourceText("a.json", text), warnings);
}

template <class T>
std::string refusalOf(const Result<T>& result) {
    return result ? "accepted"
                  : fmt::format("{}:{} {}", result.error().line, result.error().column,
                                result.error().message);
}

Tile randomTile(std::mt19937& random) {
    const auto bits = static_cast<std::uint32_t>(random());
    return {.tileset = std::max<std::uint8_t>(static_cast<std::uint8_t>(bits >> 24U), 1),
            .index = (bits >> 3U) & Tile::maxIndex,
            .flipDiagonal = bits & 1U,
            .flipX = (bits >> 1U) & 1U,
            .flipY = (bits >> 2U) & 1U};
}

class ArtFilesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void wordsBecomeStacksOfFlippedTiles() {
        const Document level = levelFrom(untidy);
        const ArtGrid& cells = level.tilesOf("w");
        QCOMPARE(cells.tileCount(), 4U);
        QCOMPARE(cells.at({30, 0}), (TileStack{{1, 7}}));
        QCOMPARE(cells.at({32, 0}),
                 (TileStack{{1, 0}, {.tileset = 2, .index = 9, .flipDiagonal = 1, .flipX = 1}}));
        QCOMPARE(cells.at({31, -2}), (TileStack{{.tileset = 1, .index = 12, .flipY = 1}}));
        const Layer expected{.id = "w",
                             .kind = "art",
                             .opacity = 0.5,
                             .visible = false,
                             .locked = true,
                             .art = {{2, 2}, {0, -2.25}, {0.5, 1}, {255, 128, 0}, {"a", "b"}},
                             .unknown = {{"mood", 1}}};
        QCOMPARE(level.layers.front(), expected);
    }

    void savingIsCanonical() {
        COMPARE_TEXT(writeDocument(levelFrom(untidy)), canonical);
        COMPARE_TEXT(writeDocument(levelFrom(canonical)), canonical);
    }

    void oneChangedCellIsOneChangedLine() {
        Document level = levelFrom(canonical);
        level.art["w"].set({35, 0}, TileStack{{1, 1000}, {2, 3}});
        COMPARE_TEXT(writeDocument(level),
                     QString(canonical).replace("0+2:9xd", "0+2:9xd . . 1000+2:3").toStdString());
    }

    void anyCellsSurviveSaving() {
        // NOLINTNEXTLINE(cert-msc32-c,cert-msc51-cpp): the same cells on every run.
        std::mt19937 random(7);
        Document level = levelFrom(canonical);
        const auto coordinate = [&] { return static_cast<int>(random() % 140) - 70; };
        for (int count = 0; count < 3000; ++count) {
            TileStack stack(random() % 4);
            std::ranges::generate(stack, [&] { return randomTile(random); });
            level.art["w"].set({coordinate(), coordinate()}, stack);
        }
        level.art["w"].set({-artReach, artReach - 1}, TileStack{{255, Tile::maxIndex}});
        QVERIFY(levelFrom(writeDocument(level)).tilesOf("w") == level.tilesOf("w"));
    }

    void olderFilesKeepTheirBytes() {
        const Document level = levelFrom(older);
        COMPARE_TEXT(writeDocument(level), older);
        QCOMPARE(level.layers.front().opacity, 1.0);
        const Problems problems = unknownKeys(level);
        QCOMPARE(problems.size(), 4U);
        COMPARE_TEXT(explain(problems[1]), R"(The layer "g" cannot use its "opacity"; it is kept )"
                                           "but does nothing. Make it a number from 0 to 1.");
    }

    void aLaterBlockReplacesTheWholeStack() {
        const ReadDocument read = must(readBlocks(R"({"rows": ["1+2+3 4"]}, {"rows": ["5 ."]})"));
        ArtGrid expected;
        expected.set({0, 0}, TileStack{{1, 5}});
        expected.set({1, 0}, TileStack{{1, 4}});
        QVERIFY(read.document.tilesOf("w") == expected);
        QCOMPARE(read.warnings.size(), 1U);
    }

    void aBadCellIsRefusedWithItsPlace() {
        for (const char* word : {"x", "1+", "+1", "-1", "0:1", "256:1", "2097152", "1xx",
                                 "1:", "1,", "..", "1+.", "99999999999999999999"}) {
            COMPARE_TEXT(refusalOf(readBlocks(fmt::format(R"({{"rows": [". 3 {}"]}})", word))),
                         "2:16 This is not a tile.");
        }
        COMPARE_TEXT(refusalOf(readBlocks(R"({"rows": [[1]]})")),
                     "2:11 A row must be text in quotes, not a list.");
        COMPARE_TEXT(refusalOf(readBlocks(R"({"rows": ["1 2"], "origin": [999999, 0]})")),
                     "2:14 This cell is outside its layer, which reaches 1000000 cells each way.");
    }

    void aSmallFileCannotAskForEndlessMemory() {
        std::string stack = "0";
        for (std::size_t height = 0; height < maxArtPlanes; ++height) {
            stack += "+0";
        }
        QVERIFY(refusalOf(readBlocks(R"({"rows": [")" + stack + R"("]})"))
                    .starts_with("2:12 The art layers pass the limit"));
    }

    void aTilesetSavesAsItWasRead() {
        COMPARE_TEXT(writeTileset(must(tilesetFrom(tilesetText))), tilesetText);
        const std::string station =
            must(readFile(must(sourcePaths().find("builtin:station", AssetKind::Tileset))));
        COMPARE_TEXT(writeTileset(must(tilesetFrom(station))), station);
    }

    void tilesAreCutPastMarginsAndSpacingOrHaveTheirOwnImage() {
        const Tileset tileset = must(tilesetFrom(tilesetText));
        QVERIFY(tileset.picture(5) == (TilePicture{"cave.png", {37, 27, 16, 24}, {0, 4}}));
        QVERIFY(tileset.picture(40) == (TilePicture{"tree.png", {5, 6, 70, 80}, {-3, 5}}));
        QVERIFY(!tileset.picture(6));
        QCOMPARE(tileset.indices(), (std::vector{0, 1, 2, 3, 4, 5, 40}));
        QCOMPARE(tileset.images(), (std::vector<std::string>{"cave.png", "tree.png"}));
    }

    void animationsLoopWithEachFramesOwnLength() {
        const Tileset tileset = must(tilesetFrom(tilesetText));
        QCOMPARE(tileset.frameAt(1, 0.099), 1);
        QCOMPARE(tileset.frameAt(1, 6.0 / 60), 40);
        QCOMPARE(tileset.frameAt(1, 0.349), 40);
        QCOMPARE(tileset.frameAt(1, 0.35), 1);
        QCOMPARE(tileset.frameAt(2, 0.2), 2);
    }

    void anImageIsCutIntoWholeTiles() {
        const Tileset tileset = must(cutTileset("art/cave.png", {54, 40}, {16, 16}, 1, 2));
        COMPARE_TEXT(tileset.name, "cave");
        QCOMPARE(tileset.columns, 3);
        QCOMPARE(tileset.sheet.count, 6);
        QVERIFY(!cutTileset("cave.png", {15, 40}, {16, 16}));
    }

    void aBadTilesetIsRefusedWithItsCause() {
        const auto refusal = [](const char* from, const char* to) {
            return refusalOf(tilesetFrom(QString(tilesetText).replace(from, to).toStdString()));
        };
        COMPARE_TEXT(refusal("[16, 8]", "[16, 0]"),
                     R"(5:20 Each number of "tileSize" must be a number from 1 to 65536, not 0.)");
        COMPARE_TEXT(refusal("\"count\"", "\"total\""),
                     R"(1:1 A tileset with an "image" needs "count".)");
        COMPARE_TEXT(refusal("\"id\": 40", "\"id\": 1"),
                     "17:5 An earlier tile already has the id 1.");
        COMPARE_TEXT(refusal("[1, 100]", "1"), "16:17 A frame must be [tile, milliseconds].");
    }
};

const Registered<ArtFilesTest> registered;

} // namespace
} // namespace gantry::test

#include "art_files_test.moc"
