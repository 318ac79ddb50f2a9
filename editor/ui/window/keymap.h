#pragma once

#include "editor/ui/actions/action_table.h"

#include <QKeySequence>

namespace gantry {

using KeyList = QList<QKeySequence>;

/// The preference that holds the keys which the user has chosen, by command.
constexpr auto shortcutsKey = "shortcuts";

KeyList defaultKeys(const ActionRow& row);

/// The user's choice, or else the row's own keys but for those that the user has given to another.
KeyList keysOf(Editor& editor, const ActionRow& row);

/// Takes them from any other command that has them. Choosing a row's own keys resets it.
void setKeys(Editor& editor, const ActionRow& row, const KeyList& keys);
void resetAllKeys(Editor& editor);

/// As a person reads them: "Ctrl+Shift+Z, Ctrl+Y".
QString keysText(const KeyList& keys);

} // namespace gantry
