#pragma once

#include "editor/ui/state/editor.h"

class QWidget;

namespace gantry {

/// The stretches of the toolbar, from left to right.
enum class ToolBarGroup : std::uint8_t {
    None,
    History,
    Entities,
    Painting,
    Cells,
    Play,
    View,
    Ship
};

/// One thing that the designer can ask for. Menus, the toolbar, shortcuts and the manual's table
/// are all made from these rows.
struct ActionRow {
    QString id;
    QString menu; ///< Its menu's title, with "/" before a submenu's.
    QString text;
    QString help;
    std::function<void(Editor&, QWidget* window)> run;
    QString icon;
    QStringList keys;
    /// Why it cannot be used now, or empty if it can.
    std::function<QString(Editor&)> obstacle;
    /// Set for an action that is on or off.
    std::function<bool(Editor&)> checked;
    /// Set for an action whose text says what it will do just now.
    std::function<QString(Editor&)> currentText;
    ToolBarGroup toolBarGroup = ToolBarGroup::None;
    bool startsGroup = false;
    bool onlyCancelsDrag = false; ///< In the middle of a drag it takes that back, and no more.
};

/// In the order of the menus.
std::vector<ActionRow> actionTable();

} // namespace gantry
