#include "runtime/game.h"
#include "runtime/stillness.h"
#include "tests/runtime/programs.h"
#include "tests/support/suite.h"

namespace gantry::test {
namespace {

/// Walking left falls off the floor, and walking right wins.
std::string easyLevel() {
    return corridor("########", 6.5);
}

Game startGame(const Scratch& scratch, const std::vector<std::string>& levels,
               const std::string& inputs = {}) {
    return Game(
        prepareRun({.path = writeProject(scratch, "game", "Game", levels), .inputs = inputs})
            .value());
}

int livesOf(const Game& game) {
    return game.session().progress().carried.lives;
}

/// Until a life is lost or the level ends.
void walk(Game& game, Button direction) {
    const int lives = livesOf(game);
    for (int tick = 0; tick < 600 && livesOf(game) == lives && !game.session().hasEnded(); ++tick) {
        game.step({direction});
    }
}

class GameTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void winningGoesOnAfterTwoSecondsWithTheLivesLeft() {
        const Scratch scratch;
        Game game = startGame(scratch, {easyLevel(), easyLevel()});
        walk(game, Button::Left);
        walk(game, Button::Right);
        for (int tick = 0; tick < 120; ++tick) {
            QCOMPARE(game.session().progress().outcome, Outcome::Won);
            game.step({});
        }
        QCOMPARE(game.run().number, 2);
        QCOMPARE(game.session().progress().tick, 0);
        QCOMPARE(livesOf(game), 2);

        walk(game, Button::Left);
        game.restart();
        QCOMPARE(game.run().number, 2);
        QCOMPARE(livesOf(game), 2);
    }

    void theLastLevelWaitsAndThenTheGameStartsOver() {
        const Scratch scratch;
        Game game = startGame(scratch, {easyLevel(), easyLevel()});
        walk(game, Button::Left);
        walk(game, Button::Right);
        game.proceed();
        walk(game, Button::Right);
        for (int tick = 0; tick < 300; ++tick) {
            game.step({});
        }
        QCOMPARE(game.run().number, 2);
        QVERIFY(game.hint().find("last level") != std::string::npos);
        game.restart();
        QCOMPARE(game.run().number, 1);
        QCOMPARE(livesOf(game), 3);
    }

    void losingOffersTheSameLevelWithFreshLives() {
        const Scratch scratch;
        Game game = startGame(scratch, {easyLevel(), easyLevel()});
        walk(game, Button::Left);
        walk(game, Button::Right);
        game.proceed();
        walk(game, Button::Left);
        walk(game, Button::Left);
        QCOMPARE(game.session().progress().outcome, Outcome::Lost);
        QVERIFY(game.hint().find("tries again") != std::string::npos);
        game.proceed();
        QCOMPARE(game.run().number, 2);
        QCOMPARE(livesOf(game), 3);
    }

    void theKeysTakeOverWhenTheInputsRunOut() {
        const Scratch scratch;
        Game game = startGame(scratch, {easyLevel()}, "2 jump");
        for (int tick = 0; tick < 5; ++tick) {
            game.step({Button::Right});
        }
        QCOMPARE(game.session().inputs().toText(), "2 jump, 3 right");
    }

    void aNextLevelThatDoesNotLoadEndsTheGame() {
        const Scratch scratch;
        Game game = startGame(scratch, {easyLevel(), "{"});
        walk(game, Button::Right);
        QVERIFY(game.failure().empty());
        game.proceed();
        QVERIFY(game.failure().at(0).file.ends_with("2.level.json"));
    }

    void thePictureIsStillOnlyWhileNothingMoves() {
        const Scratch scratch;
        Game game = startGame(scratch, {easyLevel()});
        Stillness stillness;
        const auto isStillAfter = [&](int ticks, Buttons buttons) {
            for (int tick = 0; tick < ticks; ++tick) {
                game.step(buttons);
                stillness.observe(game.session(), 1);
            }
            return stillness.isStill();
        };
        QVERIFY(isStillAfter(60, {}));
        QVERIFY(!isStillAfter(1, {Button::Jump}));
        QVERIFY(isStillAfter(600, {}));
    }
};

const Registered<GameTest> registered;

} // namespace
} // namespace gantry::test

#include "game_test.moc"
