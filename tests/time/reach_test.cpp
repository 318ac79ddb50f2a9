#include "shared/sim/frame.h"
#include "shared/time/reach.h"
#include "shared/time/start_place.h"
#include "tests/support/printing.h"
#include "tests/support/suite.h"
#include "tests/time/runs.h"

namespace gantry::test {
namespace {

TestLevel plain() {
    return TestLevel({".P"}).at("P", 1.5, 0.75).fill({-40, -1}, {40, -1});
}

const Arc& arcOf(const Reach& reach, ArcKind kind, int direction) {
    return *std::ranges::find_if(
        reach.arcs, [&](const Arc& arc) { return arc.kind == kind && arc.direction == direction; });
}

double topOf(const Arc& arc) {
    return std::ranges::max(arc.points, {}, &Vec2::y).y.toDouble();
}

class ReachTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aJumpIsTheOneThatThePlayerWouldMake_data() {
        QTest::addColumn<QString>("walker");
        QTest::newRow("usual") << R"({"Walker": {}})";
        QTest::newRow("tuned") << R"({"Walker": {"jumpSpeed": 20, "runSpeed": 6}})";
    }

    void aJumpIsTheOneThatThePlayerWouldMake() {
        QFETCH(QString, walker);
        const TestLevel level = plain().with("P", walker.toStdString());
        TestGame game = level.play();
        game.hold("30 right");
        const double takeOff = game.position("P").x;
        const Reach reach = reachFrom(built(level), {-20_fx, 6_fx}).value();
        const Arc& arc = arcOf(reach, ArcKind::Jump, 1);
        QVERIFY(arc.lands && arc.points.size() > 20);
        for (const Vec2 point : std::span(arc.points).subspan(1)) {
            game.hold("1 right jump");
            QCOMPARE(point.x.toDouble() + 20, game.position("P").x - takeOff);
            QCOMPARE(point.y.toDouble(), game.feet("P"));
        }
        QVERIFY(game.isGrounded("P"));
        QCOMPARE(arcOf(reach, ArcKind::Jump, -1).points.back().x, -40_fx - arc.points.back().x);
        QVERIFY(topOf(arcOf(reach, ArcKind::Hop, 1)) < topOf(arc));
    }

    void aThrowLandsWhereARealCrateDoes() {
        const TestLevel level = plain().place("C", "crate", 2.5, 0.5);
        TestGame game = level.play();
        game.hold("1 grab, 5, 1 grab");
        while (game.feet("C") > 0) {
            game.hold("1");
        }
        for (const TestLevel& where : {level, plain()}) {
            const Reach reach = reachFrom(built(where), {11.5_fx, 3_fx}).value();
            QCOMPARE(arcOf(reach, ArcKind::Throw, 1).points.back().x.toDouble() - 10,
                     game.position("C").x);
        }
    }

    void aCeilingAGoalAndSpikesAreMetAsInPlay() {
        const Reach reach = reachFrom(built(plain()
                                                .fill({0, 2}, {10, 2})
                                                .fill({3, 0}, {9, 0}, Cell::Hazard)
                                                .place("G", "goal", 0.5, 1)),
                                      {1.5_fx, 1_fx})
                                .value();
        QCOMPARE(topOf(arcOf(reach, ArcKind::Jump, 1)), 0.5);
        QVERIFY(!arcOf(reach, ArcKind::Jump, 1).lands);
        QVERIFY(arcOf(reach, ArcKind::Jump, -1).lands);
    }

    void theSurfaceIsTheOneBelowThePointOrOnTopOfWhatItIsIn() {
        const auto level = built(plain().fill({10, 0}, {12, 3}).place("lift", "lift", 20, 5));
        QVERIFY(standingPlace(*level, {11_fx, 1_fx}) == (Vec2{11_fx, 4.75_fx}));
        QVERIFY(standingPlace(*level, {20_fx, 9_fx}) == (Vec2{20_fx, 6_fx}));
        QVERIFY(!reachFrom(level, {90_fx, 3_fx}));
        QVERIFY(!reachFrom(built(TestLevel({"####"})), {1_fx, 3_fx}));
    }

    void playFromHereMovesThePlayerAndTheCameraAndLeavesTheLevel() {
        const auto level = built(plain());
        const Timeline timeline(startingAt(level, {30_fx, -0.25_fx}), {});
        QCOMPARE(placeOf(timeline, "P"), (Point{30, 0.75}));
        QVERIFY(abs(cameraFrame(timeline.session().world()).centre().x - 30_fx) < 1_fx);
        QCOMPARE(placeOf(Timeline(level, {}), "P"), (Point{1.5, 0.75}));
    }

    void playFromHereStartsAScrollingCameraAsFarAlong() {
        const auto level = built(
            TestLevel({"."}).place("P", "ship", -5, 0).place("camera", "scrolling-camera", 0, 0));
        Timeline usual(level, {});
        Timeline later(startingAt(level, {95_fx, 2_fx}), {});
        hold(usual, "30");
        hold(later, "30");
        QCOMPARE(placeOf(later, "P"), (Point{placeOf(usual, "P").x + 100, 2}));
    }
};

const Registered<ReachTest> registered;

} // namespace
} // namespace gantry::test

#include "reach_test.moc"
