#include "shared/components/spawned.h"
#include "shared/play/level_file.h"
#include "shared/replay/player_path.h"
#include "shared/replay/replay_file.h"
#include "tests/support/documents.h"
#include "tests/support/suite.h"
#include "tests/time/runs.h"

namespace gantry::test {
namespace {

TestLevel room() {
    return TestLevel({"#.P.C.........................#", "###############################"});
}

bool isThere(const Timeline& timeline, const EntityId& id) {
    return timeline.session().world().isAlive(entityOf(timeline.session(), id));
}

class AdoptTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void thePlayerStaysAndTakesItsNewSpeedAtOnce() {
        Timeline timeline(built(room().at("C", 28, 1.5)), {});
        hold(timeline, "20 right");
        const Point place = placeOf(timeline, "P");
        timeline.editHere(built(
            room().at("C", 28, 1.5).at("P", 20, 5).with("P", R"({"Walker": {"runSpeed": 7.5}})")));
        QCOMPARE(placeOf(timeline, "P"), place);
        hold(timeline, "10 right");
        const double x = placeOf(timeline, "P").x;
        hold(timeline, "8 right");
        QCOMPARE(placeOf(timeline, "P").x, x + 1);
    }

    void aMovedLiftKeepsItsPlaceAlongItsPath() {
        const auto withLift = [](double x) {
            return built(room().place("lift", "lift", x, 4,
                                      R"({"PathFollower": {"points": [[0, 8]], "speed": 3.75}})"));
        };
        Timeline timeline(withLift(10), {});
        hold(timeline, "32");
        timeline.editHere(withLift(15));
        hold(timeline, "16");
        QCOMPARE(placeOf(timeline, "lift"), (Point{15, 7}));
    }

    void aHeldCrateStaysHeldWhenEveryHandleShifts() {
        Timeline timeline(built(room()), {});
        hold(timeline, "15 right, 1 grab, 5");
        timeline.editHere(built(room().place("A", "crate", 20, 1.5).at("C", 9, 9)));
        hold(timeline, "10 right");
        QCOMPARE(placeOf(timeline, "C"), (Point{placeOf(timeline, "P").x, 3}));
        QCOMPARE(placeOf(timeline, "A"), (Point{20, 1.5}));
    }

    void componentsAndEntitiesComeAndGo() {
        const auto box = [](const char* more) {
            return room()
                .with("box", R"({"Transform": {"position": [9, 5, 0]}, "Collidable": {}})")
                .with("box", more);
        };
        Timeline timeline(built(box("{}")), {});
        hold(timeline, "10");
        timeline.editHere(built(box(R"({"Gravity": {}})")));
        hold(timeline, "60");
        QCOMPARE(placeOf(timeline, "box"), (Point{9, 1.5}));
        hold(timeline, "15 right, 1 grab");
        TestLevel without = room();
        without.document().entities.erase("C");
        timeline.editHere(built(without));
        hold(timeline, "5");
        const World& world = timeline.session().world();
        QCOMPARE(world.count<Pickupable>(), 0U);
        QVERIFY(!world.get<Carrier>(entityOf(timeline.session(), "P"))->load);
    }

    void aCollectedCoinStaysGoneUnlessItIsWhatWasEdited() {
        const auto withCoin = [](double x) { return room().place("coin", "coin", x, 1.5); };
        Timeline timeline(built(withCoin(2.5)), {});
        hold(timeline, "3");
        const int score = timeline.session().progress().carried.score;
        QVERIFY(score > 0);
        timeline.editHere(built(withCoin(2.5).at("C", 7, 1.5)));
        QVERIFY(!isThere(timeline, "coin"));
        timeline.editHere(built(withCoin(12)));
        QVERIFY(isThere(timeline, "coin"));
        QCOMPARE(timeline.session().progress().carried.score, score);
    }

    void anEditThatChangesNothingLeavesASamplesRunAsItWas_data() {
        QTest::addColumn<QString>("project");
        QTest::addColumn<QString>("name");
        QTest::newRow("machines") << "platformer" << "upper-deck";
        QTest::newRow("a boss and its shots") << "platformer" << "overseer";
    }

    void anEditThatChangesNothingLeavesASamplesRunAsItWas() {
        QFETCH(QString, project);
        QFETCH(QString, name);
        const Path root = Path(GANTRY_SOURCE_DIR) / "levels" / project.toStdString();
        const Replay replay =
            must(SourceText::read(root / "replays" / (name.toStdString() + ".replay.json"))
                     .and_then(readReplay));
        const auto level = must(loadLevel(root / replay.level, sourcePaths(root))).level;
        Session plain(level, replay.carried);
        Timeline edited(level, replay.carried, replay.inputs);
        while (!plain.hasEnded() && edited.tick() < replay.inputs.length()) {
            plain.playUntil(edited.tick() + 97, replay.inputs);
            edited.seek(edited.tick() + 97);
            edited.editHere(level);
            QVERIFY(playerPosition(edited.session().world()) == playerPosition(plain.world()));
            QCOMPARE(edited.session().world().count<Spawned>(), plain.world().count<Spawned>());
        }
        QCOMPARE(edited.session().progress().outcome, Outcome::Won);
        QVERIFY(edited.session().progress().carried == plain.progress().carried);
    }
};

const Registered<AdoptTest> registered;

} // namespace
} // namespace gantry::test

#include "adopt_test.moc"
