#include "editor/ui/window/shortcuts_dialog.h"

#include "editor/ui/common/user_text.h"
#include "editor/ui/common/widgets.h"
#include "editor/ui/window/keymap.h"

#include <QBoxLayout>
#include <QDialog>
#include <QHeaderView>
#include <QKeyEvent>
#include <QMenuBar>
#include <QPushButton>
#include <QTreeWidget>

#include <optional>

namespace gantry {
namespace {

enum Column : std::uint8_t { CommandColumn, MenuColumn, KeysColumn };

/// Empty while only modifiers are down.
QKeySequence keyOf(const QKeyEvent& event) {
    constexpr std::array halfKeys{Qt::Key_Control, Qt::Key_Shift,   Qt::Key_Alt,
                                  Qt::Key_AltGr,   Qt::Key_Meta,    Qt::Key_Super_L,
                                  Qt::Key_Super_R, Qt::Key_unknown, Qt::Key_CapsLock};
    const auto key = static_cast<Qt::Key>(event.key());
    if (event.key() == 0 || std::ranges::count(halfKeys, key) > 0) {
        return {};
    }
    Qt::KeyboardModifiers modifiers =
        event.modifiers() & ~(Qt::KeypadModifier | Qt::GroupSwitchModifier);
    // A sign such as "+" is the same shortcut whether or not the keyboard needs Shift for it.
    if (key > Qt::Key_Space && key < Qt::Key_Escape &&
        !QChar::isLetter(static_cast<char32_t>(key))) {
        modifiers &= ~Qt::ShiftModifier;
    }
    return QKeyCombination(modifiers, key == Qt::Key_Backtab ? Qt::Key_Tab : key);
}

/// Why no command can have it, or empty.
QString whyReserved(const QKeySequence& key, const QWidget& window) {
    constexpr std::array moving{Qt::Key_Tab,  Qt::Key_Return, Qt::Key_Enter, Qt::Key_Space,
                                Qt::Key_Left, Qt::Key_Right,  Qt::Key_Up,    Qt::Key_Down};
    if (!(key[0].keyboardModifiers() & ~Qt::ShiftModifier) &&
        std::ranges::count(moving, key[0].key()) > 0) {
        return "is needed for moving about the panels and the scene.";
    }
    const auto* bar = window.findChild<QMenuBar*>();
    for (const QAction* menu : bar ? bar->actions() : QList<QAction*>()) {
        if (QKeySequence::mnemonic(menu->text()) == key) {
            return "opens the " + menu->text().remove('&') + " menu.";
        }
    }
    return {};
}

class ShortcutsDialog final : public QDialog {
public:
    ShortcutsDialog(Editor& editor, QWidget* window) : QDialog(window), editor_(editor) {
        setObjectName("shortcuts dialog");
        setWindowTitle("Keyboard shortcuts");
        setAttribute(Qt::WA_DeleteOnClose);
        resize(660, 560);
        listCommands();
        status_->setObjectName("shortcut status");
        status_->setWordWrap(true);
        status_->setMinimumHeight(36);
        auto* column = new QVBoxLayout(this);
        auto* statusRow = new QHBoxLayout;
        auto* buttons = new QHBoxLayout;
        column->addWidget(search_);
        column->addWidget(list_, 1);
        column->addLayout(statusRow);
        column->addLayout(buttons);
        statusRow->addWidget(status_, 1);
        takeOver_ = addButton(*statusRow, "Use it here instead", [this] { give(disputed_); });
        takeOver_->setAutoDefault(true);
        forOneCommand_ = {
            addButton(*buttons, "Change keys", [this] { record({}); }),
            addButton(*buttons, "Add keys", [this] { record(keysOf(editor_, chosen())); }),
            addButton(*buttons, "Remove keys", [this] { give({}); }),
            addButton(*buttons, "Reset", [this] { offer(defaultKeys(chosen())); })};
        buttons->addStretch();
        addButton(*buttons, "Reset all", [this] { resetAll(); });
        addButton(*buttons, "Close", [this] { close(); });

        connect(search_, &QLineEdit::textChanged, this, &ShortcutsDialog::narrow);
        connect(search_, &QLineEdit::returnPressed, list_, qOverload<>(&QWidget::setFocus));
        connect(list_, &QTreeWidget::itemActivated, this, [this] { record({}); });
        connect(list_, &QTreeWidget::currentItemChanged, this, &ShortcutsDialog::describe);
        showKeys();
        narrow();
    }

protected:
    /// While recording, every key that the list gets is the answer.
    bool eventFilter(QObject* watched, QEvent* event) override {
        if (kept_ && event->type() == QEvent::KeyPress) {
            hear(keyOf(*static_cast<QKeyEvent*>(event)));
            return true;
        }
        if (kept_ && event->type() == QEvent::FocusOut) {
            describe();
        }
        return QDialog::eventFilter(watched, event);
    }

private:
    QPushButton* addButton(QBoxLayout& row, const QString& text, const std::function<void()>& run) {
        auto* button = new QPushButton(text);
        button->setObjectName(text);
        button->setAutoDefault(false);
        row.addWidget(button);
        connect(button, &QPushButton::clicked, this, run);
        return button;
    }

    void listCommands() {
        list_->setObjectName("shortcuts");
        list_->setAccessibleName("Commands and their keys");
        list_->setHeaderLabels({"Command", "Menu", "Keys"});
        list_->setRootIsDecorated(false);
        list_->header()->setSectionResizeMode(QHeaderView::Stretch);
        list_->installEventFilter(this);
        for (const ActionRow& row : rows_) {
            list_->addTopLevelItem(
                new QTreeWidgetItem({row.text, QString(row.menu).replace("/", " ▸ ")}));
        }
    }

    const ActionRow& chosen() const {
        return rows_.at(list_->indexOfTopLevelItem(list_->currentItem()));
    }

    /// Those that are not as they came are bold.
    void showKeys() {
        for (int line = 0; line < list_->topLevelItemCount(); ++line) {
            const KeyList keys = keysOf(editor_, rows_[line]);
            QFont weight = list_->font();
            weight.setBold(keys != defaultKeys(rows_[line]));
            list_->topLevelItem(line)->setText(KeysColumn, keysText(keys));
            list_->topLevelItem(line)->setFont(KeysColumn, weight);
            list_->topLevelItem(line)->setFont(CommandColumn, weight);
        }
    }

    void narrow() {
        const QString wanted = search_->text().trimmed();
        QTreeWidgetItem* best = nullptr;
        const auto isNamed = [&](const QTreeWidgetItem* item) {
            return item->text(CommandColumn).startsWith(wanted, Qt::CaseInsensitive);
        };
        for (int line = 0; line < list_->topLevelItemCount(); ++line) {
            QTreeWidgetItem* item = list_->topLevelItem(line);
            const QStringList texts{item->text(CommandColumn), item->text(MenuColumn),
                                    item->text(KeysColumn)};
            item->setHidden(texts.filter(wanted, Qt::CaseInsensitive).empty());
            if (!item->isHidden() && (!best || (isNamed(item) && !isNamed(best)))) {
                best = item;
            }
        }
        list_->setCurrentItem(best);
        describe();
    }

    void say(const QString& text, bool isWarning = false) {
        status_->setText(text);
        setStyleFlag(status_, "warns", isWarning);
        takeOver_->hide();
    }

    void describe() {
        kept_.reset();
        const bool hasChoice = list_->currentItem() != nullptr;
        for (QPushButton* button : forOneCommand_) {
            button->setEnabled(hasChoice);
        }
        say(hasChoice ? chosen().help + " Double-click or press Enter to change its keys."
                      : "No command matches.");
    }

    void record(const KeyList& kept) {
        list_->setFocus();
        kept_ = kept;
        say("Press the keys for “" + chosen().text + "” now. Escape cancels.", true);
    }

    void hear(const QKeySequence& key) {
        if (key.isEmpty()) {
            return;
        }
        if (key[0].key() == Qt::Key_Escape) {
            describe();
        } else if (const QString reason = whyReserved(key, *parentWidget()); !reason.isEmpty()) {
            say(keysText({key}) + " " + reason + " Press other keys, or Escape.", true);
        } else {
            KeyList keys = std::exchange(kept_, {}).value_or(KeyList());
            keys.removeAll(key);
            offer(keys << key);
        }
    }

    /// Asks first if another command would lose one of them.
    void offer(const KeyList& keys) {
        const KeyList own = keysOf(editor_, chosen());
        QStringList conflicts;
        for (const ActionRow& other : rows_) {
            for (const QKeySequence& key : keysOf(editor_, other)) {
                if (keys.contains(key) && !own.contains(key)) {
                    conflicts << keysText({key}) + " is used by “" + other.text + "”.";
                }
            }
        }
        if (conflicts.empty()) {
            give(keys);
            return;
        }
        disputed_ = keys;
        say(conflicts.join(' '), true);
        takeOver_->show();
        takeOver_->setFocus(Qt::ShortcutFocusReason);
    }

    void give(const KeyList& keys) {
        setKeys(editor_, chosen(), keys);
        showKeys();
        list_->setFocus();
        say("“" + chosen().text + "” now has " + (keys.empty() ? "no keys" : keysText(keys)) + ".");
    }

    void resetAll() {
        if (confirm(this, "Reset every shortcut?", "The keys that you have chosen will be lost.",
                    "Reset all")) {
            resetAllKeys(editor_);
            showKeys();
            say("Every command has its first keys again.");
        }
    }

    Editor& editor_;
    std::vector<ActionRow> rows_ = actionTable();
    QLineEdit* search_ = searchField("Search commands or keys");
    QTreeWidget* list_ = new QTreeWidget;
    QLabel* status_ = plainLabel({}, "hint");
    QPushButton* takeOver_ = nullptr;
    std::vector<QPushButton*> forOneCommand_;
    std::optional<KeyList> kept_; ///< Set while recording: the keys that the new one will join.
    KeyList disputed_;
};

} // namespace

void showShortcuts(Editor& editor, QWidget* window) {
    auto* dialog = window->findChild<QDialog*>("shortcuts dialog");
    if (!dialog || dialog->isHidden()) {
        dialog = new ShortcutsDialog(editor, window);
    }
    dialog->show();
    dialog->raise();
    dialog->activateWindow();
}

} // namespace gantry
