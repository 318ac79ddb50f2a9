#include "shared/core/colour.h"
#include "shared/core/random.h"
#include "shared/core/terrain.h"
#include "shared/core/text.h"
#include "tests/support/printing.h"
#include "tests/support/suite.h"

namespace gantry::test {
namespace {

class ValuesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void fixedRoundsHalvesAwayFromZero() {
        for (const int sign : {1, -1}) {
            QCOMPARE((Fixed::fromRaw(3) * sign / 2).raw(), 2 * sign);
            QCOMPARE((Fixed::fromRaw(4) / (3 * sign)).raw(), sign);
            QCOMPARE((Fixed::epsilon() * (0.5_fx * sign)).raw(), sign);
            QCOMPARE((2_fx / (3_fx * sign)).raw(), 43'691 * sign);
            QCOMPARE(Fixed::fromDouble(sign * 2.5 / 65'536).raw(), 3 * sign);
            QCOMPARE(Fixed::fromDouble(sign * 0.49 / 65'536).raw(), 0);
        }
        QCOMPARE((-0.25_fx).floor(), -1);
    }

    void fixedSaturatesInsteadOfOverflowing() {
        const Fixed most = Fixed::largest();
        QCOMPARE(most + 1_fx, most);
        QCOMPARE(-most - 1_fx, -most);
        QCOMPARE(most * -most, -most);
        QCOMPARE(most / Fixed::epsilon(), most);
        QCOMPARE(-1_fx / 0_fx, -most);
        QCOMPARE(0_fx / 0, 0_fx);
        QCOMPARE(Fixed::fromInt(40'000), most);
        QCOMPARE(Fixed::fromDouble(-std::numeric_limits<double>::infinity()), -most);
        QCOMPARE(Fixed::fromDouble(std::numeric_limits<double>::quiet_NaN()), 0_fx);
    }

    void approachDoesNotOvershoot() {
        QCOMPARE(approach(1_fx, 4_fx, 2_fx), 3_fx);
        QCOMPARE(approach(1_fx, 0_fx, 2_fx), 0_fx);
    }

    void shortestDecimalLoadsAsTheSameNumber() {
        QVERIFY(shortestDecimal(0.1_fx) == 0.1);
        Random random(1);
        for (int round = 0; round < 10'000; ++round) {
            const Fixed number = Fixed::fromRaw(static_cast<std::int32_t>(random.next()));
            QCOMPARE(Fixed::fromDouble(shortestDecimal(number)), number);
        }
    }

    void randomIsSplitMix64() {
        Random random;
        COMPARE_TEXT(formatHex(random.next()), "e220a8397b1dcdaf");
        COMPARE_TEXT(formatHex(random.next()), "6e789e6aa1b965f4");
    }

    void boxesThatShareAnEdgeTouchButDoNotOverlap() {
        QVERIFY(cellBox({0, 0}).touches(cellBox({1, 0})));
        QVERIFY(!cellBox({0, 0}).overlaps(cellBox({1, 0})));
        QVERIFY(Box::around({0.5_fx, 0.5_fx}, {}).overlaps(cellBox({0, 0})));
    }

    void coloursAreSixOrEightDigits() {
        QVERIFY(parseColour("#FF8000") == Colour(255, 128, 0, 255));
        COMPARE_TEXT(formatColour({1, 2, 171, 255}), "#0102ab");
        COMPARE_TEXT(formatColour(parseColour("#01020304").value()), "#01020304");
        for (const char* wrong : {"", "ff8000", "#f80", "#ff80zz", "#-f8000"}) {
            QVERIFY2(!parseColour(wrong), wrong);
        }
    }

    void onlyNearMissesGetASuggestion() {
        const std::vector<std::string> names{"Gravity", "Goal", "jump"};
        COMPARE_TEXT(didYouMean("gravty", names), "Did you mean \"Gravity\"?");
        COMPARE_TEXT(didYouMean("rihgt", std::vector<std::string>{"right"}),
                     "Did you mean \"right\"?");
        COMPARE_TEXT(didYouMean("Levity", names), "");
        COMPARE_TEXT(toWords("maxFallSpeed"), "Max fall speed");
        COMPARE_TEXT(counted(2, "entity", "entities"), "2 entities");
    }

    void terrainKeepsCellsOnBothSidesOfTheOrigin() {
        Terrain terrain;
        terrain.set({-1, -33}, Cell::Solid);
        terrain.set({40, 2}, Cell::Ladder);
        QCOMPARE(terrain.at({-1, -33}), Cell::Solid);
        QCOMPARE(terrain.at({31, 31}), Cell::Empty);
        QVERIFY(terrain.bounds() == Box({-1_fx, -33_fx}, {41_fx, 3_fx}));
        std::vector<GridPoint> visited;
        terrain.eachCell({-100, -100}, {39, 100},
                         [&](GridPoint place, Cell) { visited.push_back(place); });
        QVERIFY(visited == std::vector(1, GridPoint(-1, -33)));
    }

    void paintingACopyLeavesTheOriginal() {
        Terrain original;
        original.set({0, 0}, Cell::Solid);
        Terrain copy = original;
        QVERIFY(copy.chunk({0, 0}) == original.chunk({0, 0}));
        copy.set({0, 0}, Cell::Empty);
        QCOMPARE(original.cellCount(), 1U);
        QVERIFY(copy.chunks().empty());
    }
};

const Registered<ValuesTest> registered;

} // namespace
} // namespace gantry::test

#include "values_test.moc"
