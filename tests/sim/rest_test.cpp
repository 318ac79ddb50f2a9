#include "shared/sim/space.h"
#include "tests/sim/maker.h"
#include "tests/sim/meddler.h"
#include "tests/support/printing.h"
#include "tests/support/suite.h"

namespace gantry::test {
namespace {

std::size_t countResting(const World& world) {
    std::size_t count = 0;
    world.each<Gravity>(
        [&](Entity body, const Gravity&) { count += world.isResting(body) ? 1 : 0; });
    return count;
}

/// A stack of three crates, "C" to "C3", and another crate "C4", all come to rest.
struct Stack {
    Stack() { play(10); }

    static std::shared_ptr<const Level> compiled(const char* floor) {
        TestLevel level{{"....", ".C..", ".C..", floor, "####"}};
        level.at("C", 1.5, 2.5).at("C2", 1.5, 3.5);
        level.place("C3", "crate", 1.5, 4.5).place("C4", "crate", 3.5, 1.5);
        return compileWithBuiltins(level.document()).level;
    }

    void play(int ticks) {
        for (int tick = 0; tick < ticks; ++tick) {
            simulation.step(world, {});
        }
    }
    Entity operator[](const EntityId& id) const { return level->find(id)->entity; }
    double feet(const EntityId& id) const { return extentOf(world, (*this)[id]).min.y.toDouble(); }

    std::shared_ptr<const Level> level = compiled(".#..");
    Simulation simulation{level};
    World world = level->start;
};

/// A change from outside, between two ticks, such as a live edit makes.
void meddle(World& world, Random random) {
    const std::vector<Entity> bodies = world.entitiesWith({"Collidable"});
    if (bodies.empty()) {
        return;
    }
    const Entity body = bodies[random.next() % bodies.size()];
    switch (random.between(0, 3)) {
    case 0:
        world.destroy(body);
        break;
    case 1:
        world.remove<Collidable>(body);
        break;
    case 2:
        world.get<Transform>(body)->position.x += 1_fx;
        break;
    default:
        world.each<Gravity>([](Entity, Gravity& gravity) { gravity.yVelocity += 4_fx; });
    }
}

class RestTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void sleepingOnAndOffStayInLockstep() {
        std::size_t rested = 0;
        for (int seed = 0; seed < 40; ++seed) {
            Maker maker(seed, seed % 2 == 0 ? 20 : 6);
            TestLevel drawn = maker.crowdedLevel(8);
            if (seed % 4 < 2) {
                drawn.with("meddler", R"({"Meddler": {}})");
            }
            const auto level = compileWithBuiltins(drawn.document(), registryWithMeddler()).level;
            const Inputs inputs = Inputs::parse(maker.inputs(200)).value();
            Simulation sleepy(level);
            World world = level->start;
            world.progress().carried.lives = Carried::maxLives;
            World expected = world;
            Random random(seed);
            for (int tick = 0; tick < inputs.length(); ++tick) {
                if (random.between(1, 40) == 1) {
                    meddle(world, random);
                    meddle(expected, random);
                }
                if (random.between(1, 20) == 1) {
                    world = World(world);
                }
                if (random.between(1, 20) == 1) {
                    World branch = world;
                    sleepy.step(branch, {Button::Jump});
                }
                sleepy.step(world, inputs.at(tick));
                // A new one, so that it has no index of an earlier tick either.
                Simulation sleepless(level, Sleeping::Off);
                sleepless.step(expected, inputs.at(tick));
                QVERIFY2(world.hash() == expected.hash() &&
                             sleepy.events().size() == sleepless.events().size(),
                         fmt::format("seed {}, tick {}", seed, tick).c_str());
                QVERIFY(sleepy.scriptOutput().errors.empty());
                rested += countResting(world);
            }
        }
        // On average several bodies rested, or this would have compared nothing.
        QCOMPARE_GT(rested, std::size_t{40} * 200 * 3);
    }

    void bodiesRestOnlyWithSleepingOn() {
        Stack stack;
        QCOMPARE(countResting(stack.world), 4U);
        Simulation(stack.level, Sleeping::Off).step(stack.world, {});
        QCOMPARE(countResting(stack.world), 0U);
    }

    void restSurvivesACopyAndAnotherSimulation() {
        const Stack stack;
        World copy = stack.world;
        Simulation(stack.level).step(copy, {});
        QCOMPARE(countResting(copy), 4U);
    }

    void aStackFallsWhenItsFootGoes() {
        Stack stack;
        stack.world.destroy(stack["C"]);
        stack.play(1);
        QCOMPARE_LT(stack.feet("C3"), 4.0);
        QVERIFY(stack.world.isResting(stack["C4"]));
        stack.play(30);
        QCOMPARE(stack.feet("C3"), 3.0);
        QCOMPARE(countResting(stack.world), 3U);
    }

    void aChangeJustBeforeACopyCountsInTheCopy() {
        Stack stack;
        stack.world.remove<Collidable>(stack["C"]);
        stack.world = World(stack.world);
        stack.play(30);
        QCOMPARE(stack.feet("C3"), 3.0);
    }

    void aWriteCountsHoweverLongItsPointerWasKept() {
        Stack stack;
        Transform& kept = *stack.world.get<Transform>(stack["C"]);
        stack.play(10);
        kept.position.x = 0.5_fx;
        stack.play(30);
        QCOMPARE(stack.feet("C"), 1.0);
        QCOMPARE(stack.feet("C3"), 3.0);
    }

    void aWriteCountsWhenItsPointerWasKeptAcrossAQuestion() {
        Stack stack;
        SpaceMemory memory;
        Space space(*stack.level, stack.world, memory);
        Collidable& kept = *stack.world.get<Collidable>(stack["C4"]);
        const Box beside = cellBox({2, 1});
        QVERIFY(space.isFree(beside, {}));
        kept.size = {4_fx, 4_fx};
        space.settle();
        QVERIFY(!space.isFree(beside, {}));
        QVERIFY(!stack.world.isResting(stack["C"]));
    }

    void restEndsInALevelWithOtherTerrain() {
        Stack stack;
        stack.simulation = Simulation(Stack::compiled("...."));
        stack.play(30);
        QCOMPARE(stack.feet("C3"), 3.0);
    }

    void onlyAVisitorThatCanWriteStirs() {
        Stack stack;
        stack.world.each<Transform, Gravity>([](Entity, const Transform&, const Gravity&) {});
        QCOMPARE(countResting(stack.world), 4U);
        stack.world.each<Transform, Gravity>([](Entity, const Transform&, auto&) {});
        QCOMPARE(countResting(stack.world), 0U);
    }

    void aLoadThatWasHeldStillFallsWhenItsCarrierGoes() {
        auto game = TestLevel{{"....", "PC..", "####"}}.play();
        game.hold("5 right, 1 grab, 30");
        QVERIFY(game.isHeld("C"));
        game.world().destroy(game.entity("P"));
        game.hold("30");
        QCOMPARE(game.feet("C"), 1.0);
    }
};

const Registered<RestTest> registered;

} // namespace
} // namespace gantry::test

#include "rest_test.moc"
