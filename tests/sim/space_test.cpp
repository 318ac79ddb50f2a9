#include "shared/sim/space.h"
#include "tests/sim/maker.h"
#include "tests/support/suite.h"

namespace gantry::test {
namespace {

class SpaceTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void soleGroundIsWhatASweepMeets() {
        int compared = 0;
        for (int seed = 0; seed < 20; ++seed) {
            Maker maker(seed);
            const auto level = compileWithBuiltins(maker.crowdedLevel(8).document()).level;
            Simulation simulation(level);
            World world = level->start;
            SpaceMemory memory;
            for (int tick = 0; tick < 40; ++tick) {
                simulation.step(world, {Button::Right});
                const Space space(*level, world, memory);
                const std::vector<Entity> bodies = world.entitiesWith({"Collidable"});
                for (const Entity support : bodies) {
                    space.isStuck(support); // That is when it notes what nothing overlaps.
                    for (const Entity body : bodies) {
                        if (const auto ground = space.soleGround({body, {}}, support)) {
                            const Sweep down =
                                space.sweep(extentOf(world, body), Axis::Y, -1_fx, {body, {}});
                            QVERIFY(down.distance.isZero() && down.obstacle);
                            QVERIFY(down.obstacle->entity == support);
                            QVERIFY(down.obstacle->box == ground->box);
                            ++compared;
                        }
                    }
                }
            }
        }
        QCOMPARE_GT(compared, 1000);
    }

    void aLedgeThatIsLevelWithACrateTakesItsLoad() {
        TestLevel level{{"..", ".C", ".C", "##"}};
        auto plain = level.play();
        plain.hold("5");
        QVERIFY(plain.get<Gravity>("C2").support == plain.entity("C"));

        auto ledged = level.fill({1, 1}, {1, 1}, Cell::OneWay).play();
        ledged.get<Gravity>("C2").support = ledged.entity("C");
        ledged.get<Gravity>("C2").grounded = true;
        ledged.hold("1");
        QVERIFY(ledged.isGrounded("C2"));
        QVERIFY(!ledged.get<Gravity>("C2").support);
    }

    void aLayerGivesItsCellsInTheOrderOfItsTerrain() {
        Random random(1);
        Terrain terrain;
        for (int cell = 0; cell < 3000; ++cell) {
            terrain.set({random.between(-40, 40), random.between(-40, 40)}, Cell::Solid);
        }
        const TerrainLayer layer{terrain};
        for (int round = 0; round < 500; ++round) {
            const GridPoint low{random.between(-70, 40), random.between(-70, 40)};
            const GridPoint high{low.x + random.between(-1, 8), low.y + random.between(-1, 40)};
            const auto placesIn = [&](const auto& cells) {
                std::vector<GridPoint> places;
                cells.eachCell(low, high, [&](GridPoint place, Cell) { places.push_back(place); });
                return places;
            };
            QVERIFY(placesIn(layer) == placesIn(terrain));
        }
    }
};

const Registered<SpaceTest> registered;

} // namespace
} // namespace gantry::test

#include "space_test.moc"
