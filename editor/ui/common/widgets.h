#pragma once

#include "editor/ui/common/user_text.h"
#include "shared/core/problem.h"

#include <QAbstractItemView>
#include <QLineEdit>
#include <QMessageBox>
#include <QToolButton>

class QComboBox;
class QMenu;

namespace gantry {

QToolButton* iconButton(const QString& iconName, const QString& toolTip);

/// A small button that is one of the window's actions.
QToolButton* actionButton(QAction* action);

QLineEdit* searchField(const QString& placeholder);

/// One whose list follows the style sheet.
QComboBox* comboBox();

/// An empty menu that shows its entries' tooltips, and deletes itself when it closes.
QMenu* contextMenu(QWidget& parent);

/// For a button or an action. With an `obstacle` it is disabled, and its tooltip says that instead
/// of `help`.
template <class Control>
void enableUnless(Control& control, const QString& obstacle, const QString& help) {
    control.setEnabled(obstacle.isEmpty());
    control.setToolTip(asToolTip(obstacle.isEmpty() ? help : obstacle));
}

/// Commits a name that is being typed into one of the view's rows.
void finishRenaming(QAbstractItemView& view);

/// Keeps Delete and Backspace, pressed anywhere in `panel`, from deleting the selected entities.
void keepDeleteKeys(QWidget& panel);
/// Likewise keeps F2 from renaming them.
void keepRenameKey(QWidget& panel);

/// Sets a property that the style sheet selects on, and restyles the widget.
void setStyleFlag(QWidget* widget, const char* name, bool value);

/// A modal message whose text is never read as markup.
class MessageBox : public QMessageBox {
public:
    MessageBox(QWidget* parent, Icon kind, const QString& heading, const QString& details);
};

/// Asks with two buttons, of which Cancel is the default. True for `yes`.
bool confirm(QWidget* window, const QString& heading, const QString& details, const QString& yes);

/// Says what could not be done, and where and why.
void showProblems(QWidget* parent, const QString& heading, const Problems& problems);

} // namespace gantry
