#include "shared/input/keys.h"

#include <QKeyEvent>

#include <algorithm>
#include <vector>

namespace gantry {
namespace {

std::vector<KeyDescription> listKeys() {
    std::vector<KeyDescription> keys;
    const auto add = [&](int code, std::string_view name, int meaning = 0) {
        keys.push_back({static_cast<KeyPlace>(code), name, meaning});
    };
    const auto addRow = [&](int code, std::string_view characters) {
        for (const char& character : characters) {
            add(code++, {&character, 1}, character);
        }
    };
    addRow(10, "1234567890-=");
    addRow(24, "QWERTYUIOP[]");
    addRow(38, "ASDFGHJKL;'`");
    addRow(51, "\\ZXCVBNM,./");
    addRow(94, "<");
    add(22, "Backspace", Qt::Key_Backspace);
    add(23, "Tab", Qt::Key_Tab);
    add(50, "Left Shift");
    add(62, "Right Shift");
    add(65, "Space", Qt::Key_Space);
    add(110, "Home", Qt::Key_Home);
    add(111, "Up", Qt::Key_Up);
    add(112, "Page Up", Qt::Key_PageUp);
    add(113, "Left", Qt::Key_Left);
    add(114, "Right", Qt::Key_Right);
    add(115, "End", Qt::Key_End);
    add(116, "Down", Qt::Key_Down);
    add(117, "Page Down", Qt::Key_PageDown);
    add(118, "Insert", Qt::Key_Insert);
    add(119, "Delete", Qt::Key_Delete);
    int code = 79;
    for (const char* name :
         {"Keypad 7", "Keypad 8", "Keypad 9", "Keypad -", "Keypad 4", "Keypad 5", "Keypad 6",
          "Keypad +", "Keypad 1", "Keypad 2", "Keypad 3", "Keypad 0", "Keypad ."}) {
        add(code++, name);
    }
    return keys;
}

template <class Test>
std::optional<KeyPlace> findKey(Test test) {
    const std::span keys = gameKeys();
    const auto found = std::ranges::find_if(keys, test);
    return found == keys.end() ? std::nullopt : std::optional(found->place);
}

} // namespace

std::span<const KeyDescription> gameKeys() {
    static const std::vector<KeyDescription> keys = listKeys();
    return keys;
}

std::optional<KeyPlace> keyNamed(std::string_view name) {
    return findKey([&](const KeyDescription& key) { return key.name == name; });
}

const KeyDescription& describe(KeyPlace place) {
    return *std::ranges::find(gameKeys(), place, &KeyDescription::place);
}

std::optional<KeyPlace> placeOf(const QKeyEvent& event) {
    // Remote displays number the arrows in their own way, and no layout moves those anyway.
    const auto byMeaning = findKey([&](const KeyDescription& key) {
        return key.meaning != 0 && key.meaning == event.key() &&
               !(isPhysical(event) &&
                 (key.typesCharacter() || event.modifiers().testFlag(Qt::KeypadModifier)));
    });
    return byMeaning ? byMeaning : findKey([&](const KeyDescription& key) {
        return static_cast<quint32>(key.place) == event.nativeScanCode();
    });
}

bool isPhysical(const QKeyEvent& event) {
    return event.nativeScanCode() != 0;
}

} // namespace gantry
