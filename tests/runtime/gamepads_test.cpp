#include "shared/input/gamepads.h"
#include "tests/runtime/mock_pad.h"
#include "tests/runtime/programs.h"
#include "tests/support/suite.h"
#include "tests/support/waiting.h"

#include <QDeadlineTimer>

#include <linux/input-event-codes.h>

namespace gantry::test {
namespace {

/// Waits for `count` events, and gives them as "+A -A +StickLeft".
QString hear(Gamepads& gamepads, int count) {
    const QStringList others{"Start", "StickLeft", "StickRight", "StickUp", "StickDown"};
    QStringList heard;
    const bool isEnough = QTest::qWaitFor(
        [&] {
            for (const auto& [button, isDown] : gamepads.takeEvents()) {
                const QString name =
                    isBindable(button)
                        ? QString::fromUtf8(nameOf(button))
                        : others[static_cast<int>(button) - std::ssize(padButtonNames)];
                heard << (isDown ? '+' : '-') + name;
            }
            return heard.size() >= count;
        },
        patienceMs);
    return heard.join(' ') + (isEnough ? "" : " and no more");
}

class GamepadsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { MockPad::hideRealOnes(); }

    void buttonsAndTheDirectionPadWorkOnKnownAndUnknownModels() {
        for (const auto model : {MockPad::Model::Xbox360, MockPad::Model::Unknown}) {
            const MockPad pad(model);
            Gamepads gamepads;
            QCOMPARE(gamepads.count(), 1);
            pad.press(BTN_A);
            pad.release(BTN_A);
            pad.press(BTN_B);
            pad.press(BTN_START);
            QCOMPARE(hear(gamepads, 4), "+A -A +B +Start");
            pad.move(ABS_HAT0X, -1);
            pad.move(ABS_HAT0X, 0);
            pad.move(ABS_HAT0Y, 1);
            QCOMPARE(hear(gamepads, 3), "+D-pad left -D-pad left +D-pad down");
        }
    }

    void anXboxPadsLettersAndTriggersAreAsPrinted() {
        const MockPad pad;
        Gamepads gamepads;
        pad.press(BTN_X);
        pad.press(BTN_Y);
        pad.move(ABS_RZ, 255);
        pad.move(ABS_RZ, 0);
        QCOMPARE(hear(gamepads, 4), "+X +Y +RT -RT");
    }

    void theStickHasADeadZoneAndDoesNotFlutter() {
        const MockPad pad;
        Gamepads gamepads;
        for (const int x : {6000, 0, 20000, 13000, 16000, 13000, -30000, 0}) {
            pad.move(ABS_X, x);
        }
        pad.move(ABS_Y, -32768);
        QCOMPARE(hear(gamepads, 5), "+StickRight +StickLeft -StickRight -StickLeft +StickUp");
    }

    void padsComeAndGoAndAnUnpluggedOneLetsGo() {
        Gamepads gamepads;
        QCOMPARE(gamepads.count(), 0);
        std::optional<MockPad> first(std::in_place);
        std::optional<MockPad> second(std::in_place);
        QTRY_COMPARE_WITH_TIMEOUT(gamepads.count(), 2, patienceMs);
        first->press(BTN_A);
        first->move(ABS_X, 32767);
        QCOMPARE(hear(gamepads, 2), "+A +StickRight");
        second->press(BTN_A);
        second->press(BTN_B);
        QCOMPARE(hear(gamepads, 1), "+B");
        first.reset();
        QCOMPARE(hear(gamepads, 1), "-StickRight");
        second.reset();
        QCOMPARE(hear(gamepads, 2), "-A -B");
        QCOMPARE(gamepads.count(), 0);
    }

    void aPadPluggedInDuringTheRealGameWinsIt() {
        const Scratch scratch;
        const Path level = scratch.write("pad.level.json", corridor("############", 10.5));
        Program game(programFolder() / "gantry-player", {level, "--ticks", "3600", "--json"});
        focusWindow("pad");
        const MockPad pad;
        // Again and again, as a player would, since the game may not have opened the pad yet.
        for (const QDeadlineTimer limit(patienceMs); !game.hasEnded() && !limit.hasExpired();) {
            pad.move(ABS_X, 0);
            pad.move(ABS_X, 32767);
            QTest::qWait(400);
        }
        QCOMPARE(game.finish().json()["outcome"], "won");
    }
};

const Registered<GamepadsTest> registered;

} // namespace
} // namespace gantry::test

#include "gamepads_test.moc"
