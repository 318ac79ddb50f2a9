#include "shared/components/camera.h"
#include "shared/components/model.h"
#include "shared/components/stand_in.h"
#include "tests/support/documents.h"
#include "tests/support/printing.h"
#include "tests/support/suite.h"
#include "tests/support/test_level.h"

namespace gantry::test {
namespace {

Point focusOf(TestGame& game) {
    const Vec2 focus = game.world().get<Camera>(game.world().first<Camera>())->focus;
    return {focus.x.toDouble(), focus.y.toDouble()};
}

std::uint64_t hashAfterPlay(const Document& document) {
    TestGame game(compileWithBuiltins(document).level);
    game.hold("30 right, 1 grab, 20 right jump, 1 grab, 30");
    return game.world().hash();
}

class LevelTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void childIsPlacedByItsParentsPositionAndScale() {
        auto game =
            TestLevel{{""}}
                .with("group", R"({"Transform": {"position": [10, 20, 0], "scale": [2, 3, 1]}})")
                .with("child", R"({"Goal": {}, "Collidable": {}})", "group")
                .at("child", 1, 1)
                .play();
        QCOMPARE(game.position("child"), Point(12, 23));
        QCOMPARE(game.feet("child"), 21.5);
    }

    void scaleMultipliesTheCollider() {
        auto game =
            TestLevel{{"###"}}
                .with(
                    "big",
                    R"({"Gravity": {}, "Collidable": {"size": [1, 2]}, "Transform": {"scale": [1, -3, 1]}})")
                .at("big", 1, 10)
                .play();
        game.hold("60");
        QCOMPARE(game.position("big").y, 4.0);
    }

    void descendantsFollowUnlessTheyMoveThemselves() {
        auto game = TestLevel{{"P.......", "########"}}
                        .with("hat", "{}", "P")
                        .at("hat", 0, 1)
                        .with("feather", "{}", "hat")
                        .at("feather", 0.25, 0.5)
                        .with("dropped", R"({"Gravity": {}, "Collidable": {}})", "P")
                        .at("dropped", 7, 3)
                        .play();
        QVERIFY(game.always("20 right jump, 40", [&] {
            const Point player = game.position("P");
            return game.position("feather") == Point(player.x + 0.25, player.y + 1.5);
        }));
        QCOMPARE(game.position("dropped"), Point(7.5, 1.5));
    }

    void childsColliderCarriesAStackUpAndAlong() {
        auto game =
            TestLevel{{"..C", "..C", "..."}}
                .with(
                    "engine",
                    R"({"HorizontalVelocity": {"velocity": 15, "friction": 0}, "Gravity": {"acceleration": 0, "yVelocity": 7.5}})")
                .with("deck", R"({"Collidable": {}})", "engine")
                .at("deck", 2.5, 0.5)
                .play();
        game.hold("16");
        QCOMPARE(game.position("deck"), Point(6.5, 2.5));
        QCOMPARE(game.position("C"), Point(6.5, 3.5));
        QCOMPARE(game.position("C2"), Point(6.5, 4.5));
    }

    void risingDeckNeverPressesARiderThroughTheCeiling() {
        auto game = TestLevel{{"#########", ".........", "....C...."}}
                        .with("engine", R"({"Gravity": {"acceleration": 0, "yVelocity": 7.5}})")
                        .with("deck", R"({"Collidable": {"size": [9, 1]}})", "engine")
                        .at("deck", 4.5, -0.5)
                        .play();
        QVERIFY(game.always("40", [&] { return game.feet("C") <= 1; }));
    }

    void childThatCarriesTakesItsLoadAlong() {
        auto game =
            TestLevel{{".C"}}
                .with("C", R"({"Gravity": null})")
                .with("engine", R"({"HorizontalVelocity": {"velocity": -15, "friction": 0}})")
                .with("claw", R"({"Collidable": {}, "Carrier": {}, "PlayerController": {}})",
                      "engine")
                .at("claw", 0.5, 0.5)
                .play();
        game.hold("8 grab");
        QCOMPARE(game.position("C"), Point(-1.5, 1.5));
    }

    void childrenGoWithTheirParent() {
        auto game = TestLevel{{"C"}}.with("label", "{}", "C").play();
        game.world().destroy(game.entity("C"));
        game.hold("1");
        QVERIFY(!game.world().isAlive(game.entity("label")));
    }

    void sceneryStaysOutOfTheWorld() {
        auto game = TestLevel{{"P", "BBBB"}}
                        .with("sign", R"({"Sprite": {}})")
                        .with("mark", "{}")
                        .with("eye", R"({"Camera": {"target": "mark"}})")
                        .play();
        // The player, the camera and what the camera links to.
        QCOMPARE(game.world().entities().size(), 3U);
        QCOMPARE(game.level().scenery.entities().size(), 5U);
    }

    void namesGroupsAndFileOrderNeverChangeTheHash() {
        Document document = TestLevel{{"P.C.W.....", "##########"}}.document();
        const std::uint64_t original = hashAfterPlay(document);
        document.entities["P"].name = "Zed";
        document.entities["W"].name = "Abe";
        document.entities["A group"] = {};
        document.entities["W"].parent = "A group";
        QCOMPARE(hashAfterPlay(document), original);
        document.entities["W"].components.set("Pushable", record(R"({"speed": 4})"));
        QVERIFY(hashAfterPlay(document) != original);

        const std::string one = R"({"id": "a", "prefab": "builtin:crate"})";
        const std::string other = R"({"id": "b", "prefab": "builtin:crate"})";
        QCOMPARE(hashAfterPlay(withEntities(one + "," + other)),
                 hashAfterPlay(withEntities(other + "," + one)));
    }

    void refusedValuesAreReportedAndTheLevelStillPlays() {
        const Compiled compiled = compileWithBuiltins(withEntities(R"({"id": "a", "components":
        {"Camera": {"target": "b"}, "Gravty": {}, "Gravity": {"maxFallSpeed": "fast"}}})"));
        COMPARE_TEXT(messagesOf(compiled.problems),
                     "A link in \"target\" leads to \"b\", which does not exist.\n"
                     "Gravity.maxFallSpeed must be a number, not \"fast\".\n"
                     "There is no component \"Gravty\"; it is kept but does nothing.");
        COMPARE_TEXT(compiled.problems.back().remedy, "Did you mean \"Gravity\"?");
        QCOMPARE(TestGame(compiled.level).get<Gravity>("a").maxFallSpeed, 20_fx);
    }

    void whatWouldBeUnseenByMistakeGetsALook() {
        const auto level = compileWithBuiltins(withEntities(R"(
        {"id": "bare", "components": {"Collidable": {}, "Gravity": {}}},
        {"id": "crate", "prefab": "builtin:crate"},
        {"id": "lost", "prefab": "builtin:no-such-thing"})"))
                               .level;
        QVERIFY(level->start.has<StandIn>(level->find("bare")->entity));
        QVERIFY(!level->start.has<StandIn>(level->find("crate")->entity));
        QVERIFY(level->scenery.has<Model>(level->find("lost")->entity));
    }

    void levelWithoutACameraGetsOneThatFollowsThePlayer() {
        auto game = TestLevel{{"P"}}.fill({0, -8}, {30, -1}).play();
        QCOMPARE(focusOf(game), Point(0.5, 2.25));
        game.hold("60 right");
        QVERIFY(focusOf(game).x > 5);
        game.hold("120");
        // Two cells of look-ahead, from a dead zone whose middle trails by one.
        QVERIFY(std::abs(focusOf(game).x - game.position("P").x - 1) < 0.001);
    }

    void cameraFollowsItsTargetOrStaysPut() {
        TestLevel level{{"P.W"}};
        level.fill({0, -8}, {30, -1})
            .at("eye", 5, 6)
            .with("W", R"({"HorizontalVelocity": {"velocity": 15, "friction": 0}})");
        auto following =
            level
                .with("eye", R"({"Camera": {"target": "W", "offset": [1, 2], "followSpeed": 60,
 "deadZone": [0, 0], "lookAhead": 0}})")
                .play();
        following.hold("4");
        QCOMPARE(focusOf(following), Point(4.5, 2.5));
        auto fixed = level.with("eye", R"({"Camera": {"follow": false}})").play();
        fixed.hold("20 right");
        QCOMPARE(focusOf(fixed), Point(5, 6));
    }

    void cameraDoesNotDiveAfterAFall() {
        auto game = TestLevel{{".P", "#."}}.play();
        // Half of its 14 cells, less the 2 that it may show under the level.
        QVERIFY(game.always("50", [&] { return focusOf(game).y == 5; }));
    }

    void onlyThePlayerWinsAndThenTimeStops() {
        auto game = TestLevel{{"....C", ".....", "P.G.G", "#####"}}.play();
        game.hold("30");
        QCOMPARE(game.outcome(), Outcome::Playing);
        game.hold("20 right");
        QCOMPARE(game.outcome(), Outcome::Won);
        const std::uint64_t atTheEnd = game.world().hash();
        game.hold("20 left");
        QCOMPARE(game.world().hash(), atTheEnd);
    }

    void hazardTakesALifeAndReturnsThePlayerWithItsChildren() {
        auto game = TestLevel{{"P..^", "####"}}.with("hat", "{}", "P").at("hat", 0, 1).play();
        for (int tick = 0; tick < 60 && game.lives() == 3; ++tick) {
            game.hold("1 right");
        }
        QCOMPARE(game.lives(), 2);
        // Play stands still for half a second first.
        const Point fallen = game.position("P");
        QVERIFY(game.always("29 right", [&] { return game.position("P") == fallen; }));
        game.hold("1");
        QCOMPARE(game.position("P"), Point(0.5, 1.75));
        QCOMPARE(game.position("hat"), Point(0.5, 2.75));
    }

    void threeFallsLoseTheLevel() {
        auto game = TestLevel{{"P", "#"}}.play();
        game.hold("10 right, 120");
        QCOMPARE(game.lives(), 2);
        game.hold("10 right, 120, 10 right, 120");
        QCOMPARE(game.lives(), 0);
        QCOMPARE(game.outcome(), Outcome::Lost);
    }

    void whatFallsForEverIsRemoved() {
        auto game = TestLevel{{"C"}}.play();
        game.hold("900");
        QVERIFY(!game.world().isAlive(game.entity("C")));
        QCOMPARE(game.outcome(), Outcome::Playing);
    }
};

const Registered<LevelTest> registered;

} // namespace
} // namespace gantry::test

#include "level_test.moc"
