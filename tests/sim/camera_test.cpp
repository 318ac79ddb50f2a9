#include "shared/components/camera.h"
#include "shared/sim/frame.h"
#include "tests/support/printing.h"
#include "tests/support/suite.h"
#include "tests/support/test_level.h"

#include <QTest>

namespace gantry::test {
namespace {

/// The player at the origin on a deep floor, and a camera that never lags, with `fields` set.
TestLevel stage(const std::string& fields) {
    TestLevel level{{"P"}};
    return level.fill({-60, -20}, {60, -1})
        .at("P", 0, 0.75)
        .with("eye",
              R"({"Camera": {"followSpeed": 60, "height": 9, "offset": [0, 0], )" + fields + "}}");
}

Point focusOf(TestGame& game) {
    const Vec2 focus = game.get<Camera>("eye").focus;
    return {focus.x.toDouble(), focus.y.toDouble()};
}

class CameraTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void nothingWithinTheDeadZoneMovesIt() {
        auto game = stage(R"("deadZone": [6, 8], "lookAhead": 0)").play();
        QVERIFY(game.always("10 right, 20 jump, 40, 20 left, 10",
                            [&] { return focusOf(game) == Point{0, 0.75}; }));
        game.hold("60 right");
        QCOMPARE(focusOf(game).x, game.position("P").x - 3);
    }

    void itLevelsOnTheGroundThatAJumpEndsOn() {
        auto game = stage(R"("deadZone": [6, 8])").fill({-2, 1}, {2, 1}, Cell::OneWay).play();
        game.hold("20 jump, 40");
        QCOMPARE(focusOf(game).y, 2.75);
    }

    void itLooksTheWayThatItsTargetGoes() {
        auto game = stage(R"("deadZone": [0, 0], "lookAhead": 3)").play();
        game.hold("60 right");
        QCOMPARE(focusOf(game).x, game.position("P").x + 3);
        game.hold("120 left");
        QCOMPARE(focusOf(game).x, game.position("P").x - 3);
    }

    void itsFrameStaysWithinItsBounds() {
        auto game = stage(R"("bounded": true, "boundsMin": [-2, 0], "boundsMax": [20, 5])").play();
        // The frame is 16 by 9: too tall for the bounds, so it is centred on them.
        QCOMPARE(focusOf(game), (Point{6, 2.5}));
        game.hold("200 right");
        QCOMPARE(focusOf(game), (Point{12, 2.5}));
    }

    void aZoneHoldsAndZoomsItOnlyWhileTheTargetIsInside() {
        auto game =
            stage(R"("lookAhead": 0, "deadZone": [0, 0])").place("Z", "camera-zone", 26, 9).play();
        game.hold("70 right");
        QVERIFY(cameraFrame(game.world()) == (Box{{10_fx, 0_fx}, {42_fx, 18_fx}}));
        game.hold("70 left");
        QCOMPARE(cameraFrame(game.world()).size().y, 9_fx);
        QCOMPARE(focusOf(game), game.position("P"));
    }
};

const Registered<CameraTest> registered;

} // namespace
} // namespace gantry::test

#include "camera_test.moc"
