#include "shared/core/hash.h"
#include "shared/solve/crew.h"
#include "shared/solve/score_table.h"
#include "tests/solve/puzzles.h"
#include "tests/solve/solving.h"
#include "tests/support/suite.h"

namespace gantry::test {
namespace {

bool isBeaten(TestLevel level) {
    return wins(level, solved(level).route);
}

/// Two rooms with a wall between them. Each has a coin, and the far one has the goal.
TestLevel twoRooms() {
    TestLevel level({"#########", //
                     "#...#...#", //
                     "#P..#..G#", //
                     "#########"});
    return level.place("near", "coin", 3.5, 2.5).place("far", "coin", 5.5, 1.5);
}

class SolverTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theAnswerIsTheSameAtAnyThreadCount() {
        Generated open = generate(Puzzle::CrateOnPlate, 5);
        Generated closed = open;
        wallOffGoal(closed);
        const Solution route = solved(open.level, {.threads = 1});
        const Solution none = solved(closed.level, {.budget = 5000, .threads = 1});
        QVERIFY(route.isFound() && !none.isFound());
        for (const int threads : {2, 5}) {
            QVERIFY(solved(open.level, {.threads = threads}) == route);
            QVERIFY(solved(closed.level, {.budget = 5000, .threads = threads}) == none);
        }
    }

    void aClosedLevelEndsByItselfAndSaysWhereThePlayerGot() {
        TestLevel level = twoRooms();
        const Solution solution = solved(level);
        QCOMPARE(solution.end, SolveEnd::NothingLeft);
        const std::vector<GridPoint> room{{1, 1}, {1, 2}, {2, 1}, {2, 2}, {3, 1}, {3, 2}};
        QVERIFY(solution.reached == room);
        QCOMPARE(solution.missed.size(), 1U);
        QCOMPARE(solution.missed.front().id, "far");
        QVERIFY((solution.missed.front().position == Vec2{5.5_fx, 1.5_fx}));
        QVERIFY(summaryOf(solution).starts_with("No route found"));
    }

    void theBudgetIsKeptToTheNode() {
        Generated generated = generate(Puzzle::Ledges, 2);
        const Solution free = solved(generated.level);
        QVERIFY(solved(generated.level, {.budget = free.nodes}) == free);
        for (const std::int64_t budget : {std::int64_t{0}, std::int64_t{1}, free.nodes - 1}) {
            const Solution solution = solved(generated.level, {.budget = budget});
            QCOMPARE(solution.end, SolveEnd::OutOfBudget);
            QCOMPARE(solution.nodes, budget);
        }
    }

    void itReportsProgressAndStopsWhenAsked() {
        Generated generated = generate(Puzzle::StackedCrates, 2);
        wallOffGoal(generated);
        std::stop_source source;
        std::vector<SolveProgress> reports;
        const auto note = [&](const SolveProgress& progress) {
            reports.push_back(progress);
            if (progress.percent >= 10) {
                source.request_stop();
            }
        };
        const Solution solution = solved(
            generated.level, {.budget = 10'000, .stop = source.get_token(), .onProgress = note});
        QCOMPARE(solution.end, SolveEnd::Stopped);
        QVERIFY(reports.size() > 1 && std::ranges::is_sorted(reports, {}, &SolveProgress::nodes));
        QCOMPARE(solution.nodes, reports.back().nodes);
        QVERIFY(solution.nodes >= 1000 && solution.nodes < 2000);
        QVERIFY(!solution.reached.empty());
    }

    void aLevelWithoutAPlayerOrAGoalSaysWhich() {
        TestLevel noPlayer({"..G", "###"});
        TestLevel noGoal({"P..", "###"});
        QCOMPARE(solved(noPlayer).end, SolveEnd::NoPlayer);
        QCOMPARE(solved(noGoal).end, SolveEnd::NoGoal);
    }

    void aPlayerWhoStartsAtTheGoalWinsInOneTick() {
        TestLevel level({"P..", "###"});
        QCOMPARE(solved(level.place("G", "goal", 0.5, 2)).route.length(), 1);
    }

    void aLevelWithNothingToStandOnEndsSoon() {
        TestLevel level({"P"});
        QCOMPARE(solved(level.place("G", "goal", 20'000, 20'000)).end, SolveEnd::NothingLeft);
    }

    void itGoesByTheLevelsOwnPlayer() {
        TestLevel level(
            {"#.....G", "#...###", "#...###", "#...###", "#...###", "#P..###", "#######"});
        QCOMPARE(solved(level).end, SolveEnd::NothingLeft);
        for (const char* walker :
             {R"({"Walker": {"jumpSpeed": 20}})", R"({"Walker": {"airJumps": 1}})",
              R"({"Walker": {"wallJump": true}})"}) {
            QVERIFY2(isBeaten(TestLevel(level).with("P", walker)), walker);
        }
    }

    void itDropsBothCratesDownBeforeItFollowsThem() {
        QVERIFY(isBeaten(TestLevel({"#...............#", "#.C..P......C...#", "#######..########",
                                    "#...............#", "#..............G#", "#.............###",
                                    "#.............###", "#.............###", "#.............###",
                                    "#.............###", "#################"})
                             .fill({0, 11}, {0, 16})
                             .fill({16, 11}, {16, 16})));
    }

    void itClimbsLaddersAndDropsThroughPlatforms() {
        QVERIFY(isBeaten(TestLevel({"#.......#", "#.......#", "#.H##--##", "#.H##...#", "#.H##...#",
                                    "#.H##...#", "#.H##...#", "#PH##..G#", "#########"})));
    }

    void itUsesSpringsAndTeleporters() {
        TestLevel tower({"....G", "...##", "...##", "...##", "...##", "P..##", "#####"});
        QVERIFY(isBeaten(tower.place("spring", "bouncer", 2.5, 1.25)));
        QVERIFY(isBeaten(
            twoRooms().place("pad", "teleporter", 3.5, 2.25,
                             R"({"Teleporter": {"destination": "far", "automatic": false}})")));
    }

    void itWaitsForALaserToGoOff() {
        TestLevel level({"##########", "..........", "P........G", "##########"});
        level.place("laser", "laser", 5.5, 2.9,
                    R"({"Beam": {"angle": -90, "damage": 9, "warnTime": 0, "muzzle": 0}})");
        level.place("clock", "timer", 5, 8,
                    R"({"Timer": {"onTime": 400}, "Signal": {"targets": ["laser"]}})");
        const Solution solution = solved(level);
        QVERIFY(wins(level, solution.route));
        QVERIFY(solution.route.length() > 400);
    }

    void itWaitsForAClockThatWinsTheLevelFromAfar() {
        TestLevel level({"#P#", "###"});
        level.place("G", "goal", 50, 50, R"({"Goal": {"needsTouch": false}})");
        level.place("clock", "timer", 50, 50,
                    R"({"Timer": {"delay": 900}, "Signal": {"targets": ["G"]}})");
        QVERIFY(isBeaten(level));
    }

    void itWaitsForAPlayerToBeSpawned() {
        TestLevel level({"........G", "#########"});
        QVERIFY(isBeaten(level.place("hatch", "dispenser", 1.5, 30,
                                     R"({"Spawner": {"prefab": "builtin:player", "delay": 50}})")));
    }

    void itBeatsTheEnemiesThatAGoalWaitsFor() {
        TestLevel level({"#..........#", "#...P.G....#", "############"});
        level.place("one", "crawler", 1.5, 1.375).place("two", "crawler", 9.5, 1.375);
        level.place("watcher", "watcher", 5, 8,
                    R"({"Watcher": {"watched": ["one", "two"]}, "Signal": {"targets": ["G"]}})");
        QVERIFY(isBeaten(level));
    }

    void itFliesAShipRoundWalls() {
        TestLevel level({"############", "#...#......#", "#...#...#..#", "#...#...#..#",
                         "#.......#.G#", "############"});
        QVERIFY(isBeaten(level.place("ship", "ship", 2, 4)));
    }

    void aScoreTableKeepsTheBestOfEachHashAsItGrows() {
        solver::ScoreTable table;
        for (std::uint64_t number = 0; number < 5000; ++number) {
            QVERIFY(table.raise(mixBits(number), 7));
        }
        for (std::uint64_t number = 0; number < 5000; ++number) {
            QVERIFY(!table.raise(mixBits(number), 7) && table.isBeatenBy(mixBits(number), 8));
        }
        QCOMPARE(table.size(), 5000U);
        QVERIFY(!table.contains(mixBits(5000)));
    }

    void aCrewDoesEachJobOnceAndHandsBackWhatOneThrows() {
        solver::Crew crew(3);
        std::vector<int> counts(100);
        crew.run(counts.size(), [&](std::size_t job, std::size_t) { ++counts[job]; });
        QVERIFY(counts == std::vector(100, 1));
        const auto fail = [](std::size_t, std::size_t) { throw std::bad_alloc(); };
        QVERIFY_THROWS_EXCEPTION(std::bad_alloc, crew.run(10, fail));
    }
};

const Registered<SolverTest> registered;

} // namespace
} // namespace gantry::test

#include "solver_test.moc"
