#include "editor/ui/common/widgets.h"

#include "editor/ui/common/problem_text.h"
#include "editor/ui/common/theme.h"
#include "editor/ui/common/user_text.h"

#include <QComboBox>
#include <QKeyEvent>
#include <QMenu>
#include <QPushButton>
#include <QStyle>
#include <QStyledItemDelegate>

#include <utility>

namespace gantry {
namespace {

/// Gives some keys to a widget, instead of to the window's shortcuts.
class KeyKeeper final : public QObject {
public:
    KeyKeeper(QWidget& panel, QList<int> keys) : QObject(&panel), keys_(std::move(keys)) {}

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        const bool isKept = event->type() == QEvent::ShortcutOverride &&
                            keys_.contains(static_cast<QKeyEvent*>(event)->key());
        if (isKept) {
            event->accept();
        }
        return isKept;
    }

private:
    QList<int> keys_;
};

/// A click into it selects the last search, so that typing starts another.
class SearchField final : public QLineEdit {
protected:
    void focusInEvent(QFocusEvent* event) override {
        QLineEdit::focusInEvent(event);
        isEntering_ = event->reason() == Qt::MouseFocusReason;
    }

    void mousePressEvent(QMouseEvent* event) override {
        if (std::exchange(isEntering_, false)) {
            selectAll();
        } else {
            QLineEdit::mousePressEvent(event);
        }
    }

private:
    bool isEntering_ = false;
};

} // namespace

QToolButton* iconButton(const QString& iconName, const QString& toolTip) {
    auto* button = new QToolButton;
    button->setIcon(icon(iconName, colours::dimText));
    button->setIconSize({14, 14});
    button->setToolTip(asToolTip(toolTip));
    button->setAccessibleName(toolTip);
    button->setFocusPolicy(Qt::TabFocus);
    return button;
}

QToolButton* actionButton(QAction* action) {
    auto* button = new QToolButton;
    button->setDefaultAction(action);
    button->setIconSize({16, 16});
    return button;
}

QLineEdit* searchField(const QString& placeholder) {
    auto* field = new SearchField;
    field->setObjectName("search");
    field->setPlaceholderText(placeholder);
    field->setAccessibleName(placeholder);
    field->setClearButtonEnabled(true);
    field->addAction(icon("search", colours::dimText), QLineEdit::LeadingPosition);
    return field;
}

QComboBox* comboBox() {
    auto* box = new QComboBox;
    // Qt's own delegate for this list takes no notice of the style sheet.
    box->setItemDelegate(new QStyledItemDelegate(box));
    return box;
}

QMenu* contextMenu(QWidget& parent) {
    auto* menu = new QMenu(&parent);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->setToolTipsVisible(true);
    return menu;
}

void finishRenaming(QAbstractItemView& view) {
    // A row's editor commits when it loses the focus.
    if (const QWidget* focus = view.window()->focusWidget();
        focus != &view && view.isAncestorOf(focus)) {
        view.setFocus();
    }
}

void keepDeleteKeys(QWidget& panel) {
    panel.installEventFilter(new KeyKeeper(panel, {Qt::Key_Delete, Qt::Key_Backspace}));
}

void keepRenameKey(QWidget& panel) {
    panel.installEventFilter(new KeyKeeper(panel, {Qt::Key_F2}));
}

void setStyleFlag(QWidget* widget, const char* name, bool value) {
    if (widget->property(name).toBool() != value) {
        widget->setProperty(name, value);
        widget->style()->unpolish(widget);
        widget->style()->polish(widget);
    }
}

MessageBox::MessageBox(QWidget* parent, Icon kind, const QString& heading, const QString& details)
    : QMessageBox(parent) {
    setWindowTitle("Gantry");
    const bool isGood = kind == Information;
    const QIcon mark = isGood ? gantry::icon("check", colours::playing)
                              : gantry::icon("warning", colours::warning);
    setIconPixmap((kind == NoIcon ? windowIcon() : mark).pixmap(36));
    // One label holds both, because the informative text has no plain-text mode.
    setTextFormat(Qt::PlainText);
    setText(heading + "\n\n" + details);
}

bool confirm(QWidget* window, const QString& heading, const QString& details, const QString& yes) {
    MessageBox question(window, QMessageBox::Question, heading, details);
    const QPushButton* accept = question.addButton(yes, QMessageBox::AcceptRole);
    question.setDefaultButton(question.addButton(QMessageBox::Cancel));
    question.exec();
    return question.clickedButton() == accept;
}

void showProblems(QWidget* parent, const QString& heading, const Problems& problems) {
    constexpr qsizetype mostShown = 6;
    QStringList lines;
    for (const Problem& problem : problems) {
        lines << problemText(problem);
    }
    MessageBox message(parent, QMessageBox::Warning, heading, lines.mid(0, mostShown).join("\n\n"));
    if (lines.size() > mostShown) {
        message.setDetailedText(lines.join('\n'));
    }
    message.exec();
}

} // namespace gantry
