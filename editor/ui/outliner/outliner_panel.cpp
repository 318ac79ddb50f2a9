#include "editor/ui/outliner/outliner_panel.h"

#include "editor/ui/common/user_text.h"
#include "editor/ui/common/widgets.h"

#include <QBoxLayout>
#include <QMenu>
#include <QScopedValueRollback>

namespace gantry {
namespace {

/// The Entity and Prefab menus, after the other commands that act on a selection.
void fillMenu(QMenu& menu, const Actions& actions) {
    for (const char* id : {"frame", "cut", "copy", "paste"}) {
        menu.addAction(actions[id]);
    }
    menu.addSeparator();
    std::map<QString, QMenu*> menus{{"Entity", &menu}};
    for (const ActionRow& row : actionTable()) {
        if (!row.menu.startsWith("Entity") && row.menu != "Prefab") {
            continue;
        }
        QMenu*& holder = menus[row.menu];
        if (!holder) {
            holder = menu.addMenu(row.menu.section('/', -1));
        }
        holder->setToolTipsVisible(true);
        if (row.startsGroup) {
            holder->addSeparator();
        }
        holder->addAction(actions[row.id]);
    }
}

} // namespace

OutlinerPanel::OutlinerPanel(Editor& editor, const Actions& actions)
    : editor_(editor), model_(editor), filter_(searchField("Filter")),
      hint_(plainLabel({}, "hint")) {
    filter_->setToolTip(asToolTip("Finds entities by name, component or prefab.\n"
                                  "has:gravity looks only at components, and from:crate only at "
                                  "prefabs."));
    tree_->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(tree_, &QWidget::customContextMenuRequested, this,
            [this, &actions](QPoint at) { showMenu(actions, at); });
    hint_->setWordWrap(true);
    hint_->setMargin(10);

    auto* top = new QHBoxLayout;
    top->setContentsMargins(8, 0, 6, 4);
    top->addWidget(filter_);
    top->addWidget(actionButton(actions["create"]));
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(top);
    layout->addWidget(hint_);
    layout->addWidget(tree_);

    const CurrentLevel* current = &editor.current();
    connect(current, &CurrentLevel::selectionChanged, this, [this] {
        // What has just been made or picked elsewhere must not stay hidden by the filter.
        const auto isHidden = [&](const EntityId& id) {
            return !filtered_.mapFromSource(model_.indexOf(id)).isValid();
        };
        if (!filter_->text().isEmpty() &&
            std::ranges::any_of(editor_.level().selection(), isHidden)) {
            filter_->clear();
        }
        showSelection();
    });
    connect(current, &CurrentLevel::changed, this, &OutlinerPanel::showHintIfEmpty);
    connect(current, &CurrentLevel::replaced, this, &OutlinerPanel::showHintIfEmpty);
    connect(current, &CurrentLevel::replaced, this, &OutlinerPanel::showSelection);
    // The selection may be large, so it is shown again only after rows have come or moved.
    const auto noteRows = [this] { haveRowsMoved_ = true; };
    connect(&filtered_, &QAbstractItemModel::rowsInserted, this, noteRows);
    connect(&filtered_, &QAbstractItemModel::layoutChanged, this, noteRows);
    connect(&filtered_, &QAbstractItemModel::modelReset, this, noteRows);
    const auto followRows = [this] {
        if (haveRowsMoved_ && !editor_.level().workspace().isEditing()) {
            showSelection();
        }
    };
    connect(current, &CurrentLevel::historyChanged, this, followRows);
    // An edit that was given up has moved rows there and back, and left no history.
    connect(current, &CurrentLevel::changed, this, followRows);
    connect(current, &CurrentLevel::opened, this, [this] {
        if (editor_.current().isPrefab()) {
            tree_->expand(filtered_.index(0, 0));
        }
    });
    connect(&filtered_, &QAbstractItemModel::layoutChanged, this,
            &OutlinerPanel::keepSelectionInView);
    connect(tree_->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            &OutlinerPanel::takeSelection);
    connect(&editor, &Editor::typingMustEnd, this, [this] { finishRenaming(*tree_); });
    connect(&editor, &Editor::renameRequested, this, &OutlinerPanel::rename);
    connect(filter_, &QLineEdit::textChanged, this, &OutlinerPanel::filter);
    showHintIfEmpty();
}

void OutlinerPanel::filter(const QString& text) {
    {
        const QScopedValueRollback guard(syncing_, true);
        filtered_.setWords(text);
        tree_->setAllOpen(!text.trimmed().isEmpty());
    }
    showSelection();
    keepSelectionInView();
    showHintIfEmpty();
}

void OutlinerPanel::showMenu(const Actions& actions, QPoint at) {
    QMenu* menu = contextMenu(*this);
    fillMenu(*menu, actions);
    menu->popup(tree_->viewport()->mapToGlobal(at));
}

void OutlinerPanel::showSelection() {
    if (syncing_) {
        return;
    }
    const QScopedValueRollback guard(syncing_, true);
    haveRowsMoved_ = false;
    std::vector<std::pair<QModelIndex, QModelIndex>> rows; // Each with its parent first.
    for (const EntityId& id : editor_.level().selection()) {
        if (const QModelIndex index = filtered_.mapFromSource(model_.indexOf(id));
            index.isValid()) {
            rows.emplace_back(index.parent(), index);
        }
    }
    // Runs of neighbours become one range each; a range for every row makes the view crawl.
    std::sort(rows.begin(), rows.end());
    QItemSelection selection;
    for (std::size_t first = 0, next = 1; first < rows.size(); ++next) {
        if (next == rows.size() || rows[next].first != rows[first].first ||
            rows[next].second.row() != rows[next - 1].second.row() + 1) {
            selection.append(QItemSelectionRange(rows[first].second, rows[next - 1].second));
            first = next;
        }
    }
    if (selection == tree_->selectionModel()->selection()) {
        return;
    }
    // In one step, Qt would compare every old range with every new one.
    tree_->clearSelection();
    tree_->selectionModel()->select(selection, QItemSelectionModel::Select);
    if (!rows.empty()) {
        tree_->selectionModel()->setCurrentIndex(rows.front().second,
                                                 QItemSelectionModel::NoUpdate);
        tree_->scrollTo(rows.front().second);
    }
}

void OutlinerPanel::takeSelection() {
    if (syncing_ || model_.isFollowing()) {
        return;
    }
    const QScopedValueRollback guard(syncing_, true);
    std::vector<EntityId> ids;
    for (const QItemSelectionRange& range : tree_->selectionModel()->selection()) {
        for (int row = range.top(); row <= range.bottom(); ++row) {
            ids.push_back(OutlinerModel::idOf(filtered_.index(row, 0, range.parent())));
        }
    }
    editor_.level().select(std::move(ids));
}

/// For when rows move, come or go around it. It waits until the view has laid them out.
void OutlinerPanel::keepSelectionInView() {
    QTimer::singleShot(0, tree_, [this] {
        if (tree_->selectionModel()->isSelected(tree_->currentIndex())) {
            tree_->scrollTo(tree_->currentIndex());
        }
    });
}

void OutlinerPanel::rename() {
    filter_->clear();
    tree_->setFocus();
    const QModelIndex index =
        filtered_.mapFromSource(model_.indexOf(editor_.level().selection().front()));
    tree_->scrollTo(index);
    tree_->edit(index);
}

void OutlinerPanel::showHintIfEmpty() {
    hint_->setText(filter_->text().isEmpty()
                       ? "No entities yet. Place one from the Library, or press + for an empty one."
                       : "No entity has that name, prefab or component.");
    hint_->setVisible(filtered_.rowCount() == 0);
}

} // namespace gantry
