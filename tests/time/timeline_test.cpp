#include "tests/support/suite.h"
#include "tests/support/wandering.h"
#include "tests/time/runs.h"

namespace gantry::test {
namespace {

/// A gap that no jump clears, and a ledge that hangs at `ledgeX`.
TestLevel gap(double ledgeX) {
    return TestLevel({".P.....................G..", "######..............######"})
        .place("ledge", "block", ledgeX, 0.5, R"({"Collidable": {"size": [14, 1]}})");
}

TestLevel yard() {
    return TestLevel({"#.P..C.....W......#", "###################"})
        .fill({0, 0}, {0, 20})
        .fill({18, 0}, {18, 20})
        .place("lift", "lift", 14, 4)
        .place("coin", "coin", 8.5, 1.5);
}

Inputs roaming(int ticks, std::uint64_t seed) {
    Random random(seed);
    Inputs inputs =
        wandering(random, ticks, 40, {Button::Left, Button::Right, Button::Jump, Button::Grab});
    inputs.resize(ticks);
    return inputs;
}

std::vector<MarkKind> kindsOf(const Timeline& timeline) {
    std::vector<MarkKind> kinds;
    for (const Mark& mark : timeline.marks()) {
        kinds.push_back(mark.kind);
    }
    return kinds;
}

class TimelineTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyTickIsAsItWasPlayedEvenOnceSnapshotsHaveBeenThinned() {
        constexpr int length = 11'000;
        const Inputs inputs = roaming(length, 1);
        Timeline timeline(built(yard()), {});
        std::vector<std::uint64_t> hashes{timeline.session().world().hash()};
        for (int tick = 0; tick < length; ++tick) {
            timeline.record(inputs.at(tick));
            hashes.push_back(timeline.session().world().hash());
        }
        Random random(2);
        for (int jump = 0; jump < 100; ++jump) {
            const auto tick = static_cast<int>(random.next() % (length + 1));
            timeline.seek(tick);
            QCOMPARE(timeline.session().world().hash(), hashes[tick]);
            QCOMPARE(timeline.session().inputs().length(), tick);
        }
        QVERIFY(timeline.inputs() == inputs);
    }

    void takingOverReplacesWhatLayAhead() {
        Timeline timeline(built(gap(100)), {});
        hold(timeline, "150 right");
        QVERIFY(kindsOf(timeline) == std::vector{MarkKind::Death});
        timeline.seek(10);
        QCOMPARE(timeline.length(), 150);
        hold(timeline, "5 left");
        QVERIFY(timeline.inputs() == inputsOf("10 right, 5 left"));
        QVERIFY(timeline.marks().empty());
        timeline.seek(150);
        QCOMPARE(timeline.session().world().hash(),
                 freshHash(built(gap(100)), inputsOf("10 right, 5 left"), 150));
    }

    void pickupsCheckpointsAndTheWinAreMarkedInOrder() {
        const auto level = built(TestLevel({".P............G.", "################"})
                                     .place("coin", "coin", 5.5, 1.5)
                                     .place("flag", "checkpoint", 9.5, 2));
        Timeline timeline(level, {}, inputsOf("500 right"));
        timeline.seek(500);
        QVERIFY(kindsOf(timeline) ==
                (std::vector{MarkKind::Pickup, MarkKind::Checkpoint, MarkKind::Win}));
        QCOMPARE(timeline.length(), timeline.marks().back().tick);
        const int pickup = timeline.marks()[0].tick;
        timeline.seek(pickup - 1);
        QCOMPARE(timeline.session().progress().carried.score, 0);
        timeline.seek(pickup);
        QVERIFY(timeline.session().progress().carried.score > 0);
    }

    void withNoInputsScrubbingShowsALiftOnItsWay() {
        Timeline timeline(built(yard().with("lift", R"({"PathFollower":
            {"points": [[0, 8]], "speed": 3.75}})")),
                          {});
        timeline.seek(64);
        QCOMPARE(placeOf(timeline, "lift"), (Point{14, 8}));
        QCOMPARE(timeline.length(), 0);
    }

    void aLedgeMovedDuringAPauseCatchesTheRecordedRun() {
        Timeline timeline(built(gap(100)), {}, inputsOf("300 right"));
        timeline.seek(45);
        QVERIFY(placeOf(timeline, "P").y < 0);
        QVERIFY(timeline.playAgain(built(gap(13)), 300));
        QCOMPARE(timeline.tick(), 45);
        QCOMPARE(timeline.session().world().hash(),
                 freshHash(built(gap(13)), inputsOf("300 right"), 45));
        const Trail trail = timeline.trails(std::vector<EntityId>{"P"}, 5, 100)[0];
        QVERIFY(timeline.playerTrail(5, 100).points == trail.points);
        QCOMPARE(trail.firstTick, 5);
        QCOMPARE(trail.points.size(), 96U);
        QVERIFY(std::ranges::all_of(trail.points, [](Vec2 point) { return point.y == 1.75_fx; }));
        timeline.seek(300);
        QCOMPARE(timeline.session().progress().outcome, Outcome::Won);
    }

    void aDragThatEndsTheLevelEarlyOnItsWayDoesNotLoseThePlace() {
        Timeline timeline(built(gap(13)), {.lives = 1}, inputsOf("100 right"));
        timeline.seek(100);
        timeline.playAgain(built(gap(100).at("P", 10, -14)));
        QVERIFY(timeline.tick() < 100);
        timeline.playAgain(built(gap(13)));
        QCOMPARE(timeline.tick(), 100);
    }

    void aPreviewGoesBackOnlySoFarAndAWholeRerunEqualsAFreshRun() {
        const Inputs inputs = roaming(2000, 3);
        const auto before = built(yard());
        const auto after = built(yard().with("P", R"({"Walker": {"runSpeed": 5}})"));
        Timeline timeline(before, {}, inputs);
        timeline.seek(1500);
        Timeline direct = timeline;
        QVERIFY(!timeline.playAgain(built(yard().at("C", 3.5, 6)), 300));
        QVERIFY(!timeline.playAgain(after, 300));
        direct.playAgain(after, 300);
        QCOMPARE(timeline.session().world().hash(), direct.session().world().hash());
        direct.seek(1199);
        QCOMPARE(direct.session().world().hash(), freshHash(before, inputs, 1199));

        Timeline copy = timeline;
        QVERIFY(copy.playAgain(after));
        copy.seek(2000);
        timeline.replaceHistory(copy);
        QCOMPARE(timeline.session().world().hash(), freshHash(after, inputs, 1500));
        QCOMPARE(timeline.known(), 2000);
    }

    void anEditMadeWhileRunningStaysWhereItWasMadeInHistory() {
        Timeline timeline(built(gap(100)), {});
        hold(timeline, "17 right");
        timeline.editHere(built(gap(13)));
        hold(timeline, "60 right");
        const std::uint64_t end = timeline.session().world().hash();
        const auto ledgeX = [&] {
            const Level& level = timeline.session().level();
            return centreOf(level.scenery, level.find("ledge")->entity).x.toDouble();
        };
        timeline.seek(16);
        QCOMPARE(ledgeX(), 100.0);
        QCOMPARE(timeline.trails(std::vector<EntityId>{"P"}, 0, 77)[0].points.back().y, 1.75_fx);
        for (int tick = 16; tick < 77; ++tick) {
            timeline.advance();
        }
        QCOMPARE(timeline.session().world().hash(), end);
        QVERIFY(timeline.marks() == (std::vector<Mark>{{17, MarkKind::Edit}}));

        // Taking over from before it still plays the level as it now is.
        timeline.seek(5);
        hold(timeline, "1");
        QCOMPARE(ledgeX(), 13.0);
    }

    void aLongDragWhileRunningKeepsFewVersionsOfTheLevel() {
        Timeline timeline(built(yard()), {});
        for (int tick = 0; tick < 300; ++tick) {
            hold(timeline, "1");
            timeline.editHere(built(yard().at("coin", 8, 3 + tick / 100.0)));
        }
        QVERIFY(timeline.marks().size() <= 30);
        timeline.seek(0);
        timeline.seek(300);
        QCOMPARE(placeOf(timeline, "coin").y, Fixed::fromDouble(5.99).toDouble());
    }
};

const Registered<TimelineTest> registered;

} // namespace
} // namespace gantry::test

#include "timeline_test.moc"
