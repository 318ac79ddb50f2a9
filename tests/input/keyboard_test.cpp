#include "shared/components/carrier.h"
#include "shared/components/player_controller.h"
#include "shared/components/ship.h"
#include "shared/components/walker.h"
#include "shared/components/weapon.h"
#include "shared/input/keyboard.h"
#include "shared/input/prompts.h"
#include "shared/sim/world.h"
#include "tests/support/printing.h"
#include "tests/support/suite.h"

#include <QKeyEvent>

namespace gantry::test {
namespace {

struct PhysicalKey {
    int meaning;
    quint32 position;
};

constexpr PhysicalKey space{Qt::Key_Space, 65};
constexpr PhysicalKey rightArrow{Qt::Key_Right, 114};
constexpr PhysicalKey letterD{Qt::Key_D, 40};

/// A keyboard, with the clock that stamps its events.
struct Desk {
    Keyboard keyboard;
    quint64 now = 1000;

    bool send(QEvent::Type type, PhysicalKey key, bool flaggedAsRepeat = false,
              Qt::KeyboardModifiers modifiers = {}) {
        QKeyEvent event(type, key.meaning, modifiers, key.position, 0, 0, {}, flaggedAsRepeat);
        event.setTimestamp(now);
        return keyboard.handle(event);
    }
    bool press(PhysicalKey key) {
        ++now;
        return send(QEvent::KeyPress, key);
    }
    void release(PhysicalKey key) {
        ++now;
        send(QEvent::KeyRelease, key);
    }
    /// One letter for each of the next ticks: `#` with `button` held, and `.` without.
    QString ticks(int count, Button button) {
        QString seen;
        for (int tick = 0; tick < count; ++tick) {
            seen += keyboard.sample().has(button) ? '#' : '.';
        }
        return seen;
    }
};

class KeyboardTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aSignNamesTheKeysOfTheLayout() {
        const Bindings usual;
        COMPARE_TEXT(withControls("{jump}, {jump}! {Jump} {fire} {", Device::Keyboard, usual,
                                  {{usual.key(Button::Fire, 0), "С"}}),
                     "Space, Space! {Jump} С {");
    }

    void eachKeyHoldsItsButtonAndNoOther() {
        const std::vector<std::tuple<int, quint32, Button>> keys{
            {Qt::Key_Left, 113, Button::Left}, {Qt::Key_Right, 114, Button::Right},
            {Qt::Key_Up, 111, Button::Up},     {Qt::Key_Down, 116, Button::Down},
            {Qt::Key_A, 38, Button::Left},     {Qt::Key_D, 40, Button::Right},
            {Qt::Key_W, 25, Button::Up},       {Qt::Key_S, 39, Button::Down},
            {Qt::Key_Space, 65, Button::Jump}, {Qt::Key_Z, 52, Button::Jump},
            {Qt::Key_X, 53, Button::Grab},     {Qt::Key_E, 26, Button::Grab},
            {Qt::Key_C, 54, Button::Fire},     {Qt::Key_F, 41, Button::Fire}};
        for (const auto& [meaning, position, button] : keys) {
            for (const quint32 scanCode : {position, 0U}) {
                Desk desk;
                QVERIFY(desk.press({meaning, scanCode}));
                QCOMPARE(desk.keyboard.sample(), Buttons{button});
                QCOMPARE(desk.keyboard.sample(), Buttons{button});
                desk.release({meaning, scanCode});
                QCOMPARE(desk.keyboard.sample(), Buttons{});
            }
        }
    }

    void onAzertyTheWasdPositionsWork() {
        Desk desk;
        QVERIFY(desk.press({Qt::Key_Z, 25}));
        QVERIFY(desk.press({Qt::Key_Q, 38}));
        QVERIFY(!desk.press({Qt::Key_A, 24}));
        QCOMPARE(desk.keyboard.sample(), (Buttons{Button::Up, Button::Left}));
    }

    void aReboundKeyGoesByItsPlaceToo() {
        Bindings bindings;
        bindings.bind(Button::Jump, 0, *keyNamed("Q"));
        Keyboard keyboard;
        QVERIFY(!keyboard.handle({QEvent::KeyPress, Qt::Key_Space, {}, 65, 0, 0}, bindings));
        QVERIFY(keyboard.handle({QEvent::KeyPress, Qt::Key_A, {}, 24, 0, 0}, bindings));
        QCOMPARE(keyboard.sample(), Buttons{Button::Jump});
    }

    void promptsNameTheRealKeysForWhatThePlayerCanDo() {
        Bindings bindings;
        bindings.bind(Button::Jump, 0, *keyNamed("Q"));
        bindings.bind(Button::Fire, PadButton::RightTrigger);
        World world;
        const Entity walker = world.create();
        const Entity ship = world.create();
        world.add<Walker>(walker);
        world.add<Carrier>(walker);
        world.add<Ship>(ship);
        world.add<Weapon>(ship);
        world.add<PlayerController>(walker);
        QVERIFY(
            promptsFor(abilitiesIn(world), Device::Keyboard, bindings, {{*keyNamed("Q"), "A"}}) ==
            (std::vector<Prompt>{{{"←", "→"}, "Move"}, {{"A"}, "Jump"}, {{"X"}, "Grab, throw"}}));
        world.remove<PlayerController>(walker);
        world.add<PlayerController>(ship);
        QVERIFY(promptsFor(abilitiesIn(world), Device::Gamepad, bindings, {}) ==
                (std::vector<Prompt>{{{"Stick"}, "Fly"}, {{"RT"}, "Fire"}}));
    }

    void aTapBetweenTwoTicksCountsForOne() {
        Desk desk;
        desk.press(space);
        desk.release(space);
        QCOMPARE(desk.ticks(3, Button::Jump), "#..");
    }

    void releasingAndPressingBetweenTwoTicksIsANewPress() {
        Desk desk;
        desk.press(space);
        QCOMPARE(desk.ticks(2, Button::Jump), "##");
        desk.release(space);
        desk.press(space);
        QCOMPARE(desk.ticks(3, Button::Jump), ".##");
    }

    void aRepeatingKeyStaysDownWhetherQtFlagsItOrNot() {
        Desk desk;
        desk.press(space);
        for (const bool flagged : {true, false, false, true, false}) {
            desk.now += 40;
            desk.send(QEvent::KeyRelease, space, flagged);
            desk.send(QEvent::KeyPress, space, flagged);
            QCOMPARE(desk.ticks(2, Button::Jump), "##");
        }
        desk.release(space);
        QCOMPARE(desk.ticks(2, Button::Jump), "..");
    }

    void aTickInsideARepeatNeitherJumpsAgainNorEndsAWalk() {
        for (const auto& [key, button, after] :
             {std::tuple(space, Button::Jump, ".."), std::tuple(rightArrow, Button::Right, "##")}) {
            Desk desk;
            desk.press(key);
            QCOMPARE(desk.ticks(1, button), "#");
            desk.release(key);
            desk.keyboard.sample();
            desk.send(QEvent::KeyPress, key);
            QCOMPARE(desk.ticks(2, button), after);
        }
    }

    void twoKeysHoldOneButtonUntilBothAreUp() {
        Desk desk;
        desk.press(rightArrow);
        QCOMPARE(desk.ticks(1, Button::Right), "#");
        desk.press(letterD);
        desk.release(rightArrow);
        QCOMPARE(desk.ticks(2, Button::Right), "##");
        desk.release(letterD);
        QCOMPARE(desk.ticks(1, Button::Right), ".");
    }

    void losingTheFocusLetsGoOfEverything() {
        Desk desk;
        desk.press(rightArrow);
        desk.press(space);
        desk.keyboard.releaseAll();
        QCOMPARE(desk.keyboard.sample(), Buttons{});
    }

    void aShortcutIsNoMoveButItsReleaseStillCounts() {
        Desk desk;
        QVERIFY(!desk.send(QEvent::KeyPress, letterD, false, Qt::ControlModifier));
        QCOMPARE(desk.ticks(1, Button::Right), ".");
        desk.press(letterD);
        desk.send(QEvent::KeyRelease, letterD, false, Qt::ControlModifier);
        QCOMPARE(desk.ticks(2, Button::Right), "#.");
    }
};

const Registered<KeyboardTest> registered;

} // namespace
} // namespace gantry::test

#include "keyboard_test.moc"
