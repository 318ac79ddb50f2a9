#include "tests/runtime/programs.h"
#include "tests/support/quotes.h"
#include "tests/support/suite.h"

#include <fmt/format.h>

namespace gantry::test {
namespace {

/// What `item` gives for 0 to `count` - 1, with commas between.
template <class Item>
std::string listOf(int count, Item item) {
    std::string text;
    for (int number = 0; number < count; ++number) {
        text.append(number > 0 ? "," : "").append(item(number));
    }
    return text;
}

std::string instancesOf(const std::string& prefab, int count) {
    return "'entities': [{'id': 'root'}," +
           listOf(count,
                  [&](int number) {
                      return fmt::format(
                          "{{'id': '{}', 'parent': 'root', 'prefab': '{}.prefab.json'}}", number,
                          prefab);
                  }) +
           "]";
}

/// Prefabs `0` to `depth`, each of which has `width` of the one before.
void writeNest(const Scratch& scratch, int depth, int width, const std::string& leafName = {}) {
    scratch.write("0.prefab.json",
                  fileText("prefab", "'entities': [{'id': 'a', 'name': '" + leafName + "'}]"));
    for (int level = 1; level <= depth; ++level) {
        scratch.write(fmt::format("{}.prefab.json", level),
                      fileText("prefab", instancesOf(std::to_string(level - 1), width)));
    }
}

/// The real program, under a cap on memory and on processor time.
class LimitsTest : public QObject {
    Q_OBJECT

    const Scratch scratch_;

    Path level(const std::string& members) const {
        return scratch_.write("a.level.json", fileText("level", members));
    }

    static void expectRefusal(const Finished& run, int status, const QString& limit) {
        QVERIFY2(run.err.count("error: ") == 1 && run.err.contains(limit),
                 qPrintable(run.err.left(999)));
        QCOMPARE(run.status, status);
    }

private Q_SLOTS:
    void aSmallFileThatDeclaresAGiganticSizeIsRefusedWithTheLimit_data() {
        QTest::addColumn<QString>("kind");
        QTest::addColumn<QString>("members");
        QTest::addColumn<QString>("limit");
        const auto row = [](const QString& kind, const QString& members, const QString& limit) {
            QTest::newRow(qPrintable(kind + ": " + limit)) << kind << members << limit;
        };
        const QString tileset = "'tileSize': [1, 1], 'image': 'a.png', ";
        row("level", "'layers': [{'id': 'a', 'blocks': [{'origin': [2e9, 0], 'rows': ['H']}]}]",
            "from -30032 to 30032");
        row("level",
            "'layers': [{'id': 'a', 'kind': 'art', 'tileBlocks': [{'origin': [0, 1e30]}]}]",
            "from -1000032 to 1000032");
        row("level",
            "'layers': [{'id': 'a', 'kind': 'art', 'tileBlocks': [{'rows': ['9999999999']}]}]",
            "up to 2097151");
        row("level", "'x': " + QString(900, '['), "limit of 128");
        row("tileset", tileset + "'columns': 1, 'count': 4e12", "from 0 to 2097152");
        row("tileset", "'tileSize': [2000000000, 2000000000]", "from 1 to 65536");
        row("sheet", "'image': 'a.png', 'frameSize': [99999999999999999999999, 1]",
            "from 1 to 65536");
        row("theme", "'tileset': 'a', 'tiles': [{'id': 0, 'weight': 1e15}]", "from 1 to 1000");
        row("replay", "'inputs': '99999999999999 right'", "limit of 1000000000 ticks");
    }

    void aSmallFileThatDeclaresAGiganticSizeIsRefusedWithTheLimit() {
        QFETCH(QString, kind);
        QFETCH(QString, members);
        QFETCH(QString, limit);
        const Path file = scratch_.write("a." + kind.toStdString() + ".json",
                                         fileText(kind.toStdString(), members.toStdString()));
        QVERIFY(file_size(file) <= 1024);
        expectRefusal(capped({"check", file}), 2, limit);
    }

    void aGiganticColliderPlaysAtTheLargestSize() {
        const Path file =
            level("'entities': [{'id': 'a', 'components': {'Collidable': {'size': [1e9, 1e9]}}},"
                  "{'id': 'b', 'prefab': 'builtin:player'}]");
        const Finished run = capped({"run", file, "--ticks", "2"});
        QVERIFY(run.err.contains("out of range, so 30000 is used"));
        QCOMPARE(run.status, 0);
    }

    void aFileOfMoreThanAGibibyteIsNotRead() {
        const Path file = level("'name': ''");
        resize_file(file, (std::uintmax_t{1} << 30U) + 1);
        expectRefusal(capped({"check", file}), 2, "limit of 1 GiB");
    }

    void tooManyValuesAreNotParsed() {
        std::string zeros(std::size_t{100'000'001}, ',');
        for (std::size_t at = 0; at < zeros.size(); at += 2) {
            zeros[at] = '0';
        }
        const Path file = scratch_.write("a.level.json", "[" + zeros + "]");
        expectRefusal(capped({"check", file}, {.mebibytes = 256}), 2, "limit of 50000000");
    }

    void tooManyLayersAreRefused() {
        const auto layer = [](int number) { return fmt::format("{{'id': '{}'}}", number); };
        QCOMPARE(capped({"info", level("'layers': [" + listOf(10'000, layer) + "]")}).status, 0);
        expectRefusal(capped({"check", level("'layers': [" + listOf(200'000, layer) + "]")}), 2,
                      "more layers than the limit of 10000");
    }

    void tooMuchTerrainIsRefused() {
        const std::string blocks = listOf(262'145, [](int number) {
            return fmt::format("{{'origin': [{}, {}], 'rows': ['H']}}", number % 512 * 32,
                               number / 512 * 32);
        });
        expectRefusal(
            capped({"check", level("'layers': [{'id': 'a', 'blocks': [" + blocks + "]}]")},
                   {.mebibytes = 768, .seconds = 20}),
            2, "limit of 262144 squares");
    }

    void tooTallAStackOfTilesIsRefused() {
        std::string stack = listOf(1'000'000, [](int) { return "0"; });
        std::ranges::replace(stack, ',', '+');
        expectRefusal(
            capped(
                {"check", level("'layers': [{'id': 'a', 'kind': 'art', 'tileBlocks': [{'rows': ['" +
                                stack + "']}]}]")}),
            2, "limit of 65536 squares");
    }

    void aBillionNestedInstancesAreRefused() {
        writeNest(scratch_, 9, 10);
        const Path file = level(instancesOf("9", 1));
        expectRefusal(capped({"check", file}, {.mebibytes = 256}), 1, "limit of 100000 entities");
        expectRefusal(capped({"run", file}, {.mebibytes = 256}), 2, "limit of 100000 entities");
    }

    void aLevelIsRefusedBeforeItsInstancesAreExpanded() {
        writeNest(scratch_, 4, 10);
        expectRefusal(capped({"check", level(instancesOf("4", 1000))}), 1,
                      "The level expands past the limit of 4000000 entities");
    }

    void longTextCannotBeMultipliedWithoutEnd() {
        writeNest(scratch_, 2, 10, std::string(100'000, 'a'));
        expectRefusal(capped({"check", level(instancesOf("2", 10'000))}), 1, "limit of 8192 MiB");
    }

    void prefabsNestedTooDeeplyAreRefused() {
        writeNest(scratch_, 200, 1);
        expectRefusal(capped({"check", level(instancesOf("200", 1))}), 1, "limit of 32");
    }

    /// Its ids come child before parent in pairs, the order in which loops are hardest to rule out.
    void aChainOfAHundredThousandParentsPlays() {
        constexpr int count = 100'000;
        const auto idAt = [](int depth) { return fmt::format("{:06}", depth ^ 1); };
        const std::string chain = listOf(count, [&](int depth) {
            return fmt::format("{{'id': '{}', 'parent': '{}', 'components': {{{}}}}}", idAt(depth),
                               depth > 0 ? idAt(depth - 1) : "",
                               depth > 0 ? "" : "'Gravity': {}, 'Collidable': {}");
        });
        const Finished run = capped({"run", level("'entities': [" + chain + "]"), "--ticks", "2"},
                                    {.mebibytes = 512, .seconds = 30});
        QCOMPARE(run.err, "");
        QCOMPARE(run.status, 0);
    }

    void aMillionEntitiesAndSixteenMillionCellsOfEachKindLoad() {
        constexpr int side = 4000;
        const auto rowsOf = [](const std::string& row) {
            return "[{'rows': [" + listOf(side, [&](int) { return "'" + row + "'"; }) + "]}]";
        };
        std::string tiles = listOf(side, [](int) { return "7"; });
        std::ranges::replace(tiles, ',', ' ');
        const Path file = level(
            "'layers': [{'id': 'a', 'blocks': " + rowsOf(std::string(side, 'H')) +
            "}, {'id': 'b', 'kind': 'art', 'tilesets': ['builtin:station'], 'tileBlocks': " +
            rowsOf(tiles) + "}], 'entities': [" +
            listOf(1'000'000, [](int number) { return fmt::format("{{'id': '{}'}}", number); }) +
            "]");
        const Caps caps{.mebibytes = 2048, .seconds = 100};
        const QJsonObject info = capped({"info", file, "--json"}, caps).json();
        QCOMPARE(info["entities"], 1'000'000);
        QCOMPARE(info["terrain_cells"], side * side);
        QCOMPARE(info["art_cells"], side * side);
        QCOMPARE(capped({"run", file, "--ticks", "1"}, caps).status, 0);
    }
};

const Registered<LimitsTest> registered;

} // namespace
} // namespace gantry::test

#include "limits_test.moc"
