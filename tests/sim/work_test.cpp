#include "tests/sim/shapes.h"
#include "tests/support/heap_meter.h"
#include "tests/support/suite.h"
#include "tests/support/test_level.h"

// Speed is guarded by counting work, which no busy machine can change.

namespace gantry::test {
namespace {

struct Cost {
    std::size_t visits = 0;
    std::size_t comparisons = 0;
    std::int64_t allocations = 0;
    std::int64_t bytes = 0;
};

/// Of the last of so many ticks, with right held. `bytes` is all that they and the World asked for.
Cost costOf(const Document& document, Sleeping sleeping, int ticks) {
    const auto level = compileWithBuiltins(document).level;
    std::optional<Simulation> simulation;
    std::optional<World> world;
    const auto step = [&] { simulation->step(*world, {Button::Right}); };
    const HeapUse before = heapUseOf([&] {
        simulation.emplace(level, sleeping);
        world = level->start;
        for (int tick = 1; tick < ticks; ++tick) {
            step();
        }
    });
    const HeapUse last = heapUseOf(step);
    return {simulation->work().visits, simulation->work().comparisons, last.allocations,
            before.askedBytes + last.askedBytes};
}

class WorkTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aFallingCrateCostsAFewVisitsAndComparisons() {
        const Cost cost = costOf(stacksOfTen(1000).take(), Sleeping::Off, 2);
        QCOMPARE_GE(cost.visits, 1000U);
        QCOMPARE_LE(cost.visits, 10 * 1000U);
        QCOMPARE_GE(cost.comparisons, 1000U);
        QCOMPARE_LE(cost.comparisons, 3 * 10 * 1000U); // To be freed, to fall, and to stir others.
    }

    void anAwakeCrateOnAnotherComparesOnlyThat() {
        const Cost cost = costOf(stacksOfTen(1000).take(), Sleeping::Off, 30);
        QCOMPARE_GE(cost.visits, 1000U);
        QCOMPARE_LE(cost.visits, 10 * 1000U);
        // One for each of 900, and a search for each of the 100 on the floor.
        QCOMPARE_GE(cost.comparisons, 900U);
        QCOMPARE_LE(cost.comparisons, 900 + 10 * 100U);
    }

    void aTickOfCratesAllocatesNothing() {
        QCOMPARE_GT(costOf(stacksOfTen(1000).take(), Sleeping::Off, 1).allocations, 0);
        for (const Sleeping sleeping : {Sleeping::Off, Sleeping::On}) {
            QCOMPARE(costOf(stacksOfTen(1000).take(), sleeping, 30).allocations, 0);
        }
    }

    void whatOnlyDriftsIsNeverListedOrSorted() {
        ShapeMaker maker(0, 0);
        for (int row = 0; row < 1000; ++row) {
            maker.add("marker", 0, row)
                .components.set("HorizontalVelocity", Record{{"velocity", 15}, {"friction", 0}});
        }
        const Document document = maker.take();
        QCOMPARE(costOf(document, Sleeping::On, 5).allocations, 0);
        TestGame game(compileWithBuiltins(document).level);
        game.hold("8");
        QCOMPARE(game.position(ShapeMaker::idOf(999)), (Point{2, 999}));
    }

    void restingCratesCostNothing() {
        const Cost few = costOf(stacksAndPlayer(100), Sleeping::On, 30);
        const Cost many = costOf(stacksAndPlayer(2000), Sleeping::On, 30);
        QCOMPARE_LT(many.visits, 100U);
        QCOMPARE(many.visits, few.visits);
        QCOMPARE_LT(many.comparisons, 100U);
        QCOMPARE(many.allocations, few.allocations);
    }

    void aTurretLooksAtFewOfAThousandTargets() {
        const Cost cost = costOf(turretsAndTargets(1000), Sleeping::On, 3);
        // Two boxes at each of ten levels of the tree, and as many again for near misses.
        QCOMPARE_GE(cost.comparisons, 10 * 1000U);
        QCOMPARE_LE(cost.comparisons, 40 * 1000U);
    }

    void workFollowsSize_data() {
        QTest::addColumn<int>("shape");
        for (int shape = 0; shape < std::ssize(awkwardShapes); ++shape) {
            QTest::newRow(std::string(awkwardShapes[shape].name).c_str()) << shape;
        }
    }
    void workFollowsSize() {
        QFETCH(int, shape);
        const Cost small = costOf(awkwardShapes[shape].make(400), Sleeping::Off, 10);
        const Cost large = costOf(awkwardShapes[shape].make(4000), Sleeping::Off, 10);
        // Ten times, and room for edges and for tables that grow by doubling.
        QCOMPARE_LE(large.visits, small.visits * 11);
        QCOMPARE_LE(large.comparisons, small.comparisons * 20);
        QCOMPARE_LE(large.bytes, small.bytes * 20);
    }

    void oneStackOfTenThousandRidesAsOne() {
        TestGame game(compileWithBuiltins(oneStack(10'000)).level);
        game.hold("3");
        const Point foot = game.position(ShapeMaker::idOf(1));
        QCOMPARE_GT(foot.x, 0.1);
        QCOMPARE(game.position(ShapeMaker::idOf(10'000)), (Point{foot.x, 10'000.5}));
    }

    void aChainOfAThousandIsPushedAsOne() {
        TestGame game(compileWithBuiltins(pushChain(1000)).level);
        game.hold("20 right");
        const Point first = game.position(ShapeMaker::idOf(1));
        QCOMPARE_GT(first.x, 1.0);
        QCOMPARE(game.position(ShapeMaker::idOf(1000)), (Point{first.x + 999, 0.5}));
    }
};

const Registered<WorkTest> registered;

} // namespace
} // namespace gantry::test

#include "work_test.moc"
