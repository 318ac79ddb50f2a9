#include "editor/ui/project/project_panel.h"

#include "editor/ui/assets/model_commands.h"
#include "editor/ui/common/theme.h"
#include "editor/ui/common/user_text.h"
#include "editor/ui/common/widgets.h"
#include "editor/ui/importing/import_commands.h"
#include "editor/ui/prefabs/prefab_commands.h"
#include "editor/ui/project/project_commands.h"
#include "editor/ui/project/project_dialogs.h"
#include "editor/ui/project/project_marks.h"
#include "editor/ui/project/project_model.h"
#include "editor/ui/project/usages_window.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QGuiApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QMenu>
#include <QPushButton>
#include <QScrollBar>
#include <QTreeView>

namespace gantry {
namespace {

using Row = ProjectModel::Row;

/// One thing that can be done with a row, from its menu or by a key.
struct RowCommand {
    QString text;
    QKeySequence keys;
    std::function<void()> run;
    bool isPossible = true;
};

class ProjectTree : public QTreeView {
public:
    ProjectTree(Editor& editor, const Actions& actions) : editor_(editor), actions_(actions) {
        setObjectName("project");
        setAccessibleName("Project");
        setModel(&model_);
        setHeaderHidden(true);
        setUniformRowHeights(true);
        setIndentation(12);
        setDragDropMode(InternalMove);
        header()->setStretchLastSection(false);
        header()->setMinimumSectionSize(0);
        header()->setSectionResizeMode(ProjectModel::NameColumn, QHeaderView::Stretch);
        header()->resizeSection(ProjectModel::BadgeColumn, 26);
        expandAll();
        connect(&model_, &ProjectModel::modelAboutToBeReset, this, &ProjectTree::rememberState);
        connect(&model_, &ProjectModel::modelReset, this, &ProjectTree::restoreState);
        connect(this, &QTreeView::clicked, this, &ProjectTree::clickBadge);
        connect(this, &QTreeView::doubleClicked, this, [this](const QModelIndex& index) {
            if (const Row* row = model_.rowAt(index)) {
                openAsset(editor_, window(), Asset(row->file));
            }
        });
    }

    ProjectModel& files() { return model_; }

protected:
    /// The keys of a row's commands are the window's shortcuts everywhere else.
    bool event(QEvent* event) override {
        const bool isPress = event->type() == QEvent::KeyPress;
        if (isPress || event->type() == QEvent::ShortcutOverride) {
            const auto* key = static_cast<QKeyEvent*>(event);
            const QKeySequence keys(QKeyCombination(
                key->modifiers() & ~Qt::KeypadModifier,
                key->key() == Qt::Key_Enter ? Qt::Key_Return : static_cast<Qt::Key>(key->key())));
            for (const RowCommand& command : commands()) {
                if (command.run && command.keys == keys) {
                    if (isPress && command.isPossible) {
                        command.run();
                    }
                    event->accept();
                    return true;
                }
            }
        }
        return QTreeView::event(event);
    }

    void contextMenuEvent(QContextMenuEvent* event) override {
        const bool isByKey = event->reason() == QContextMenuEvent::Keyboard;
        if (!isByKey) {
            setCurrentIndex(indexAt(event->pos()));
        }
        QMenu* menu = contextMenu(*this);
        for (const RowCommand& command : commands()) {
            if (!command.run) {
                menu->addSeparator();
                continue;
            }
            const QString keys = command.keys.toString(QKeySequence::NativeText);
            menu->addAction(command.text + (keys.isEmpty() ? "" : "\t" + keys), this, command.run)
                ->setEnabled(command.isPossible);
        }
        menu->addSeparator();
        menu->addActions({actions_["add-level"], actions_["new-script"], actions_["import"],
                          actions_["game-settings"]});
        menu->popup(event->globalPos());
    }

private:
    /// Those with nothing to run are separators.
    std::vector<RowCommand> commands() {
        const Row* current = model_.rowAt(currentIndex());
        if (!current) {
            return {};
        }
        const Asset file = current->file;
        const bool exists = !current->isMissing;
        const auto on = [&](auto command, const auto&... arguments) {
            return [=, this] { command(editor_, window(), arguments...); };
        };
        std::vector<RowCommand> all{
            {"Open", Qt::Key_Return, on(openAsset, file), exists},
            {"Find usages", QKeySequence("Ctrl+Shift+F"), on(showUsages, file)},
            {"Rename or move…", Qt::Key_F2, on(renameAsset, file), exists}};
        if (file.kind == AssetKind::Prefab) {
            all.push_back({"Make variant…", {}, on(makeVariant, file.reference)});
        }
        if (file.kind == AssetKind::Model) {
            all.push_back({"Use for the selection",
                           {},
                           on(useModelForSelection, file.reference),
                           exists && !editor_.level().selection().empty()});
        }
        const bool isLevel = file.kind == AssetKind::Level && withoutProject(editor_).isEmpty();
        const std::optional<std::size_t> place = current->place;
        if (isLevel) {
            const std::size_t count = editor_.current().project()->file.levels.size();
            const auto moveTo = [&](std::optional<std::size_t> to) {
                return on(placeLevel, file.reference, place, to);
            };
            all.push_back(
                {"Duplicate", QKeySequence("Ctrl+D"), on(duplicateLevel, file.reference), exists});
            if (canImportAgain(editor_, file.reference)) {
                all.push_back({"Import again…", QKeySequence("Ctrl+Shift+I"),
                               on(importAgain, file.reference)});
            }
            all.emplace_back();
            if (place) {
                all.push_back(
                    {"Move earlier", QKeySequence("Ctrl+Up"), moveTo(*place - 1), *place > 0});
                all.push_back({"Move later", QKeySequence("Ctrl+Down"), moveTo(*place + 1),
                               *place + 1 < count});
                all.push_back({"Remove from game", Qt::Key_Delete, moveTo({})});
            } else {
                all.push_back({"Add to game", Qt::Key_Insert, moveTo(count)});
            }
        }
        all.emplace_back();
        all.push_back({"Copy path", {}, [file] {
                           QGuiApplication::clipboard()->setText(toQt(file.reference));
                       }});
        if (!place) {
            all.push_back({"Delete file…", Qt::Key_Delete, on(deleteAsset, file)});
        }
        return all;
    }

    void clickBadge(const QModelIndex& index) {
        const Row* row = model_.rowAt(index);
        const Badge* badge = row ? projectMarksOf(editor_).badge(row->file.reference) : nullptr;
        if (badge && badge->onClick && index.column() == ProjectModel::BadgeColumn) {
            // A copy, since it may replace the badge.
            std::function<void()>(badge->onClick)();
        }
    }

    void rememberState() {
        const Row* row = model_.rowAt(currentIndex());
        chosen_ = row ? row->file.reference : "";
        scrolled_ = verticalScrollBar()->value();
        for (int section = 0; section < model_.rowCount(); ++section) {
            const QModelIndex heading = model_.index(section, 0);
            isCollapsed_[heading.data().toString()] = !isExpanded(heading);
        }
    }

    void restoreState() {
        for (int section = 0; section < model_.rowCount(); ++section) {
            const QModelIndex heading = model_.index(section, 0);
            setExpanded(heading, !isCollapsed_[heading.data().toString()]);
        }
        setCurrentIndex(model_.indexOf(chosen_));
        verticalScrollBar()->setValue(scrolled_);
    }

    Editor& editor_;
    const Actions& actions_;
    ProjectModel& model_ = *new ProjectModel(editor_, *this);
    std::string chosen_;
    int scrolled_ = 0;
    std::map<QString, bool> isCollapsed_; ///< By heading.
};

/// What shows in place of files, or under those of a level that stands alone.
QWidget* makeInvitation(const Actions& actions) {
    auto* invitation = new QWidget;
    auto* column = new QVBoxLayout(invitation);
    QLabel* hint = plainLabel("A project holds a game's levels, in order, with its prefabs and "
                              "art. This level is not in one.",
                              "hint");
    hint->setWordWrap(true);
    column->addWidget(hint);
    for (QAction* action : {actions["new-project"], actions["open"]}) {
        auto* button = new QPushButton(action->text());
        QObject::connect(button, &QPushButton::clicked, action, &QAction::trigger);
        column->addWidget(button);
    }
    return invitation;
}

/// One button for all, which leaves the filter room in a narrow panel.
QToolButton* makeAddButton(const Actions& actions) {
    QToolButton* button = iconButton("add", "Add a level, a script or a file");
    QObject::connect(button, &QToolButton::clicked, button, [button, &actions] {
        QMenu* menu = contextMenu(*button);
        menu->addActions({actions["add-level"], actions["new-script"], actions["import"]});
        menu->popup(button->mapToGlobal(button->rect().bottomLeft()));
    });
    return button;
}

} // namespace

QWidget* makeProjectPanel(Editor& editor, const Actions& actions) {
    auto* panel = new QWidget;
    auto* tree = new ProjectTree(editor, actions);
    QLineEdit* filter = searchField("Filter files");
    filter->setObjectName("project filter");
    QWidget* invitation = makeInvitation(actions);
    QLabel* noMatch = plainLabel("No file matches.", "hint");
    noMatch->setContentsMargins(10, 4, 10, 4);
    auto* top = new QHBoxLayout;
    top->setContentsMargins(8, 2, 4, 4);
    top->setSpacing(2);
    top->addWidget(filter, 1);
    top->addWidget(makeAddButton(actions));
    top->addWidget(actionButton(actions["game-settings"]));
    auto* column = new QVBoxLayout(panel);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addLayout(top);
    column->addWidget(invitation);
    column->addWidget(noMatch);
    column->addWidget(tree, 1);
    keepDeleteKeys(*panel);

    ProjectModel* files = &tree->files();
    const auto explainEmptiness = [=, &editor] {
        invitation->setVisible(!withoutProject(editor).isEmpty());
        noMatch->setVisible(files->rowCount() == 0 && !filter->text().isEmpty());
    };
    QObject::connect(filter, &QLineEdit::textChanged, panel, [=](const QString& text) {
        files->narrow(text);
        tree->expandAll();
        explainEmptiness();
    });
    for (const auto signal : {&CurrentLevel::projectReplaced, &CurrentLevel::projectChanged}) {
        QObject::connect(&editor.current(), signal, panel, explainEmptiness);
    }
    QObject::connect(&projectMarksOf(editor), &ProjectMarks::revealRequested, panel,
                     [=](const std::string& reference) {
                         if (!files->indexOf(reference).isValid()) {
                             filter->clear();
                         }
                         tree->setCurrentIndex(files->indexOf(reference));
                         tree->scrollTo(tree->currentIndex());
                     });
    explainEmptiness();
    return panel;
}

} // namespace gantry
