#include "runtime/menus/layout.h"
#include "runtime/menus/screens.h"
#include "tests/runtime/seat.h"
#include "tests/support/printing.h"
#include "tests/support/suite.h"

#include <fmt/format.h>

namespace gantry::test {
namespace {

Path gameOf(const Scratch& scratch, std::size_t levels = 1) {
    return writeProject(scratch, "game", "Game", std::vector(levels, easyLevel()));
}

std::string cellsOf(const Seat& seat, Button button) {
    return fmt::format("{}",
                       fmt::join(seat.shell.menu()->items[static_cast<int>(button)].cells, " "));
}

void openControlsAtJump(Seat& seat) {
    seat.choose("Options");
    seat.choose("Controls");
    seat.tap("Down Down Down Down");
}

class MenusTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theCursorGoesRoundAndEscapeLeadsToQuit() {
        const Scratch scratch;
        Seat seat(gameOf(scratch));
        seat.tap("Up W");
        COMPARE_TEXT(seat.screen(), "Game: New game, Levels, [Options], Quit");
        QVERIFY(seat.navigator.takeSound() == MenuSound::Move);
        seat.tap("Space");
        QVERIFY(seat.navigator.takeSound() == MenuSound::Select);
        COMPARE_TEXT(seat.screen(), "Options: [Effects], Music, Full screen, Controls, Back");
        seat.tap("Esc Esc");
        COMPARE_TEXT(seat.screen(), "Game: New game, Levels, Options, [Quit]");
        QVERIFY(!seat.shell.hasQuit());
    }

    void theTitleScreenShowsTheGamesVersion() {
        const Scratch scratch;
        Project project = must(openProject(gameOf(scratch)));
        project.file.gameVersion = "1.2";
        scratch.write("game/gantry.json", writeProjectFile(project.file));
        const Seat seat(project.root);
        COMPARE_TEXT(seat.shell.menu()->version, "1.2");
    }

    void thePressThatClosesAMenuIsNoJumpAndItsRepeatsDoNothing() {
        const Scratch scratch;
        Seat seat(gameOf(scratch));
        seat.send(QEvent::KeyPress, "Space");
        seat.send(QEvent::KeyPress, "Space", true);
        seat.wait(2);
        seat.send(QEvent::KeyPress, "Esc");
        seat.send(QEvent::KeyPress, "Esc", true);
        QVERIFY(seat.shell.isAt(Screen::Paused));
        seat.tap(PadButton::South);
        seat.wait(2);
        COMPARE_TEXT(seat.inputs(), "4");
    }

    void jumpingOnAsALevelEndsChoosesNothingUntilTheButtonsRest() {
        for (const auto& [way, screen] : {std::pair(Button::Right, Screen::Ending),
                                          std::pair(Button::Left, Screen::OutOfLives)}) {
            const Scratch scratch;
            Seat seat(gameOf(scratch));
            seat.choose("New game");
            seat.walk(way);
            for (int tap = 0; tap < 20; ++tap) {
                seat.tap("Space");
                seat.tap(PadButton::South);
                seat.tap(PadButton::East);
                seat.wait(20);
            }
            QVERIFY(seat.shell.isAt(screen));
            QCOMPARE(seat.shell.menu()->cursor.row, 0);
            seat.wait(10);
            seat.tap("Space");
            QVERIFY(!seat.shell.isAt(screen));
        }
    }

    void aDirectionHeldAsAMenuClosesMovesAtOnce() {
        const Scratch scratch;
        Seat seat(gameOf(scratch));
        seat.tap("Left");
        seat.send(QEvent::KeyPress, "D");
        seat.tap("Return");
        seat.wait(2);
        seat.tap("Esc");
        seat.send(QEvent::KeyRelease, "D");
        seat.controls.handle({PadButton::StickLeft, true});
        seat.tap(PadButton::South);
        seat.wait(3);
        COMPARE_TEXT(seat.inputs(), "2 right, 3 left");
    }

    void aNoticeStaysBehindWithItsScreen() {
        const Scratch scratch;
        Seat seat(gameOf(scratch, 2));
        seat.choose("Levels");
        seat.choose("2");
        QVERIFY(!seat.shell.notice().empty());
        seat.tap("Esc");
        COMPARE_TEXT(seat.shell.notice(), "");
    }

    void aGamepadWorksTheMenusAndPlays() {
        const Scratch scratch;
        Seat seat(gameOf(scratch));
        seat.tap(PadButton::StickDown);
        seat.tap(PadButton::South);
        COMPARE_TEXT(seat.screen(), "Levels: [1], Back");
        seat.tap(PadButton::East);
        seat.tap(PadButton::Up);
        seat.tap(PadButton::Start);
        QVERIFY(seat.controls.device() == Device::Gamepad);
        seat.controls.handle({PadButton::StickRight, true});
        seat.tap(PadButton::South);
        seat.send(QEvent::KeyPress, "C");
        seat.wait(3);
        seat.controls.releaseAll();
        seat.wait(1);
        COMPARE_TEXT(seat.inputs(), "1 right jump fire, 2 right fire, 1");
        seat.tap(PadButton::Start);
        QVERIFY(seat.shell.isAt(Screen::Paused));
        seat.tap(PadButton::Start);
        QVERIFY(!seat.shell.menu());
    }

    void aLongListScrollsWithTheCursorTheWheelAndAHeldPad() {
        const Scratch scratch;
        Seat seat(gameOf(scratch, 20));
        seat.choose("Levels");
        const MenuCursor& cursor = seat.shell.menu()->cursor;
        seat.tap("Up");
        QCOMPARE(QPoint(cursor.row, cursor.firstShown), QPoint(20, 12));
        seat.navigator.scroll(-100);
        QCOMPARE(QPoint(cursor.row, cursor.firstShown), QPoint(8, 0));
        // One row at once, one after 24 ticks, and one for each 5 more.
        seat.controls.handle({PadButton::Down, true});
        seat.wait(34);
        seat.controls.handle({PadButton::Down, false});
        seat.wait(60);
        QCOMPARE(QPoint(cursor.row, cursor.firstShown), QPoint(12, 4));
    }

    void optionsStayInRangeAndAreSaved() {
        const Scratch scratch;
        Seat seat(gameOf(scratch));
        seat.choose("Options");
        seat.tap("Right Right Left Down Left Left Down Return");
        QCOMPARE(seat.shell.menu()->items[1].percent, 70);
        const PlayerPreferences saved = Seat(scratch / "game").shell.profile().preferences();
        QVERIFY(saved ==
                (PlayerPreferences{.effectsVolume = 95, .musicVolume = 70, .fullScreen = true}));
        seat.tap("F11");
        QCOMPARE(seat.shell.menu()->chosen().isOn, false);
    }

    void theMouseFindsRowsSlidersAndCells() {
        const Scratch scratch;
        Seat seat(gameOf(scratch));
        const auto layout = [&] { return MenuLayout(*seat.shell.menu(), {0, 0, 1280, 720}); };
        const auto click = [&](QPointF at) { seat.navigator.click(layout().spotAt(at).value()); };
        QVERIFY(!layout().spotAt({1200, 20}));
        click(layout().rowBox(2).center());
        const QRectF slider = layout().sliderBox(1);
        click({slider.left() + slider.width() / 4, slider.center().y()});
        QCOMPARE(seat.shell.profile().preferences().musicVolume, 25);
        QCOMPARE(layout().percentAt(1, {5000, 0}), 100);
        click(layout().rowBox(3).center());
        click(layout().cellBox(4, 1).center());
        seat.tap("K");
        COMPARE_TEXT(cellsOf(seat, Button::Jump), "Space K A");
    }

    void everyScreenFitsEveryWindowWhateverItsText() {
        Project project;
        project.file.name = std::string(5000, 'W');
        project.file.ending = project.file.name;
        for (const Menu& menu : {titleMenu(project, {}), controlsMenu({}, {}),
                                 endingMenu(project, Carried::maxScore, 1, false),
                                 pauseMenu(project.file.name, true)}) {
            for (const QSize size : {QSize(640, 360), QSize(700, 1000), QSize(3440, 1440)}) {
                const MenuLayout layout(menu, {{}, size});
                QVERIFY(QRectF({}, size).contains(layout.panel));
                QVERIFY(layout.heading.size().width() <= layout.panel.width());
                QVERIFY(layout.text.size().width() <= layout.panel.width());
            }
        }
    }

    void aKeyInUseIsSwappedAndTheNewKeysPlay() {
        const Scratch scratch;
        Seat first(gameOf(scratch));
        openControlsAtJump(first);
        first.tap("Return X");
        COMPARE_TEXT(cellsOf(first, Button::Jump), "X Z A");
        COMPARE_TEXT(cellsOf(first, Button::Grab), "Space E B");
        COMPARE_TEXT(first.shell.notice(),
                     "That was in use for Grab, which now has Space instead.");

        Seat seat(scratch / "game");
        seat.choose("New game");
        seat.tap("X");
        seat.wait(2);
        seat.tap("Space");
        seat.wait(1);
        COMPARE_TEXT(seat.inputs(), "1 jump, 1, 1 grab");
    }

    void keysThatMenusNeedAreRefusedAndEscapeCancels() {
        const Scratch scratch;
        Seat seat(gameOf(scratch));
        openControlsAtJump(seat);
        seat.tap("Return Return");
        QVERIFY(seat.navigator.isWaiting());
        COMPARE_TEXT(seat.shell.notice(), "That key cannot be used. Press another.");
        seat.tap("Esc");
        QVERIFY(!seat.navigator.isWaiting());
        // With only a gamepad at hand, there is still a way out of a key's cell.
        seat.tap(PadButton::South);
        seat.tap(PadButton::North);
        QVERIFY(!seat.navigator.isWaiting());
        COMPARE_TEXT(cellsOf(seat, Button::Jump), "Space Z A");
    }

    void gamepadButtonsAreReboundAndReset() {
        const Scratch scratch;
        Seat seat(gameOf(scratch));
        openControlsAtJump(seat);
        seat.tap("Right Right Right Return");
        seat.tap(PadButton::StickUp);
        seat.tap(PadButton::East);
        COMPARE_TEXT(cellsOf(seat, Button::Jump), "Space Z B");
        COMPARE_TEXT(cellsOf(seat, Button::Grab), "X E A");
        QVERIFY(Seat(scratch / "game")
                    .shell.profile()
                    .preferences()
                    .bindings.buttonOf(PadButton::East) == Button::Jump);
        seat.choose("Reset to defaults");
        QVERIFY(Seat(scratch / "game").shell.profile().preferences() == PlayerPreferences());
    }
};

const Registered<MenusTest> registered;

} // namespace
} // namespace gantry::test

#include "menus_test.moc"
