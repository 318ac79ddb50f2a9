#include "tests/solve/puzzles.h"
#include "tests/solve/solving.h"
#include "tests/support/suite.h"

namespace gantry::test {
namespace {

void addPuzzles(std::initializer_list<int> seeds) {
    QTest::addColumn<int>("puzzle");
    QTest::addColumn<int>("seed");
    for (int puzzle = 0; puzzle < std::ssize(puzzleNames); ++puzzle) {
        for (const int seed : seeds) {
            QTest::addRow("%s, seed %d", puzzleNames.at(puzzle), seed) << puzzle << seed;
        }
    }
}

Generated fetchLevel() {
    QFETCH(int, puzzle);
    QFETCH(int, seed);
    return generate(static_cast<Puzzle>(puzzle), seed);
}

class GeneratedLevelsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aLevelThatIsBeatableByConstructionIsWon_data() { addPuzzles({1, 2, 3}); }
    void aLevelThatIsBeatableByConstructionIsWon() {
        Generated generated = fetchLevel();
        const Solution solution = solved(generated.level);
        QVERIFY2(solution.isFound(), summaryOf(solution).c_str());
        QVERIFY(wins(generated.level, solution.route));
        // The route goes by way of what the puzzle is about.
        for (const EntityId& id : generated.needed) {
            TestLevel without = generated.level;
            without.document().entities.erase(id);
            QVERIFY2(!wins(without, solution.route), id.c_str());
        }
    }

    void itsWalledOffTwinHasNoRoute_data() { addPuzzles({1, 2}); }
    void itsWalledOffTwinHasNoRoute() {
        Generated generated = fetchLevel();
        // As many nodes again as the level itself takes, so the search gets as far as the wall.
        const std::int64_t budget = solved(generated.level).nodes * 2;
        wallOffGoal(generated);
        const Solution solution = solved(generated.level, {.budget = budget});
        QVERIFY(!solution.isFound());
        QCOMPARE(solution.route.length(), 0);
        QVERIFY(!std::ranges::binary_search(solution.reached, generated.goal));
        QVERIFY(std::ranges::any_of(solution.reached, [&](GridPoint cell) {
            return std::abs(cell.x - generated.goal.x) == 3 && cell.y >= generated.goal.y;
        }));
    }
};

const Registered<GeneratedLevelsTest> registered;

} // namespace
} // namespace gantry::test

#include "generated_levels_test.moc"
